import { describeEvent, describeRemark, describeScore, gameText } from '../../messages/game/index.ts';
import type { Round } from '../../play/round.ts';
import type { Table } from '../../play/table.ts';
import type { Preferences } from '../preferences.ts';
import type { Note } from '../ui/note.tsx';

// Fetched when first needed, which keeps them out of the first script.
const loadHintCode = () => import('./hint-code.ts');
const loadEndingWords = () => import('../../messages/ending.ts');

type HintCode = Awaited<ReturnType<typeof loadHintCode>>;

/** Puts the round into words: for the panel, and as they come for a screen reader. */
export class Narrator {
  readonly #table: Table;
  readonly #preferences: Preferences;
  #hintCode: HintCode | undefined;
  #endingWords: Awaited<ReturnType<typeof loadEndingWords>> | undefined;
  #isLoading = false;
  #toldFrame: object | undefined;
  /** Each piece of the round's state is a new object when it is news. */
  readonly #told = new WeakSet<object>();

  constructor(table: Table, preferences: Preferences) {
    this.#table = table;
    this.#preferences = preferences;
  }

  get framePlayer(): HintCode['FramePlayer'] | undefined {
    return this.#hintCode?.FramePlayer;
  }

  /** The hint or the ending, as far as its words are here. */
  get note(): ReturnType<Note> | undefined {
    const { adviser, ending, session } = this.#table.round;
    const { language } = this.#preferences;
    const { board } = session.setup;
    if (!ending) {
      const pressed = adviser.hint;
      return pressed && !pressed.walkthrough
        ? this.#hintCode?.presentHint(pressed.hint, pressed.press, board, language)
        : undefined;
    }
    const lines = [
      this.#endingWords?.explainEnding(ending, board, language) ?? '',
      describeScore(ending.score, language),
    ];
    return { lines: lines.filter(Boolean) };
  }

  /** What has not been told yet, and the cell that a new hint points at. It fetches any words that are missing. */
  news(): { readonly words: string; readonly focus?: number } {
    const { round } = this.#table;
    const { latest, remark, adviser, ending, session } = round;
    const { language } = this.#preferences;
    const text = gameText[language];
    this.#loadWordsFor(round);
    const isHintNew = this.#hintCode && this.#isNew(adviser.hint);
    const isEndingNew = this.#endingWords && ending?.isExplained && this.#isNew(ending);
    const note = isHintNew || isEndingNew ? this.note : undefined;
    const event = this.#isNew(latest)
      ? describeEvent(latest.event, latest.result, session.game, language)
      : '';
    const said = new Set([
      event,
      this.#isNew(remark) ? describeRemark(remark, session.game, language) : '',
      isEndingNew ? text[session.game.status === 'won' ? 'won' : 'lost'] : '',
      ...(adviser.solverPlays ? [] : [...(note?.lines ?? []), this.#frameNews()]),
    ]);
    return { words: [...said].filter(Boolean).join(text.space), focus: note?.focus };
  }

  /** A frame is told again when the player comes back to it. */
  #frameNews(): string {
    const walkthrough = this.#table.round.adviser.hint?.walkthrough;
    if (!this.#hintCode || walkthrough?.frame === this.#toldFrame) return '';
    this.#toldFrame = walkthrough?.frame;
    return walkthrough ? this.#hintCode.describePlaceAloud(walkthrough, this.#preferences.language) : '';
  }

  #isNew<Piece extends object>(piece: Piece | undefined): piece is Piece {
    if (!piece || this.#told.has(piece)) return false;
    this.#told.add(piece);
    return true;
  }

  #loadWordsFor({ adviser, ending }: Round): void {
    const lacksWords = ending ? !this.#endingWords : adviser.hint && !this.#hintCode;
    if (!lacksWords || this.#isLoading) return;
    this.#isLoading = true;
    const load = async (): Promise<void> => {
      if (ending) this.#endingWords = await loadEndingWords();
      else this.#hintCode = await loadHintCode();
      // After a failure it stays set: the alert asks for a reload, and trying at each change would never end.
      this.#isLoading = false;
    };
    void this.#table.jobs.launch(load());
  }
}
