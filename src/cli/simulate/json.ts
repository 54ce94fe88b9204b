import { coordinatesOf } from '../../core/grid.ts';
import { printableJson } from '../../core/printable.ts';
import type { Totals } from '../../messages/simulate/index.ts';
import type { Pairing } from './match.ts';
import type { Order } from './order.ts';

export function pairingToJson([{ game, won, guesses }, theirs]: Pairing): string {
  return JSON.stringify({
    game,
    won,
    guesses,
    against: theirs && { won: theirs.won, guesses: theirs.guesses },
  });
}

export function totalsToJson({ boards, contestants: [ours, rival] }: Order, totals: Totals): string {
  const { width, height, mines, mode, logic, seed, firstGame } = boards;
  const { result, cpuMsPerGame, comparison } = totals;
  const start = coordinatesOf(boards, boards.start);
  const setup = { width, height, mines, mode, logic, start, ...ours, seed, firstGame };
  return printableJson({ ...result, cpuMsPerGame, ...setup, against: rival && { ...comparison, ...rival } });
}
