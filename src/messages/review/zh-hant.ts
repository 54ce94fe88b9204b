import type { en } from './en.ts';

export const zhHant: typeof en = {
  verdicts: {
    first: '首擊',
    proven: '確定安全',
    blunder: '失誤',
    'forced-guess': '不得不猜',
    'needless-guess': '不必要的猜',
    unknown: '無法判定',
  },
  actions: {
    open: (cell) => `翻開 ${cell}`,
    chord: (cell) => `連開 ${cell}`,
    flag: (cell) => `插旗 ${cell}`,
    unflag: (cell) => `取消旗子 ${cell}`,
  },
  waiting: {
    single: (cell) => `逐個看數字就能知道 ${cell} 安全`,
    pair: (cell) => `把兩個數字合起來看，就能知道 ${cell} 安全`,
    group: (cell) => `要把一組數字合起來看，才知道 ${cell} 安全`,
    total: (cell) => `要數剩餘雷數，才知道 ${cell} 安全`,
    guess: () => '當時沒有安全的格子',
    unknown: () => '局面太複雜，無法判定',
  },
  colon: '：',
  risk: (risk) => `踩雷機率 ${risk}`,
  estimatedRisk: (risk) => `踩雷機率約 ${risk}`,
  hitMine: '踩到了雷',
  bySolver: '由求解器代走',
  undone: '已復原',
  wasSafe: (cell) => `當時 ${cell} 是安全的。`,
  wasMine: (cell) => `當時就能確定 ${cell} 是雷。`,
  oneWasMine: '這次連開的格子不可能全都安全。',
  fiftyFifty: (one, other) => `${one} 和 ${other} 之中有一顆雷，任何數字都分不出是哪一格。`,
  wasBest: '這已經是最好的猜法。',
  unsettled: '這一步的計算量超出了上限，所以不作判定。',
  lost: (why) => `這一局輸了。${why}`,
  unfinished: '這一局沒有下完。',
  wonByLogic: '全憑推理獲勝，一次也沒有猜。',
  wonUnjudged: (moves) => `這一局贏了，其中 ${moves} 步無法判定。`,
  wonWithLuck: (guesses, needless) => {
    const made = `獲勝有運氣的成分：猜了 ${guesses} 次`;
    if (guesses === 1) return `${made}，${needless === 0 ? '是不得不猜' : '本來不必猜'}。`;
    return `${made}，${needless === 0 ? '都是不得不猜' : `其中 ${needless} 次本來不必猜`}。`;
  },
  counted: {
    'forced-guess': (count) => `不得不猜 ${count} 次`,
    'needless-guess': (count) => `不必要的猜 ${count} 次`,
    blunder: (count) => `失誤 ${count} 次`,
    unknown: (count) => `無法判定 ${count} 步`,
  },
  proven: (proven, moves, share, others) =>
    `${moves} 步中有 ${proven} 步確定安全（${share}）${others.length > 0 ? `；${others.join('，')}` : ''}。`,
  survival: (guesses, chance) =>
    `${guesses === 1 ? '這一次猜對' : `${guesses} 次全部猜對`}的機率：${chance}。`,
  hesitation: (seconds, at, what) => `第 ${at} 秒停頓了 ${seconds} 秒：${what}。`,
  patternWaiting: (pattern, cell) => `用 ${pattern} 定式就能知道 ${cell} 安全`,
  correctness: (share) => `正確率 ${share}`,
  reviewing: '正在覆盤',
  legend: '下面是每一步之前的棋盤。@：這一步翻開的格子。S：安全。M：雷。G：最好的猜法。',
  moment: (number, seconds, move) => `第 ${number} 步（${seconds} 秒）${move}`,
  moreMoments: (count) => `還有 ${count} 個關鍵時刻沒有顯示；--json 會列出每一步。`,
};
