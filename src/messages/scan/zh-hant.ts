import type { ScanText } from './en.ts';

export const zhHant: ScanText = {
  read: (size) => `從圖片中辨識出 ${size} 的棋盤。`,
  assumed: (mines) => `地雷總數 ${mines} 是依尺寸推定的。`,
  unknown: '地雷總數未知。',
  cut: (sides) => `棋盤的${sides}邊沒有截完整。`,
  lost: '圖中已亮出地雷，這局已經結束；這些地雷視為旗子。',
  doubtful: (cells, count) =>
    `${count === 1 ? '這一格' : '這些格子'}可能認錯了，請先核對再看答案：${cells}。`,
  giveTotal: '可以用 --mines 指定地雷總數。',
  giveGrid: '如果確實有棋盤，請用 --width 和 --height 給出欄數和列數，用 --box 給出位置。',
};
