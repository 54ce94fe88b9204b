import type { en } from './en.ts';

export const zhHant: typeof en = {
  first: (cell, risk) => `運氣不好：第一下 ${cell} 就是雷（機率 ${risk}）。`,
  forced: (cell, risk) => `當時沒有安全的格子，${cell} 是不得不猜的（踩雷機率 ${risk}）。`,
  fiftyFifty: (cell, other) => `運氣不好：${cell} 和 ${other} 是死猜，只能二選一（踩雷機率 50%）。`,
  sealed: (cell, risk) => `${cell} 這一片是死猜，遲早要猜（踩雷機率 ${risk}）。`,
  needless: (cell, risk, safe) =>
    `${cell} 本來不必猜（踩雷機率 ${risk}）：${safe ? `${safe} 是安全的` : '當時還有安全的格子'}。`,
  scatter: '這一下是開局找空。',
  blunder: (cell, safe) => `${cell} 一定是雷，從數字就能推出來。${safe ? `當時 ${safe} 是安全的。` : ''}`,
  wrongFlags: (cell, flags, forcedRisk) =>
    `在 ${cell} 雙擊時，${flags.join('、')} 的旗插錯了${forcedRisk ? `；這一步不得不猜（踩雷機率 ${forcedRisk}）` : ''}。`,
  unknown: (cell) => `${cell} 是雷；局面太複雜，無法斷定當時能否推出來。`,
};
