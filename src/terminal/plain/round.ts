// One game, a typed line at a time.
import { setTimeout as sleep } from 'node:timers/promises';
import { DemineError, hasCode } from '../../core/errors.ts';
import { type Cell, cellAt } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { describeError } from '../../messages/errors/index.ts';
import { cellLabelOf } from '../../messages/figures.ts';
import type { GameText } from '../../messages/game/en.ts';
import { describeRefusal, describeResult, gameText } from '../../messages/game/index.ts';
import type { PlainText } from '../../messages/plain/en.ts';
import { plainText } from '../../messages/plain/index.ts';
import { Adviser } from '../../play/adviser.ts';
import type { Session } from '../../play/session.ts';
import type { BoardView, Voice } from './board-view.ts';
import { shareLine } from './ending.ts';
import { helpLines } from './help.ts';
import { sayOdds } from './spoken.ts';
import { type CellVerb, loneNumber, readTyped, type Typed, type Word } from './typed.ts';

/** Why a round stopped. */
export type Leave = 'ended' | 'new' | 'retry' | 'menu' | 'quit';

const AUTO_PAUSE_MS = 120;

export class Round {
  /** What the move that ended the game had to say, for the page that shows the result. */
  lastWords: string[] = [];
  readonly #view: BoardView;
  readonly #voice: Voice;
  readonly #session: Session;
  readonly #adviser: Adviser;
  readonly #questionMarks: boolean;
  readonly #text: PlainText;
  readonly #words: GameText;
  /** A move whose column is still to come. */
  #half: { readonly verb: CellVerb; readonly row: number } | undefined;

  constructor(view: BoardView, voice: Voice, questionMarks: boolean) {
    this.#view = view;
    this.#voice = voice;
    this.#session = view.session;
    this.#adviser = new Adviser(view.session);
    this.#questionMarks = questionMarks;
    this.#text = plainText[voice.language];
    this.#words = gameText[voice.language];
  }

