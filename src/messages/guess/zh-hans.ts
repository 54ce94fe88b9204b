import type { en } from './en.ts';

export const zhHans: typeof en = {
  guess: (cell, risk) => `最好猜 ${cell}，踩雷的概率是 ${risk}。`,
  reasons: {
    first: '现在还没有任何线索，而角上的格子最容易翻开一片空白。',
    safest: '没有比它更安全的格子。',
    'look-ahead': '它不是最安全的格子，但它的数字更有可能让下一步不必冒险。',
    informative: '更安全的格子只可能显示一种数字，翻开也得不到新线索。',
    forestall: '它不是最安全的格子，但能化解一处很可能出现的二选一，免得以后冒更大的险。',
    'largest-area': '更安全的格子在另一块较小的区域里，最好留到最后，靠数雷来判。',
    unavoidable: '它若是雷，就属于一处任何数字都判不了的二选一，等下去没有好处。',
    endgame: '之后的所有走法都已算过，没有哪一格的胜率更高。',
    region: '这块区域已被封死，迟早要猜；从这一格入手，扫清它的机会最大。',
    estimate: '这个局面太复杂，无法精确计算；估计这一格最安全。',
  },
  winChance: (chance) => `按最佳走法，胜率是 ${chance}。`,
  between: '',
};
