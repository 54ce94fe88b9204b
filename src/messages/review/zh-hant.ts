import type { en } from './en.ts';

export const zhHant: typeof en = {
  verdicts: {
    first: '第一下',
    proven: '可判安全',
    blunder: '失誤',
    'forced-guess': '不得不猜',
    'needless-guess': '多餘的猜雷',
    unknown: '無法判定',
  },
  actions: {
    open: (cell) => `翻開 ${cell}`,
    chord: (cell) => `雙擊 ${cell}`,
    flag: (cell) => `標雷 ${cell}`,
    unflag: (cell) => `取消標雷 ${cell}`,
  },
  causes: {
    flagging: '標雷',
    wasted: '無效點擊',
    opening: '開局',
    idle: '最後一次點擊之後',
    unknown: '未能判定',
  },
  colon: '：',
  risk: (risk) => `踩雷機率 ${risk}`,
  estimatedRisk: (risk) => `踩雷機率約 ${risk}`,
  hitMine: '踩到了雷',
  scatter: '開局找空',
  bySolver: '由求解器代走',
  undoing: (cell) => `復原 ${cell} 的操作`,
  undone: '已復原',
  wasSafe: (cell) => `當時 ${cell} 是安全的。`,
  wasMine: (cell) => `當時就能確定 ${cell} 是雷。`,
  oneWasMine: '這次雙擊的格子不可能全都安全。',
  fiftyFifty: (cells) =>
    cells.length === 2
      ? `${cells.join(' 和 ')} 是死猜：兩格裡有一顆雷，任何數字都分不出是哪一格。`
      : `${cells.join('、')} 是死猜：雷只有兩種擺法，任何數字都分不出是哪一種。`,
  sealed: (cells) => `這 ${cells} 格是死猜：別處怎麼開都幫不上忙，遲早要猜。`,
  safer: (cell, risk) => `其中最安全的是 ${cell}（踩雷機率 ${risk}）。`,
  wrongFlags: (cells) => `${cells.join('、')} 的旗插錯了。`,
  safeInstead: (cell) => `當時可以先點 ${cell}，那裡是安全的。`,
  wasScatter: '開局亂點是為了找空，不算失誤。',
  wasBest: '這已經是最好的猜法。',
  unsettled: '這一步的計算量超出了上限，所以不作判定。',
  lost: (why) => `這一局輸了。${why}`,
  unfinished: '這一局沒有過關。',
  stopsEarly: '對局還沒結束，錄影就停了，檔案可能不完整。',
  wonByLogic: '全憑推理獲勝，一次也沒有猜。',
  wonUnjudged: (moves) => `這一局贏了，其中 ${moves} 步無法判定。`,
  wonWithLuck: (guesses, needless) => {
    const made = `贏了，有運氣成分：猜了 ${guesses} 次`;
    if (guesses === 1) return `${made}，${needless === 0 ? '是不得不猜' : '本來不必猜'}。`;
    return `${made}，${needless === 0 ? '都是不得不猜' : `${needless === guesses ? '每次都' : `其中 ${needless} 次`}不必猜`}。`;
  },
  moveOf: (number, count, what) => `第 ${number}/${count} 步，${what}`,
  questionMark: (cell) => `${cell} 的問號`,
  took: (cause, seconds, travel) => `${cause}：${seconds} 秒${travel ? `，其中移動滑鼠 ${travel} 秒` : ''}。`,
  noMistakes: '這一局沒有失誤。',
  noneWasted: '到這裡還沒有無效點擊。',
  wasted: (left, right, chords) => `到這裡的無效點擊：左鍵 ${left} 次，右鍵 ${right} 次，雙擊 ${chords} 次。`,
  zini: (zini, played) =>
    `ZiNi 解法：知道雷在哪裡的話，點 ${zini} 下就能過關。${played ? `這一局點了 ${played} 下。` : ''}`,
  legend: (signs) => `下面是每一步之前的棋盤。${signs.join('')}`,
  signs: {
    '@': '@：這一步翻開的格子。',
    S: 'S：安全。',
    M: 'M：雷。',
    G: 'G：最好的猜法。',
    X: 'X：插錯的旗。',
    '=': '=：死猜的其餘格子。',
  },
  moment: (number, seconds, move) => `第 ${number} 步（${seconds} 秒）${move}`,
  moreMoments: (count) => `還有 ${count} 個關鍵時刻沒有顯示；--json 會列出每一步。`,
};
