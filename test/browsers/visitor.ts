// Uses the page by its roles and visible words alone, through the few calls that every browser's driver has.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';

/** A page that is being left cannot answer, so a failed read is only tried again. */
export const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

const GLANCE_MS = 500;

const SYMBOLS = { hidden: '.', flag: 'F', 'flagged mine': 'F' };

export class Visitor {
  #browser;

  constructor(browser) {
    this.#browser = browser;
  }

  text = () => this.#browser.evaluate(() => document.body.textContent);

  alerts = () =>
    this.#browser.evaluate(() =>
      Array.from(document.querySelectorAll('[role=alert]'), (node) => node.textContent),
    );

  rows = async () => {
    const names = await this.#browser.evaluate(() =>
      Array.from(document.querySelectorAll('[role=row]'), (row) =>
        Array.from(row.children, (cell) => cell.getAttribute('aria-label').split(',')[0]),
      ),
    );
    return names.map((row) => row.map((name) => SYMBOLS[name] ?? name).join(''));
  };

  goTo(address) {
    return this.#browser.goTo(address);
  }

  async reload() {
    await this.#browser.evaluate(() => {
      window.isOld = true;
      setTimeout(() => location.reload());
    });
    await soon(() => this.#browser.evaluate(() => window.isOld ?? false)).toBe(false);
  }

  back() {
    return this.#browser.evaluate(() => void setTimeout(() => history.back()));
  }

  press(name) {
    return this.#click('button, a', name);
  }

  open(row, column) {
    return this.#click(`[aria-rowindex="${row}"] > [aria-colindex="${column}"]`, '');
  }

  /** Saves a screenshot, if `DEMINE_PICTURES` names a folder for it. */
  async picture(name) {
    const folder = process.env.DEMINE_PICTURES;
    if (folder) writeFileSync(join(folder, `${name}.png`), await this.#browser.picture());
  }

  /** Waits for the thing to be there, and to stay put for a glance: the page ignores a click that follows a shift. */
  async #click(selector, words) {
    const look = () => this.#browser.evaluate(centreOf, { selector, words });
    let centre;
    await soon(async () => {
      centre = await look();
      await sleep(GLANCE_MS);
      return centre && `${centre}` === `${await look()}`;
    }).toBe(true);
    await this.#browser.click(...centre);
  }
}

/** Runs in the page. */
function centreOf({ selector, words }) {
  const isWanted = (node) => node.textContent === words && node.offsetWidth > 0;
  const box = [...document.querySelectorAll(selector)].find(isWanted)?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}
