import { type JSX, render } from 'preact';
import type { Cell } from '../../core/grid.ts';
import type { Reviewer } from '../../play/reviewer.ts';
import { type TrailClick, type TrailPoint, trailOf } from '../../play/trail.ts';
import type { Camera } from '../board/camera.ts';
import { element } from '../board/element.ts';
import { viewportPointOf } from '../board/path-points.ts';
import type { Layer } from '../board/view.ts';

/** The trail fades in this many parts, each one element. */
const SHADES = 8;
const ARROW = 'M0 0v15l4-3.6 2.8 6.4 2.6-1.1-2.8-6.2H12z';

/** The pointer, its trail and its clicks, and the cells on which clicks were wasted. */
export class TrailLayer implements Layer {
  readonly node = element('div', { class: 'trail', 'aria-hidden': 'true' });
  readonly #reviewer: Reviewer;

  constructor(reviewer: Reviewer) {
    this.#reviewer = reviewer;
  }

  draw(camera: Camera): void {
    const { viewer, wastedCells, explanation } = this.#reviewer;
    const { points, clicks } = trailOf(viewer);
    const pointer = points.at(-1);
    const at = pointer && viewportPointOf(camera, pointer);
    render(
      // A proof's marks come first, so the mouse steps back from them.
      <svg class={explanation ? 'behind' : undefined} role="presentation">
        {[...wastedCells].map(([cell, count]) => wastedMark(camera, cell, count))}
        <g class="mouse">
          {Array.from({ length: SHADES }, (_, shade) => shadeOf(camera, points, shade))}
          {clicks.map((click) => clickMark(camera, click))}
          {at && <path class="pointer" d={ARROW} transform={`translate(${at.x} ${at.y})`} />}
        </g>
      </svg>,
      this.node,
    );
  }
}

function shadeOf(camera: Camera, points: readonly TrailPoint[], shade: number): JSX.Element {
  const isInShade = (point: TrailPoint | undefined): boolean =>
    point !== undefined && Math.min(SHADES - 1, Math.floor(point.age * SHADES)) === shade;
  // Each part starts at the last point of the one before.
  const part = points.filter((point, index) => isInShade(point) || isInShade(points[index + 1]));
  const corners = part.map((point) => viewportPointOf(camera, point)).map(({ x, y }) => `${x},${y}`);
  return <polyline points={corners.join(' ')} opacity={1 - shade / SHADES} />;
}

/** A ring for an open, two for a chord, a square for a mark and a cross for a wasted click. */
function clickMark(camera: Camera, click: TrailClick): JSX.Element {
  const { x, y } = viewportPointOf(camera, click);
  const size = camera.cellSize * 0.2;
  const shapes = {
    open: <circle r={size} />,
    chord: [<circle key="inner" r={size / 2} />, <circle key="outer" r={size * 1.3} />],
    mark: <rect x={-size} y={-size} width={2 * size} height={2 * size} />,
  };
  return (
    <g
      class={click.isWasted ? 'click wasted' : 'click'}
      transform={`translate(${x} ${y})`}
      opacity={1 - click.age}
    >
      {click.isWasted ? <path d={crossOf(size)} /> : shapes[click.action]}
    </g>
  );
}

function wastedMark(camera: Camera, cell: Cell, count: number): JSX.Element | null {
  const { cellSize, viewport } = camera;
  const { x, y } = camera.pointOf(camera.slotOf(cell));
  if (x < -cellSize || y < -cellSize || x > viewport.width || y > viewport.height) return null;
  const radius = Math.max(5, cellSize * 0.22);
  return (
    <g class="wasted-cell" transform={`translate(${x + cellSize} ${y})`}>
      <rect x={1 - cellSize} y={1} width={cellSize - 2} height={cellSize - 2} rx={3} />
      <circle cx={-2} cy={2} r={radius} />
      <text x={-2} y={2} font-size={radius * 1.5}>
        {count > 1 ? count : '×'}
      </text>
    </g>
  );
}

function crossOf(size: number): string {
  return `M${-size} ${-size}L${size} ${size}M${size} ${-size}L${-size} ${size}`;
}
