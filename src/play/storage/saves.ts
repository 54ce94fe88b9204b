// The journals of unfinished games. Only the holder of a game's lock writes or removes its journal.
import { type Group, isSameGroup } from '../../analysis/statistics.ts';
import { isSameBoard } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import { type Archive, gameFileOf } from './archive.ts';
import { fingerprintOf, keptGameOf, type LaidState } from './game-file.ts';
import { type Journal, parseJournal } from './journal.ts';
import type { Shelf } from './shelf.ts';
import type { Store, Unlock } from './store.ts';

const FOLDER = 'unfinished';
const EXTENSION = '.jsonl';

export interface Claim {
  readonly journal: Journal;
  /** Absent if the store cannot be written to. */
  readonly unlock?: Unlock;
}

export function journalFileOf(id: string): string {
  return `${FOLDER}/${id}${EXTENSION}`;
}

export function groupOf({ setup, mode }: LaidState): Group {
  return { ...setup.board, mode };
}

export class Saves {
  readonly store: Store;
  readonly #shelf: Shelf;
  readonly #archive: Archive;

  constructor(shelf: Shelf, archive: Archive) {
    this.store = shelf.store;
    this.#shelf = shelf;
    this.#archive = archive;
  }

  /** The games that no copy is playing, the latest first. */
  async idle(): Promise<Journal[]> {
    const journals = await this.#journals(async (id) => !(await this.store.isLocked(id).catch(() => false)));
    return journals.sort((one, other) => other.savedAt - one.savedAt);
  }

  /** Takes a game over, unless another copy was quicker. It is read afresh, as it may have just been played. */
  async claim(id: string): Promise<Claim | undefined> {
    const unlock = await this.store.lock(id).catch(() => 'unwritable' as const);
    if (!unlock) return undefined;
    const journal = await this.#load(id);
    if (unlock === 'unwritable') return journal && { journal };
    if (!journal) await unlock();
    return journal && { journal, unlock };
  }

  /** Puts a game into the history as it stands. Unless this rejects, the caller may remove its journal. */
  async file(state: LaidState, endedAt: number): Promise<void> {
    const game = keptGameOf(state, endedAt);
    const isRepeat = await this.#hasTwin(state, endedAt);
    if ((await this.#archive.offer(isRepeat ? { ...game, repeat: true } : game)) !== 'blocked') return;
    throw new DemineError('cannot-write', { path: this.store.locate(gameFileOf(game.id)), reason: 'EEXIST' });
  }

  /** Moves the idle games of a group into the history, to make way for a new one. */
  async displace(group: Group, date: number): Promise<void> {
    for (const { state } of await this.idle()) {
      if (isSameGroup(groupOf(state), group)) await this.#retire(state.setup.id, date);
    }
  }

  /** Finishes the filing of games that ended just before a crash. */
  async recover(): Promise<void> {
    for (const { state, ended } of await this.idle()) if (ended) await this.#retire(state.setup.id);
  }

  /** Without `displacedAt`, only a game that has ended is moved. */
  async #retire(id: string, displacedAt?: number): Promise<void> {
    const claim = await this.claim(id);
    if (!claim) return;
    try {
      const { state, ended, savedAt } = claim.journal;
      const endedAt = ended ? savedAt : displacedAt;
      if (endedAt === undefined) return;
      await this.file(state, endedAt);
      await this.store.remove(journalFileOf(id));
    } finally {
      await claim.unlock?.();
    }
  }

  /** Whether the board was seen in another unfinished game, which the history does not show yet. */
  async #hasTwin({ setup, layout }: LaidState, endedAt: number): Promise<boolean> {
    const others = await this.#journals((id) => id !== setup.id);
    return others.some(
      ({ state }) =>
        state.setup.createdAt < endedAt &&
        isSameBoard(state.layout, layout) &&
        fingerprintOf(state.layout) === fingerprintOf(layout),
    );
  }

  async #journals(isWanted: (id: string) => boolean | Promise<boolean>): Promise<Journal[]> {
    const journals: Journal[] = [];
    for (const id of await this.#shelf.ids(FOLDER, EXTENSION)) {
      const journal = (await isWanted(id)) && (await this.#load(id));
      if (journal) journals.push(journal);
    }
    return journals;
  }

  async #load(id: string): Promise<Journal | undefined> {
    const { value } = await this.#shelf.load(journalFileOf(id), (text) => {
      const journal = parseJournal(text);
      if (journal.state.setup.id !== id) throw new TypeError('The file holds another game');
      return journal;
    });
    return value;
  }
}
