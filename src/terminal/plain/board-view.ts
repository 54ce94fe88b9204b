// The plain game's page: the board, and under it whatever there is to say.
import type { ChalkInstance } from 'chalk';
import { faceOf } from '../../core/face.ts';
import { type Cell, cellAt, centreOf } from '../../core/grid.ts';
import { clockLabel } from '../../messages/figures.ts';
import type { Language } from '../../messages/language.ts';
import { plainText } from '../../messages/plain/index.ts';
import type { Session } from '../../play/session.ts';
import type { Analysis } from '../../solver/analyse.ts';
import { titleOf } from '../game-title.ts';
import { fitGrid, type Room } from '../grid.ts';
import { gridContent, type Highlights } from '../grid-content.ts';
import { clipToWidth, textWidth, wrapText } from '../text-width.ts';
import type { Dialogue } from './dialogue.ts';
import { sayCell, sayRow } from './spoken.ts';
import type { Typed } from './typed.ts';

/** How the plain game speaks. */
export interface Voice {
  readonly dialogue: Dialogue;
  readonly language: Language;
  readonly chalk: ChalkInstance;
  /** Sentences in place of the grid. */
  readonly announce: boolean;
}

/** The status line and the prompt. */
const FIXED_ROWS = 2;
/** Always kept for messages, so that an ordinary one does not change how the grid is drawn. */
const MESSAGE_ROWS = 2;
/** However much there is to say, this much of the board is shown; the top of the page then scrolls away. */
const LEAST_GRID_ROWS = 9;

export class BoardView {
  readonly session: Session;
  /** What a window onto a large board is centred on. */
  focus: Cell;
  odds: Analysis | undefined;
  highlights: Highlights | undefined;
  readonly #voice: Voice;

  constructor(session: Session, voice: Voice) {
    this.session = session;
    this.focus = session.lastCell ?? centreOf(session.setup.board);
    this.#voice = voice;
  }

  /** Drops whatever was true only of the position before. */
  followMove(): void {
    this.focus = this.session.lastCell ?? this.focus;
    this.odds = undefined;
    this.highlights = undefined;
  }

  /** The board and the messages. */
  show(messages: readonly string[]): Promise<void> {
    const { dialogue, announce } = this.#voice;
    return dialogue.show((room) => (announce ? messages : this.#page(messages, room)));
  }

  /** The messages alone, where the board is still in sight above them. */
  say(messages: readonly string[]): Promise<void> {
    const { dialogue } = this.#voice;
    return dialogue.inPlace ? this.show(messages) : dialogue.show(() => messages);
  }

  /** The board's name, and for a screen reader the counters that the page would show. */
  summary(): string[] {
    const { language, announce } = this.#voice;
    const { game, elapsedMs } = this.session;
    if (!announce) return [];
    return [
      titleOf(this.session, language),
      plainText[language].spokenStatus(game.minesLeft, game.safeLeft, clockLabel(elapsedMs)),
    ];
  }

  /** Answers `view`, `look` and `row`, which work during a game and after it. `undefined` for anything else. */
  inspect(typed: Typed): string[] | undefined {
    const { language, announce } = this.#voice;
    const { game } = this.session;
    const { height } = game.position;
    if (typed.kind === 'row') {
      const isRow = typed.row >= 1 && typed.row <= height;
      return [isRow ? sayRow(game, typed.row, language) : plainText[language].noSuchRow(typed.row, height)];
    }
    if (typed.kind !== 'cell' || typed.column === undefined) return undefined;
    if (typed.verb !== 'view' && typed.verb !== 'look') return undefined;
    this.focus = cellAt(game.position, typed.row, typed.column);
    return typed.verb === 'view' && !announce ? [] : [sayCell(game, this.focus, language, this.odds)];
  }

  #page(messages: readonly string[], room: Room | undefined): string[] {
    const { language, chalk } = this.#voice;
    const { game } = this.session;
    const below = room ? messages.flatMap((message) => fitMessage(message, room.columns)) : messages;
    const { odds, highlights } = this;
    const content = gridContent(
      { size: game.position, face: (cell) => faceOf(game, cell), odds, highlights },
      chalk,
    );
    const fit = (messageRows: number) =>
      fitGrid(
        content,
        this.focus,
        room && { ...room, rows: Math.max(LEAST_GRID_ROWS, room.rows - FIXED_ROWS - messageRows) },
      );
    let grid = fit(Math.max(MESSAGE_ROWS, below.length));
    if (grid.window) {
      // The end shows every mine if it can, even at the cost of the status line.
      const taller = game.status === 'playing' ? grid : fit(MESSAGE_ROWS);
      grid = taller.window ? fit(Math.max(MESSAGE_ROWS, below.length) + 1) : taller;
    }
    const { window } = grid;
    const place = window
      ? [plainText[language].window(`${window.top}-${window.bottom}`, `${window.left}-${window.right}`)]
      : [];
    const clipped = (line: string): string => (room ? clipToWidth(line, room.columns) : line);
    return [chalk.bold(clipped(this.#status(room))), ...grid.lines, ...place.map(clipped), ...below];
  }

  #status(room: Room | undefined): string {
    const { game, elapsedMs } = this.session;
    const counters = plainText[this.#voice.language].status(game.minesLeft, clockLabel(elapsedMs));
    const whole = `${counters}  ${titleOf(this.session, this.#voice.language)}`;
    return room && textWidth(whole) > room.columns ? counters : whole;
  }
}

/** A share code is left for the terminal to wrap, so that it can be copied whole; so is a line with colours in it. */
function fitMessage(message: string, columns: number): string[] {
  return /[\w-]{30}/.test(message) || message.includes('\x1b') ? [message] : wrapText(message, columns);
}
