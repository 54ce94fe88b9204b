import type { Cell } from '../../../core/grid.ts';
import { FLAG, type Position } from '../../../core/position.ts';
import { readClue } from '../clues/tally.ts';
import type { Step } from '../proof.ts';

const NONE: readonly never[] = [];

/**
 * A step for each crowded clue that shows a mine which the others do not. They are made directly, because
 * the total on a vast board can rest on a hundred thousand, and a search weighs every way to each mine.
 */
export function plainSteps(position: Position, witnesses: readonly Cell[]): Step[] {
  const { cells } = position;
  const tallies = witnesses.map((clue) => readClue(position, clue));
  const timesShown = new Uint8Array(cells.length);
  for (const tally of tallies) for (const mine of tally.cells) timesShown[mine]++;
  const isKnown = new Uint8Array(cells.length);
  const steps: Step[] = [];
  for (const { clue, cells: around } of tallies) {
    if (around.every((mine) => timesShown[mine] > 1)) {
      for (const mine of around) timesShown[mine]--;
      continue;
    }
    const found = around.filter((mine) => isKnown[mine]);
    const mines = found.length === 0 ? around : around.filter((mine) => !isKnown[mine]);
    for (const mine of mines) isKnown[mine] = 1;
    const needy = [{ clue, found, needs: mines.length, cells: mines }];
    steps.push({
      rule: 'single',
      skill: 'one-number',
      clues: [clue],
      safe: NONE,
      mines,
      argument: { kind: 'count', count: { needy, limiting: NONE, mines, safe: NONE, slack: 0 } },
      flagged: mines.every((mine) => cells[mine] === FLAG),
    });
  }
  return steps;
}
