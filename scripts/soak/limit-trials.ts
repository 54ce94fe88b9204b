// What `limits.ts` runs: the largest boards and files that are allowed, and the smallest that are not.

import { Game } from '../../src/core/game.ts';
import { cellAt, centreOf, MAX_SIDE, neighboursOf } from '../../src/core/grid.ts';
import { type Layout, layoutFromMap, numbersOf } from '../../src/core/layout.ts';
import { HIDDEN } from '../../src/core/position.ts';
import type { ReplayEvent } from '../../src/core/replay.ts';
import { formatReplay } from '../../src/formats/demine-replay.ts';
import { MAX_ACTIONS } from '../../src/formats/faults.ts';
import { MAX_FILE_BYTES } from '../../src/formats/file-size.ts';
import { formatPosition } from '../../src/formats/text/board-text.ts';
import { generate } from '../../src/generator/generate.ts';
import { formatGameFile } from '../../src/play/storage/game-file.ts';
import { EXPORT_FORMAT, jsonLine, stampOf } from '../../src/play/storage/stored-format.ts';

export interface Trial {
  readonly name: string;
  /** What follows `demine`. */
  readonly command: string;
  /** Standard input, which is also the file named `input`. */
  readonly input?: () => string;
  /** To be found in standard output or standard error. */
  readonly says: RegExp;
  readonly status?: number;
  readonly mostSeconds?: number;
}

const SIZE = { width: MAX_SIDE, height: MAX_SIDE };
const LARGEST = `--width ${MAX_SIDE} --height ${MAX_SIDE} --seed limits`;
const SOLVER_SECONDS = 2;
const REFUSAL_SECONDS = 1;
const READERS = ['solve input', 'review input', 'info input', 'convert input out.json', '--board input'];

export function trials(): Trial[] {
  return [...boardTrials(), ...positionTrials(), ...replayTrials(), ...refusalTrials()];
}

function boardTrials(): Trial[] {
  const lines =
    (...typed: string[]) =>
    () =>
      `${typed.join('\n')}\n`;
  return [
    {
      name: 'generate 1000×1000, no-guess at 20%',
      command: `generate ${LARGEST} --density 20% --mode no-guess --json`,
      says: /"mines":200000/,
    },
    {
      name: 'play 1000×1000, no-guess: hints, odds, code, resume',
      command: `--plain ${LARGEST}`,
      input: lines('500 500', 'hint', 'hint', 'hint', 'odds', 'code', 'undo', 'redo', 'menu', '2', 'quit'),
      says: /Resume: .*\n[\s\S]*Mines left: 166666/,
    },
    {
      name: 'play 1000×1000 with one mine: win',
      command: `--announce ${LARGEST} --mines 1`,
      input: lines('500 500'),
      says: /You win/,
    },
    {
      name: 'play 1000×1000, all but one a mine: lose',
      command: `--announce ${LARGEST} --mines 999999 --mode raw`,
      input: lines('500 500'),
      says: /Game over/,
    },
  ];
}

