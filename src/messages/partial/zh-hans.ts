import type { PartialText } from './en.ts';

export const zhHans: PartialText = {
  sides: { top: '上', bottom: '下', left: '左', right: '右' },
  list: (items) => items.join('、'),
  between: '',
  beyondLegend: '~：边缘之外，那里可能是任何情况。',
  estimates: (density) => `没有用到总雷数：确定的结论对任何雷数都成立，概率是按雷密度 ${density} 估算的。`,
  nothingLeft: '这一部分里未翻开的格子全是雷。',
  unproved: (cell) => `翻开 ${cell}，在所有符合这些数字的布局里它都是安全的。`,
  totalIgnored: '总雷数已略去，因为不知道这一部分占了其中多少颗。',
  notWhole: (size, clues, count) =>
    `这个 ${size} 的盘面不可能是完整的棋盘：${clues} 的数字${count === 1 ? '周围未翻开的格子不够' : '无法同时满足'}。`,
  totalMisfit: (size, mines, range) => `总雷数 ${mines} 与这个 ${size} 的盘面不符，这些数字只允许 ${range}。`,
  range: (least, most, hasGaps) =>
    `${least === most ? least : `${least} 到 ${most}`} 颗雷${hasGaps ? '中的某些数目' : ''}`,
  mustContinue: (sides) => `如果它只是局部，棋盘至少要向${sides}延伸。`,
  offerContinues:
    '如果它是大棋盘的一部分，请加上 --continues 并列出棋盘延伸的每一边（top、bottom、left、right），或用 --continues all。',
  offerUnknown: '加上 --mines unknown，不用总雷数也能求解。',
};
