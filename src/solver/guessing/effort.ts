export const EFFORTS = ['fast', 'normal', 'deep'] as const;
export type Effort = (typeof EFFORTS)[number];

/** How hard one guess is thought about. */
export interface Limits {
  /** The most cells to look one move ahead from, then two moves, and so on. */
  readonly widths: readonly number[];
  readonly lookAheadBudget: number;
  /** The most layouts to search to the end of the game. */
  readonly layouts: number;
  readonly searchBudget: number;
}

export const LIMITS: Readonly<Record<Effort, Limits>> = {
  fast: { widths: [6], lookAheadBudget: 4e6, layouts: 250, searchBudget: 2e6 },
  normal: { widths: [16, 4], lookAheadBudget: 2e7, layouts: 1000, searchBudget: 1e7 },
  deep: { widths: [40, 8, 4], lookAheadBudget: 3e8, layouts: 4000, searchBudget: 8e7 },
};
