import type { CoachText } from './en.ts';

export const zhHans: CoachText = {
  title: '教练',
  basis: (games, time) => `根据 ${games} 局、共 ${time} 的无辅助操作。`,
  noGames: '还没有对局可以分析。先玩几局，或者导入你的录像。',
  tooFew: (more) => `局数太少，分不清是弱项还是偶然。再玩或导入 ${more} 局吧。`,
  nothingFound: '没有哪一项明显更慢或更容易出错。局数多了，才看得出更小的差别。',
  findings: '最值得练的',
  slow: (cost, move, pace) => `每局在这里多花 ${cost} 秒：它要想 ${move} 秒，而单个数字只要 ${pace} 秒。`,
  slowSingles: (cost, move, pace) =>
    `每局在这里多花 ${cost} 秒：单个数字要想 ${move} 秒，定式反而只要 ${pace} 秒。`,
  faulty: (mistakes, losses) =>
    `有 ${mistakes} 次没看出来，结果去猜或点了雷${losses > 0 ? `，因此输了 ${losses} 局` : ''}。`,
  trends: {
    faster: (from, to) => `正在变快：从 ${from} 秒到 ${to} 秒。`,
    slower: (from, to) => `正在变慢：从 ${from} 秒到 ${to} 秒。`,
  },
  sincePractice: {
    faster: (from, to) => `练过之后，实战里变快了：从 ${from} 秒到 ${to} 秒。`,
    slower: (from, to) => `练过之后，实战里变慢了：从 ${from} 秒到 ${to} 秒。`,
    steady: (from, to) => `练过之后，实战里从 ${from} 秒变成 ${to} 秒，还可能只是波动。`,
  },
  wait: (seconds, at) => `${at} 处卡了 ${seconds} 秒`,
  mistake: (at) => `${at} 处失误`,
  goOn: '分析我的对局',
  practise: '去练习',
  lesson: '看教程',
  table: '时间花在哪里',
  columns: {
    skill: '技巧',
    moves: '每局次数',
    share: '时间占比',
    median: '中位秒数',
    cost: '多花秒数',
    mistakes: '失误',
    losses: '输局',
    trend: '趋势',
  },
  directions: { faster: '变快', slower: '变慢', steady: '持平' },
  legend: '多花秒数：每局比你判断单个数字多用的思考时间。失误记在本来能避免它的技巧上。',
  sources: { all: '全部对局', demine: '在 Demine 玩的', imported: '导入的' },
  askChoice: '输入序号打开，0 返回：',
};
