// Minesweeper Clone shuffles the bits of every sample, in an order that it derives from a key in the file.

/** For each byte of a sample and each value of that byte, the plain bits that it sets. */
export type BitOrder = readonly Float64Array[];

/** For each plain bit, the stored bit that holds it. */
export function bitPositions(key: number, sampleSize: number): number[] {
  const { sqrt, sin, cos } = Math;
  const a = sqrt(key);
  const b = sqrt(key + 1000);
  const c = sqrt(a + 1000);
  const d = sqrt(b + 1000);
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleSize)
    .map((value) => String(Math.round(Math.abs(value) * 1e8) % 1e8).padStart(8, '0'))
    .join('');
  const positions = Array.from(digits, (_, position) => position);
  return positions.sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

export function bitOrder(key: number, sampleSize: number): BitOrder {
  const tables = Array.from({ length: sampleSize }, () => new Float64Array(256));
  for (const [plain, stored] of bitPositions(key, sampleSize).entries()) {
    const table = tables[stored >> 3];
    const weight = 2 ** plain;
    for (let byte = 0; byte < 256; byte++) if (byte & (1 << (stored & 7))) table[byte] += weight;
  }
  return tables;
}

/** The plain bits of the sample at an offset, as one number. */
export function unshuffle(order: BitOrder, bytes: Uint8Array, offset: number): number {
  let bits = 0;
  for (let index = 0; index < order.length; index++) bits += order[index][bytes[offset + index]];
  return bits;
}
