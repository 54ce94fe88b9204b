import * as unchecked from '../analysis/simulate.ts';
import {
  type Comparison,
  compareGames as compareUnchecked,
  type WinRate,
  type WonOrLost,
} from '../analysis/win-rate.ts';
import { checkChoice } from '../core/errors.ts';
import type { Progress } from '../core/notice.ts';
import { aList, anObject, aSeed, badArgument, perhapsAFunction } from './guards.ts';

/** Plays games on the calling thread and counts the wins. */
export function simulate(options: unchecked.SimulateOptions, onProgress?: Progress): WinRate {
  return unchecked.simulate(aSimulation(options), perhapsAFunction('onProgress', onProgress));
}

/** The same games one by one, each played when it is asked for. */
export function simulateEach(options: unchecked.EachOptions): Generator<unchecked.SimulatedGame> {
  return unchecked.simulateEach(aSimulation(options));
}

/** Compares two players' results on the same games, in the same order. */
export function compareGames(ours: Iterable<WonOrLost>, theirs: Iterable<WonOrLost>): Comparison {
  return compareUnchecked(someResults('ours', ours), someResults('theirs', theirs));
}

function aSimulation<Options extends unchecked.SimulateOptions>(options: Options): Options {
  aSeed(anObject('options', options).seed);
  perhapsAFunction('strategy', options.strategy);
  return options;
}

function* someResults(name: string, results: Iterable<WonOrLost>): Generator<WonOrLost> {
  for (const result of aList(name, results)) {
    const { game, won } = anObject('result', result);
    if (typeof game !== 'number') throw badArgument('game', 'number', game);
    yield { game, won: checkChoice('won', String(won), ['true', 'false']) === 'true' };
  }
}
