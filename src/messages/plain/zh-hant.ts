import { excerpt } from '../figures.ts';
import type { PlainText } from './en.ts';

function list(count: number, listed: readonly string[]): string {
  if (count === 0) return '沒有';
  return listed.join('、') + (count > listed.length ? ` 等 ${count} 格` : '');
}

export const zhHant: PlainText = {
  welcome: 'Demine：不用猜的踩地雷',
  menu: {
    play: (board) => `新遊戲：${board}`,
    resume: (board, time) => `繼續：${board}，${time}`,
    nothingToResume: '繼續（沒有存檔）',
    level: '級別或自訂大小',
    mode: '模式',
    exit: '結束',
    brief: ['新遊戲', '繼續', '級別', '模式', '結束'],
    undo: '復原失敗的那一步',
    retry: '重玩這個棋盤',
    custom: '自訂大小',
    daily: '每日棋盤，人人相同',
    back: '返回',
  },
  choose: '請選擇：',
  badChoice: (typed) => `選單裡沒有「${excerpt(typed)}」；請輸入列出的選項。`,
  noSavedGame: '沒有可以繼續的存檔。',
  askSize: '寬、高和地雷數（如 20 12 40 或 20 12 15%）：',
  badSize: (typed) => `「${excerpt(typed)}」不是棋盤大小；請輸入三個數，或輸入空行返回。`,

  status: (minesLeft, time) => `剩餘地雷：${minesLeft}  用時：${time}`,
  spokenStatus: (minesLeft, safeLeft, time) =>
    `還剩 ${minesLeft} 顆地雷，還有 ${safeLeft} 個安全格沒翻開，用時 ${time}。`,
  window: (rows, columns) => `第 ${rows} 列，第 ${columns} 欄；輸入「view 列 欄」可移動視窗。`,
  howToStart: '輸入列（橫）和欄（直）來翻開格子，如「3 5」；「f 3 5」插旗，「help」查看全部指令。',
  askMove: '請輸入：',
  askColumn: (row) => `第 ${row} 列，第幾欄：`,
  askToResume: '已暫停。按 Enter 繼續。',
  notAMove: (typed) => `無法辨識「${excerpt(typed)}」；請用數字輸入列和欄，如「3 5」，或輸入「help」。`,
  notAColumn: (typed, width) => `「${excerpt(typed)}」不是欄號；請輸入 1 到 ${width} 的數字。`,
  noSuchRow: (row, height) => `第 ${row} 列在棋盤之外：列是 1 到 ${height}。`,
  incomplete: (example) => `這裡需要一個列號和一個欄號，如「${example}」。`,
  incompleteRow: '這裡需要一個列號，如「row 3」。',
  tryAnotherStart: '請換一格開局，或輸入「menu」更換棋盤。',
  noCodeYet: '翻開第一格之後才有分享碼。',
  codeTooLong: '這個棋盤的分享碼很長；輸入「code」可顯示。',
  oddsKey: 'S 表示一定安全，M 表示一定是地雷，百分比是有地雷的機率。',
  oddsAreEstimates: '這個局面太複雜，無法精確計算，百分比只是估計。',
  autoStopped: '求解器已停下，輪到你了。',
  redone: (cell) => `已重做 ${cell} 的操作。`,
  help: [
    ['3 5', '翻開第 3 列第 5 欄'],
    ['f 3 5', '插旗或取消'],
    ['c 3 5', '連開已插夠旗的數字'],
    ['hint', '提示，分三步給出'],
    ['odds', '每格有地雷的機率'],
    ['auto', '讓求解器接著玩'],
    ['undo, redo', '復原、重做'],
    ['view R C', '移動視窗'],
    ['look R C, row R', '讀出一格、一列'],
    ['status, code', '棋盤、分享碼'],
    ['new, retry', '新棋盤、重玩'],
    ['pause', '暫停計時'],
    ['menu', '回到選單'],
    ['quit', '儲存並結束'],
  ],
  spokenHelp: [
    '輸入列和欄，如 3 5，可翻開格子。f 3 5 插旗或取消。c 3 5 連開：翻開已插夠旗的數字周圍的格子。',
    'look 3 5 讀出一格及其周圍，row 3 讀出一列，status 報告剩餘地雷和用時。',
    'hint 給出提示，最多分三步。odds 列出確定的格子。auto 讓求解器接著玩。',
    '其餘指令有 undo、redo、new、retry、pause、code、menu 和 quit。',
  ],

  cellIs: (cell, face) => `${cell}：${face}`,
  withRisk: (face, risk) => `${face}，有地雷的機率 ${risk}`,
  look: (cell, around) => (around.length > 0 ? `${cell}。周圍是，${around.join('；')}。` : `${cell}。`),
  run: (first, last, face) =>
    first === last ? `第 ${first} 欄：${face}` : `第 ${first} 到 ${last} 欄：${face}`,
  row: (row, runs) => `第 ${row} 列，${runs.join('；')}。`,
  certainlySafe: (count, listed) => `一定安全：${list(count, listed)}。`,
  certainMines: (count, listed) => `一定是地雷：${list(count, listed)}。`,
  safest: (cell, risk) => `最安全的是 ${cell}，有地雷的機率為 ${risk}。`,
  wrongFlags: (count, listed) => `插錯的旗子：${list(count, listed)}。`,
  minesAreShown: '現在 look 和 row 也會讀出地雷的位置。',
};
