import { PNG } from 'pngjs';
import { drawScene, inventSkin } from '../../scripts/scan/boards.ts';
import { createDice } from '../../scripts/scan/dice.ts';
import { worn } from '../../scripts/scan/wear.ts';

/** A Beginner game whose 10 mines allow a safe move. */
export const BEGINNER = [
  '001F10000',
  '001110111',
  '0000001..',
  '1100123..',
  'F1001....',
  '11001....',
  '00011....',
  '0001.....',
  '0001.....',
];

/** A screenshot of `rows` in an invented skin, with `margin` pixels of window and desktop around it. */
export function screenshot(
  rows,
  { style = 'bevelled', seed = 'skin', pitch = 24, margin = 60, ...wear } = {},
) {
  const dice = createDice(seed);
  const [width, height] = [rows[0]?.length ?? 9, rows.length || 9].map((lines) => lines * pitch + 2 * margin);
  const canvas = drawScene(
    rows,
    inventSkin(style, dice),
    { width, height, left: margin, top: margin, pitch },
    dice,
  );
  return worn(canvas, { scale: 1, isSmooth: true, ...wear });
}

export function cropped({ width, data }, box) {
  const rows = Array.from({ length: box.height }, (_, row) => {
    const first = 4 * ((box.top + row) * width + box.left);
    return Buffer.from(data.subarray(first, first + 4 * box.width));
  });
  return { width: box.width, height: box.height, data: Buffer.concat(rows) };
}

export function asPng({ width, height, data }, options = {}) {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }), options);
}
