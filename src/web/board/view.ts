import { type Cell, centreOf, type Size } from '../../core/grid.ts';
import { Camera, fitsBetterUpright, fittingCellSize, type Point } from './camera.ts';
import { CellGrid, type CellNamer } from './cell-grid.ts';
import { element } from './element.ts';
import { Painter } from './painter.ts';
import { type BoardInput, listenToPointers } from './pointers.ts';
import { rulerLabels } from './rulers.ts';
import type { Scene } from './scene.ts';
import { Scrollbar } from './scrollbar.ts';
import { Touches } from './touches.ts';

export interface BoardOptions {
  readonly label: string;
  readonly namer: CellNamer;
  /** The colours are read again when this changes. */
  readonly theme: string;
  /** In CSS pixels; without it the board is fitted to the room. */
  readonly cellSize?: number;
  /** Whether a wide board may be stood upright on a narrow screen. */
  readonly upright: boolean;
  readonly longPressMs: number;
}

const REST_MS = 250;

/** A board on the page. It is told what to show, draws at most once a frame, and knows no rule of the game. */
export class BoardView {
  readonly node = element('div', { class: 'board' });
  readonly #frame = element('div', { class: 'frame' });
  readonly #rulers = element('div', { class: 'rulers', 'aria-hidden': 'true' });
  /** Grows under a finger until the press counts as long. */
  readonly #hold = element('div', { class: 'hold', hidden: '' });
  readonly #painter = new Painter();
  readonly #grid = new CellGrid();
  readonly #scrollbars = (['x', 'y'] as const).map((axis) => new Scrollbar(axis, this.#panBy.bind(this)));
  readonly #isOnlyWatched: boolean;
  #shown: { readonly scene: Scene; readonly options: BoardOptions } | undefined;
  #camera: Camera | undefined;
  /** What the camera was set up for. */
  #fittedTo = '';
  /** The board that the cursor is on. */
  #size: Size | undefined;
  #cursor: Cell = 0;
  /** Where the cursor last came to rest. Moving the cells' elements along with a pan would cost it frames. */
  #restedAt: Cell = 0;
  #restTimer: ReturnType<typeof setTimeout> | undefined;
  #hovered: Cell | undefined;
  #toReveal: Cell | undefined;
  #isFrameDue = false;
  /** Whether a cell may look different since the last frame. A pan alone changes none. */
  #mayHaveChanged = true;

