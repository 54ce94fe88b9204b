// The endgame search with no limit on its work, against the best possible play in optimal-small.jsonl.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Board } from '../../src/core/board.ts';
import { coveredPosition, HIDDEN } from '../../src/core/position.ts';
import { survey } from '../../src/solver/count/survey.ts';
import { Endgame } from '../../src/solver/guessing/endgame.ts';
import { tabulate } from '../../src/solver/guessing/layout-table.ts';
import { openRegion } from '../../src/solver/guessing/regions.ts';
import type { Check } from './main.ts';

interface Reference extends Board {
  position?: string;
  layouts: number;
  best: number;
  winsByClick: number[];
}

export const checkOptimal: Check = function* (folder) {
  for (const line of readFileSync(join(folder, 'optimal-small.jsonl'), 'utf8').trim().split('\n')) {
    const reference: Reference = JSON.parse(line);
    const { width, height, mines, position = '', layouts, best, winsByClick } = reference;
    const expected = JSON.stringify({ layouts, best, winsOfChoice: best, winsByClick });
    const found = JSON.stringify(searchOut(reference));
    yield [
      `${width}×${height}/${mines} ${position}`,
      found === expected ? undefined : `${found}, not ${expected}`,
    ];
  }
};

function searchOut(reference: Reference): object | undefined {
  const position = coveredPosition(reference);
  position.cells.set([...(reference.position ?? '')].map((mark) => (mark === '.' ? HIDDEN : Number(mark))));
  const budget = { left: Number.POSITIVE_INFINITY };
  const { counter, odds } = survey(position, Number.MAX_SAFE_INTEGER);
  const region = openRegion(counter, odds, [], Number.POSITIVE_INFINITY);
  const table = region && tabulate(counter.frontier, region, budget);
  if (!table) return undefined;
  const endgame = new Endgame();
  const choice = endgame.solve(table, budget);
  const wins = endgame.winsByColumn(table, [...table.cells.keys()], budget) ?? [];
  const winsByClick = [...position.cells.keys()].map(
    (cell) => wins[table.cells.indexOf(counter.frontier.spotOf(cell))] ?? 0,
  );
  return {
    layouts: table.layouts,
    best: choice?.wins,
    winsOfChoice: choice && wins[choice.column],
    winsByClick,
  };
}
