import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { Coach } from '../../src/play/coach.ts';
import { inlineRunner } from '../../src/play/tasks.ts';
import { buildAvf } from '../support/foreign-files.ts';
import { testHost } from '../support/host.ts';
import { memoryDisk } from '../support/memory-store.ts';
import { mouseGame } from '../support/mouse-game.ts';
import { fileOf } from './storage/support.ts';
import { coveredCell, halfPlay, openTable } from './support.ts';

/** A machine that counts the games that it judges. */
function machine(files) {
  const judged = [];
  const run = (name, input) => {
    if (name === 'timeGameFiles') judged.push(...input);
    return inlineRunner.run(name, input);
  };
  const opened = openTable({ disk: memoryDisk(files), host: testHost({ run }) });
  const lose = async () => {
    const { table, host } = opened;
    await table.begin({ kind: 'new' });
    await halfPlay(table);
    host.pass(800);
    await table.round.play({ action: 'open', cell: coveredCell(table.session, true) });
    await opened.outcomes();
  };
  const report = async (filter) => {
    const coach = new Coach(opened.surroundings);
    await coach.refresh(filter);
    expect(opened.failures).toEqual([]);
    return coach.report;
  };
  return { ...opened, judged, lose, report };
}

test('each game is judged once, and the report is the same from the index', async () => {
  const { lose, report, judged } = machine();
  await lose();
  await lose();
  const first = await report();
  expect([first.games, first.timeMs, await report(), judged.length]).toEqual([2, 1600, first, 2]);
  await lose();
  expect([(await report()).games, judged.length, (await report({ source: 'imported' })).games]).toEqual([
    3, 3, 0,
  ]);
});

test.each([
  ['deleted', (files) => files.delete('timings.jsonl')],
  ['cut short', (files) => files.set('timings.jsonl', files.get('timings.jsonl').slice(0, -20))],
  [
    'outdated',
    (files) => files.set('timings.jsonl', files.get('timings.jsonl').replace(/"rules":\d+/, '"rules":0')),
  ],
  [
    'damaged',
    (files) => files.set('timings.jsonl', files.get('timings.jsonl').replace('"timing":"', '"timing":"C')),
  ],
])('an index that is %s is made again', async (_, spoil) => {
  const { lose, report, disk, judged } = machine();
  await lose();
  const first = await report();
  spoil(disk.files);
  expect([await report(), judged.length]).toEqual([first, 2]);
});

test('an import judges its games as the coach would, so that the coach need not', async () => {
  const { surroundings, report, judged, disk } = machine();
  const bytes = buildAvf(mouseGame(LEVELS.intermediate, 'imported'));
  await surroundings.keeper.importFiles([fileOf(bytes, 'game.avf')]);
  const first = await report();
  expect([first.games, judged.length]).toEqual([1, 0]);
  disk.files.delete('timings.jsonl');
  expect([await report(), judged.length]).toEqual([first, 1]);
});

test('the lines of outdated rules are dropped', async () => {
  const { lose, report, disk } = machine();
  await lose();
  await report();
  const sound = disk.files.get('timings.jsonl');
  disk.files.set('timings.jsonl', sound.replace(/"rules":\d+/, '"rules":1'));
  await report();
  expect(disk.files.get('timings.jsonl')).toBe(sound);
});

test('a part of the history that is gone gives way to all the games', async () => {
  const { lose, surroundings } = machine();
  await lose();
  const coach = new Coach(surroundings);
  await coach.lookAt({ source: 'imported' });
  expect([coach.scope, coach.report.games]).toEqual([{}, 1]);
});

test('a damaged game is set aside, and the others are coached', async () => {
  const { lose, report, disk } = machine();
  await lose();
  await lose();
  const name = [...disk.files.keys()].find((each) => each.startsWith('games/'));
  disk.files.set(name, '{');
  expect([(await report()).games, disk.files.has(name)]).toEqual([1, false]);
});

test('the games that the first release stored are coached', async () => {
  const folder = new URL('../fixtures/stored/v1/home/games/', import.meta.url);
  const files = readdirSync(folder).map((name) => [
    `games/${name}`,
    readFileSync(new URL(name, folder), 'utf8'),
  ]);
  expect((await machine(Object.fromEntries(files)).report()).games).toBe(3);
});
