import type { en } from './en.ts';

export const zhHans: typeof en = {
  efforts: { fast: '快速思考', normal: '普通思考', deep: '深入思考' },
  bot: (command) => `机器人“${command}”`,
  setup: (board, mode, start, player) => `${board}，${mode}模式，首次点击 ${start}，${player}`,
  boards: (seed, first, last) => `种子 ${seed}，第 ${first} 至 ${last} 局`,
  result: (wins, games, rate, low, high) =>
    `${games} 局胜 ${wins} 局：${rate}（95% 置信区间 ${low} 至 ${high}）`,
  cpu: (ms) => `每局 CPU 时间 ${ms} 毫秒`,
  rival: (player, wins, rate) => `对手（${player}）胜 ${wins} 局：${rate}`,
  wonAlone: (ours, theirs) => `己方胜而对手负 ${ours} 局，己方负而对手胜 ${theirs} 局`,
  difference: (points, low, high, verdict) =>
    `胜率差 ${points} 个百分点（95% 置信区间 ${low} 至 ${high}）：${verdict}`,
  verdicts: { better: '强于对手', worse: '弱于对手', unclear: '可能只是运气' },
  ending: (won, guesses) => `${won ? '胜' : '负'}，猜了 ${guesses} 次`,
  pairing: (game, ours, theirs) => `第 ${game} 局：${ours}${theirs ? `；对手${theirs}` : ''}`,
  saved: (replays, folder) => `已在 ${folder} 保存 ${replays} 个录像`,
  progress: (played, games, rate, left) => `${played}/${games} 局，胜率 ${rate}，还需 ${left}`,
  interrupted: (games, next) =>
    `已提前停止。要下完其余各局，请用同一种子并加上 --first-game ${next} --games ${games}。`,
  failedAfter: (games, seed) => `种子为 ${seed} 的模拟在下完 ${games} 局后停止。`,
  nothingPlayed: '第一局还没结束就已停止。',
};
