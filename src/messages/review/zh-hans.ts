import type { en } from './en.ts';

export const zhHans: typeof en = {
  verdicts: {
    first: '首击',
    proven: '确定安全',
    blunder: '失误',
    'forced-guess': '不得不猜',
    'needless-guess': '不必要的猜',
    unknown: '无法判定',
  },
  actions: {
    open: (cell) => `翻开 ${cell}`,
    chord: (cell) => `连开 ${cell}`,
    flag: (cell) => `插旗 ${cell}`,
    unflag: (cell) => `取消旗子 ${cell}`,
  },
  waiting: {
    single: (cell) => `逐个看数字就能知道 ${cell} 安全`,
    pair: (cell) => `把两个数字合起来看，就能知道 ${cell} 安全`,
    group: (cell) => `要把一组数字合起来看，才知道 ${cell} 安全`,
    total: (cell) => `要数剩余雷数，才知道 ${cell} 安全`,
    guess: () => '当时没有安全的格子',
    unknown: () => '局面太复杂，无法判定',
  },
  colon: '：',
  risk: (risk) => `踩雷概率 ${risk}`,
  estimatedRisk: (risk) => `踩雷概率约 ${risk}`,
  hitMine: '踩到了雷',
  bySolver: '由求解器代走',
  undone: '已撤销',
  wasSafe: (cell) => `当时 ${cell} 是安全的。`,
  wasMine: (cell) => `当时就能确定 ${cell} 是雷。`,
  oneWasMine: '这次连开的格子不可能全都安全。',
  fiftyFifty: (one, other) => `${one} 和 ${other} 之中有一颗雷，任何数字都分不出是哪一格。`,
  wasBest: '这已经是最好的猜法。',
  unsettled: '这一步的计算量超出了上限，所以不作判定。',
  lost: (why) => `这一局输了。${why}`,
  unfinished: '这一局没有下完。',
  wonByLogic: '全凭推理获胜，一次也没有猜。',
  wonUnjudged: (moves) => `这一局赢了，其中 ${moves} 步无法判定。`,
  wonWithLuck: (guesses, needless) => {
    const made = `获胜有运气的成分：猜了 ${guesses} 次`;
    if (guesses === 1) return `${made}，${needless === 0 ? '是不得不猜' : '本来不必猜'}。`;
    return `${made}，${needless === 0 ? '都是不得不猜' : `其中 ${needless} 次本来不必猜`}。`;
  },
  counted: {
    'forced-guess': (count) => `不得不猜 ${count} 次`,
    'needless-guess': (count) => `不必要的猜 ${count} 次`,
    blunder: (count) => `失误 ${count} 次`,
    unknown: (count) => `无法判定 ${count} 步`,
  },
  proven: (proven, moves, share, others) =>
    `${moves} 步中有 ${proven} 步确定安全（${share}）${others.length > 0 ? `；${others.join('，')}` : ''}。`,
  survival: (guesses, chance) =>
    `${guesses === 1 ? '这一次猜对' : `${guesses} 次全部猜对`}的概率：${chance}。`,
  hesitation: (seconds, at, what) => `第 ${at} 秒停顿了 ${seconds} 秒：${what}。`,
  patternWaiting: (pattern, cell) => `用 ${pattern} 定式就能知道 ${cell} 安全`,
  correctness: (share) => `正确率 ${share}`,
  reviewing: '正在复盘',
  legend: '下面是每一步之前的棋盘。@：这一步翻开的格子。S：安全。M：雷。G：最好的猜法。',
  moment: (number, seconds, move) => `第 ${number} 步（${seconds} 秒）${move}`,
  moreMoments: (count) => `还有 ${count} 个关键时刻没有显示；--json 会列出每一步。`,
};
