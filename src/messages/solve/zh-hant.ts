import type { en } from './en.ts';

export const zhHant: typeof en = {
  legend: (isExact) =>
    `S：安全。M：雷。%：${isExact ? '是雷的機率' : '估計的機率，這個局面太複雜，無法精確計算'}。`,
  flagLegend: 'F：插對的旗。F25：插了旗，是雷的機率為 25%。X：插錯的旗。',
  list: (shown, count) => {
    if (count === 0) return '沒有';
    return `${shown.join('、')}${count > shown.length ? ` 等 ${count} 格` : ''}`;
  },
  safe: (cells) => `安全：${cells}`,
  mines: (cells) => `雷：${cells}`,
  wrongFlags: (cells) => `插錯的旗：${cells}`,
  move: (cell) => `翻開 ${cell}，它是安全的。`,
  noSafeMove: (isExact) => (isExact ? '沒有確定安全的格子。' : '沒有找到安全的格子。'),
  won: '安全的格子都已翻開，這一局已經贏了。',
  onLine: (line, error) => `第 ${line} 行：${error}`,
};
