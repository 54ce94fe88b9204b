export interface WinRate {
  readonly games: number;
  readonly wins: number;
  /** From 0 to 1. */
  readonly winRate: number;
  /** Wilson's 95% interval for the true rate, which stays sensible with few games and at 0% and 100%. */
  readonly interval: readonly [low: number, high: number];
}

const Z_95 = 1.959963984540054;

export function winRateOf(wins: number, games: number): WinRate {
  const lowFor = (count: number): number => {
    if (count === 0) return 0;
    const spread = Z_95 * Math.sqrt((count * (games - count)) / games + Z_95 ** 2 / 4);
    return (count + Z_95 ** 2 / 2 - spread) / (games + Z_95 ** 2);
  };
  return { games, wins, winRate: wins / games, interval: [lowFor(wins), 1 - lowFor(games - wins)] };
}
