// The plain game's page: the board, and under it whatever there is to say.

import type { ChalkInstance } from 'chalk';
import { type Face, faceOf } from '../../core/face.ts';
import type { Game } from '../../core/game.ts';
import { type Cell, cellAt, centreOf } from '../../core/grid.ts';
import { clockLabel } from '../../messages/figures.ts';
import type { Language } from '../../messages/language.ts';
import { plainText } from '../../messages/plain/index.ts';
import type { Session } from '../../play/session.ts';
import type { Analysis } from '../../solver/analyse.ts';
import { titleOf } from '../game-title.ts';
import { fitGrid, type GridContent, type Room } from '../grid.ts';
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

/** The game that a page shows. */
export interface ShownGame {
  readonly game: Game;
  title(): string;
  elapsedMs(): number;
}

export function shownGameOf(session: Session, language: Language): ShownGame {
  return { game: session.game, title: () => titleOf(session, language), elapsedMs: () => session.elapsedMs };
}

/** A sentence, or lines that lay themselves out in so many columns. */
export type Message = string | ((columns: number) => readonly string[]);

// An import would also load the module's argument parser and more, and delay the first prompt.
const { stripVTControlCharacters } = process.getBuiltinModule('node:util');

const SIDE_GAP = 2;
const NARROWEST_SIDE = 30;
/** The status line and the prompt. */
const FIXED_ROWS = 2;
/** Always kept for messages, so that an ordinary one does not change how the grid is drawn. */
const MESSAGE_ROWS = 2;
/** However much there is to say, this much of the board is shown; the top of the page then scrolls away. */
const LEAST_GRID_ROWS = 9;

export class BoardPage {
  readonly game: Game;
  /** What a window onto a large board is centred on. */
  focus: Cell;
  odds: Analysis | undefined;
  /** What a review writes over some cells, such as the one that a move is about to take. */
  signs: ReadonlyMap<Cell, string> = new Map();
  #highlights: Highlights | undefined;
  readonly #shown: ShownGame;
  readonly #voice: Voice;

  constructor(shown: ShownGame, voice: Voice, focus = centreOf(shown.game.position)) {
    this.game = shown.game;
    this.focus = focus;
    this.#shown = shown;
    this.#voice = voice;
  }

  /** Lights a hint's cells, or none, and drops whatever was true only of the position before. */
  pointAt(hint: (Highlights & { readonly focus?: Cell }) | undefined, focus = hint?.focus): void {
    this.focus = focus ?? this.focus;
    this.#highlights = hint;
    this.odds = undefined;
  }

  /** The board and the messages, and under both a menu. */
  show(messages: readonly Message[], menu: readonly string[] = []): Promise<void> {
    const { dialogue, announce } = this.#voice;
    return dialogue.show((room) =>
      announce ? [...linesOf(messages), ...menu] : this.#page(messages, menu, room),
    );
  }

  /** The words alone, where the board is still in sight above them. */
  say(messages: readonly Message[], menu: readonly string[] = []): Promise<void> {
    const { dialogue } = this.#voice;
    return dialogue.inPlace
      ? this.show(messages, menu)
      : dialogue.show(() => [...linesOf(messages), ...menu]);
  }

