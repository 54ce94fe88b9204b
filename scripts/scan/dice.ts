import { createRandom } from '../../src/core/random.ts';

export interface Dice {
  between(least: number, most: number): number;
  chance(share: number): boolean;
  pick<Item>(items: ArrayLike<Item>): Item;
}

export function createDice(seed: string, stream = 0): Dice {
  const random = createRandom(seed, stream);
  const fraction = (): number => random.below(2 ** 30) / 2 ** 30;
  return {
    between: (least, most) => least + fraction() * (most - least),
    chance: (share) => fraction() < share,
    pick: (items) => items[random.below(items.length)],
  };
}
