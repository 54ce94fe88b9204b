// The table's round, a typed line at a time.
import { DemineError, hasCode } from '../../core/errors.ts';
import { type Cell, cellAt } from '../../core/grid.ts';
import { describeError } from '../../messages/errors/index.ts';
import { describeEvent, describeRemark } from '../../messages/game/index.ts';
import type { PlainText } from '../../messages/plain/en.ts';
import { plainText } from '../../messages/plain/index.ts';
import type { HintPress } from '../../play/adviser.ts';
import type { FrameAction } from '../../play/keys.ts';
import type { Round } from '../../play/round.ts';
import type { Table } from '../../play/table.ts';
import { BoardPage, type Message, shownGameOf, type Voice } from './board-page.ts';
import { endingLines, shareLine } from './ending.ts';
import { helpLines } from './help.ts';
import { oddsLines } from './spoken.ts';
import { type CellVerb, loneNumber, readTyped, type Typed, type Word } from './typed.ts';

/** Why a round stopped. */
export type Leave =
  'ended' | 'new' | 'retry' | 'menu' | 'quit' | 'games' | 'history' | 'stats' | 'coach' | 'learn';

const loadHints = () => import('./typed-hint.ts');

export class TypedRound {
  readonly #table: Table;
  readonly #round: Round;
  readonly #view: BoardPage;
  readonly #voice: Voice;
  readonly #questionMarks: boolean;
  readonly #text: PlainText;
  /** What the move that ended the game had to say, for the page that shows the result. */
  #lastWords: string[] = [];
  /** A move whose column is still to come. */
  #half: { readonly verb: CellVerb; readonly row: number } | undefined;

  constructor(table: Table, voice: Voice, questionMarks: boolean) {
    this.#table = table;
    this.#round = table.round;
    this.#view = new BoardPage(shownGameOf(table.session, voice.language), voice, table.session.lastCell);
    this.#voice = voice;
    this.#questionMarks = questionMarks;
    this.#text = plainText[voice.language];
  }

  async play(): Promise<Leave> {
    const { session, latest } = this.#round;
    const { game } = session;
    const greeting = latest?.event.action === 'undo' ? this.#eventLines() : [this.#text.howToStart];
    if (game.status === 'playing')
      await this.#show(...this.#view.summary(), ...this.#remarkLines(), ...greeting);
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

  /** The finished board, and what is said of it. */
  async result(): Promise<{ view: BoardPage; lines: string[] }> {
    return {
      view: this.#view,
      lines: [...this.#lastWords, ...(await endingLines(this.#round, this.#voice))],
    };
  }

  async #answer(typed: Typed): Promise<Leave | undefined> {
    const half = this.#half;
    const { width } = this.#round.session.setup.board;
    const column = loneNumber(typed);
    if (typed.kind !== 'word' || typed.word !== this.#table.unconfirmed) this.#table.withdrawQuestion();
    if (half && typed.kind === 'unknown') return this.#say(this.#text.notAColumn(typed.text, width));
    if (half && column !== undefined) {
      if (column < 1 || column > width) return this.#say(this.#text.notAColumn(String(column), width));
      this.#half = undefined;
      return this.#answer({ kind: 'cell', bare: false, ...half, column });
    }
    if (typed.kind === 'blank') return this.#readOn();
    this.#half = undefined;
    const seen = this.#view.inspect(typed);
    if (seen) return seen.length > 0 ? this.#say(...seen) : this.#show();
    if (typed.kind === 'word') return this.#obey(typed.word);
    if (typed.kind === 'unknown') return this.#say(this.#text.notAMove(typed.text));
    if (typed.kind !== 'cell') return this.#say(this.#usageOf(typed.kind === 'row' ? 'row' : typed.verb));
    return this.#aim(typed.verb, typed.row, typed.column);
  }

  #aim(verb: CellVerb, row: number, column: number | undefined): Promise<undefined> {
    const { board } = this.#round.session.setup;
    if (column !== undefined) return this.#move(verb, cellAt(board, row, column));
    if (row < 1 || row > board.height) return this.#say(this.#text.noSuchRow(row, board.height));
    this.#half = { verb, row };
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
      case 'previous-frame':
      case 'next-frame':
      case 'answer':
        return this.#hint(word);
      case 'odds':
        return this.#odds();
      case 'auto':
        return this.#auto();
      case 'undo':
      case 'redo':
        return this.#change(() => this.#round.retrace(word), true);
      case 'pause':
        return this.#pause();
      case 'code':
        return this.#say(shareLine(this.#round.session.game, this.#voice.language));
      case 'status':
        return this.#show(...this.#view.summary());
      case 'help':
        return this.#say(helpLines(this.#voice));
      case 'review':
      case 'missed':
        this.#table.replayToReview();
        return this.#say(...this.#remarkLines());
      case 'new':
      case 'retry':
      case 'quit':
        // A script cannot be asked, and means what it says.
        if (!this.#voice.dialogue.isAtKeyboard || this.#table.confirm(word)) return word;
        return this.#say(
          (word === 'quit' ? this.#text.confirmQuit : this.#text.confirmLeaving)(
            this.#text.commands[word][0],
          ),
        );
      default:
        return word;
    }
  }

