import { sha256 } from '@noble/hashes/sha2.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 to `bound - 1`, each as likely. */
  below(bound: number): number;
}

/**
 * The same seed and stream give the same numbers on every machine and in every release.
 * They are hashed into the whole state, because near seeds would give near first draws.
 */
export function createRandom(seed: string, stream = 0): Random {
  const digest = new DataView(sha256(new TextEncoder().encode(`${stream}:${seed}`)).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  return { below: (bound) => uniformInt(generator, 0, bound - 1) };
}
