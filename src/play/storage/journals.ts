// The journals of unfinished games. Only the holder of a game's lock writes or removes its journal.
import type { LaidState } from '../game-state.ts';
import type { Host } from '../host.ts';
import { Session } from '../session.ts';
import type { History } from './history.ts';
import { formatJournal, type Journal, parseJournal } from './journal.ts';
import type { Store, Unlock } from './store.ts';
import type { StoreReader } from './store-reader.ts';
import { type UnfinishedGame, unfinishedGameOf } from './unfinished-game.ts';

const FOLDER = 'unfinished';
const EXTENSION = '.jsonl';

export const MOST_UNFINISHED = 20;

export interface ClaimedJournal {
  readonly journal: Journal;
  /** Absent if the store cannot be written to. */
  readonly unlock?: Unlock;
}

export function journalFileOf(id: string): string {
  return `${FOLDER}/${id}${EXTENSION}`;
}

export class Journals {
  readonly store: Store;
  readonly #reader: StoreReader;
  readonly #openHistory: () => Promise<History>;
  readonly #host: Host;

  constructor(reader: StoreReader, openHistory: () => Promise<History>, host: Host) {
    this.store = reader.store;
    this.#reader = reader;
    this.#openHistory = openHistory;
    this.#host = host;
  }

  /** The unfinished games that no copy is playing, the latest first. */
  async idle(): Promise<UnfinishedGame[]> {
    const journals = await this.#journals((id) => this.#isIdle(id));
    return journals
      .filter(({ ended }) => !ended)
      .sort((one, other) => other.savedAt - one.savedAt)
      .map(({ state, savedAt }) => unfinishedGameOf(new Session(state, this.#host), savedAt));
  }

  /** Takes a game over, unless another copy was quicker. It is read afresh, as it may have just been played. */
  async claim(id: string): Promise<ClaimedJournal | undefined> {
    const unlock = await this.store.lock(id).catch(() => 'unwritable' as const);
    if (!unlock) return undefined;
    const journal = await this.#load(id);
    if (unlock === 'unwritable') return journal && { journal };
    if (!journal) await unlock();
    else if (journal.badLine !== undefined) await this.#mend(journal, journal.badLine);
    return journal && { journal, unlock };
  }

  /** Puts a game into the history as it stands. Unless this rejects, the caller may remove its journal. */
  async file(state: LaidState, endedAt: number): Promise<void> {
    const others = async (): Promise<LaidState[]> =>
      (await this.#journals((id) => id !== state.setup.id)).map((journal) => journal.state);
    await (await this.#openHistory()).file(state, endedAt, others);
  }

  /** Files an idle game as it stands, and tells whether there was one. */
  abandon(id: string): Promise<boolean> {
    return this.#retire(id, this.#host.date());
  }

  /** Files the idle games that were played longest ago, until no more than the most are left. */
  async trim(): Promise<void> {
    if ((await this.#reader.ids(FOLDER, EXTENSION)).length <= MOST_UNFINISHED) return;
    const count = (await this.#journals(() => true)).filter(({ ended }) => !ended).length;
    if (count <= MOST_UNFINISHED) return;
    for (const { layout: _, ...game } of (await this.idle()).slice(MOST_UNFINISHED - count)) {
      if (await this.abandon(game.id))
        this.#reader.tell({ code: 'oldest-filed', most: MOST_UNFINISHED, game });
    }
  }

  /** Finishes the filing of games that ended just before a crash. */
  async recover(): Promise<void> {
    for (const { state, ended } of await this.#journals((id) => this.#isIdle(id))) {
      if (ended) await this.#retire(state.setup.id);
    }
  }

  /** Sets a damaged journal aside, and puts the part before the damage in its place. */
  async #mend({ state, savedAt }: Journal, line: number): Promise<void> {
    const { store } = this;
    const name = journalFileOf(state.setup.id);
    const keptAs = await store.setAside(name).catch(() => undefined);
    const text = formatJournal(state, { elapsedMs: state.elapsedMs, savedAt });
    // If this fails, the game's next save says so, and writes it whole.
    await store.write(name, text).catch(() => undefined);
    this.#reader.tell({
      code: 'journal-cut',
      path: store.locate(name),
      line,
      keptAs: keptAs && store.locate(keptAs),
    });
  }

  /** Without `abandonedAt`, only a game that has ended is moved. */
  async #retire(id: string, abandonedAt?: number): Promise<boolean> {
    const claim = await this.claim(id);
    if (!claim) return false;
    try {
      const { state, ended, savedAt } = claim.journal;
      const endedAt = ended ? savedAt : abandonedAt;
      if (endedAt === undefined) return false;
      await this.file(state, endedAt);
      await this.store.remove(journalFileOf(id));
      return true;
    } finally {
      await claim.unlock?.();
    }
  }

  async #isIdle(id: string): Promise<boolean> {
    return !(await this.store.isLocked(id).catch(() => false));
  }

  async #journals(isWanted: (id: string) => boolean | Promise<boolean>): Promise<Journal[]> {
    const journals: Journal[] = [];
    for (const id of await this.#reader.ids(FOLDER, EXTENSION)) {
      const journal = (await isWanted(id)) && (await this.#load(id));
      if (journal) journals.push(journal);
    }
    return journals;
  }

  async #load(id: string): Promise<Journal | undefined> {
    const { value } = await this.#reader.load(journalFileOf(id), (text) => {
      const journal = parseJournal(text);
      if (journal.state.setup.id !== id) throw new TypeError('The file holds another game');
      return journal;
    });
    return value;
  }
}
