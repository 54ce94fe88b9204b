import type { en } from './en.ts';

export const zhHant: typeof en = {
  efforts: { fast: '快速思考', normal: '普通思考', deep: '深入思考' },
  bot: (command) => `機器人「${command}」`,
  setup: (board, mode, start, player) => `${board}，${mode}模式，首次點擊 ${start}，${player}`,
  boards: (seed, first, last) => `種子 ${seed}，第 ${first} 至 ${last} 局`,
  result: (wins, games, rate, low, high) =>
    `${games} 局勝 ${wins} 局：${rate}（95% 信賴區間 ${low} 至 ${high}）`,
  cpu: (ms) => `每局 CPU 時間 ${ms} 毫秒`,
  rival: (player, wins, rate) => `對手（${player}）勝 ${wins} 局：${rate}`,
  wonAlone: (ours, theirs) => `己方勝而對手負 ${ours} 局，己方負而對手勝 ${theirs} 局`,
  difference: (points, low, high, verdict) =>
    `勝率差 ${points} 個百分點（95% 信賴區間 ${low} 至 ${high}）：${verdict}`,
  verdicts: { better: '強於對手', worse: '弱於對手', unclear: '可能只是運氣' },
  ending: (won, guesses) => `${won ? '勝' : '負'}，猜了 ${guesses} 次`,
  pairing: (game, ours, theirs) => `第 ${game} 局：${ours}${theirs ? `；對手${theirs}` : ''}`,
  saved: (replays, folder) => `已在 ${folder} 儲存 ${replays} 個重播檔`,
  progress: (played, games, rate, left) => `${played}/${games} 局，勝率 ${rate}，還需 ${left}`,
  interrupted: (games, next) =>
    `已提前停止。要下完其餘各局，請用同一種子並加上 --first-game ${next} --games ${games}。`,
  failedAfter: (games, seed) => `種子為 ${seed} 的模擬在下完 ${games} 局後停止。`,
  nothingPlayed: '第一局還沒結束就已停止。',
};
