import type { Point } from '../../core/path.ts';
import { distance, type Sample, sampleOf } from './sample.ts';

/** From the release of a double click's first half to the press of its second. */
const ECHO_MS = 450;
/** How far apart the two halves may land, in CSS pixels. */
const REACH = { mouse: 8, pen: 20, touch: 32 };

/**
 * An echo is the second half of a double click or tap whose first half took away what it pressed. It lands on
 * whatever lay beneath, such as a cell under Resume, and must do nothing.
 */
export class Echoes<Control> {
  readonly #controlAt: (point: Point) => Control;
  #last: { readonly press: Sample; readonly control: Control; releasedAtMs: number } | undefined;

  constructor(controlAt: (point: Point) => Control) {
    this.#controlAt = controlAt;
  }

  /** Takes note of a press, and tells whether it is an echo. */
  press(press: Sample): boolean {
    const last = this.#last;
    const isEcho =
      last !== undefined &&
      press.timeMs - last.releasedAtMs < ECHO_MS &&
      distance(press.at, last.press.at) <= REACH[press.device] &&
      this.#controlAt(last.press.at) !== last.control;
    if (!isEcho) this.#last = { press, control: this.#controlAt(press.at), releasedAtMs: press.timeMs };
    return isEcho;
  }

  /** For the release of a press that was no echo. */
  release({ id, timeMs }: Sample): void {
    if (this.#last?.press.id === id) this.#last.releasedAtMs = timeMs;
  }
}

const CONTROLS = '.board, button, a, label, input, select, textarea, summary, tr, dialog';

/** Makes echoes do nothing, anywhere on the page. */
export function silenceEchoes(): void {
  const echoes = new Echoes(({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS));
  let isEcho = false;
  const onPress = (event: PointerEvent): void => {
    isEcho = echoes.press(sampleOf(event));
    if (isEcho) event.preventDefault();
  };
  const onClick = (event: MouseEvent): void => {
    // A click without a count comes from the keyboard or a screen reader.
    if (!isEcho || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('pointerdown', onPress, { capture: true });
  window.addEventListener('pointerup', (event) => isEcho || echoes.release(sampleOf(event)), {
    capture: true,
  });
  window.addEventListener('click', onClick, { capture: true });
}
