import { excerpt } from '../figures.ts';
import type { PlainText } from './en.ts';

function list(count: number, listed: readonly string[]): string {
  if (count === 0) return '没有';
  return listed.join('、') + (count > listed.length ? ` 等 ${count} 格` : '');
}

export const zhHans: PlainText = {
  welcome: 'Demine：不用猜的扫雷',
  menu: {
    play: (board) => `新游戏：${board}`,
    resume: (board, time) => `继续：${board}，${time}`,
    nothingToResume: '继续（没有存档）',
    level: '级别或自定义大小',
    mode: '模式',
    exit: '退出',
    brief: ['新游戏', '继续', '级别', '模式', '退出'],
    undo: '撤销失败的那一步',
    retry: '重玩这个棋盘',
    custom: '自定义大小',
    daily: '每日棋盘，人人相同',
    back: '返回',
  },
  choose: '请选择：',
  badChoice: (typed) => `菜单里没有“${excerpt(typed)}”；请输入列出的选项。`,
  noSavedGame: '没有可以继续的存档。',
  askSize: '宽、高和雷数（如 20 12 40 或 20 12 15%）：',
  badSize: (typed) => `“${excerpt(typed)}”不是棋盘大小；请输入三个数，或输入空行返回。`,

  status: (minesLeft, time) => `剩余雷数：${minesLeft}  用时：${time}`,
  spokenStatus: (minesLeft, safeLeft, time) =>
    `还剩 ${minesLeft} 颗雷，还有 ${safeLeft} 个安全格没翻开，用时 ${time}。`,
  window: (rows, columns) => `第 ${rows} 行，第 ${columns} 列；输入“view 行 列”可移动窗口。`,
  howToStart: '输入行和列来翻开格子，如“3 5”；“f 3 5”插旗，“help”查看全部命令。',
  askMove: '请输入：',
  askColumn: (row) => `第 ${row} 行，第几列：`,
  askToResume: '已暂停。按回车继续。',
  notAMove: (typed) => `无法识别“${excerpt(typed)}”；请用数字输入行和列，如“3 5”，或输入“help”。`,
  notAColumn: (typed, width) => `“${excerpt(typed)}”不是列号；请输入 1 到 ${width} 的数字。`,
  noSuchRow: (row, height) => `第 ${row} 行在棋盘之外：行是 1 到 ${height}。`,
  incomplete: (example) => `这里需要一个行号和一个列号，如“${example}”。`,
  incompleteRow: '这里需要一个行号，如“row 3”。',
  tryAnotherStart: '请换一格开局，或输入“menu”更换棋盘。',
  noCodeYet: '翻开第一格之后才有分享码。',
  codeTooLong: '这个棋盘的分享码很长；输入“code”可显示。',
  oddsKey: 'S 表示一定安全，M 表示一定是雷，百分数是有雷的概率。',
  oddsAreEstimates: '这个局面太复杂，无法精确计算，百分数只是估计。',
  autoStopped: '求解器已停下，轮到你了。',
  redone: (cell) => `已重做 ${cell} 的操作。`,
  help: [
    ['3 5', '翻开第 3 行第 5 列'],
    ['f 3 5', '插旗或取消'],
    ['c 3 5', '连开已插够旗的数字'],
    ['hint', '提示，分三步给出'],
    ['odds', '每格有雷的概率'],
    ['auto', '让求解器接着玩'],
    ['undo, redo', '撤销、重做'],
    ['view R C', '移动窗口'],
    ['look R C, row R', '读出一格、一行'],
    ['status, code', '棋盘、分享码'],
    ['new, retry', '新棋盘、重玩'],
    ['pause', '暂停计时'],
    ['menu', '回到菜单'],
    ['quit', '保存并退出'],
  ],
  spokenHelp: [
    '输入行和列，如 3 5，可翻开格子。f 3 5 插旗或取消。c 3 5 连开：翻开已插够旗的数字周围的格子。',
    'look 3 5 读出一格及其周围，row 3 读出一行，status 报告剩余雷数和用时。',
    'hint 给出提示，最多分三步。odds 列出确定的格子。auto 让求解器接着玩。',
    '其余命令有 undo、redo、new、retry、pause、code、menu 和 quit。',
  ],

  cellIs: (cell, face) => `${cell}：${face}`,
  withRisk: (face, risk) => `${face}，有雷的概率 ${risk}`,
  look: (cell, around) => (around.length > 0 ? `${cell}。周围是，${around.join('；')}。` : `${cell}。`),
  run: (first, last, face) =>
    first === last ? `第 ${first} 列：${face}` : `第 ${first} 到 ${last} 列：${face}`,
  row: (row, runs) => `第 ${row} 行，${runs.join('；')}。`,
  certainlySafe: (count, listed) => `一定安全：${list(count, listed)}。`,
  certainMines: (count, listed) => `一定是雷：${list(count, listed)}。`,
  safest: (cell, risk) => `最安全的是 ${cell}，有雷的概率为 ${risk}。`,
  wrongFlags: (count, listed) => `插错的旗：${list(count, listed)}。`,
  minesAreShown: '现在 look 和 row 也会读出雷的位置。',
};
