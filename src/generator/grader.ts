import type { Logic } from '../core/board.ts';
import { type AnalyseOptions, analyse } from '../solver/analyse.ts';
import { hasCoinToss } from './coin-toss.ts';
import type { Site } from './field.ts';
import { Rivals } from './rivals.ts';
import type { Sweep } from './sweep.ts';

/** Decides whether logic finishes a field, by the cheapest means that gives a certain answer. */
export class Grader {
  readonly #sweep: Sweep;
  readonly #start: Site;
  readonly #solverOptions: AnalyseOptions;
  #rivals: Rivals | undefined;

  constructor(sweep: Sweep, start: Site, solverOptions: AnalyseOptions = {}) {
    this.#solverOptions = solverOptions;
    this.#sweep = sweep;
    this.#start = start;
  }

  /** The hardest reasoning that the field needs, or `undefined` if reasoning up to `cap` cannot finish it. */
  logicNeeded(cap: Logic): Logic | undefined {
    const sweep = this.#sweep;
    if (hasCoinToss(sweep.field)) return undefined;
    sweep.restart(this.#start);
    sweep.useSingles();
    if (sweep.isFinished) return 'single';
    if (cap === 'single') return undefined;
    sweep.usePairs();
    if (sweep.isFinished) return 'pair';
    if (cap === 'pair') return undefined;
    while (this.#openByAnyLogic()) {
      sweep.usePairs();
      if (sweep.isFinished) return 'any';
    }
    return undefined;
  }

  #openByAnyLogic(): boolean {
    const sweep = this.#sweep;
    this.#rivals ??= new Rivals(sweep);
    const finding = this.#rivals.examine();
    if (finding === 'safe') sweep.settle(this.#rivals.safeSite);
    if (finding !== 'unsure') return finding === 'safe';
    const { safe } = analyse(sweep.position(), this.#solverOptions);
    for (const cell of safe) sweep.settle(sweep.field.siteOf(cell));
    return safe.length > 0;
  }
}
