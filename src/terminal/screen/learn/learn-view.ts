import { type Cell, centreOf } from '../../../core/grid.ts';
import type { LearnAction, SheetBoard } from '../../../learn/sheet.ts';
import type { LearnStart } from '../../../learn/start.ts';
import { cursorAfter } from '../../../play/cursor.ts';
import { learnActionFor, moveOn, positionOf } from '../../../play/learn/input.ts';
import { Tutor } from '../../../play/learn/tutor.ts';
import type { App } from '../app.ts';
import { Viewport } from '../board/viewport.ts';
import type { MouseInput } from '../device/input.ts';
import type { Drawing } from '../drawing.ts';
import { Panel } from '../panel.ts';
import type { View } from '../view.ts';
import { drawSheet, drawWait } from './draw-sheet.ts';
import { SummaryPage, SyllabusPage } from './pages.ts';

/** The course and the drills. Opened on a sitting, it goes back from that to wherever it was opened from. */
export class LearnView implements View {
  readonly #app: App;
  readonly #tutor: Tutor;
  readonly #toGame: () => void;
  readonly #syllabus: SyllabusPage;
  readonly #panel = new Panel();
  #summary: SummaryPage | undefined;
  #hasSyllabus: boolean;
  /** Where the cursor is, and on which of the sitting's boards. */
  #place: { readonly key: string; readonly viewport: Viewport } | undefined;

  constructor(app: App, start: LearnStart | undefined, toGame: () => void) {
    this.#app = app;
    this.#tutor = new Tutor(app);
    this.#toGame = toGame;
    this.#hasSyllabus = start === undefined;
    this.#syllabus = new SyllabusPage(app, this.#tutor);
    this.#tutor.subscribe(() => app.redraw());
    app.launchFirst(this.#tutor.open(start));
  }

  draw(drawing: Drawing): void {
    const { sitting, sheet } = this.#tutor;
    const page = this.#page;
    if (page) page.draw(drawing);
    else if (!sitting || !sheet?.board) drawWait(drawing, this.#app, this.#tutor, () => this.#leave());
    else {
      drawSheet(drawing, {
        app: this.#app,
        sitting,
        sheet: { ...sheet, board: sheet.board },
        viewport: this.#viewportOn(sheet.board),
        panel: this.#panel,
        onAction: (action) => this.#act(action),
        onLeave: () => this.#leave(),
      });
    }
  }

  key(key: string): void {
    const { sheet, start } = this.#tutor;
    const pressed = this.#app.gameKeys.actionFor(key);
    const action = pressed && sheet && learnActionFor(pressed, sheet);
    this.#app.notices.dismissShown();
    if (start && (pressed === 'menu' || pressed === 'quit')) this.#leave();
    else if (this.#page) this.#page.key(key);
    else if (this.#panel.hasMore && action && action === sheet.actions[0]) this.#panel.turn();
    else if (action) this.#act(action);
    else if (pressed && sheet?.board?.takesMoves) {
      const viewport = this.#viewportOn(sheet.board);
      const cell = cursorAfter(pressed, positionOf(sheet.board), viewport.cursor);
      if (cell !== undefined) viewport.reveal(cell);
      else if (pressed === 'flag') this.#play(viewport.cursor, 'flag');
      else if (pressed === 'open' || pressed === 'chord') this.#play(viewport.cursor, 'open');
    }
  }

  mouse(input: MouseInput): void {
    const viewport = this.#place?.viewport;
    const cell = input.kind === 'press' ? viewport?.cellAt(input) : undefined;
    if (this.#page) this.#page.mouse(input);
    else if (cell !== undefined && 'button' in input) {
      viewport?.point(cell);
      this.#play(cell, input.button === 'right' ? 'flag' : 'open');
    }
  }

  /** A run's clock must neither run out unseen nor keep the program from ending. */
  hide(): void {
    if (this.#tutor.start?.kind === 'run') this.#tutor.close();
  }

  get #page(): SyllabusPage | SummaryPage | undefined {
    const { start, sitting } = this.#tutor;
    if (!start) return this.#syllabus;
    if (!sitting?.isOver) return undefined;
    if (this.#summary?.sitting !== sitting)
      this.#summary = new SummaryPage(this.#app, sitting, (action) => this.#act(action));
    return this.#summary;
  }

  /** The first lesson goes on over one board, so the cursor stays where the board's size does. */
  #viewportOn(board: SheetBoard): Viewport {
    const key = [board.width, board.height].join();
    if (this.#place?.key !== key) this.#place = { key, viewport: new Viewport(board, centreOf(board)) };
    return this.#place.viewport;
  }

  #play(cell: Cell, verb: 'open' | 'flag'): void {
    const board = this.#tutor.sheet?.board;
    this.#panel.rewind();
    if (board) this.#app.launchFirst(this.#tutor.play(moveOn(board, cell, verb)));
  }

  #act(action: LearnAction): void {
    this.#panel.rewind();
    this.#hasSyllabus ||= action === 'course';
    if (action !== 'play') this.#app.launchFirst(this.#tutor.act(action));
    else {
      this.#tutor.close();
      this.#toGame();
    }
  }

  #leave(): void {
    if (this.#hasSyllabus) this.#app.launchFirst(this.#tutor.open());
    else {
      this.#tutor.close();
      this.#app.back();
    }
  }
}
