import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { formatShareCode } from '../../src/formats/text/share-code.ts';
import { demine, jsonLines, scratchFolder } from '../support/cli.ts';
import {
  alerts,
  button,
  clear,
  clicking,
  downloadBy,
  drop,
  inChromium,
  linkTo,
  openPage,
  panel,
  rowsOf,
  SMALL,
  secondTab,
  soon,
  stored,
  storedText,
} from './page.ts';

const SAMPLES = fileURLToPath(new URL('../fixtures/stored/v1/home', import.meta.url));

const historyRows = (page) => () => page.locator('.history tbody tr').count();

async function begin(page) {
  await clicking(page)(4, 4);
  await soon(storedText(page)).toContain('"open",4,4');
  return rowsOf(page);
}

async function resume(page) {
  await button(page, 'Resume').click();
  // A click at once, where Resume was, would be the second half of a double click.
  await page.waitForTimeout(600);
}

/** Writes the database as the first release laid it out. */
function plant(page, files) {
  return page.evaluate(async (files) => {
    const request = indexedDB.open('demine', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('texts');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction('texts', 'readwrite');
    for (const [name, text] of Object.entries(files)) {
      for (const [part, line] of text.split(/(?<=\n)/).entries())
        transaction.objectStore('texts').put(line, [name, part]);
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    request.result.close();
    sessionStorage.clear();
  }, files);
}

inChromium('what the page keeps', () => {
  test('a game survives a reload, and a bad link, and stops its clock in a hidden tab', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    const rows = await begin(page);
    await page.reload();
    await resume(page);
    expect(await rowsOf(page)).toEqual(rows);

    await page.goto(`${page.url()}${linkTo(SMALL).slice(0, -1)}`);
    await soon(alerts(page)).toContain('damaged or cut short');
    expect(await rowsOf(page)).toEqual(rows);

    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await resume(page);
    await clear(page, SMALL, clicking(page));
    await soon(panel(page)).toContain('You win!');
  });

  test.each([
    ['with Web Locks', undefined],
    ['without them, as over plain HTTP', () => delete Navigator.prototype.locks],
  ])('two tabs play their own games into one history, %s', async (_, before) => {
    const first = await openPage({ link: linkTo(SMALL), before });
    await begin(first);
    await first.reload();
    await resume(first);
    const second = await secondTab(first);
    expect(await rowsOf(second)).toEqual(Array(9).fill('.........'));
    await second.goto(second.url() + linkTo(SMALL));
    await second.getByRole('grid', { name: /7×5/ }).waitFor();
    await clicking(second)(3, 3);
    await first.bringToFront();
    await clear(first, SMALL, clicking(first));
    await soon(async () =>
      Object.keys(await stored(first)).filter((name) => name.startsWith('games/')),
    ).toHaveLength(2);
    await button(first, 'Stats').click();
    await soon(() => first.locator('.outcome').allTextContents()).toEqual(['won', 'lost']);
  });

  test('a level gives its unfinished game back, and of two quick choices the later stands', async () => {
    const page = await openPage();
    await clicking(page)(5, 5);
    await soon(storedText(page)).toContain('"open",5,5');
    const rows = await rowsOf(page);
    const hurry = (...keys) =>
      page.evaluate((keys) => keys.map((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))), keys);
    await hurry('3');
    await soon(() => rowsOf(page)).toHaveLength(16);
    await hurry('1', '2');
    await soon(async () => (await rowsOf(page))[0]).toHaveLength(16);
    await hurry('1');
    await soon(() => rowsOf(page)).toEqual(rows);
    await hurry('n');
    await soon(panel(page)).toContain('Give up this game?');
    await hurry('n');
    await soon(async () => (await rowsOf(page)).join('')).toBe('.'.repeat(81));
  });

  test('settings last, and take effect', async () => {
    const page = await openPage({ link: linkTo(SMALL) });
    await button(page, 'Settings').click();
    await page.getByLabel('Cell size').selectOption({ label: '24 px' });
    await page.getByLabel('Question marks').check();
    await page.getByLabel(/^Long press/).fill('500');
    await page.getByLabel('Flag', { exact: true }).press('x');
    await page.getByLabel('Language').selectOption({ label: '简体中文' });
    await soon(storedText(page)).toMatch(/"cellSize":24.*zh-Hans/s);
    await page.reload();
    expect((await page.getByRole('gridcell').first().boundingBox()).width).toBe(24);
    for (const key of 'jjllxx') await page.keyboard.press(key);
    await page.getByRole('gridcell', { name: '问号，第 3 行第 3 列' }).waitFor();
    await button(page, '设置').click();
    await page.getByLabel('长按时间：500 毫秒').waitFor();
  });

  test('all that the first release stored opens whole', async () => {
    const names = readdirSync(SAMPLES, { recursive: true }).filter((name) =>
      statSync(join(SAMPLES, name)).isFile(),
    );
    const files = Object.fromEntries(
      names.map((name) => [name.replaceAll(sep, '/'), readFileSync(join(SAMPLES, name), 'utf8')]),
    );
    const page = await openPage();
    await plant(page, {
      ...files,
      'browser.json':
        '{"format":"demine-browser-settings","version":1,"cellSize":20,"upright":false,"leftChord":false}\n',
    });
    await page.reload();
    await soon(() => page.locator('html').getAttribute('data-theme')).toBe('colour-blind');
    expect((await page.getByRole('gridcell').first().boundingBox()).width).toBe(20);
    await button(page, '統計').click();
    await button(page, '篩選').click();
    await button(page, '清除篩選').click();
    await soon(() => page.locator('.outcome').allTextContents()).toEqual(['放棄', '失敗', '勝利']);
    expect(readFileSync(await downloadBy(page, '匯出'), 'utf8')).toBe(
      readFileSync(join(SAMPLES, '../export.jsonl'), 'utf8'),
    );
    const texts = await stored(page);
    // Journals and the index are only added to.
    for (const [name, text] of Object.entries(files)) expect(texts[name].slice(0, text.length)).toBe(text);
    expect(texts['unfinished/qgn0abjpv8.jsonl']).toContain('"resume"');
  });

  test('a damaged text is set aside', async () => {
    const page = await openPage();
    await plant(page, { 'settings.json': '{"format":' });
    await page.reload();
    await soon(alerts(page)).toContain('set aside as settings.json.damaged');
    expect((await stored(page))['settings.json.damaged']).toBe('{"format":');
  });

  test('history moves to and from the command line without duplicates', async () => {
    const home = scratchFolder();
    const file = join(scratchFolder(), 'games.jsonl');
    demine(['--plain', '--board', formatShareCode(SMALL)], { home, input: '3 3\n' });
    demine(['history', '--export', file], { home });
    const page = await openPage({ link: linkTo(SMALL) });
    await clear(page, SMALL, clicking(page));
    await button(page, 'Stats').click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
    await chooser.setFiles(file);
    await soon(alerts(page)).toContain('Added 1 game; 0 were');
    await soon(historyRows(page)).toBe(2);
    await drop(page, 'again.jsonl', readFileSync(file));
    await soon(alerts(page)).toContain('Added 0 games; 1 was');
    demine(['history', '--import', await downloadBy(page, 'Export')], { home });
    const outcomes = jsonLines(demine(['history', '--json'], { home }).stdout).map(({ outcome }) => outcome);
    expect(outcomes.sort()).toEqual(['lost', 'won']);
  });

  test('a connection that the browser lost without a word is opened again', async () => {
    const before = () => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        window.connection = this;
        return transaction.apply(this, args);
      };
    };
    const page = await openPage({ link: linkTo(SMALL), before });
    await page.evaluate(() => window.connection.close());
    await clear(page, SMALL, clicking(page));
    await soon(panel(page)).toContain('You win!');
    await soon(storedText(page)).toContain('"won"');
  });

  test('where storage is refused, the game plays and says so', async () => {
    const before = () => {
      const get = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      for (const name of ['indexedDB', 'sessionStorage']) Object.defineProperty(window, name, { get });
    };
    const page = await openPage({ link: linkTo(SMALL), before });
    await soon(alerts(page)).toContain('not letting Demine save');
    await clear(page, SMALL, clicking(page));
    await soon(panel(page)).toContain('You win!');
    await page.keyboard.press('v');
    await page.locator('.report h2').getByText(/^Won/).waitFor();
  });
});
