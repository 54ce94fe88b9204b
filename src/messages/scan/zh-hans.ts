import type { ScanText } from './en.ts';

export const zhHans: ScanText = {
  read: (size) => `从图片中识别出 ${size} 的棋盘。`,
  assumed: (mines) => `总雷数 ${mines} 是按尺寸推定的。`,
  unknown: '总雷数未知。',
  cut: (sides) => `棋盘的${sides}边没有截全。`,
  lost: '图中已亮出地雷，这局已经结束；这些雷按旗子处理。',
  doubtful: (cells, count) =>
    `${count === 1 ? '这一格' : '这些格子'}可能认错了，请先核对再看答案：${cells}。`,
  giveTotal: '可以用 --mines 指定总雷数。',
  giveGrid: '如果确实有棋盘，请用 --width 和 --height 给出列数和行数，用 --box 给出位置。',
};
