import type { PartialText } from './en.ts';

export const zhHant: PartialText = {
  sides: { top: '上', bottom: '下', left: '左', right: '右' },
  list: (items) => items.join('、'),
  between: '',
  beyondLegend: '~：邊緣之外，那裡可能是任何情況。',
  estimates: (density) =>
    `沒有用到地雷總數：確定的結論對任何總數都成立，機率是以地雷密度 ${density} 估算的。`,
  nothingLeft: '這一部分裡未翻開的格子全是地雷。',
  unproved: (cell) => `翻開 ${cell}，在所有符合這些數字的佈局裡它都是安全的。`,
  totalIgnored: '地雷總數已略去，因為不知道這一部分佔了其中多少顆。',
  notWhole: (size, clues, count) =>
    `這個 ${size} 的盤面不可能是完整的棋盤：${clues} 的數字${count === 1 ? '周圍未翻開的格子不夠' : '無法同時滿足'}。`,
  totalMisfit: (size, mines, range) =>
    `地雷總數 ${mines} 與這個 ${size} 的盤面不符，這些數字只允許 ${range}。`,
  range: (least, most, hasGaps) =>
    `${least === most ? least : `${least} 到 ${most}`} 顆地雷${hasGaps ? '中的某些數目' : ''}`,
  mustContinue: (sides) => `如果它只是局部，棋盤至少要向${sides}延伸。`,
  offerContinues:
    '如果它是大棋盤的一部分，請加上 --continues 並列出棋盤延伸的每一邊（top、bottom、left、right），或用 --continues all。',
  offerUnknown: '加上 --mines unknown，不用地雷總數也能求解。',
};
