import { DemineError } from '../../core/errors.ts';
import type { Status } from '../../core/game.ts';
import { slicePath } from '../../core/path.ts';
import type { LaidState } from '../game-state.ts';
import type { Session } from '../session.ts';
import { formatEntry, formatJournal, type SavePoint } from './journal.ts';
import { type ClaimedJournal, type Journals, journalFileOf } from './journals.ts';
import type { Unlock } from './store.ts';

/** A session at one moment, and what saving it takes. The log and the path only grow, so their lengths stand for them. */
interface Moment {
  readonly mark: SavePoint;
  readonly eventCount: number;
  readonly pointCount: number;
  /** The date of the first open or, until there is one, of the game's making. */
  readonly startedAt: number;
  /** The game is new among the unfinished ones, which may now be too many. */
  readonly joins: boolean;
  /** The game has ended, or its loss has been undone. */
  readonly changesHistory: boolean;
}

/**
 * Keeps one session in the store. It notes what is owed as the game goes, and `save` pays it in an order
 * that a crash can cut anywhere: the journal, the history, and only then the journal's removal.
 */
export class TrackedGame {
  readonly session: Session;
  readonly #journals: Journals;
  readonly #file: string;
  readonly #onChange: () => void;
  #unsubscribe: (() => void) | undefined;
  #unlock: Unlock | undefined;
  #status: Status = 'playing';
  /** Whether there has been anything to save. */
  #isKept: boolean;
  #isAbandoned = false;
  /** The date of the first open, once there has been one. */
  #begunAt: number | undefined;
  /** The moment that the store has yet to hear of. */
  #unsaved: Moment | undefined;
  /** What the journal holds; `undefined` if it must be written whole. */
  #journalled: Pick<Moment, 'eventCount' | 'pointCount' | 'startedAt'> | undefined;

  /** `onChange` is called whenever there is something new to save. */
  constructor(session: Session, journals: Journals, onChange: () => void, claim?: ClaimedJournal) {
    this.session = session;
    this.#journals = journals;
    this.#file = journalFileOf(session.setup.id);
    this.#isKept = claim !== undefined;
    if (claim && session.begun) this.#begunAt = session.setup.createdAt;
    this.#unlock = claim?.unlock;
    if (claim?.unlock && claim.journal.appendable) {
      this.#journalled = {
        eventCount: session.events.length,
        pointCount: session.path.times.length,
        startedAt: session.setup.createdAt,
      };
    }
    this.#onChange = onChange;
    this.listen();
  }

  /** Follows the session, from the start or again after `stop`. */
  listen(): void {
    this.#unsubscribe ??= this.session.subscribe((change) => {
      if (change.kind === 'event' && this.note()) this.#onChange();
    });
  }

  /** Whether the game is kept, and can be gone on with. */
  get isUnfinished(): boolean {
    return this.#isKept && !this.#isAbandoned && this.#status === 'playing';
  }

  get isSaved(): boolean {
    return this.#unsaved === undefined;
  }

  /** Takes note of the session as it is now, and tells whether there is anything to save. */
  note(): boolean {
    const { session } = this;
    // A win is final, so nothing after it is saved.
    if (this.#status === 'won' || !session.touched || !session.game.layout) return false;
    const { status } = session.game;
    const savedAt = session.host.date();
    const ended = status !== 'playing' || this.#isAbandoned;
    const wasLost = this.#status === 'lost';
    if (session.begun) this.#begunAt ??= savedAt;
    this.#unsaved = {
      mark: { elapsedMs: session.elapsedMs, savedAt, ended: ended || undefined },
      eventCount: session.events.length,
      pointCount: session.path.times.length,
      startedAt: this.#begunAt ?? session.setup.createdAt,
      joins: !ended && (this.#unsaved?.joins || !this.#isKept || wasLost),
      changesHistory: this.#unsaved?.changesHistory || ended || wasLost,
    };
    this.#isKept = true;
    this.#status = status;
    return true;
  }

  /** Calls must not overlap. After a failure, the next one makes up for it. */
  async save(): Promise<void> {
    const moment = this.#unsaved;
    if (!moment) return;
    const { mark, joins, changesHistory } = moment;
    const journals = this.#journals;
    await this.#lock();
    await this.#writeJournal(moment);
    if (joins) await journals.trim();
    if (changesHistory) await journals.file(this.#stateAt(moment), mark.savedAt);
    if (mark.ended) await journals.store.remove(this.#file);
    // The game may have moved on meanwhile; then another save follows.
    if (this.#unsaved === moment) this.#unsaved = undefined;
  }

  /** Stops the clock and stops listening. What is owed can still be saved. */
  stop(): void {
    if (this.isUnfinished) this.session.pause();
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  /** Stops, and gives the game up unless it has ended. */
  abandon(): void {
    this.stop();
    if (!this.isUnfinished) return;
    this.#isAbandoned = true;
    this.note();
  }

  /** Lets other copies have the game. */
  async unlock(): Promise<void> {
    await this.#unlock?.();
    this.#unlock = undefined;
  }

  async #lock(): Promise<void> {
    const { store } = this.#journals;
    this.#unlock ??= await store.lock(this.session.setup.id);
    if (!this.#unlock)
      throw new DemineError('cannot-write', { path: store.locate(this.#file), reason: 'EBUSY' });
  }

  async #writeJournal(moment: Moment): Promise<void> {
    const { eventCount, pointCount, startedAt, mark } = moment;
    const { store } = this.#journals;
    const { setup, events, path } = this.session;
    // Only a journal's first line has the date of the start.
    const from = this.#journalled?.startedAt === startedAt ? this.#journalled : undefined;
    // A failed append may leave half a line, after which only a whole new journal will do.
    this.#journalled = undefined;
    const added = from && {
      events: events.slice(from.eventCount, eventCount),
      path: slicePath(path, from.pointCount, pointCount),
    };
    const entry = added && formatEntry(setup.board, added, mark);
    if (!entry || !(await store.append(this.#file, entry))) {
      await store.write(this.#file, formatJournal(this.#stateAt(moment), mark));
    }
    this.#journalled = moment;
  }

  #stateAt({ eventCount, pointCount, startedAt: createdAt, mark: { elapsedMs } }: Moment): LaidState {
    const { setup, mode, layout, events } = this.session.state;
    if (!layout) throw new Error('No mines are laid yet');
    const path = slicePath(this.session.path, 0, pointCount);
    return {
      setup: { ...setup, createdAt },
      mode,
      layout,
      events: events.slice(0, eventCount),
      elapsedMs,
      path,
    };
  }
}
