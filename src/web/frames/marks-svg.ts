// A frame's marks as SVG, in the same 24 units to a cell as the board's own drawings.
import type { Face } from '../../core/face.ts';
import type { Cell } from '../../core/grid.ts';
import { countLabel, type Mark, type Marks } from '../../solver/proof/frames/marks.ts';
import type { Camera, Slot } from '../board/camera.ts';
import { SHAPES, UNITS } from '../board/shapes.ts';

/** A badge is never drawn smaller than this many pixels, however small the cells. */
const SMALLEST_BADGE = 11;
const BADGE_UNITS = 10;

const SIDES = [
  { step: [0, -1], line: 'M1 1h22' },
  { step: [0, 1], line: 'M1 23h22' },
  { step: [-1, 0], line: 'M1 1v22' },
  { step: [1, 0], line: 'M23 1v22' },
] as const;

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

export interface MarkedBoard {
  readonly marks: Marks;
  faceAt(cell: Cell): Face;
}

/** A cell in view, and the marks at a step from it. */
interface Spot {
  readonly cell: Cell;
  readonly x: number;
  readonly y: number;
  readonly mark: Mark | undefined;
  readonly near: Near;
}

type Near = (step: Slot) => Mark | undefined;

/** A veil dims all that the frame does not speak of, so that the eye goes to the rest. */
export function marksSvg({ marks, faceAt }: MarkedBoard, camera: Camera): string {
  const spots = spotsInView(marks, camera);
  const cells = spots.map(({ cell, x, y, mark, near }) =>
    mark ? `<g transform="translate(${x} ${y})">${cellSvg(mark, faceAt(cell), near)}</g>` : '',
  );
  const veil = spots.filter(isVeiled).map(({ x, y }) => `M${x} ${y}h${UNITS}v${UNITS}h-${UNITS}z`);
  const hasClue = spots.some(({ mark }) => mark?.kind === 'clue');
  const scale = Math.max(1, (SMALLEST_BADGE * UNITS) / camera.cellSize / BADGE_UNITS);
  const badges = [...countBadges(spots), ...spots.flatMap((spot) => cellBadges(spot, hasClue))].map((badge) =>
    badgeSvg(badge, scale),
  );
  return `${cells.join('')}<path class="veiled" d="${veil.join('')}"/>${badges.join('')}`;
}

/** Only these are drawn, since a total can mark a million cells. */
function spotsInView(marks: Marks, camera: Camera): Spot[] {
  const { grid, viewport } = camera;
  const markAt = (across: number, down: number): Mark | undefined =>
    across >= 0 && down >= 0 && across < grid.width && down < grid.height
      ? marks.get(camera.cellIn(across, down))
      : undefined;
  const [left, top] = camera.slotAt({ x: 0, y: 0 }).map((first) => Math.max(0, first));
  const [right, bottom] = camera.slotAt({ x: viewport.width, y: viewport.height });
  const spots: Spot[] = [];
  for (let down = top; down <= Math.min(bottom, grid.height - 1); down++) {
    for (let across = left; across <= Math.min(right, grid.width - 1); across++) {
      const near: Near = ([east, south]) => markAt(across + east, down + south);
      spots.push({
        cell: camera.cellIn(across, down),
        x: across * UNITS,
        y: down * UNITS,
        mark: near([0, 0]),
        near,
      });
    }
  }
  return spots;
}

function isVeiled({ mark, near }: Spot): boolean {
  if (mark && (!('isLit' in mark) || mark.isLit || mark.isSupposed)) return false;
  return ![-1, 0, 1].some((east) => [-1, 0, 1].some((south) => near([east, south])?.kind === 'clue'));
}

function cellSvg(mark: Mark, face: Face, near: Near): string {
  if (mark.kind === 'clue') return tile(mark.isBroken ? 'clue broken' : 'clue');
  // The solver leaves its last frame up while it opens the cell.
  if (typeof face === 'number') return '';
  if (mark.kind === 'region') {
    const outline = SIDES.filter(({ step }) => near(step) !== mark).map(({ line }) => line);
    const shapes = `<rect width="24" height="24"/><path d="${outline.join('')}"/><text x="12" y="17.5">${mark.region.label}</text>`;
    return `<g class="region tint-${mark.tint}">${shapes}</g>`;
  }
  if (face === 'flag' && mark.kind === 'mine' && !mark.isLit && !mark.isSupposed) return '';
  const glyph =
    mark.kind === 'safe'
      ? `<path class="tick" d="${SHAPES.tick}"/>`
      : `<path class="spikes" d="${SHAPES.mineSpikes}"/><path class="body" d="${SHAPES.mineBody}"/>`;
  const looks = [mark.kind, mark.isLit ? 'lit' : 'earlier', mark.isSupposed ? 'supposed' : 'known'];
  return `<g class="${looks.join(' ')}">${tile('')}${glyph}</g>`;
}

function tile(look: string): string {
  return `<rect class="${look}" x="1" y="1" width="21.5" height="21.5" rx="3"/>`;
}

/** A little label on a cell's corner. */
interface Badge {
  readonly text: string;
  readonly look: string;
  readonly x: number;
  readonly y: number;
}

/** Each region's count, on the corner of it that covers the least. */
function countBadges(spots: readonly Spot[]): Badge[] {
  const best = new Map<Mark, Badge & { readonly clutter: number }>();
  for (const { x, y, mark, near } of spots) {
    if (mark?.kind !== 'region') continue;
    const clutterOf = (other: Mark | undefined): number => {
      if (other?.kind === 'clue') return 9;
      return other?.kind === 'region' && other !== mark ? 4 : Number(other !== undefined);
    };
    for (const [east, south] of CORNERS) {
      const clutter =
        clutterOf(near([east, 0])) + clutterOf(near([0, south])) + clutterOf(near([east, south]));
      if (clutter >= (best.get(mark)?.clutter ?? Number.POSITIVE_INFINITY)) continue;
      const at = { x: x + 12 + 11 * east, y: y + 12 + 12 * south };
      best.set(mark, { text: countLabel(mark.region), look: `tint-${mark.tint}`, ...at, clutter });
    }
  }
  return [...best.values()];
}

/** What a number still needs, that it breaks, or that a cell is the one being supposed. */
function cellBadges({ x, y, mark }: Spot, hasClue: boolean): Badge[] {
  const badge = (text: string, look: string): Badge[] => [{ text, look, x: x + UNITS - 2, y: y + 2 }];
  if (!mark || mark.kind === 'region') return [];
  if (mark.kind !== 'clue') return mark.isSupposed && mark.isLit && !hasClue ? badge('?', 'doubt') : [];
  if (mark.isBroken) return badge('!', 'broken');
  return mark.needs === undefined ? [] : badge(String(mark.needs), 'needs');
}

function badgeSvg({ text, look, x, y }: Badge, scale: number): string {
  const width = BADGE_UNITS + 4.5 * (text.length - 1);
  const shapes = `<rect x="${-width / 2}" y="-5" width="${width}" height="${BADGE_UNITS}" rx="5"/><text y="3">${text}</text>`;
  return `<g class="badge ${look}" transform="translate(${x} ${y}) scale(${scale})">${shapes}</g>`;
}
