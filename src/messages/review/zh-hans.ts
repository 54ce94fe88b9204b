import type { en } from './en.ts';

export const zhHans: typeof en = {
  verdicts: {
    first: '第一下',
    proven: '可判安全',
    blunder: '失误',
    'forced-guess': '不得不猜',
    'needless-guess': '多余的猜雷',
    unknown: '无法判定',
  },
  actions: {
    open: (cell) => `翻开 ${cell}`,
    chord: (cell) => `双击 ${cell}`,
    flag: (cell) => `标雷 ${cell}`,
    unflag: (cell) => `取消标雷 ${cell}`,
  },
  causes: {
    flagging: '标雷',
    wasted: '无效点击',
    opening: '开局',
    idle: '最后一次点击之后',
    unknown: '未能判定',
  },
  colon: '：',
  risk: (risk) => `踩雷概率 ${risk}`,
  estimatedRisk: (risk) => `踩雷概率约 ${risk}`,
  hitMine: '踩到了雷',
  scatter: '开局找空',
  bySolver: '由求解器代走',
  undoing: (cell) => `撤销 ${cell} 的操作`,
  undone: '已撤销',
  wasSafe: (cell) => `当时 ${cell} 是安全的。`,
  wasMine: (cell) => `当时就能确定 ${cell} 是雷。`,
  oneWasMine: '这次双击的格子不可能全都安全。',
  fiftyFifty: (cells) =>
    cells.length === 2
      ? `${cells.join(' 和 ')} 是死猜：两格里有一颗雷，任何数字都分不出是哪一格。`
      : `${cells.join('、')} 是死猜：雷只有两种摆法，任何数字都分不出是哪一种。`,
  sealed: (cells) => `这 ${cells} 格是死猜：别处怎么开都帮不上忙，迟早要猜。`,
  safer: (cell, risk) => `其中最安全的是 ${cell}（踩雷概率 ${risk}）。`,
  wrongFlags: (cells) => `${cells.join('、')} 的旗插错了。`,
  safeInstead: (cell) => `当时可以先点 ${cell}，那里是安全的。`,
  wasScatter: '开局乱点是为了找空，不算失误。',
  wasBest: '这已经是最好的猜法。',
  unsettled: '这一步的计算量超出了上限，所以不作判定。',
  lost: (why) => `这一局输了。${why}`,
  unfinished: '这一局没有扫完。',
  stopsEarly: '对局还没结束，录像就停了，文件可能不完整。',
  wonByLogic: '全凭推理获胜，一次也没有猜。',
  wonUnjudged: (moves) => `这一局赢了，其中 ${moves} 步无法判定。`,
  wonWithLuck: (guesses, needless) => {
    const made = `赢了，有运气成分：猜了 ${guesses} 次`;
    if (guesses === 1) return `${made}，${needless === 0 ? '是不得不猜' : '本来不必猜'}。`;
    return `${made}，${needless === 0 ? '都是不得不猜' : `${needless === guesses ? '每次都' : `其中 ${needless} 次`}不必猜`}。`;
  },
  moveOf: (number, count, what) => `第 ${number}/${count} 步，${what}`,
  questionMark: (cell) => `${cell} 的问号`,
  took: (cause, seconds, travel) => `${cause}：${seconds} 秒${travel ? `，其中移动鼠标 ${travel} 秒` : ''}。`,
  noMistakes: '这一局没有失误。',
  noneWasted: '到这里还没有无效点击。',
  wasted: (left, right, chords) => `到这里的无效点击：左键 ${left} 次，右键 ${right} 次，双击 ${chords} 次。`,
  zini: (zini, played) =>
    `ZiNi 解法：知道雷在哪里的话，点 ${zini} 下就能扫完。${played ? `这一局点了 ${played} 下。` : ''}`,
  legend: (signs) => `下面是每一步之前的棋盘。${signs.join('')}`,
  signs: {
    '@': '@：这一步翻开的格子。',
    S: 'S：安全。',
    M: 'M：雷。',
    G: 'G：最好的猜法。',
    X: 'X：插错的旗。',
    '=': '=：死猜的其余格子。',
  },
  moment: (number, seconds, move) => `第 ${number} 步（${seconds} 秒）${move}`,
  moreMoments: (count) => `还有 ${count} 个关键时刻没有显示；--json 会列出每一步。`,
};
