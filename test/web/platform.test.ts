// The page in browsers that are less obliging than Chromium.
import { expect, test } from 'vitest';
import { alerts, button, clicking, inChromium, linkTo, openPage, panel, SMALL, soon } from './page.ts';

inChromium('an awkward browser', () => {
  test('the game draws, plays and says so when storage never answers', async () => {
    const before = () => {
      IDBRequest.prototype.addEventListener = function (...args) {
        if (this instanceof IDBOpenDBRequest) EventTarget.prototype.addEventListener.apply(this, args);
      };
    };
    const page = await openPage({ link: linkTo(SMALL), before });
    await soon(alerts(page)).toContain('not letting Demine save');
    await clicking(page)(3, 3);
    await soon(panel(page)).toContain('Game over');
  });

  test('Stats opens when the language is no valid tag, and its file input is on the page', async () => {
    const before = () => Object.defineProperty(Navigator.prototype, 'language', { value: 'en_US@posix' });
    const page = await openPage({ link: linkTo(SMALL), before });
    await button(page, 'Stats').click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
    expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  });
});
