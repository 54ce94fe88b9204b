import { Gestures } from '../../core/gestures.ts';
import type { Move } from '../../core/move.ts';
import { Observable } from '../../play/observable.ts';
import type { Round } from '../../play/round.ts';
import type { Table } from '../../play/table.ts';
import type { Analysis } from '../../solver/analyse.ts';
import type { Alerts } from '../alerts.ts';
import { percentsOf, type Scene, shownFace } from '../board/scene.ts';
import { BoardView } from '../board/view.ts';
import type { Preferences } from '../preferences.ts';
import { lightsFor } from '../ui/note.tsx';
import { gameInput } from './input.ts';
import { Narrator } from './narrator.ts';

/** The table's round on a board: what is drawn, and the mouse's state. */
export class GameBoard {
  readonly table: Table;
  readonly view: BoardView;
  readonly narrator: Narrator;
  /** Tells of mouse buttons going down and up, which changes too little to render the page for. */
  readonly buttons = new Observable();
  /** A click or a tap marks a cell, and a long press opens it. */
  flagMode = false;
  readonly #preferences: Preferences;
  readonly #alerts: Alerts;
  #round: Round;
  #gestures: Gestures;
  #focus: Round['focus'];
  #odds: Analysis | undefined;

  constructor(table: Table, preferences: Preferences, alerts: Alerts) {
    this.table = table;
    this.#preferences = preferences;
    this.#alerts = alerts;
    this.narrator = new Narrator(table, preferences);
    this.view = new BoardView(gameInput(this, preferences));
    this.#round = table.round;
    this.#gestures = new Gestures(table.session.game);
    this.buttons.subscribe(() => this.view.redraw());
    table.subscribe(() => this.#follow());
  }

  get gestures(): Gestures {
    const { shared, browser } = this.#preferences;
    const { flagMode } = this;
    this.#gestures.options = { leftChord: browser.leftChord, questionMarks: shared.questionMarks, flagMode };
    return this.#gestures;
  }

  get scene(): Scene {
    const { round } = this.table;
    const { game, paused } = round.session;
    const size = game.position;
    if (paused) return { size, faceAt: () => 'hidden' };
    const { note } = this.narrator;
    const { odds, wantsOdds } = round.adviser;
    // The last odds stay up until the next come, or the board would flicker.
    this.#odds = wantsOdds && !round.ending ? (odds ?? this.#odds) : undefined;
    return {
      size,
      faceAt: (cell) => shownFace(game, cell),
      lights: note && lightsFor(note),
      // The odds would light cells that a proof's frame does not speak of.
      percents: this.#odds && !round.adviser.hint?.walkthrough ? percentsOf(this.#odds) : undefined,
      pressed: () => (round.takesMoves ? this.#gestures.pressed : []),
    };
  }

  play(move: Move | undefined, by: 'key' | 'pointer'): void {
    if (!move) return;
    this.#alerts.clearFailure();
    void this.table.round.play(move, by);
  }

  /** Puts a proof away, and leaves the cursor on the cell that it came to. */
  closeProof(): void {
    const { adviser } = this.table.round;
    const walkthrough = adviser.hint?.walkthrough;
    adviser.stopSolver();
    adviser.dismissHint();
    if (walkthrough?.isAtEnd) this.view.moveCursor(walkthrough.cell);
  }

  toggleFlagMode(): void {
    this.flagMode = !this.flagMode;
    this.#alerts.announce(this.#preferences.text.flagMode(this.flagMode));
    this.table.changed();
  }

  #follow(): void {
    const { round } = this.table;
    const { game, lastCell, paused } = round.session;
    if (round !== this.#round) {
      this.#round = round;
      this.#gestures = new Gestures(game);
      this.#odds = undefined;
      if (lastCell !== undefined) this.view.placeCursor(game.position, lastCell);
    }
    if (paused) this.#gestures.cancel();
    const { words, focus } = this.narrator.news();
    const cell = round.focus === this.#focus ? focus : round.focus?.cell;
    this.#focus = round.focus;
    if (cell !== undefined && !round.adviser.hint?.walkthrough) this.view.reveal(cell);
    if (words) this.#alerts.announce(words);
  }
}
