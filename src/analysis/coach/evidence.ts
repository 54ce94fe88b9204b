// Whether a difference is more than chance. Games are the samples, because the moves of one game share its mood.

/**
 * How many standard errors a claim needs. A report tries about fifty claims, so each must be far rarer
 * than the usual one in twenty; this is about one in two thousand, one way.
 */
const STANDARD_ERRORS = 3.3;
const RAREST_CHANCE = 0.0005;

/** Fewer games than this say nothing, however alike they are. */
export const FEWEST_SAMPLES = 6;

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function meanOf(values: readonly number[]): number {
  return sumOf(values) / values.length;
}

export function isSurelyPositive(values: readonly number[]): boolean {
  if (values.length < FEWEST_SAMPLES) return false;
  return meanOf(values) > marginOf(squaredErrorOf(values), values.length);
}

export function surelyDiffer(one: readonly number[], other: readonly number[]): boolean {
  const fewest = Math.min(one.length, other.length);
  if (fewest < FEWEST_SAMPLES) return false;
  return (
    Math.abs(meanOf(one) - meanOf(other)) > marginOf(squaredErrorOf(one) + squaredErrorOf(other), fewest)
  );
}

/** Whether so many hits in so many tries are too many for this chance of one. */
export function surelyExceeds(hits: number, tries: number, chance: number): boolean {
  if (hits < FEWEST_SAMPLES || hits <= tries * chance) return false;
  // The Chernoff bound on the binomial tail, which errs towards saying nothing.
  const share = hits / tries;
  const misses = share === 1 ? 0 : (1 - share) * Math.log((1 - share) / (1 - chance));
  return Math.exp(-tries * (share * Math.log(share / chance) + misses)) < RAREST_CHANCE;
}

function squaredErrorOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return sumOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1) / values.length;
}

/** Student's wider margin for few samples, by the first two terms of its expansion. */
function marginOf(squaredError: number, samples: number): number {
  const [z, freedom] = [STANDARD_ERRORS, samples - 1];
  const t = z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
  return t * Math.sqrt(squaredError);
}
