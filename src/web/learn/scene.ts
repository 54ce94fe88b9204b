// A sheet's board, as the page draws it.
import type { Cell } from '../../core/grid.ts';
import type { SheetBoard } from '../../learn/sheet.ts';
import { wholePercent } from '../../messages/figures.ts';
import { type Light, NO_ODDS, type Scene } from '../board/scene.ts';

export function sceneOf(board: SheetBoard): Scene {
  const { faces, marks, cutOff, marked, wrong, risks } = board;
  const lights = new Map<Cell, Light>([...cutOff].map((cell) => [cell, 'faded']));
  // The layer draws the marks. These lights lie under it, and give the cells their names.
  for (const [cell, mark] of marks) {
    if ('isLit' in mark && mark.isLit && !mark.isSupposed) lights.set(cell, mark.kind);
  }
  for (const cell of marked) lights.set(cell, faces[cell] === 'hidden' && !risks ? 'guess' : 'move');
  if (wrong !== undefined) lights.set(wrong, 'clash');
  const percent = (risk: number | undefined): number => (risk === undefined ? NO_ODDS : wholePercent(risk));
  return {
    size: board,
    faceAt: (cell) => faces[cell],
    lights,
    percents: risks && Uint8Array.from(faces.keys(), (cell) => percent(risks.get(cell))),
  };
}
