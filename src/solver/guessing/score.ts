// What a guess and a position are worth. The weights are passed in, so that fitting them uses the same sums.

export interface Weights {
  /** A guess's risk counts for less than it is, because some of it would have to be taken later anyway. */
  readonly risk: number;
  /** What a guess earns for each unit of chance that it settles or prevents a 50/50. */
  readonly exposure: number;
  /** A safe cell fails to bring another with the chance `exp(-(byCell + byClearing × its clearing chance))`. */
  readonly progressByCell: number;
  readonly progressByClearing: number;
  /** What having to guess again costs: a little in any case, and a share of the two lowest risks on offer. */
  readonly stall: number;
  readonly bestRisk: number;
  readonly secondRisk: number;
}

/** A position at a glance, without counting any further. */
export interface Outlook {
  /** The safe cells that could show more than one number, and the sum of their chances of clearing. */
  readonly liveCells: number;
  readonly clearing: number;
  /** The two lowest risks on offer. Both are 0 if no cell is unknown. */
  readonly bestRisk: number;
  readonly secondRisk: number;
}

/** A cell's chance of being safe, raised by the risk that it takes off later moves. */
export function safetyOf(risk: number, exposure: number, weights: Weights): number {
  return 1 - weights.risk * risk + weights.exposure * exposure;
}

/** The chance that opening the safe cells will bring no more. */
export function stallOf({ liveCells, clearing, bestRisk }: Outlook, weights: Weights): number {
  return bestRisk === 0
    ? 0
    : Math.exp(-weights.progressByCell * liveCells - weights.progressByClearing * clearing);
}

/** The chance of winning, as a share of what it would be with plenty of safe cells to open. */
export function worthOf(outlook: Outlook, weights: Weights): number {
  const cost = weights.stall + weights.bestRisk * outlook.bestRisk + weights.secondRisk * outlook.secondRisk;
  return 1 - stallOf(outlook, weights) * cost;
}
