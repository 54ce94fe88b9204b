import { type Cell, coordinatesOf, type Size } from '../../core/grid.ts';
import type { Camera } from './camera.ts';
import { element } from './element.ts';
import { type Look, lookOf, unpackLook } from './look.ts';
import type { Scene } from './scene.ts';

/** A cell's name for a screen reader. */
export type CellNamer = (look: Look, row: number, column: number) => string;

/** A larger board has elements only for the part round the cursor. */
const MOST_ACROSS = 32;

interface Entry {
  readonly node: HTMLElement;
  readonly cell: Cell;
  look?: number;
}

/** The board as a screen reader and the keyboard meet it: see-through cells that lie over the canvas. */
export class CellGrid {
  readonly node = element('div', { class: 'cells', role: 'grid', tabindex: '0' });
  #entries: Entry[] = [];
  #builtFor = '';
  #namer: CellNamer | undefined;
  #active: Entry | undefined;

  /** The cell that an element of this grid stands for. */
  cellOf(target: EventTarget | null): Cell | undefined {
    return this.#entries.find((entry) => entry.node === target)?.cell;
  }

  /** `centre` is the cell that a large board's elements are laid round. */
  update(scene: Scene, cursor: Cell, centre: Cell, namer: CellNamer): void {
    const { width, height } = scene.size;
    const top = windowStart(Math.floor(centre / width), height);
    const left = windowStart(centre % width, width);
    const shape = [width, height, top, left, scene.size.origin].join();
    if (shape !== this.#builtFor || namer !== this.#namer) this.#build(scene.size, top, left);
    this.#builtFor = shape;
    this.#namer = namer;
    for (const entry of this.#entries) {
      const look = lookOf(scene, entry.cell);
      if (entry.cell === cursor && entry !== this.#active) this.#activate(entry);
      if (look === entry.look) continue;
      entry.look = look;
      const name = namer(unpackLook(look), ...coordinatesOf(scene.size, entry.cell));
      entry.node.setAttribute('aria-label', name);
    }
  }

  layOver(camera: Camera): void {
    const { x, y } = camera.pointOf(camera.slotOf(this.#entries[0].cell));
    this.node.classList.toggle('upright', camera.upright);
    this.node.style.setProperty('--cell', `${camera.cellSize}px`);
    this.node.style.translate = `${x}px ${y}px`;
  }

  #activate(entry: Entry): void {
    this.#active?.node.classList.remove('cursor');
    entry.node.classList.add('cursor');
    this.node.setAttribute('aria-activedescendant', entry.node.id);
    this.#active = entry;
  }

  #build({ width, height }: Size, top: number, left: number): void {
    this.#entries = [];
    this.node.setAttribute('aria-rowcount', String(height));
    this.node.setAttribute('aria-colcount', String(width));
    this.node.replaceChildren();
    for (let row = top; row < Math.min(height, top + MOST_ACROSS); row++) {
      const line = element('div', { role: 'row', 'aria-rowindex': row + 1 });
      for (let column = left; column < Math.min(width, left + MOST_ACROSS); column++) {
        const cell = row * width + column;
        const node = element('div', { role: 'gridcell', id: `cell-${cell}`, 'aria-colindex': column + 1 });
        this.#entries.push({ node, cell });
        line.append(node);
      }
      this.node.append(line);
    }
  }
}

/** The window moves in strides, so that most steps of the cursor rebuild nothing. */
function windowStart(at: number, length: number): number {
  const stride = MOST_ACROSS / 2;
  const start = Math.round(at / stride) * stride - stride;
  return Math.max(0, Math.min(start, length - MOST_ACROSS));
}
