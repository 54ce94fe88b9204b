// Whether a difference is more than chance. Games are the samples, because the moves of one game share its mood.

/**
 * How many standard errors a claim needs. A report tries about fifty claims, so each must be far rarer
 * than the usual one in twenty; this is about one in two thousand, one way.
 */
const STANDARD_ERRORS = 3.3;
const RAREST_CHANCE = 0.0005;

/** Fewer games than this say nothing, however alike they are. */
export const FEWEST_SAMPLES = 6;

/** The mean of values that come one at a time, and how far it can be trusted. By Welford's method. */
export class Mean {
  count = 0;
  value = 0;
  #squares = 0;

  add(sample: number): void {
    const step = sample - this.value;
    this.value += step / ++this.count;
    this.#squares += step * (sample - this.value);
  }

  get squaredError(): number {
    return this.#squares / (this.count - 1) / this.count;
  }
}

export function isSurelyPositive({ count, value, squaredError }: Mean): boolean {
  return count >= FEWEST_SAMPLES && value > marginOf(squaredError, count);
}

export function surelyDiffer(one: Mean, other: Mean): boolean {
  const fewest = Math.min(one.count, other.count);
  if (fewest < FEWEST_SAMPLES) return false;
  return Math.abs(one.value - other.value) > marginOf(one.squaredError + other.squaredError, fewest);
}

/** Whether so many hits in so many tries are too many for this chance of one. */
export function surelyExceeds(hits: number, tries: number, chance: number): boolean {
  if (hits < FEWEST_SAMPLES || hits <= tries * chance) return false;
  // The Chernoff bound on the binomial tail, which errs towards saying nothing.
  const share = hits / tries;
  const misses = share === 1 ? 0 : (1 - share) * Math.log((1 - share) / (1 - chance));
  return Math.exp(-tries * (share * Math.log(share / chance) + misses)) < RAREST_CHANCE;
}

/** Student's wider margin for few samples, by the first two terms of its expansion. */
function marginOf(squaredError: number, samples: number): number {
  const [z, freedom] = [STANDARD_ERRORS, samples - 1];
  const t = z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
  return t * Math.sqrt(squaredError);
}
