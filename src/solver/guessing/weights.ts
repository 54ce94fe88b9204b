// The look-ahead's numbers. They were fitted by least squares to expert games that were played out
// from several candidate guesses on the same layout; docs/solver.md gives the method.

/** A guess's risk counts for less than it is, because some of it would have to be taken later anyway. */
export const RISK_WEIGHT = 0.83;
/** What a guess earns for each unit of chance that it settles or prevents a 50/50. */
export const EXPOSURE_WEIGHT = 0.26;

/** A safe cell fails to bring another with the chance `exp(-(BY_CELL + BY_CLEARING × its clearing chance))`. */
export const PROGRESS_BY_CELL = 0.58;
export const PROGRESS_BY_CLEARING = 0.85;

/** What having to guess again costs: a little in any case, and a share of the two lowest risks on offer. */
export const STALL_COST = 0.005;
export const BEST_RISK_COST = 0.55;
export const SECOND_RISK_COST = 0.38;

/** How far looking past a safe cell overrules the first impression of it. */
export const TRUST_PAST_SAFE_CELL = 0.75;
