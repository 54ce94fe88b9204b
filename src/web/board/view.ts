import { type Cell, centreOf, type Size } from '../../core/grid.ts';
import type { Point } from '../../core/path.ts';
import { Camera, fitsBetterUpright, fittingCellSize } from './camera.ts';
import { CellGrid, type CellNamer } from './cell-grid.ts';
import { element } from './element.ts';
import { HoldRing } from './hold-ring.ts';
import { listenToPointers, listenToWheel, silenceDefaults } from './listen.ts';
import { Painter } from './painter.ts';
import { pathPointAt } from './path-points.ts';
import { Pointers } from './pointers.ts';
import { rulerLabels } from './rulers.ts';
import type { Scene } from './scene.ts';
import { Scrollbar } from './scrollbar.ts';
import type { BoardInput, Surface } from './surface.ts';

export interface BoardViewOptions {
  readonly label: string;
  readonly namer: CellNamer;
  /** The colours are read again when this changes. */
  readonly theme: string;
  /** In CSS pixels; without it the board is fitted to the room. */
  readonly cellSize?: number;
  /** Whether a wide board may be stood upright on a narrow screen. */
  readonly upright: boolean;
  readonly longPressMs: number;
  /** Whether a dialog or a pause hides the cells. */
  readonly isCovered?: boolean;
}

/** Something drawn over the cells, which follows them as they are panned and zoomed. */
export interface Layer {
  readonly node: Element;
  draw(camera: Camera, scene: Scene): void;
}

/** A layer that moves the camera, for as long as the player leaves that to it. */
export interface Guide extends Layer {
  /** Returns whether it has further to go. */
  steer(camera: Camera): boolean;
  /** Gives the camera back as the player had it. */
  release(camera: Camera): void;
}

const REST_MS = 250;

/** A board on the page. It is told what to show, draws at most once a frame, and knows no rule of the game. */
export class BoardView {
  readonly node = element('div', { class: 'board' });
  readonly #frame = element('div', { class: 'frame' });
  readonly #rulers = element('div', { class: 'rulers', 'aria-hidden': 'true' });
  readonly #ring = new HoldRing();
  readonly #painter = new Painter();
  readonly #grid = new CellGrid();
  readonly #scrollbars = (['x', 'y'] as const).map((axis) => new Scrollbar(axis, this.#panBy.bind(this)));
  readonly #layers: readonly Layer[];
  readonly #isOnlyWatched: boolean;
  readonly #pointers: Pointers;
  #stopListening: (() => void) | undefined;
  /** Where the cells lay in the window when last looked at. */
  #place: string | undefined;
  #shown: { readonly scene: Scene; readonly options: BoardViewOptions } | undefined;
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
  #guide: Guide | undefined;
  #isGuided = false;
  #isFrameDue = false;
  /** Whether a cell may look different since the last frame. A pan alone changes none. */
  #mayHaveChanged = true;

