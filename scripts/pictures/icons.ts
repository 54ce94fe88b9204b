// Makes the app's PNG icons from its SVG one, for systems that take no SVG.
import { readFileSync } from 'node:fs';
import { launchChromium } from '../../test/support/chromium.ts';

const FOLDER = 'src/web/public';

// Square, because those systems cut the corners themselves.
const drawing = readFileSync(`${FOLDER}/icon.svg`, 'utf8').replace(/ rx="[^"]*"/, '');
const browser = await launchChromium();
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="display: grid; margin: 0">${drawing}</body>`);
  await page.screenshot({ path: `${FOLDER}/icon-${side}.png` });
}
await browser.close();