  /** The board's name, and for a screen reader the counters that the page would show. */
  summary(): string[] {
    const { language, announce } = this.#voice;
    const { game } = this;
    if (!announce) return [];
    return [
      this.#shown.title(),
      plainText[language].spokenStatus(game.minesLeft, game.safeLeft, clockLabel(this.#shown.elapsedMs())),
    ];
  }

  /** Answers `view`, `look` and `row`, which work during a game and after it. `undefined` for anything else. */
  inspect(typed: Typed): string[] | undefined {
    const { language, announce } = this.#voice;
    const { game } = this;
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

  #page(messages: readonly Message[], menu: readonly string[], room: Room | undefined): string[] {
    const status = this.#voice.chalk.bold(clipped(this.#status(room), room));
    const content = this.#content();
    const below = [...linesOf(messages, room?.columns), ...menu];
    const beside =
      room &&
      this.#besideRuledGrid(
        content,
        messages,
        { ...room, rows: room.rows - FIXED_ROWS - menu.length },
        below.length - menu.length,
      );
    return beside
      ? [status, ...beside, ...menu]
      : [status, ...this.#gridAbove(content, below.length, room), ...below];
  }

  #content(): GridContent {
    const { game, odds, signs } = this;
    const face = (cell: Cell): Face => faceOf(game, cell);
    const content = gridContent(
      { size: game.position, face, odds, highlights: this.#highlights },
      this.#voice.chalk,
    );
    return { ...content, text: (cell) => signs.get(cell) ?? content.text(cell) };
  }

  /** Messages that would cost the grid its rules stand at its side, if there is room for them there. */
  #besideRuledGrid(
    content: GridContent,
    messages: readonly Message[],
    room: Room,
    rowsBelow: number,
  ): string[] | undefined {
    const height = ruledHeightOf(content);
    if (height > room.rows || height + rowsBelow <= room.rows) return undefined;
    const { lines } = fitGrid(content, this.focus, room);
    const widths = lines.map((line) => stripVTControlCharacters(line).length);
    const left = Math.max(...widths) + SIDE_GAP;
    if (lines.length !== height || room.columns - left < NARROWEST_SIDE) return undefined;
    const side = messages.flatMap((message) =>
      typeof message === 'string' ? wrapText(message, room.columns - left) : message(room.columns - left),
    );
    if (side.length > room.rows) return undefined;
    return Array.from({ length: Math.max(height, side.length) }, (_, row) =>
      `${lines[row] ?? ''}${' '.repeat(left - (widths[row] ?? 0))}${side[row] ?? ''}`.trimEnd(),
    );
  }

  #gridAbove(content: GridContent, rowsBelow: number, room: Room | undefined): string[] {
    const { language } = this.#voice;
    const fit = (messageRows: number) =>
      fitGrid(
        content,
        this.focus,
        room && { ...room, rows: Math.max(LEAST_GRID_ROWS, room.rows - FIXED_ROWS - messageRows) },
      );
    let grid = fit(Math.max(MESSAGE_ROWS, rowsBelow));
    if (grid.window) {
      // The end shows every mine if it can, even at the cost of the status line.
      const taller = this.game.status === 'playing' ? grid : fit(MESSAGE_ROWS);
      grid = taller.window ? fit(Math.max(MESSAGE_ROWS, rowsBelow) + 1) : taller;
    }
    const { window } = grid;
    const place = window
      ? [plainText[language].window(`${window.top}-${window.bottom}`, `${window.left}-${window.right}`)]
      : [];
    return [...grid.lines, ...place.map((line) => clipped(line, room))];
  }

  #status(room: Room | undefined): string {
    const { game } = this;
    const counters = plainText[this.#voice.language].status(
      game.minesLeft,
      clockLabel(this.#shown.elapsedMs()),
    );
    const whole = `${counters}  ${this.#shown.title()}`;
    return room && textWidth(whole) > room.columns ? counters : whole;
  }
}

function clipped(line: string, room: Room | undefined): string {
  return room ? clipToWidth(line, room.columns) : line;
}

/** The column labels, and a rule above each row. */
function ruledHeightOf({ height }: GridContent): number {
  return 2 * height + 1;
}

/** Without a width, as for a pipe, nothing is wrapped. */
function linesOf(messages: readonly Message[], columns?: number): string[] {
  return messages.flatMap((message) => {
    if (typeof message !== 'string') return message(columns ?? Infinity);
    return columns ? fitMessage(message, columns) : [message];
  });
}

/** A share code is left for the terminal to wrap, so that it can be copied whole; so is a line with colours in it. */
function fitMessage(message: string, columns: number): string[] {
  return /[\w-]{30}/.test(message) || message.includes('\x1b') ? [message] : wrapText(message, columns);
}