  async play(greeting: readonly string[]): Promise<Leave> {
    const { game } = this.#session;
    this.#session.resume();
    if (game.status === 'playing') await this.#view.show([...this.#view.summary(), ...greeting]);
    while (game.status === 'playing') {
      const line = await this.#voice.dialogue.ask(
        this.#half ? this.#text.askColumn(this.#half.row) : this.#text.askMove,
      );
      const leave =
        line === undefined
          ? 'quit'
          : await this.#answer(readTyped(line)).catch((error) => this.#explain(error));
      if (leave) return leave;
    }
    return 'ended';
  }

  async #answer(typed: Typed): Promise<Leave | undefined> {
    const half = this.#half;
    const { width, height } = this.#session.setup.board;
    const column = loneNumber(typed);
    if (half && typed.kind === 'unknown') return this.#say(this.#text.notAColumn(typed.text, width));
    if (half && column !== undefined) {
      if (column < 1 || column > width) return this.#say(this.#text.notAColumn(String(column), width));
      this.#half = undefined;
      return this.#answer({ kind: 'cell', bare: false, ...half, column });
    }
    if (typed.kind === 'blank') return this.#say();
    this.#half = undefined;
    const seen = this.#view.inspect(typed);
    if (seen) return seen.length > 0 ? this.#say(...seen) : this.#show();
    if (typed.kind === 'word') return this.#obey(typed.word);
    if (typed.kind === 'unknown') return this.#say(this.#text.notAMove(typed.text));
    if (typed.kind !== 'cell') return this.#say(this.#usageOf(typed.kind === 'row' ? 'row' : typed.verb));
    if (typed.column !== undefined)
      return this.#move(typed.verb, cellAt({ width, height }, typed.row, typed.column));
    if (typed.row < 1 || typed.row > height) return this.#say(this.#text.noSuchRow(typed.row, height));
    this.#half = { verb: typed.verb, row: typed.row };
    return this.#say();
  }

  #usageOf(verb: CellVerb | 'row'): string {
    if (verb === 'row') return this.#text.incompleteRow;
    const prefix = { open: '', flag: 'f ', chord: 'c ', view: 'view ', look: 'look ' }[verb];
    return this.#text.incomplete(`${prefix}3 5`);
  }

  async #obey(word: Word): Promise<Leave | undefined> {
    switch (word) {
      case 'hint':
        return this.#hint();
      case 'odds':
        return this.#odds();
      case 'auto':
        return this.#auto();
      case 'undo':
      case 'redo':
        return this.#retrace(word);
      case 'pause':
        return this.#pause();
      case 'code':
        return this.#say(shareLine(this.#session, this.#voice.language));
      case 'status':
        return this.#show(...this.#view.summary());
      case 'help':
        return this.#say(...helpLines(this.#voice));
      default:
        return word;
    }
  }

  async #move(verb: CellVerb, cell: Cell): Promise<undefined> {
    const { dialogue, language, announce } = this.#voice;
    const session = this.#session;
    const { game } = session;
    const action =
      verb === 'flag' ? game.nextMark(cell, this.#questionMarks) : verb === 'chord' ? 'chord' : 'open';
    const move: Move = { action, cell };
    const wasLaid = game.layout !== undefined;
    const result = await dialogue.busy(this.#words.layingMines, (control) => session.play(move, control));
    if (result.refusal) return this.#say(describeRefusal(result.refusal, game, language, cell));
    const told = announce ? [describeResult(move, result, game, language)] : [];
    return this.#showMove(...this.#modeNotice(wasLaid), ...told);
  }

  #modeNotice(wasLaid: boolean): string[] {
    const { modeFellShort, mode } = this.#session;
    return !wasLaid && modeFellShort ? [this.#words.modeFellShort(this.#words.modes[mode])] : [];
  }

  #retrace(word: 'undo' | 'redo'): Promise<undefined> {
    const { game } = this.#session;
    const { refusal } = this.#session[word]();
    if (refusal) return this.#say(describeRefusal(refusal, game, this.#voice.language));
    const cell = cellLabelOf(game.position, this.#session.lastCell ?? 0);
    return this.#showMove(word === 'undo' ? this.#words.undone(cell) : this.#text.redone(cell));
  }

  async #hint(): Promise<undefined> {
    const { dialogue, language } = this.#voice;
    const pressed = await dialogue.busy(this.#words.thinking, (control) => this.#adviser.hint(control));
    if (!pressed) return this.#say();
    const { presentHint } = await import('../../messages/hint/index.ts');
    const shown = presentHint(pressed.hint, pressed.press, this.#session.setup.board, language);
    this.#view.highlights = shown;
    this.#view.odds = undefined;
    this.#view.focus = shown.focus ?? this.#view.focus;
    return this.#say(...shown.lines);
  }

  async #odds(): Promise<undefined> {
    const { dialogue, language, announce } = this.#voice;
    const odds = await dialogue.busy(this.#words.thinking, (control) => this.#adviser.odds(control));
    if (!odds) return this.#say();
    this.#view.odds = odds;
    const told = announce ? sayOdds(this.#session.game, odds, language) : [this.#text.oddsKey];
    return this.#show(...told, ...(odds.exact ? [] : [this.#text.oddsAreEstimates]));
  }

  async #auto(): Promise<undefined> {
    const { dialogue, language } = this.#voice;
    const { game } = this.#session;
    await dialogue.busy(this.#words.thinking, async (control) => {
      while (game.status === 'playing' && !control.signal.aborted) {
        const wasLaid = game.layout !== undefined;
        const made = await this.#adviser.solverMove(control);
        if (!made) return;
        await this.#showMove(
          ...this.#modeNotice(wasLaid),
          describeResult(made.move, made.result, game, language),
        );
        if (dialogue.inPlace) await sleep(AUTO_PAUSE_MS);
      }
    });
    return game.status === 'playing' ? this.#say(this.#text.autoStopped) : undefined;
  }

  async #pause(): Promise<Leave | undefined> {
    const { dialogue } = this.#voice;
    this.#session.pause();
    await dialogue.show(() => []);
    const line = await dialogue.ask(this.#text.askToResume);
    if (line === undefined) return 'quit';
    this.#session.resume();
    const typed = readTyped(line);
    return typed.kind === 'blank' ? this.#show() : this.#answer(typed);
  }

  /** An expected failure costs nothing: it is told, and the game goes on. */
  #explain(error: unknown): Promise<undefined> {
    if (!(error instanceof DemineError) || this.#voice.dialogue.interrupted) throw error;
    const advice = hasCode(error, 'mode-limit', 'no-board-found') ? [this.#text.tryAnotherStart] : [];
    return this.#say(describeError(error, this.#voice.language), ...advice);
  }

  async #showMove(...messages: string[]): Promise<undefined> {
    this.#view.followMove();
    if (this.#session.game.status === 'playing') await this.#view.show(messages);
    else this.lastWords = messages;
  }

  async #show(...messages: string[]): Promise<undefined> {
    await this.#view.show(messages);
  }

  async #say(...messages: string[]): Promise<undefined> {
    await this.#view.say(messages);
  }
}
