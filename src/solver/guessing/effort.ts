export const EFFORTS = ['fast', 'normal', 'deep'] as const;
export type Effort = (typeof EFFORTS)[number];

/** How hard one guess is thought about. */
export interface Limits {
  /** The most cells to look ahead from. */
  readonly candidates: number;
  readonly lookAheadBudget: number;
  /** The most layouts to search to the end of the game. */
  readonly layouts: number;
  readonly searchBudget: number;
}

export const LIMITS: Readonly<Record<Effort, Limits>> = {
  fast: { candidates: 5, lookAheadBudget: 2e6, layouts: 150, searchBudget: 1e6 },
  normal: { candidates: 20, lookAheadBudget: 2e7, layouts: 1000, searchBudget: 1e7 },
  deep: { candidates: 60, lookAheadBudget: 2e8, layouts: 20_000, searchBudget: 3e8 },
};
