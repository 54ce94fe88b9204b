// One visit in each of the browsers that the other tests of the page do not use.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { BUILT, linkTo, SMALL, STARTED, serve } from '../web/page.ts';
import { startFirefox } from './firefox.ts';
import { soon, Visitor } from './visitor.ts';
import { startWebKit } from './webkit.ts';

/** Each view's tab, and words that it shows once a game has been won. A new view needs only a line here. */
const VIEWS = {
  Review: /Where the time went/,
  Analyse: /Certain/,
  Stats: /1\/1/,
  Learn: /The course/,
};

async function site(folder) {
  const { url, stop } = await serve(folder);
  onTestFinished(stop);
  return url;
}

function anotherSite() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'index.html'), '<!doctype html><title>Elsewhere</title>Elsewhere');
  return site(folder);
}

async function resume(visitor, rows) {
  await visitor.press('Resume');
  await soon(visitor.rows).toEqual(rows);
}

/** Opens the first safe cell that is hidden, and gives the board after it, or nothing if there is none. */
async function makeMove(visitor) {
  const next = [...(await visitor.rows()).join('')].findIndex(
    (symbol, at) => symbol === '.' && !SMALL.mineAt[at],
  );
  if (next < 0) return undefined;
  await visitor.open(Math.floor(next / SMALL.width) + 1, (next % SMALL.width) + 1);
  await soon(async () => (await visitor.rows()).join('')[next]).not.toBe('.');
  return visitor.rows();
}

test.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s plays a game across a reload and a visit elsewhere, and opens each view', async (name, start) => {
  const [demine, elsewhere, browser] = await Promise.all([site(BUILT), anotherSite(), start()]);
  onTestFinished(browser.stop);
  const visitor = new Visitor(browser);
  const leave = async () => {
    await visitor.goTo(elsewhere);
    await soon(visitor.text).toBe('Elsewhere');
  };

  await visitor.goTo(demine + linkTo(SMALL));
  await soon(visitor.rows).toEqual(STARTED);
  let rows = await makeMove(visitor);
  await visitor.reload();
  await resume(visitor, rows);

  rows = await makeMove(visitor);
  await leave();
  await visitor.goTo(demine);
  await resume(visitor, rows);

  rows = await makeMove(visitor);
  await leave();
  await visitor.back();
  await resume(visitor, rows);
  expect(await visitor.alerts()).toEqual([]);

  while (await makeMove(visitor));
  await soon(visitor.text).toContain('You win!');
  await visitor.picture(`${name}-Play`);
  for (const [view, words] of Object.entries(VIEWS)) {
    await visitor.press(view);
    await soon(visitor.text).toMatch(words);
    await visitor.picture(`${name}-${view}`);
    await visitor.reload();
    await soon(visitor.text).toMatch(words);
  }

  // The mines of a dealt game are laid by a worker.
  await visitor.press('Play');
  await visitor.press('Beginner');
  await soon(visitor.rows).toHaveLength(9);
  await visitor.open(5, 5);
  await soon(async () => (await visitor.rows())[4][4]).toBe('0');
});
