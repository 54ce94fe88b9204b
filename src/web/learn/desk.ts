import type { Button } from '../../core/gestures.ts';
import type { Cell } from '../../core/grid.ts';
import type { LearnAction } from '../../learn/sheet.ts';
import type { LearnStart } from '../../learn/start.ts';
import type { InputDevice } from '../../messages/learn/index.ts';
import { moveOn } from '../../play/learn/input.ts';
import { Tutor } from '../../play/learn/tutor.ts';
import type { Surroundings, Table } from '../../play/table.ts';
import type { ViewName } from '../address.ts';
import type { BoardInput } from '../board/surface.ts';
import { BoardView } from '../board/view.ts';
import { MarksLayer } from '../frames/marks-layer.ts';
import type { Navigation } from '../navigation.ts';
import { recall, remember } from '../platform/tab-memory.ts';
import type { Preferences } from '../preferences.ts';
import { keysShown } from '../ui/keys.ts';
import { pathOf, startAt } from './address.ts';

/** The second half of a double tap lands within this time, on whatever has taken the first one's place. */
const ECHO_MS = 350;

const LESSON_PLACE = 'lesson place';

/** The tutor in the page: its board, and its place in the address. It outlasts the view, so a lesson can be come back to. */
export class Desk {
  readonly tutor: Tutor;
  readonly view: BoardView;
  /** A tap flags, and a long press opens. */
  flagMode = false;
  readonly #navigation: Navigation;
  readonly #table: Table;
  #isAtKeyboard = false;
  #pressed: { readonly button: Button; readonly cell?: Cell } | undefined;
  /** Which board is up and whether it takes moves, and since when. */
  #stage = { key: '', since: 0 };
  /** The lesson and the step that were up before a reload. */
  #placeBefore = recall(LESSON_PLACE);
  #lastView: ViewName;
  /** The view whose link began the sitting. */
  #origin: ViewName = 'learn';

  constructor(surroundings: Surroundings, table: Table, navigation: Navigation) {
    this.tutor = new Tutor(surroundings);
    this.#navigation = navigation;
    this.#table = table;
    this.#lastView = this.#placeBefore ? 'learn' : navigation.view.name;
    this.view = new BoardView(this.#input(), [new MarksLayer(() => this.tutor.sheet?.board?.marks)]);
    for (const type of ['keydown', 'pointerdown']) {
      addEventListener(type, () => {
        this.#isAtKeyboard = type === 'keydown';
      });
    }
    remember(LESSON_PLACE, () => {
      const { sitting } = this.tutor;
      return sitting?.start.kind === 'lesson' && !sitting.isOver && [sitting.start.lesson, sitting.index];
    });
    this.tutor.subscribe(() => this.#followTutor());
    navigation.subscribe(() => this.#followAddress());
  }

  /** Whether there is a game to go back to, rather than one to begin. */
  get hasGame(): boolean {
    return this.#table.round.isUnderWay;
  }

  /** What the lessons tell the player to make moves with. */
  controls({ gameKeys, language }: Preferences): InputDevice {
    const [open, flag] = (['open', 'flag'] as const).map(
      (action) => keysShown(gameKeys, action, language)[0],
    );
    if (this.#isAtKeyboard) return { open, flag };
    if (!matchMedia('(pointer: coarse)').matches) return 'mouse';
    return this.flagMode ? 'flag-mode' : 'touch';
  }

  /** Back to the game, review or coach that the sitting was begun from, or else to the syllabus. */
  leave(): void {
    this.#navigation.returnTo(this.#origin);
  }

  act(action: LearnAction): void {
    if (action === 'play') this.#navigation.show('play');
    else void this.tutor.act(action);
  }

  /** As `act`, for a button. */
  tap(action: LearnAction): void {
    if (!this.#isEcho) this.act(action);
  }

  play(cell: Cell, verb: 'open' | 'flag'): void {
    const board = this.tutor.sheet?.board;
    if (board) void this.tutor.play(moveOn(board, cell, verb));
  }

  toggleFlagMode(): void {
    this.flagMode = !this.flagMode;
    this.tutor.changed();
  }

  get #isEcho(): boolean {
    return !this.#isAtKeyboard && performance.now() < this.#stage.since + ECHO_MS;
  }

  #input(): BoardInput {
    const verbFor = (cell: Cell, isOther: boolean): 'open' | 'flag' =>
      this.flagMode !== isOther && typeof this.tutor.sheet?.board?.faces[cell] !== 'number' ? 'flag' : 'open';
    const point = (cell: Cell, isOther: boolean): void => {
      if (!this.#isEcho) this.play(cell, verbFor(cell, isOther));
    };
    return {
      press: (button, cell) => {
        const isOnNumber = cell !== undefined && typeof this.tutor.sheet?.board?.faces[cell] === 'number';
        this.#pressed = button === 'left' || isOnNumber ? { button, cell } : undefined;
        if (button === 'right' && cell !== undefined && !isOnNumber) point(cell, true);
      },
      release: (button, cell) => {
        if (cell !== undefined && this.#pressed?.button === button && this.#pressed.cell === cell)
          point(cell, false);
      },
      tap: (cell) => point(cell, false),
      longPress: (cell) => point(cell, true),
      longPressMarks: (cell) => verbFor(cell, true) === 'flag',
    };
  }

  #followAddress(): void {
    const { tutor } = this;
    const { name, path } = this.#navigation.view;
    const from = this.#lastView;
    this.#lastView = name;
    if (name !== 'learn') {
      // A clock must not run out unseen, and a summary or an old game is nothing to come back to.
      if (tutor.start?.kind !== 'run' && tutor.start?.kind !== 'missed' && !tutor.sitting?.isOver) return;
      tutor.close();
      this.#navigation.forget('learn');
    } else if (!tutor.start || path.join() !== pathOf(tutor.start).join()) {
      this.#origin = from;
      void tutor.open(this.#startAt(path));
    }
  }

  /** A reload keeps a lesson's step. The game on the table is taken from there, since it may not be saved. */
  #startAt(path: readonly string[]): LearnStart | undefined {
    const { setup, replay } = this.#table.session;
    const start = startAt(path);
    const [lesson, step]: unknown[] = Array.isArray(this.#placeBefore) ? this.#placeBefore : [];
    this.#placeBefore = undefined;
    if (start?.kind === 'lesson' && start.lesson === lesson) return { ...start, step: Number(step) };
    return start?.kind === 'missed' && start.game === setup.id ? { ...start, replay } : start;
  }

  #followTutor(): void {
    const { start, sitting, sheet } = this.tutor;
    const key = [pathOf(start), sitting?.index, sitting?.isOver, sheet?.board?.takesMoves].join();
    if (key !== this.#stage.key) this.#stage = { key, since: performance.now() };
    const { name, path } = this.#navigation.view;
    if (name === 'learn' && pathOf(startAt(path)).join() !== pathOf(start).join())
      this.#navigation.show('learn', pathOf(start));
  }
}