  constructor(input: BoardInput, layers: readonly Layer[] = []) {
    this.#layers = layers;
    const parts = [this.#frame, this.#painter.canvas, this.#grid.node, this.#rulers, this.#ring.node];
    this.node.append(...parts, ...[...layers, ...this.#scrollbars].map(({ node }) => node));
    this.#isOnlyWatched = !input.tap;
    const surface = this.#surfaceFor(input);
    this.#pointers = new Pointers(surface);
    this.#listen(surface);
    new ResizeObserver(([{ contentRect }]) => this.#onResize(contentRect)).observe(this.node);
  }

  /** The cell that keys act on: the one under the mouse, or wherever the keyboard took it since. */
  get cursor(): Cell {
    return this.#cursor;
  }

  get upright(): boolean {
    return this.#camera?.upright ?? false;
  }

  show(scene: Scene, options: BoardViewOptions): void {
    if (this.#size?.width !== scene.size.width || this.#size.height !== scene.size.height) {
      this.placeCursor(scene.size, centreOf(scene.size));
    }
    if (this.#shown?.options.theme !== options.theme) this.#painter.reset();
    if (this.#shown?.options.isCovered !== options.isCovered) this.#pointers.interrupt();
    this.#shown = { scene, options };
    this.#grid.node.setAttribute('aria-label', options.label);
    this.redraw();
  }

  /** Sets where the cursor and the view start on a board that is about to be shown. */
  placeCursor(size: Size, cell: Cell): void {
    this.#pointers.interrupt();
    this.#size = size;
    this.#place = undefined;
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

  /** Lays a guide over the cells, and returns the function that takes it away. */
  follow(guide: Guide): () => void {
    this.#guide = guide;
    this.#rulers.before(guide.node);
    this.returnToGuide();
    return () => {
      guide.node.remove();
      if (this.#camera) guide.release(this.#camera);
      if (this.#guide === guide) this.#guide = undefined;
      this.redraw();
    };
  }

  /** Lets the guide steer again, after the player has panned away. */
  returnToGuide(): void {
    this.#isGuided = true;
    this.#toReveal = undefined;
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
    this.#toReveal = this.#place = undefined;
    this.#isGuided = false;
    this.#requestFrame();
  }

  #surfaceFor(input: BoardInput): Surface {
    const { tap, longPress } = input;
    const pointing = (act: (cell: Cell) => void) => (cell: Cell) => {
      this.#point(cell);
      act(cell);
    };
    const hover = (cell: Cell | undefined): void => {
      if (cell !== undefined) this.#point(cell);
      if (cell === this.#hovered) return;
      this.#hovered = cell;
      const wasPressing = this.#isPressing;
      input.hover?.(cell);
      // A mouse that only passes over the board changes nothing on it, and so costs no frame.
      if (wasPressing || this.#isPressing) this.redraw();
    };
    const inViewport = ({ x, y }: Point): Point => {
      const { left, top } = this.node.getBoundingClientRect();
      return { x: x - left, y: y - top };
    };
    const longPressMs = (): number => this.#shown?.options.longPressMs ?? 0;
    return {
      input: { ...input, hover, tap: tap && pointing(tap), longPress: longPress && pointing(longPress) },
      longPressMs,
      cellAt: (point) => this.#camera?.cellAt(inViewport(point)),
      pathPointAt: (point) => this.#camera && pathPointAt(this.#camera, inViewport(point)),
      isCovered: ({ x, y }) => !this.node.contains(document.elementFromPoint(x, y)),
      showRest: (rest) =>
        rest && longPress
          ? this.#ring.show(inViewport(rest.at), rest.isRipe, longPressMs())
          : this.#ring.hide(),
      panBy: (right, down) => this.#panBy(right, down),
      zoomBy: (factor, about) => this.zoomBy(factor, inViewport(about)),
    };
  }

  #listen(surface: Surface): void {
    const { node } = this;
    listenToWheel(node, surface);
    silenceDefaults(node);
    node.onpointerleave = () => surface.input.hover?.(undefined);
    // Keys go to the board after a click on it, and not to the button that was pressed before.
    node.addEventListener('pointerdown', () => this.#focus());
    node.addEventListener('keyup', ({ key }) => key === 'Tab' && this.moveCursor(this.#cursor));
    // Assistive technology clicks a cell without any pointer.
    node.onclick = (event) => {
      const cell = event.detail === 0 ? this.#grid.cellOf(event.target) : undefined;
      if (cell !== undefined) surface.input.tap?.(cell);
    };
  }

  /** Also called when the board joins the page and when it leaves. */
  #onResize(size: Size): void {
    if (this.node.isConnected) {
      this.#camera?.resize(size);
      this.#stopListening ??= listenToPointers(this.node, this.#pointers, () => this.#noticeShift());
    } else {
      this.#stopListening?.();
      this.#stopListening = this.#place = undefined;
    }
    this.redraw();
  }

  /** Tells the gestures if the cells are not where they were, unless it was the player who moved them. */
  #noticeShift(): void {
    const camera = this.#camera;
    if (!camera) return;
    const { left, top } = this.node.getBoundingClientRect();
    const { x, y } = camera.pointOf([0, 0]);
    const place = [Math.round(left + x), Math.round(top + y), camera.cellSize, camera.upright].join();
    if (this.#place !== undefined && this.#place !== place) this.#pointers.moved(performance.now());
    this.#place = place;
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

  #draw(scene: Scene, options: BoardViewOptions): void {
    const camera = this.#cameraFor(scene.size, options);
    if (this.#toReveal !== undefined) camera.reveal(this.#toReveal);
    else if (this.#isGuided && this.#guide?.steer(camera)) this.#requestFrame();
    this.#painter.paint(scene, camera, this.#mayHaveChanged);
    if (this.#mayHaveChanged) this.#grid.update(scene, this.#cursor, this.#restedAt, options.namer);
    this.#mayHaveChanged = false;
    this.#grid.layOver(camera);
    for (const layer of this.#layers) layer.draw(camera, scene);
    this.#guide?.draw(camera, scene);
    this.#rulers.replaceChildren(...rulerLabels(scene, camera));
    for (const scrollbar of this.#scrollbars) scrollbar.update(camera);
    const { width, height, translate } = this.#painter.canvas.style;
    Object.assign(this.#frame.style, { width, height, translate });
    // A guide that zooms out must still have the room to zoom back into.
    if (!this.#guide) this.#takeRoom(camera.extent);
    this.#noticeShift();
  }

  /** A message that takes room from the board does not refit it, or the cells would shift under the hand. */
  #cameraFor(size: Size, { cellSize, upright }: BoardViewOptions): Camera {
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