  constructor(input: BoardInput) {
    const parts = [this.#frame, this.#painter.canvas, this.#grid.node, this.#rulers, this.#hold];
    this.node.append(...parts, ...this.#scrollbars.map((scrollbar) => scrollbar.node));
    this.#isOnlyWatched = !input.tap;
    this.#listen(input);
    new ResizeObserver(([{ contentRect }]) => {
      if (this.node.isConnected) this.#camera?.resize(contentRect);
      this.redraw();
    }).observe(this.node);
  }

  /** The cell that keys act on: the one under the mouse, or wherever the keyboard took it since. */
  get cursor(): Cell {
    return this.#cursor;
  }

  get upright(): boolean {
    return this.#camera?.upright ?? false;
  }

  show(scene: Scene, options: BoardOptions): void {
    if (this.#size?.width !== scene.size.width || this.#size.height !== scene.size.height) {
      this.placeCursor(scene.size, centreOf(scene.size));
    }
    if (this.#shown?.options.theme !== options.theme) this.#painter.reset();
    this.#shown = { scene, options };
    this.#grid.node.setAttribute('aria-label', options.label);
    this.redraw();
  }

  /** Sets where the cursor and the view start on a board that is about to be shown. */
  placeCursor(size: Size, cell: Cell): void {
    this.#size = size;
    this.#cursor = this.#restedAt = cell;
    this.reveal(cell);
  }

  /** Takes the keyboard's cursor to a cell, and shows it. */
  moveCursor(cell: Cell): void {
    this.#cursor = this.#restedAt = cell;
    this.node.classList.remove('pointing');
    this.#focus();
    this.reveal(cell);
  }

  /** The cell for a key to act on. If the pointer has left the board, the key only shows where the cursor is. */
  aim(): Cell | undefined {
    if (this.#hovered !== undefined || !this.node.classList.contains('pointing')) return this.#cursor;
    this.moveCursor(this.#cursor);
    return undefined;
  }

  /** Brings a cell into view, and keeps it there until the player pans away. */
  reveal(cell: Cell): void {
    this.#toReveal = cell;
    this.redraw();
  }

  zoomBy(factor: number, about?: Point): void {
    const { width = 0, height = 0 } = this.#camera?.viewport ?? {};
    this.#camera?.zoomBy(factor, about ?? { x: width / 2, y: height / 2 });
    this.#panBy(0, 0);
  }

  #focus(): void {
    this.#grid.node.focus({ preventScroll: true });
  }

  #panBy(right: number, down: number): void {
    this.#camera?.panBy(right, down);
    this.#toReveal = undefined;
    this.#requestFrame();
  }

  #listen(input: BoardInput): void {
    const cellAt = (point: Point): Cell | undefined => this.#camera?.cellAt(point);
    const touching = (kind: 'tap' | 'longPress') => (point: Point) => {
      const cell = cellAt(point);
      if (cell === undefined) return;
      this.#point(cell);
      input[kind]?.(cell);
    };
    const panBy = this.#panBy.bind(this);
    const zoomBy = this.zoomBy.bind(this);
    const longPressMs = (): number => this.#shown?.options.longPressMs ?? 0;
    const rest = (point: Point | undefined): void => {
      this.#hold.hidden = !point || !input.longPress || cellAt(point) === undefined;
      if (point) this.#hold.style.translate = `${point.x}px ${point.y}px`;
      this.#hold.style.animationDuration = `${longPressMs()}ms`;
    };
    const touches = new Touches({
      rest,
      tap: touching('tap'),
      longPress: touching('longPress'),
      pan: panBy,
      zoom: zoomBy,
    });
    const hover = (cell: Cell | undefined): void => {
      if (cell !== undefined) this.#point(cell);
      if (cell === this.#hovered) return;
      this.#hovered = cell;
      const wasPressing = this.#isPressing;
      input.hover?.(cell);
      // A mouse that only passes over the board changes nothing on it, and so costs no frame.
      if (wasPressing || this.#isPressing) this.redraw();
    };
    listenToPointers(this.node, { input: { ...input, hover }, touches, longPressMs, cellAt, panBy, zoomBy });
    // Keys go to the board after a click on it, and not to the button that was pressed before.
    this.node.addEventListener('pointerdown', () => this.#focus());
    this.node.addEventListener('keyup', ({ key }) => key === 'Tab' && this.moveCursor(this.#cursor));
    // Assistive technology clicks a cell without any pointer.
    this.node.onclick = (event) => {
      const cell = event.detail === 0 ? this.#grid.cellOf(event.target) : undefined;
      if (cell !== undefined) input.tap?.(cell);
    };
  }

  get #isPressing(): boolean {
    return (this.#shown?.scene.pressed?.().length ?? 0) > 0;
  }

  #point(cell: Cell): void {
    this.node.classList.add('pointing');
    if (cell === this.#cursor) return;
    this.#cursor = cell;
    this.#toReveal = undefined;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => {
      this.#restedAt = this.#cursor;
      this.redraw();
    }, REST_MS);
  }

  /** Draws the scene again in the next frame. */
  redraw(): void {
    this.#mayHaveChanged = true;
    this.#requestFrame();
  }

  #requestFrame(): void {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      if (this.#shown && this.node.isConnected) this.#draw(this.#shown.scene, this.#shown.options);
    });
  }

  #draw(scene: Scene, options: BoardOptions): void {
    const camera = this.#cameraFor(scene.size, options);
    if (this.#toReveal !== undefined) camera.reveal(this.#toReveal);
    this.#painter.paint(scene, camera, this.#mayHaveChanged);
    if (this.#mayHaveChanged) this.#grid.update(scene, this.#cursor, this.#restedAt, options.namer);
    this.#mayHaveChanged = false;
    this.#grid.layOver(camera);
    this.#rulers.replaceChildren(...rulerLabels(scene, camera));
    for (const scrollbar of this.#scrollbars) scrollbar.update(camera);
    const { width, height, translate } = this.#painter.canvas.style;
    Object.assign(this.#frame.style, { width, height, translate });
    this.#takeRoom(camera.extent);
  }

  /** A message that takes room from the board does not refit it, or the cells would shift under the hand. */
  #cameraFor(size: Size, { cellSize, upright }: BoardOptions): Camera {
    const facts = [size.width, size.height, cellSize, upright, innerWidth, innerHeight, devicePixelRatio];
    if (this.#camera && this.#fittedTo === facts.join()) return this.#camera;
    this.#fittedTo = facts.join();
    const measure = (): Size => ({ width: this.node.clientWidth, height: this.node.clientHeight });
    this.node.style.height = '100vh';
    const room = measure();
    const isUpright = upright && fitsBetterUpright(size, { width: innerWidth, height: innerHeight });
    const camera = new Camera(size, isUpright, devicePixelRatio);
    camera.zoomTo(cellSize ?? fittingCellSize(camera.grid, room, this.#isOnlyWatched));
    this.#takeRoom(camera.extent);
    camera.resize(measure());
    camera.centreOn(this.#cursor);
    this.#camera = camera;
    return camera;
  }

  #takeRoom({ width, height }: Size): void {
    this.node.style.height = `${Math.ceil(height)}px`;
    this.node.closest<HTMLElement>('.column')?.style.setProperty('--board-width', `${width}px`);
  }
}
