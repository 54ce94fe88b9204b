import { expect, test } from 'vitest';
import { makeLayout } from '../../src/core/layout.ts';
import { readContent } from '../../src/formats/content.ts';
import { formatReplay, replayFromData } from '../../src/formats/demine-replay.ts';
import { parseReplay } from '../../src/formats/json.ts';
import { failureOf } from '../support/errors.ts';

// Files like this are in players' hands: it must open, unchanged, in every later release.
const VERSION_1 =
  '{"format":"demine-replay","version":1,"width":4,"height":2,"mines":1,"rows":["..*.","...."],"start":[2,1],"mode":"no-guess","player":"小明","startedAt":1621701545000,"events":[[0,"start",2,1],[0,"flag",1,3],[850,"undo"],[1200,"open",2,4]]}\n';

const replay = {
  layout: makeLayout({ width: 4, height: 2 }, [2], 4),
  mode: 'no-guess',
  player: '小明',
  startedAt: 1621701545000,
  events: [
    { timeMs: 0, action: 'start', cell: 4 },
    { timeMs: 0, action: 'flag', cell: 2 },
    { timeMs: 850, action: 'undo' },
    { timeMs: 1200, action: 'open', cell: 7 },
  ],
};
const data = JSON.parse(VERSION_1);

test('version 1 is written and read', () => {
  expect(formatReplay(replay)).toBe(VERSION_1);
  expect(parseReplay(VERSION_1)).toEqual(replay);
});

test('a replay that stops early still says so once it is stored', () => {
  expect(parseReplay(formatReplay({ ...replay, stopsEarly: true })).stopsEarly).toBe(true);
});

test('the path takes a few characters a point, and the version stays', () => {
  const path = { times: [0, 10, 30], xs: [8, 9, -2], ys: [24, 22, 22] };
  const text = formatReplay({ ...replay, path });
  expect(JSON.parse(text)).toEqual({ ...data, path: 'AQwBUCFoBXA' });
  expect(parseReplay(text).path).toEqual(path);
});

test('it is recognised when indented, with keys that it does not know', () => {
  const text = JSON.stringify({ id: 'x', ...data }, null, 2);
  expect(readContent(new TextEncoder().encode(text))).toEqual({ kind: 'replay', format: 'demine', replay });
});

test('whatever clock made the events, the file can be read', () => {
  const events = [10.4, 9].map((timeMs) => ({ timeMs, action: 'hint' }));
  expect(parseReplay(formatReplay({ ...replay, events })).events.map(({ timeMs }) => timeMs)).toEqual([
    10, 10,
  ]);
});

test('a later version is refused by name, whatever it holds', () => {
  const failure = failureOf(() => replayFromData({ format: 'demine-replay', version: 2 }));
  expect(failure).toEqual({ code: 'newer-file', format: 'demine', version: 2, newest: 1 });
});

test.each([
  [{ rows: undefined }, 'rows', 'missing'],
  [{ path: 'AQwBUC' }, 'path', 'value'],
  [{ path: 'AQwBVCF' }, 'path', 'value'],
  [{ path: 'AQ Q' }, 'path', 'value'],
  [{ mode: 'easy' }, 'mode', 'value'],
  [{ width: 5000 }, 'width', 'board'],
  [{ height: 3 }, 'height', 'value'],
  [{ rows: ['..*.', '...'] }, 'rows.1', 'row-length'],
  [{ rows: ['..x.', '....'] }, 'rows.0', 'character'],
  [{ mines: 2 }, 'rows', 'mine-count'],
  [{ start: [1, 3] }, 'start', 'start'],
  [{ events: [[0, 'open', 3, 1]] }, 'events.0', 'event'],
  [{ events: [[0, 'open']] }, 'events.0', 'event'],
  [
    {
      events: [
        [5, 'hint'],
        [4, 'hint'],
      ],
    },
    'events.1',
    'time-backwards',
  ],
])('%j is refused at "%s"', (change, field, fault) => {
  const failure = failureOf(() => replayFromData({ ...data, ...change }));
  expect(failure).toMatchObject({ code: 'damaged-file', format: 'demine', at: { field }, fault });
});

test('a file that is cut short says so', () => {
  const failure = failureOf(() => parseReplay(VERSION_1.slice(0, 200)));
  expect(failure).toEqual({ code: 'truncated-file', format: 'demine', at: { line: 1 } });
});

test('a slip in the JSON is quoted', () => {
  const failure = failureOf(() => parseReplay(VERSION_1.replace('850', 'NaN')));
  expect(failure).toMatchObject({ fault: 'syntax', value: expect.stringContaining('NaN') });
});

test('a small file cannot ask for endless flooding', () => {
  const undos = Array.from({ length: 10_000 }, (_, index) => ({
    timeMs: 0,
    action: index % 2 ? 'redo' : 'undo',
  }));
  const layout = makeLayout({ width: 1000, height: 1000 }, [0]);
  const text = formatReplay({ layout, events: [{ timeMs: 0, action: 'open', cell: 500 }, ...undos] });
  expect(failureOf(() => parseReplay(text))?.code).toBe('too-much-undo');
});
