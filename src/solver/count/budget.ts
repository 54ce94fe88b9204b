/** Work that may still be done. It is counted, not timed, so results are the same on every machine. */
export interface Budget {
  /** In steps of about one multiplication and addition. */
  left: number;
}

/** About a second on one core, and under 300 MB. */
export const DEFAULT_BUDGET = 200_000_000;
