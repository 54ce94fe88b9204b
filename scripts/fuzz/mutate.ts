import type { Random } from '../../src/core/random.ts';

type Mutation = (bytes: Uint8Array, at: number, random: Random) => Uint8Array;

const EDGE_BYTES = [0, 1, 0x0a, 0x0d, 0x1b, 0x30, 0x7f, 0x80, 0xfe, 0xff];
const TOKENS = [
  '-1',
  '99999999999',
  '1e999',
  '0.5',
  '\n',
  '{',
  '[[',
  '"',
  'null',
  ':',
  '(',
  '*',
  '\x9b2J',
  '雷',
];

function spliced(bytes: Uint8Array, at: number, removed: number, added: ArrayLike<number>): Uint8Array {
  const rest = bytes.subarray(at + removed);
  const result = new Uint8Array(at + added.length + rest.length);
  result.set(bytes.subarray(0, at));
  result.set(added, at);
  result.set(rest, at + added.length);
  return result;
}

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

const MUTATIONS: readonly Mutation[] = [
  (bytes, at, random) => spliced(bytes, at, 1, [bytes[at] ^ (1 << random.below(8))]),
  (bytes, at, random) => spliced(bytes, at, 1, [random.below(256)]),
  (bytes, at, random) => spliced(bytes, at, 1, [pick(EDGE_BYTES, random)]),
  // A count or a size at its largest.
  (bytes, at) => spliced(bytes, at, 4, [0xff, 0xff, 0xff, 0xff]),
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, random) => spliced(bytes, at, 1 + random.below(32), []),
  (bytes, at, random) => spliced(bytes, at, random.below(3), new TextEncoder().encode(pick(TOKENS, random))),
  (bytes, at, random) => {
    const from = random.below(bytes.length);
    return spliced(bytes, at, 0, bytes.subarray(from, from + random.below(256)));
  },
];

/** The file with one to four faults in it, half of them near the start, where the counts and sizes are. */
export function mutate(original: Uint8Array, random: Random): Uint8Array {
  let bytes = original;
  for (let left = 1 + random.below(4); left > 0 && bytes.length > 0; left--) {
    const reach = random.below(2) === 0 ? Math.min(bytes.length, 160) : bytes.length;
    bytes = pick(MUTATIONS, random)(bytes, random.below(reach), random);
  }
  return bytes;
}
