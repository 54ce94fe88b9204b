import { LEVELS } from '../../src/core/board.ts';
import type { Picture } from '../../src/scan/picture.ts';
import { drawScene, inventSkin, STYLES } from './boards.ts';
import { createDice } from './dice.ts';
import { playedRows } from './positions.ts';
import { worn } from './wear.ts';

/** A screenshot of a random game in a random skin, perhaps rescaled and perhaps a JPEG. */
export async function inventShot(
  seed: string,
  index: number,
): Promise<{ picture: Picture; rows: string[]; label: string }> {
  const dice = createDice(seed, index);
  const board = dice.pick([LEVELS.beginner, LEVELS.beginner, LEVELS.intermediate, LEVELS.expert]);
  const rows = playedRows(board, `${seed} ${index}`, dice.between(0, 0.9), dice.chance(0.15));
  const style = STYLES[index % STYLES.length];
  const pitch = dice.pick([16, 20, 24, 32]);
  const [left, top] = [dice.pick([0, 13, 150]), dice.pick([0, 70, 120])];
  const scene = {
    left,
    top,
    pitch,
    width: 2 * left + board.width * pitch,
    height: 1.5 * top + board.height * pitch,
  };
  const canvas = drawScene(rows, inventSkin(style, dice), scene, dice);
  const scale = dice.pick([1, dice.between(12, 36) / pitch]);
  const quality = dice.chance(0.4) ? dice.between(60, 92) : undefined;
  const picture = await worn(canvas, { scale, isSmooth: true, quality });
  return {
    picture,
    rows,
    label: `${style}, ${Math.round(pitch * scale)} pixels a cell${quality ? ', JPEG' : ''}`,
  };
}
