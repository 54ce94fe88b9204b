// Turns a second through the pipe, with a bot that takes next to no time.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLEAN_ENV, CLI, report, scratchFolder } from '../measure.ts';

const GAMES = 20_000;

/** Opens the first covered cell, and says how many turns it had when its input ends. */
const BOT = `
import { createInterface } from 'node:readline';
let turns = 0;
createInterface({ input: process.stdin })
  .on('line', (line) => {
    const { rows } = JSON.parse(line);
    const row = rows.findIndex((cells) => cells.includes('.'));
    turns++;
    console.log(JSON.stringify({ open: [[row + 1, rows[row].indexOf('.') + 1]] }));
  })
  .on('close', () => console.error('turns', turns));
`;

export function run(): void {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'bot.mjs'), BOT);
  const bot = `"${process.execPath}" bot.mjs`;
  for (const level of ['beginner', 'expert']) {
    const args = ['--level', level, '--games', String(GAMES), '--seed', 'bench', '--jobs', '1', '--bot', bot];
    const before = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'simulate', ...args], {
      cwd: folder,
      env: { ...CLEAN_ENV, DEMINE_HOME: folder },
      encoding: 'utf8',
    });
    const seconds = (performance.now() - before) / 1000;
    if (status !== 0) throw new Error(stderr);
    const turns = Number(/turns (\d+)/.exec(stderr)?.[1]);
    report(`One bot on ${level}, ${turns} turns, start-up included`, turns / seconds, 'turns/s', {
      atLeast: 5000,
    });
  }
}
