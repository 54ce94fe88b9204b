// Every game that has ended. Those imported from replay files are kept apart from the player's own, so
// that however many there are, they never slow the records, let alone change them.
// No first move needs any of this, so the keeper loads it when it is first wanted.
import { howKnownFrom, type Known, type ListedGame, type Prints, withRanks } from '../../analysis/ranking.ts';
import { type Earned, earnedBy, type GameSummary } from '../../analysis/statistics.ts';
import { DemineError } from '../../core/errors.ts';
import type { Progress } from '../../core/notice.ts';
import type { LaidState } from '../game-state.ts';
import type { Host } from '../host.ts';
import { type Pace, pacerOf } from '../pacing.ts';
import { Session } from '../session.ts';
import { printsOf } from './fingerprint.ts';
import { keptGameOf } from './game-file.ts';
import { compareEndings, type GameFile, GameFolder } from './game-folder.ts';
import { SeenBoards, seenBoardsOf } from './seen-boards.ts';
import type { Store } from './store.ts';
import type { StoreReader } from './store-reader.ts';
import { OWN_GAMES } from './stored-format.ts';

/** Reads the unfinished games, except the one that is being filed. */
type Others = () => Promise<LaidState[]>;

export class History {
  readonly own: GameFolder;
  readonly imported: GameFolder;
  readonly seen: SeenBoards;
  readonly #store: Store;
  readonly #host: Host;

  constructor(reader: StoreReader, host: Host) {
    this.own = new GameFolder(reader, OWN_GAMES, 'index.jsonl');
    this.imported = new GameFolder(reader, 'imported', 'imported.jsonl');
    this.seen = new SeenBoards(reader);
    this.#store = reader.store;
    this.#host = host;
  }

  folderFor({ imported }: Pick<GameSummary, 'imported'>): GameFolder {
    return imported ? this.imported : this.own;
  }

  async load(id: string): Promise<GameFile | undefined> {
    return (await this.own.load(id)) ?? this.imported.load(id);
  }

  /** Both kinds, in the order that they ended. */
  async summaries(pace: Pace, onProgress?: Progress): Promise<GameSummary[]> {
    const own = await this.own.summaries(pace, onProgress);
    const imported = await this.imported.summaries(pace, onProgress);
    return imported.length === 0 ? own : own.concat(imported).sort(compareEndings);
  }

  /** The summaries, each with the reason if it is not ranked. */
  async list(which: 'own' | 'all', onProgress?: Progress): Promise<ListedGame[]> {
    return withRanks(await (which === 'own' ? this.own : this).summaries(pacerOf(this.#host), onProgress));
  }

  async earnedBy(id: string): Promise<Earned | undefined> {
    return earnedBy(id, await this.list('own'));
  }

  /** Adds a game as it stands. Of one that the player opened nothing in, only any help is remembered. */
  async file(state: LaidState, endedAt: number, others: Others): Promise<void> {
    const { setup, layout } = state;
    const { begun, assisted, game } = new Session(state, this.#host);
    if (!begun) {
      if (assisted) await this.seen.add(seenBoardsOf(printsOf(layout, setup), 'helped'));
      return;
    }
    // A loss is ranked by nothing; but on a board played before, it must not pass for the earlier game.
    const mayMatter = game.status === 'won' || !setup.hasNewSeed;
    const known = mayMatter ? await this.#howKnown(state, others) : undefined;
    if ((await this.own.offer({ ...keptGameOf(state, endedAt), known })) !== 'newer') return;
    const path = this.#store.locate(this.own.fileOf(setup.id));
    throw new DemineError('cannot-write', { path, reason: 'EEXIST' });
  }

  /** Goes by what is stored as the game ends, and not by dates, which a clock that was set back gets wrong. */
  async #howKnown({ setup, layout }: LaidState, others: Others): Promise<Known | undefined> {
    const prints = printsOf(layout, setup);
    return (
      (setup.hasNewSeed ? undefined : await this.#knownFromEnded(setup.id, prints)) ??
      (await this.#knownFromUnfinished(await others(), prints)) ??
      this.seen.howKnown(prints)
    );
  }

  async #knownFromEnded(id: string, prints: Prints): Promise<Known | undefined> {
    const pace = pacerOf(this.#host);
    for (const other of await this.own.indexed(pace)) {
      const known = other.id !== id && howKnownFrom(other, prints);
      if (known) return known;
    }
    const replays = await this.imported.indexed(pace);
    return replays.some((replay) => howKnownFrom(replay, prints)) ? 'shown' : undefined;
  }

  async #knownFromUnfinished(states: readonly LaidState[], prints: Prints): Promise<Known | undefined> {
    for (const state of states) {
      const twin = printsOf(state.layout, state.setup);
      const known = howKnownFrom(twin, prints);
      if (!known) continue;
      const { begun, assisted } = new Session(state, this.#host);
      if (!begun && !assisted) continue;
      // Each of two games side by side gives the other away, and the twin may not look in the history.
      if (begun) await this.seen.add(seenBoardsOf(twin, known));
      return begun ? known : 'helped';
    }
    return undefined;
  }
}
