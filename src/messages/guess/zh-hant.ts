import type { en } from './en.ts';

export const zhHant: typeof en = {
  guess: (cell, risk) => `最好猜 ${cell}，踩到地雷的機率是 ${risk}。`,
  reasons: {
    first: '現在還沒有任何線索，而角落的格子最容易翻開一片空白。',
    safest: '沒有比它更安全的格子。',
    'look-ahead': '它不是最安全的格子，但它的數字更有可能讓下一步不必冒險。',
    informative: '更安全的格子只可能顯示一種數字，翻開也得不到新線索。',
    forestall: '它不是最安全的格子，但能化解一處很可能出現的二選一，免得以後冒更大的險。',
    'largest-area': '更安全的格子在另一塊較小的區域裡，最好留到最後，靠剩餘地雷數來判斷。',
    unavoidable: '它若是地雷，就屬於一處任何數字都判不了的二選一，等下去沒有好處。',
    endgame: '之後的所有走法都已算過，沒有哪一格的勝率更高。',
    region: '這塊區域已被封死，遲早要猜；從這一格入手，掃清它的機會最大。',
    estimate: '這個局面太複雜，無法精確計算；估計這一格最安全。',
  },
  winChance: (chance) => `按最佳走法，勝率是 ${chance}。`,
  between: '',
};
