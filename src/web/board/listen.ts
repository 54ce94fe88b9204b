// The browser's events, handed to the gestures.
import { clamp } from '../../core/numbers.ts';
import type { Pointers } from './pointers.ts';
import { sampleOf } from './sample.ts';
import type { Surface } from './surface.ts';

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;

const LINE_HEIGHT = 16;

/**
 * Listens on the whole page, because half of a pinch may lie off the board. `beforePress` can still tell the
 * gestures that the board has moved. Returns the function that stops listening.
 */
export function listenToPointers(node: HTMLElement, pointers: Pointers, beforePress: () => void): () => void {
  const hear = (event: PointerEvent): void => {
    const sample = sampleOf(event);
    const isOver = isBoardItself(node, event.target);
    if (!isOver && sample.device === 'mouse') return;
    if (sample.phase !== 'move' || sample.button >= 0) beforePress();
    if (isOver && sample.phase === 'down' && event.isTrusted) node.setPointerCapture(sample.id);
    // The page prevents the default of a press that is an echo.
    pointers.hear(sample, isOver && !event.defaultPrevented);
  };
  const listening = new AbortController();
  const { signal } = listening;
  for (const type of POINTER_EVENTS) document.addEventListener(type, hear, { capture: true, signal });
  window.addEventListener('blur', () => pointers.forget(), { signal });
  return () => {
    listening.abort();
    pointers.forget();
  };
}

function isBoardItself(node: HTMLElement, target: EventTarget | null): boolean {
  return target instanceof Element && node.contains(target) && !target.matches('.scrollbar');
}

export function listenToWheel(node: HTMLElement, surface: Surface): void {
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const at = { x: event.clientX, y: event.clientY };
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT;
    const [across, down] = [event.deltaX * scale, event.deltaY * scale];
    // A touchpad's pinch comes as the wheel with Control, in much smaller steps than a wheel's notch.
    if (event.ctrlKey) surface.zoomBy(Math.exp(-clamp(down, -15, 15) / 100), at);
    else if (event.shiftKey) surface.panBy(-across - down, 0);
    else surface.panBy(-across, -down);
    surface.input.hover?.(surface.cellAt(at));
  };
  node.addEventListener('wheel', onWheel, { passive: false });
}

export function silenceDefaults(node: HTMLElement): void {
  // A tap would be followed by a click, on whatever button its move has just put under the finger.
  node.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  // Stops the middle button's scrolling and pasting, and the right button's menu.
  for (const type of ['mousedown', 'mouseup', 'auxclick', 'contextmenu'])
    node.addEventListener(type, (event) => event.preventDefault());
}
