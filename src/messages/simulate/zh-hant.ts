import type { en } from './en.ts';

export const zhHant: typeof en = {
  efforts: { fast: '快速', normal: '普通', deep: '深入' },
  setup: (board, mode, start, effort) => `${board}，${mode}模式，首次點擊 ${start}，${effort}思考`,
  boards: (seed, first, last) => `種子 ${seed}，第 ${first} 至 ${last} 局`,
  result: (wins, games, rate, low, high) =>
    `${games} 局勝 ${wins} 局：${rate}（95% 信賴區間 ${low} 至 ${high}）`,
  cpu: (ms) => `每局 CPU 時間 ${ms} 毫秒`,
  progress: (played, games, rate, left) => `${played}/${games} 局，勝率 ${rate}，還需 ${left}`,
  interrupted: (games, next) =>
    `已提前停止。要下完其餘各局，請用同一種子並加上 --first-game ${next} --games ${games}。`,
  nothingPlayed: '第一局還沒結束就已停止。',
};