  #move(verb: CellVerb, cell: Cell): Promise<undefined> {
    const { game } = this.#round.session;
    const action =
      verb === 'flag' ? game.nextMark(cell, this.#questionMarks) : verb === 'chord' ? 'chord' : 'open';
    return this.#change(() => void this.#round.play({ action, cell }), this.#voice.announce);
  }

  /** Does what may change the board, and shows it if it did. */
  async #change(act: () => void, isTold: boolean): Promise<undefined> {
    const { session, adviser } = this.#round;
    const { revision } = session;
    // Odds are printed once, when asked for.
    adviser.wantsOdds = false;
    act();
    await this.#settle();
    if (session.revision === revision) return this.#say(...this.#remarkLines());
    return this.#showMove([...this.#remarkLines(), ...(isTold ? this.#eventLines() : [])]);
  }

  async #hint(action?: FrameAction): Promise<undefined> {
    const { showHint } = await loadHints();
    const { adviser } = this.#round;
    void (action ? this.#round.stepProof(action) : this.#round.askHint());
    await this.#settle();
    await showHint(adviser.hint, action, this.#view, this.#voice);
  }

  /** An empty line goes on through a proof, and after its end back to the board. */
  #readOn(): Promise<undefined> {
    const walkthrough = this.#round.adviser.hint?.walkthrough;
    if (!walkthrough || this.#half) return this.#say();
    return walkthrough.isAtEnd ? this.#show() : this.#hint('next-frame');
  }

  async #odds(): Promise<undefined> {
    const { adviser, session } = this.#round;
    adviser.wantsOdds = true;
    await this.#settle();
    if (!adviser.odds) return this.#say();
    this.#view.odds = adviser.odds;
    return this.#show(...oddsLines(session.game, adviser.odds, this.#voice));
  }

  async #auto(): Promise<undefined> {
    const { solverLines, showSolverFrame } = await loadHints();
    const { dialogue } = this.#voice;
    const round = this.#round;
    const { session, adviser } = round;
    let { revision } = session;
    let told: HintPress | undefined;
    let shown: Promise<unknown> = Promise.resolve();
    const showChange = (): Promise<unknown> => {
      const { hint } = adviser;
      if (session.revision === revision) return showSolverFrame(hint, this.#view, this.#voice);
      revision = session.revision;
      // Pages that follow each other need a proof only once.
      const reasons =
        hint && (dialogue.inPlace || hint !== told) ? solverLines(hint, this.#view, this.#voice) : [];
      told = hint;
      return this.#showMove([...this.#remarkLines(), ...this.#eventLines()], reasons);
    };
    const unsubscribe = this.#table.subscribe(() => {
      const failed = (error: unknown): void => {
        round.cancel();
        dialogue.fail(error);
      };
      shown = Promise.all([shown, showChange().catch(failed)]);
    });
    adviser.wantsOdds = false;
    void adviser.runSolver();
    await this.#settle().finally(unsubscribe);
    await shown;
    return session.game.status === 'playing' ? this.#say(this.#text.autoStopped) : undefined;
  }

  async #pause(): Promise<Leave | undefined> {
    const { dialogue } = this.#voice;
    this.#round.pause();
    await dialogue.show(() => []);
    const line = await dialogue.ask(this.#text.askToResume);
    if (line === undefined) return 'quit';
    this.#round.resume();
    const typed = readTyped(line);
    return typed.kind === 'blank' ? this.#show() : this.#answer(typed);
  }

  #settle(): Promise<void> {
    return this.#voice.dialogue.waitFor(this.#table, this.#voice.language, () => this.#round.cancel());
  }

  /** A remark is printed once. */
  #remarkLines(): string[] {
    const { remark, session } = this.#round;
    this.#round.remark = undefined;
    return remark ? [describeRemark(remark, session.game, this.#voice.language)] : [];
  }

  #eventLines(): string[] {
    const { latest, session } = this.#round;
    return latest ? [describeEvent(latest.event, latest.result, session.game, this.#voice.language)] : [];
  }

  /** An expected failure costs nothing: it is told, and the game goes on. */
  #explain(error: unknown): Promise<undefined> {
    if (!(error instanceof DemineError) || this.#voice.dialogue.isBroken) throw error;
    const advice = hasCode(error, 'mode-limit', 'no-board-found') ? [this.#text.tryAnotherStart] : [];
    return this.#say(describeError(error, this.#voice.language), ...advice);
  }

  async #showMove(messages: string[], reasons: readonly string[] = []): Promise<undefined> {
    const { game, lastCell } = this.#round.session;
    this.#view.pointAt(undefined, lastCell);
    if (game.status === 'playing') await this.#view.show([...messages, ...reasons]);
    else this.#lastWords = messages;
  }

  async #show(...messages: Message[]): Promise<undefined> {
    await this.#view.show(messages);
  }

  async #say(...messages: Message[]): Promise<undefined> {
    await this.#view.say(messages);
  }
}
