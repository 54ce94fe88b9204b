// Short names for boards, by which two games on one board are found without comparing their mines.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Prints } from '../../analysis/ranking.ts';
import type { Size } from '../../core/grid.ts';
import { type Layout, packMines } from '../../core/layout.ts';
import { dailySeed } from '../../generator/daily.ts';
import type { Deal, GameSetup } from '../game-state.ts';

/** The start cell is left out: the same mines are the same board from wherever it is opened. */
export function fingerprintOf(layout: Layout): string {
  return digestOf(layout, packMines(layout));
}

/** A seed lays nearly the same mines on one size of board, whatever the first click, mode and mine total. */
export function seedprintOf(size: Size, { seed, index = 0 }: Deal): string {
  return digestOf(size, utf8ToBytes(`seed ${index}:${seed}`));
}

export function printsOf(layout: Layout, { deal, daily }: Pick<GameSetup, 'deal' | 'daily'>): Prints {
  const source = daily === undefined ? deal : { seed: dailySeed(daily) };
  return { fingerprint: fingerprintOf(layout), ...(source && { seedprint: seedprintOf(layout, source) }) };
}

function digestOf({ width, height }: Size, bytes: Uint8Array): string {
  const hash = sha256.create().update(utf8ToBytes(`${width}x${height}:`));
  return bytesToHex(hash.update(bytes).digest().subarray(0, 8));
}
