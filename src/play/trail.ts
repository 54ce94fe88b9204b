// The last moments of the mouse, at the place where a viewer stands.
import { cellUnder, middleOf, type Point, pointIndexAt } from '../core/path.ts';
import type { Viewer } from './viewer.ts';

/** `age` runs from 0, for now, to 1, for the far end of the trail. */
export interface TrailPoint extends Point {
  readonly age: number;
}

export interface TrailClick extends TrailPoint {
  readonly action: 'open' | 'chord' | 'mark';
  readonly isWasted: boolean;
}

export interface Trail {
  /** The oldest first, ending at the pointer. None without a path. */
  readonly points: readonly TrailPoint[];
  readonly clicks: readonly TrailClick[];
}

const TRAIL_MS = 1200;
/** A program's game may have thousands within one moment. */
const MOST_CLICKS = 40;

/** At rest before a move, the trail leads up to that move, since that is the one being looked at. */
export function trailOf(viewer: Viewer): Trail {
  const { replay, awaited, eventCount } = viewer;
  const { layout, events, path } = replay;
  const nowMs = awaited?.timeMs ?? viewer.timeMs;
  const ageOf = (timeMs: number): number => Math.min(1, (nowMs - timeMs) / TRAIL_MS);

  const points: TrailPoint[] = [];
  if (path) {
    const last = pointIndexAt(path, nowMs);
    for (let index = Math.max(0, pointIndexAt(path, nowMs - TRAIL_MS)); index <= last; index++) {
      points.push({ x: path.xs[index], y: path.ys[index], age: ageOf(path.times[index]) });
    }
  }

  const first = Math.max(viewer.running.eventsBy(nowMs - TRAIL_MS), eventCount - MOST_CLICKS);
  const clicks = events.slice(first, eventCount).flatMap((event, index): TrailClick[] => {
    if (!('cell' in event) || event.action === 'start') return [];
    const { action, cell, timeMs } = event;
    const at = path ? pointIndexAt(path, timeMs) : -1;
    const wasPointed = path && cellUnder(layout, path.xs[at], path.ys[at]) === cell;
    const point = wasPointed ? { x: path.xs[at], y: path.ys[at] } : middleOf(layout, cell);
    const kind = action === 'open' || action === 'chord' ? action : 'mark';
    return [{ ...point, age: ageOf(timeMs), action: kind, isWasted: viewer.isWasted(first + index) }];
  });
  return { points, clicks };
}
