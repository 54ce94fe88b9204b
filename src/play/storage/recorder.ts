import { DemineError } from '../../core/errors.ts';
import type { Status } from '../../core/game.ts';
import type { Session } from '../session.ts';
import type { LaidState } from './game-file.ts';
import { formatEntry, formatJournal, type Mark } from './journal.ts';
import { type Claim, groupOf, journalFileOf, type Saves } from './saves.ts';
import type { Unlock } from './store.ts';

/** A session at one moment, and what saving it takes. The log only grows, so its length stands for it. */
interface Moment {
  readonly mark: Mark;
  readonly eventCount: number;
  /** When the game took the place of its group's unfinished one, if that has yet to be moved. */
  readonly displacesAt?: number;
  /** The game has ended, or its loss has been undone. */
  readonly changesHistory: boolean;
}

/**
 * Keeps one session in the store. It notes what is owed as the game goes, and `save` pays it in an order
 * that a crash can cut anywhere: the journal, the history, and only then the journal's removal.
 */
export class Recorder {
  readonly session: Session;
  readonly #saves: Saves;
  readonly #file: string;
  readonly #unsubscribe: () => void;
  #unlock: Unlock | undefined;
  #status: Status = 'playing';
  /** The date of the first open, once there has been one. */
  #begunAt: number | undefined;
  /** The moment that the store has yet to hear of. */
  #unsaved: Moment | undefined;
  /** How many events the journal holds; `undefined` if it must be written whole. */
  #journalled: number | undefined;

  /** `onChange` is called whenever there is something new to save. */
  constructor(session: Session, saves: Saves, onChange: () => void, claim?: Claim) {
    this.session = session;
    this.#saves = saves;
    this.#file = journalFileOf(session.setup.id);
    this.#begunAt = claim && session.setup.createdAt;
    this.#unlock = claim?.unlock;
    if (claim?.unlock && claim.journal.appendable) this.#journalled = session.events.length;
    this.#unsubscribe = session.subscribe((change) => {
      if (change.kind === 'event' && this.note()) onChange();
    });
  }

  /** Whether the game has been begun and can be gone on with. */
  get isUnfinished(): boolean {
    return this.#begunAt !== undefined && this.#status === 'playing';
  }

  get isSaved(): boolean {
    return this.#unsaved === undefined;
  }

  /** Takes note of the session as it is now, and tells whether there is anything to save. */
  note(): boolean {
    const { session } = this;
    const isNew = this.#begunAt === undefined;
    // A win is final, so nothing after it is saved.
    if (this.#status === 'won' || (isNew && !hasBegun(session))) return false;
    const { status } = session.game;
    const savedAt = session.host.date();
    const takesPlace = isNew || (this.#status === 'lost' && status === 'playing');
    this.#unsaved = {
      mark: { elapsedMs: session.elapsedMs, savedAt, ended: status !== 'playing' || undefined },
      eventCount: session.events.length,
      displacesAt: takesPlace ? savedAt : this.#unsaved?.displacesAt,
      changesHistory: this.#unsaved?.changesHistory || status !== 'playing' || this.#status !== 'playing',
    };
    this.#begunAt ??= savedAt;
    this.#status = status;
    return true;
  }

  /** Calls must not overlap. After a failure, the next one makes up for it. */
  async save(): Promise<void> {
    const moment = this.#unsaved;
    if (!moment) return;
    const { mark, displacesAt, changesHistory } = moment;
    const saves = this.#saves;
    await this.#lock();
    await this.#writeJournal(moment);
    if (displacesAt !== undefined) await saves.displace(groupOf(this.#stateAt(moment)), displacesAt);
    if (changesHistory) await saves.file(this.#stateAt(moment), mark.savedAt);
    if (mark.ended) await saves.store.remove(this.#file);
    // The game may have moved on meanwhile; then another save follows.
    if (this.#unsaved === moment) this.#unsaved = undefined;
  }

  /** Stops the clock and stops listening. What is owed can still be saved. */
  stop(): void {
    if (this.isUnfinished) this.session.pause();
    this.#unsubscribe();
  }

  /** Lets other copies have the game. */
  async unlock(): Promise<void> {
    await this.#unlock?.();
    this.#unlock = undefined;
  }

  async #lock(): Promise<void> {
    const { store } = this.#saves;
    this.#unlock ??= await store.lock(this.session.setup.id);
    if (!this.#unlock)
      throw new DemineError('cannot-write', { path: store.locate(this.#file), reason: 'EBUSY' });
  }

  async #writeJournal(moment: Moment): Promise<void> {
    const { eventCount, mark } = moment;
    const { store } = this.#saves;
    const { setup, events } = this.session;
    const from = this.#journalled;
    // A failed append may leave half a line, after which only a whole new journal will do.
    this.#journalled = undefined;
    const entry = from !== undefined && formatEntry(setup.board, events.slice(from, eventCount), mark);
    if (!entry || !(await store.append(this.#file, entry))) {
      await store.write(this.#file, formatJournal(this.#stateAt(moment), mark));
    }
    this.#journalled = eventCount;
  }

  #stateAt({ eventCount, mark: { elapsedMs } }: Moment): LaidState {
    const { setup, mode, layout, events } = this.session.state;
    const createdAt = this.#begunAt;
    if (!layout || createdAt === undefined) throw new Error('The game has not begun');
    return { setup: { ...setup, createdAt }, mode, layout, events: events.slice(0, eventCount), elapsedMs };
  }
}

/** A game taken over from a replay begins with the player's own first move. */
function hasBegun({ started, events }: Session): boolean {
  return (
    started && events.findLast((event) => 'cell' in event || event.action === 'branch')?.action !== 'branch'
  );
}
