import type { en } from './en.ts';

export const zhHans: typeof en = {
  legend: (isExact) =>
    `S：安全。M：雷。%：${isExact ? '是雷的概率' : '估计的概率，这个局面太复杂，无法精确计算'}。`,
  flagLegend: 'F：插对的旗。F25：插了旗，是雷的概率为 25%。X：插错的旗。',
  list: (shown, count) => {
    if (count === 0) return '没有';
    return `${shown.join('、')}${count > shown.length ? ` 等 ${count} 格` : ''}`;
  },
  safe: (cells) => `安全：${cells}`,
  mines: (cells) => `雷：${cells}`,
  wrongFlags: (cells) => `插错的旗：${cells}`,
  move: (cell) => `翻开 ${cell}，它是安全的。`,
  noSafeMove: (isExact) => (isExact ? '没有确定安全的格子。' : '没有找到安全的格子。'),
  won: '安全的格子都已翻开，这一局已经赢了。',
  onLine: (line, error) => `第 ${line} 行：${error}`,
};
