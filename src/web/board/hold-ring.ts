import type { Point } from '../../core/path.ts';
import { element } from './element.ts';

const BUZZ_MS = 20;

/** Grows under a finger until the press counts as long, which a phone also tells by a buzz. */
export class HoldRing {
  readonly node = element('div', { class: 'hold', hidden: '' });

  show({ x, y }: Point, isRipe: boolean, longPressMs: number): void {
    this.node.hidden = false;
    this.node.classList.toggle('ripe', isRipe);
    Object.assign(this.node.style, { translate: `${x}px ${y}px`, animationDuration: `${longPressMs}ms` });
    if (isRipe && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }

  hide(): void {
    this.node.hidden = true;
  }
}