function positionTrials(): Trial[] {
  const positions: Record<string, () => string> = {
    'with every third row open': () =>
      positionOf(randomLayout(), (cell) => Math.floor(cell / MAX_SIDE) % 3 === 1),
    'with one cell in five open': () => positionOf(randomLayout(), (cell) => cell % 5 === 0),
    'with a clue on every other row and column': () =>
      positionOf(randomLayout(300_000), (cell) => cell % 2 === 0 && Math.floor(cell / MAX_SIDE) % 2 === 0),
    'finished but for a cell that needs the total': () => {
      const walledIn = cellAt(SIZE, 300, 300);
      const { mineAt } = randomLayout();
      for (const cell of neighboursOf(SIZE, walledIn)) mineAt[cell] = 1;
      mineAt[walledIn] = 0;
      return positionOf(layoutFromMap(SIZE, mineAt), (cell) => cell !== walledIn);
    },
  };
  return Object.entries(positions).flatMap(([name, input]) =>
    [
      { name: `solve 1000×1000 ${name}`, command: 'solve input', says: /1000×1000/ },
      { name: `solve --json 1000×1000 ${name}`, command: 'solve input --json', says: /"move":\{/ },
    ].map((trial) => ({ ...trial, input, mostSeconds: SOLVER_SECONDS })),
  );
}

function replayTrials(): Trial[] {
  const commands: [string, RegExp][] = [
    ['review input', /1000×1000/],
    ['review input --json', /"outcome":"won"/],
    ['info input --json', /"outcome":"won"/],
    ['convert input - --to demine', /"demine-replay"/],
    ['convert input - --to code', /^D/],
  ];
  const longestImport: Trial = {
    name: 'history --import: 1000×1000, 1000000 actions',
    command: 'history --import input --json',
    input: () =>
      historyOf(Array.from({ length: 1_000_000 }, (_, timeMs) => ({ timeMs, action: 'flag', cell: timeMs }))),
    says: /"added":1/,
  };
  const files = commands.map(([command, says]) => ({
    name: `${command.replace(' input', '')}: 1000×1000, ${MAX_ACTIONS} actions`,
    command,
    input: longestWin,
    says,
  }));
  return [...files, longestImport];
}

function refusalTrials(): Trial[] {
  const over = (): string => '.'.repeat(MAX_FILE_BYTES + 1);
  const record = '{"mines":1,"rows":["1."]}\n';
  const refusals: Omit<Trial, 'mostSeconds'>[] = [
    { name: 'a side of 1001', command: 'generate --width 1001 --height 1', says: /1000/, status: 2 },
    ...[...READERS, 'solve -', 'info -', 'history --import input', '--plain'].map((command) => ({
      name: `over 32 MiB: ${command}`,
      command,
      input: over,
      says: /32 MiB/,
    })),
    {
      name: 'over 32 MiB: a line between two records',
      command: 'solve - --json',
      input: () => `${record}${over()}\n${record}`,
      says: /^\{"exact".*\n.*32 MiB.*\n\{"exact"/,
    },
    {
      name: 'over 32 MiB: a line of a history',
      command: 'history --import input --json',
      input: () => `${historyOf([])}${over()}\n`,
      says: /"added":1.*"badLines":\[3\]/,
    },
    ...Object.entries({ 'one row': '.', 'short rows': '.\n', 'empty records': '{}', lists: '{"":[' }).flatMap(
      ([name, piece]) =>
        READERS.map((command) => ({
          name: `32 MiB of ${name}: ${command}`,
          command,
          input: () => piece.repeat(MAX_FILE_BYTES / piece.length),
          says: /^demine: /,
        })),
    ),
  ];
  return refusals.map((trial) => ({ status: 1, mostSeconds: REFUSAL_SECONDS, ...trial }));
}

function randomLayout(mines = 166_666): Layout {
  return generate({ ...SIZE, mines, mode: 'opening', seed: 'limits' }).layout;
}

function positionOf(layout: Layout, isOpened: (cell: number) => boolean): string {
  const cells = numbersOf(layout).map((number, cell) =>
    isOpened(cell) && !layout.mineAt[cell] ? number : HIDDEN,
  );
  return formatPosition({ ...SIZE, mines: layout.mines, cells });
}

/** A win by opening the cells in reading order, after as many flags as bring it to the limit. */
function longestWin(): string {
  const layout = randomLayout();
  const game = new Game(layout);
  const safe = [centreOf(layout), ...layout.mineAt.keys()].filter((cell) => !layout.mineAt[cell]);
  const opens = safe.filter((cell) => !game.play({ action: 'open', cell }).refusal);
  const mines = [...layout.mineAt.keys()].filter((cell) => layout.mineAt[cell]);
  const moves = [
    ...Array.from({ length: MAX_ACTIONS - opens.length }, (_, index) => ({
      action: index < mines.length ? ('flag' as const) : ('unflag' as const),
      cell: mines[index % mines.length],
    })),
    ...opens.map((cell) => ({ action: 'open' as const, cell })),
  ];
  return formatReplay({
    layout,
    events: moves.map((move, index): ReplayEvent => ({ ...move, timeMs: index * 250 })),
  });
}

function historyOf(events: ReplayEvent[]): string {
  const game = formatGameFile({ id: 'limits', endedAt: 0, replay: { layout: randomLayout(), events } });
  return jsonLine({ ...stampOf(EXPORT_FORMAT), games: 1 }) + game;
}
