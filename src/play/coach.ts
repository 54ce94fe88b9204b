import { type CoachReport, reportOn } from '../analysis/coach/report.ts';
import { type Scope, scopesAmong } from '../analysis/coach/scope.ts';
import { GamesTally } from '../analysis/coach/tally.ts';
import { filterGames, type GameFilter } from '../analysis/search.ts';
import type { GameSummary } from '../analysis/statistics.ts';
import { practisedSince } from '../learn/progress/entries.ts';
import { batchesOf, inOrder } from './batches.ts';
import { Jobs } from './jobs.ts';
import { Observable } from './observable.ts';
import { pacerOf } from './pacing.ts';
import { addTimings, readTimings, type TimedGame } from './storage/timing-index.ts';
import type { Surroundings } from './table.ts';
import type { TaskControl } from './tasks.ts';

/** Enough to repay the trip to a worker, and few enough that progress moves and little is lost on a cancel. */
export const GAMES_A_BATCH = 25;

type FilterFor = (history: readonly GameSummary[]) => GameFilter;

const keyOf = (filter: GameFilter): string => JSON.stringify(filter);

/** The report on the player's stored games. Each game is judged once, in a worker, and its timing is kept. */
export class Coach extends Observable {
  readonly jobs: Jobs;
  /** The last one on the same games stays until the next is ready. */
  report: CoachReport | undefined;
  /** The parts of the history that `lookAt` offers, and the one that the report is on. */
  scopes: readonly Scope[] = [{}];
  scope: Scope = this.scopes[0];
  readonly #surroundings: Surroundings;
  readonly #batchesAtOnce: number;
  #filterKey = '';

  constructor(surroundings: Surroundings, batchesAtOnce = 1) {
    super();
    const { host, onFailure } = surroundings;
    this.#surroundings = surroundings;
    this.#batchesAtOnce = batchesAtOnce;
    this.jobs = new Jobs(host, { onChange: () => this.changed(), onFailure });
  }

  /** Looks at the games as they are now. What was judged before a cancel need not be judged again. */
  refresh(filter: GameFilter = {}): Promise<void> {
    return this.#start(filter, () => filter);
  }

  /** The same for one of `scopes`, or for all the games if the history no longer has that one. */
  lookAt(wanted: Scope = this.scope): Promise<void> {
    const choose = (): Scope => {
      this.scope = this.scopes.find((each) => keyOf(each) === keyOf(wanted)) ?? this.scopes[0];
      return this.scope;
    };
    choose();
    return this.#start(wanted, (games) => {
      this.scopes = scopesAmong(games);
      return choose();
    });
  }

  #start(wanted: GameFilter, filterFor: FilterFor): Promise<void> {
    this.jobs.cancel();
    if (keyOf(wanted) !== this.#filterKey) this.report = undefined;
    this.#filterKey = keyOf(wanted);
    const work = async (): Promise<void> => {
      const report = await this.jobs.run('coaching', (control) => this.#reportOn(filterFor, control));
      this.report = report ?? this.report;
    };
    const launched = this.jobs.launch(work());
    this.changed();
    return launched;
  }

  async #reportOn(filterFor: FilterFor, { signal, onProgress }: Required<TaskControl>): Promise<CoachReport> {
    const { keeper, host } = this.#surroundings;
    const tally = new GamesTally();
    const history = await keeper.summaries();
    const games = filterGames(history, filterFor(history));
    const untimed = await readTimings(keeper.timings, games, pacerOf(host), (game, timing) =>
      tally.add(game, timing),
    );
    let done = 0;
    const time = (batch: GameSummary[]): Promise<TimedGame[]> => this.#time(batch, signal);
    for await (const timed of inOrder(batchesOf(untimed, GAMES_A_BATCH), time, this.#batchesAtOnce)) {
      await addTimings(keeper.timings, timed);
      for (const [game, timing] of timed) tally.add(game, timing);
      done += GAMES_A_BATCH;
      onProgress(Math.min(1, done / untimed.length));
      if (signal.aborted) break;
    }
    return reportOn(tally, practisedSince(await keeper.practice.read()));
  }

  async #time(games: readonly GameSummary[], signal: AbortSignal): Promise<TimedGame[]> {
    const { keeper, host } = this.#surroundings;
    const texts = await Promise.all(games.map((game) => keeper.fileOf(game).catch(() => '')));
    const timings = await host.runner.run('timeGameFiles', texts, { signal });
    // Reading a bad file the careful way tells the player what is wrong with it.
    for (const [index, { id }] of games.entries()) if (!timings[index]) await keeper.replayOf(id);
    return timings.flatMap((timing, index) => (timing ? [[games[index], timing] as const] : []));
  }
}
