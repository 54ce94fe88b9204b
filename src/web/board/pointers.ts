import type { Button, Pointer } from '../../core/gestures.ts';
import type { Cell } from '../../core/grid.ts';
import type { Point } from './camera.ts';
import type { Touches } from './touches.ts';

/** What the owner of a board hears of the mouse and of fingers. */
export interface BoardInput {
  press?(button: Button, cell: Pointer, shift: boolean): void;
  release?(button: Button, cell: Pointer): void;
  hover?(cell: Pointer): void;
  /** The buttons' release will never be heard of. */
  cancel?(): void;
  tap?(cell: Cell): void;
  longPress?(cell: Cell): void;
}

export interface Surface {
  readonly input: BoardInput;
  readonly touches: Touches;
  longPressMs(): number;
  cellAt(point: Point): Pointer;
  panBy(right: number, down: number): void;
  zoomBy(factor: number, about: Point): void;
}

/** In the order of `PointerEvent.button`, each with its bit in `PointerEvent.buttons`. */
const BUTTONS = [
  ['left', 1],
  ['middle', 4],
  ['right', 2],
] as const;

const LINE_HEIGHT = 16;

/** Listens to the mouse, fingers and the wheel on a board. */
export function listenToPointers(node: HTMLElement, surface: Surface): void {
  const { input, touches } = surface;
  /** The buttons that are down, by number, and what each stands for. */
  const held = new Map<number, Button>();
  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = node.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const letGo = (): void => {
    if (held.size > 0) input.cancel?.();
    held.clear();
  };

  // Only the first button down and the last one up have events of their own; the others come as moves.
  const onMouse = (event: PointerEvent): void => {
    const cell = surface.cellAt(pointOf(event));
    const isDown = (number: number): boolean => (event.buttons & BUTTONS[number][1]) !== 0;
    if ([...held.keys()].some((number) => number !== event.button && !isDown(number))) letGo();
    input.hover?.(cell);
    if (!(event.button in BUTTONS)) return;
    const released = held.get(event.button);
    if (isDown(event.button)) {
      if (released) letGo();
      // Control and a click is the right button of a Mac.
      const button = event.ctrlKey && event.button === 0 ? 'right' : BUTTONS[event.button][0];
      held.set(event.button, button);
      input.press?.(button, cell, event.shiftKey);
    } else if (released) {
      held.delete(event.button);
      input.release?.(released, cell);
    }
  };
  const split = (onFinger: (event: PointerEvent) => void) => (event: PointerEvent) => {
    if (event.type === 'pointerdown' && event.isTrusted) node.setPointerCapture(event.pointerId);
    (event.pointerType === 'mouse' ? onMouse : onFinger)(event);
  };

  node.onpointerdown = split((event) => touches.down(event.pointerId, pointOf(event), surface.longPressMs()));
  node.onpointermove = split((event) => touches.move(event.pointerId, pointOf(event)));
  node.onpointerup = split((event) => touches.up(event.pointerId));
  node.onpointercancel = (event) => {
    touches.cancel(event.pointerId);
    letGo();
  };
  node.onpointerleave = () => input.hover?.(undefined);
  // A tap would be followed by a click, on whatever button its move has just put under the finger.
  node.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  // Stops the middle button's scrolling and pasting, and the right button's menu.
  node.onmousedown = node.onmouseup = node.onauxclick = node.oncontextmenu = preventDefault;

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT;
    const [across, down] = [event.deltaX * scale, event.deltaY * scale];
    // A touchpad's pinch comes as the wheel with Control, in much smaller steps than a wheel's notch.
    if (event.ctrlKey) surface.zoomBy(Math.exp(-Math.max(-15, Math.min(15, down)) / 100), pointOf(event));
    else if (event.shiftKey) surface.panBy(-across - down, 0);
    else surface.panBy(-across, -down);
    input.hover?.(surface.cellAt(pointOf(event)));
  };
  node.addEventListener('wheel', onWheel, { passive: false });
}

function preventDefault(event: Event): void {
  event.preventDefault();
}
