import type { en } from './en.ts';

export const zhHans: typeof en = {
  first: (cell, risk) => `运气不好：第一下 ${cell} 就是雷（概率 ${risk}）。`,
  forced: (cell, risk) => `当时没有安全的格子，${cell} 是不得不猜的（踩雷概率 ${risk}）。`,
  fiftyFifty: (cell, other) => `运气不好：${cell} 和 ${other} 是死猜，只能二选一（踩雷概率 50%）。`,
  sealed: (cell, risk) => `${cell} 这一片是死猜，迟早要猜（踩雷概率 ${risk}）。`,
  needless: (cell, risk, safe) =>
    `${cell} 本来不必猜（踩雷概率 ${risk}）：${safe ? `${safe} 是安全的` : '当时还有安全的格子'}。`,
  scatter: '这一下是开局找空。',
  blunder: (cell, safe) => `${cell} 一定是雷，从数字就能推出来。${safe ? `当时 ${safe} 是安全的。` : ''}`,
  wrongFlags: (cell, flags, forcedRisk) =>
    `在 ${cell} 双击时，${flags.join('、')} 的旗插错了${forcedRisk ? `；这一步不得不猜（踩雷概率 ${forcedRisk}）` : ''}。`,
  unknown: (cell) => `${cell} 是雷；局面太复杂，无法断定当时能否推出来。`,
};
