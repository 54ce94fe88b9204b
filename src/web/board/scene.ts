import { type Face, faceOf } from '../../core/face.ts';
import type { Game } from '../../core/game.ts';
import type { Cell, Numbered } from '../../core/grid.ts';
import type { Surrounded } from '../../core/partial.ts';
import { wholePercent } from '../../messages/figures.ts';
import type { Analysis } from '../../solver/analyse.ts';

export const LIGHTS = ['clue', 'safe', 'mine', 'guess', 'move', 'clash', 'faded'] as const;

/** How a hint, a proof or a review picks out a cell. */
export type Light = (typeof LIGHTS)[number];

export type Lights = ReadonlyMap<Cell, Light>;

/** All that the board shows. */
export interface Scene {
  readonly size: Numbered & Pick<Surrounded, 'seen'>;
  faceAt(cell: Cell): Face;
  readonly lights?: Lights;
  /** From `percentsOf`. */
  readonly percents?: Uint8Array;
  /** The covered cells that a held button or finger pushes in. */
  pressed?(): readonly Cell[];
}

/** A cell of a game. A win flags the mines that were left. */
export function shownFace(game: Game, cell: Cell): Face {
  const face = faceOf(game, cell);
  return face === 'mine' && game.status === 'won' ? 'flagged-mine' : face;
}

/** Where a cell is in several groups, the last one wins. */
export function lightsOf(groups: Partial<Record<Light, readonly Cell[]>>): Lights {
  return new Map(LIGHTS.flatMap((light) => (groups[light] ?? []).map((cell) => [cell, light] as const)));
}

/** Among `percents`, a cell that shows none. */
export const NO_ODDS = 255;

/** Scenes are made on each render, far more often than the odds change. */
const percentsByOdds = new WeakMap<Analysis, Uint8Array>();

/** Each cell's chance of a mine in whole percent, with 0 and 100 kept for the certain cells. */
export function percentsOf(odds: Analysis): Uint8Array {
  const known = percentsByOdds.get(odds);
  if (known) return known;
  const { probabilities, safe, mines } = odds;
  const percents = new Uint8Array(probabilities.length);
  percentsByOdds.set(odds, percents);
  for (let cell = 0; cell < percents.length; cell++) {
    percents[cell] = wholePercent(probabilities[cell]);
  }
  for (const cell of safe) percents[cell] = 0;
  for (const cell of mines) percents[cell] = 100;
  return percents;
}
