import type { Size } from '../../core/grid.ts';
import type { Side } from '../../core/partial.ts';
import type { Box } from '../picture.ts';

/** Across, then down. Most of what is said of a lattice is said of one axis at a time. */
export const AXES = [0, 1] as const;
export type Axis = (typeof AXES)[number];
export type Pair<Value> = readonly [across: Value, down: Value];

/** A stretch of pixels along one axis. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A run of `count` cells along one axis, each `pitch` pixels long, from the pixel `start`. */
export interface Ruling {
  readonly start: number;
  readonly pitch: number;
  readonly count: number;
}

export type Lattice = Pair<Ruling>;

export function eachAxis<Value>(make: (axis: Axis) => Value): Pair<Value> {
  return [make(0), make(1)];
}

export function crossing(axis: Axis): Axis {
  return axis === 0 ? 1 : 0;
}

export function lengthOf(size: Size, axis: Axis): number {
  return axis === 0 ? size.width : size.height;
}

export function spanOf({ start, pitch, count }: Ruling): Span {
  return { from: start, to: start + count * pitch };
}

/** The same lines, from cell `first` on. It may reach outside the ruling. */
export function partOf({ start, pitch }: Ruling, first: number, count: number): Ruling {
  return { start: start + first * pitch, pitch, count };
}

export function withRuling(lattice: Lattice, axis: Axis, ruling: Ruling): Lattice {
  return eachAxis((other) => (other === axis ? ruling : lattice[other]));
}

export function sizeOf([across, down]: Lattice): Size {
  return { width: across.count, height: down.count };
}

export function boxOf([across, down]: Lattice): Box {
  const [width, height] = [across.count * across.pitch, down.count * down.pitch];
  return { left: across.start, top: down.start, width, height };
}

/** Row by row. */
export function cellBoxes([across, down]: Lattice): Box[] {
  return Array.from({ length: across.count * down.count }, (_, cell) =>
    boxOf([partOf(across, cell % across.count, 1), partOf(down, Math.floor(cell / across.count), 1)]),
  );
}

/** One of a lattice's four sides. */
export interface Flank {
  readonly axis: Axis;
  /** -1 for the left or the top, 1 for the right or the bottom. */
  readonly way: -1 | 1;
  readonly side: Side;
}

export const FLANKS: readonly Flank[] = [
  { axis: 1, way: -1, side: 'top' },
  { axis: 1, way: 1, side: 'bottom' },
  { axis: 0, way: -1, side: 'left' },
  { axis: 0, way: 1, side: 'right' },
];

/** The lattice with `lines` more rows or columns at a flank, or fewer if that is negative. */
export function extended(lattice: Lattice, { axis, way }: Flank, lines: number): Lattice {
  const ruling = lattice[axis];
  return withRuling(lattice, axis, partOf(ruling, way < 0 ? -lines : 0, ruling.count + lines));
}

/** The row or column that lies `depth` lines outside a flank. At 0 it is the last one inside. */
export function lineAt(lattice: Lattice, { axis, way }: Flank, depth: number): Lattice {
  const ruling = lattice[axis];
  return withRuling(lattice, axis, partOf(ruling, way < 0 ? -depth : ruling.count - 1 + depth, 1));
}
