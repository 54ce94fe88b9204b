import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  alerts,
  button,
  clicking,
  inChromium,
  linkTo,
  nameOf,
  openPage,
  ownSite,
  panel,
  rowsOf,
  SMALL,
  soon,
  storedText,
} from './page.ts';

async function install(site, link) {
  const page = await openPage({ url: site.url, link, offline: true });
  await soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  return page;
}

function edit(site, name, from, to) {
  const path = join(site.folder, name);
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

async function update(site, page) {
  edit(site, 'index.html', '<html', '<html data-build="next"');
  edit(site, 'service-worker.js', '"version":"', '"version":"next');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, 'Update').click();
}

inChromium('as an app, under a sub-path', () => {
  test('it has a manifest without faults, and works with its server gone', async () => {
    const site = await ownSite();
    const page = await install(site);
    const protocol = await page.context().newCDPSession(page);
    const { errors, manifest } = await protocol.send('Page.getAppManifest');
    expect([errors, manifest.startUrl]).toEqual([[], site.url]);
    site.stop();
    await page.reload();
    await button(page, 'Intermediate').click();
    await clicking(page)(16, 16);
    await soon(nameOf(page, 16, 16)).toMatch(/^0/);
    await button(page, 'Hint').click();
    await soon(panel(page)).toContain('safe');
    await button(page, 'Analyse').click();
    await soon(panel(page)).toContain('Certain');
  });

  test('an update waits for the player, and keeps the game', async () => {
    const site = await ownSite();
    const page = await install(site, linkTo(SMALL));
    await clicking(page)(4, 4);
    await soon(storedText(page)).toContain('"open",4,4');
    const rows = await rowsOf(page);
    await update(site, page);
    await page.locator('[data-build=next]').waitFor();
    await button(page, 'Resume').click();
    expect(await rowsOf(page)).toEqual(rows);
    await soon(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(' next')]);
  });

  test('an update does not reload a tab whose game could not be saved', async () => {
    const site = await ownSite();
    const page = await install(site, linkTo(SMALL));
    await page.evaluate(() => {
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await clicking(page)(4, 4);
    await soon(alerts(page)).toContain('storage is full');
    const rows = await rowsOf(page);
    await update(site, page);
    await soon(alerts(page)).toContain('this tab was not updated');
    await button(page, 'Resume').click();
    expect(await rowsOf(page)).toEqual(rows);
  });
});
