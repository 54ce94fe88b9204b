import type { Point } from '../../core/path.ts';

/** What one pointer event says, as plain data, so that gestures can be told apart without a browser. */
export interface Sample {
  readonly phase: 'down' | 'move' | 'up' | 'cancel';
  readonly device: 'mouse' | 'pen' | 'touch';
  readonly id: number;
  /** From the top left of the window. */
  readonly at: Point;
  readonly timeMs: number;
  /** As in `PointerEvent`: the button that changed, or -1, and a bit for each one that is down. */
  readonly button: number;
  readonly buttons: number;
  readonly ctrl: boolean;
  readonly shift: boolean;
  /** The browser knows of no earlier pointer of this kind that is still down. */
  readonly isPrimary: boolean;
}

const PHASES: Partial<Record<string, Sample['phase']>> = {
  pointerdown: 'down',
  pointermove: 'move',
  pointerup: 'up',
};

export function sampleOf(event: PointerEvent): Sample {
  const { pointerType, button, buttons, isPrimary } = event;
  return {
    phase: PHASES[event.type] ?? 'cancel',
    device: pointerType === 'touch' || pointerType === 'pen' ? pointerType : 'mouse',
    id: event.pointerId,
    at: { x: event.clientX, y: event.clientY },
    timeMs: event.timeStamp,
    button,
    buttons,
    ctrl: event.ctrlKey,
    shift: event.shiftKey,
    isPrimary,
  };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
