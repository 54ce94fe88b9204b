import { type CoachReport, reportOn } from '../analysis/coach/report.ts';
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

/** The report on the player's stored games. Each game is judged once, in a worker, and its timing is kept. */
export class Coach extends Observable {
  readonly jobs: Jobs;
  /** The last one on the same games stays until the next is ready. */
  report: CoachReport | undefined;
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
    this.jobs.cancel();
    const filterKey = JSON.stringify(filter);
    if (filterKey !== this.#filterKey) this.report = undefined;
    this.#filterKey = filterKey;
    const work = async (): Promise<void> => {
      const report = await this.jobs.run('coaching', (control) => this.#reportOn(filter, control));
      this.report = report ?? this.report;
    };
    const launched = this.jobs.launch(work());
    this.changed();
    return launched;
  }

  async #reportOn(filter: GameFilter, { signal, onProgress }: Required<TaskControl>): Promise<CoachReport> {
    const { keeper, host } = this.#surroundings;
    const tally = new GamesTally();
    const games = filterGames(await keeper.allGames(), filter);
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
