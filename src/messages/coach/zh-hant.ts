import type { CoachText } from './en.ts';

export const zhHant: CoachText = {
  title: '教練',
  basis: (games, time) => `根據 ${games} 局、共 ${time} 的無輔助操作。`,
  noGames: '還沒有對局可以分析。先玩幾局，或是匯入你的重播。',
  tooFew: (more) => `局數太少，分不出是弱點還是巧合。再玩或匯入 ${more} 局吧。`,
  nothingFound: '沒有哪一項明顯比較慢或容易出錯。局數多了，才看得出更小的差別。',
  findings: '最值得練的',
  slow: (cost, move, pace) => `每局在這裡多花 ${cost} 秒：它要想 ${move} 秒，而單一數字只要 ${pace} 秒。`,
  slowSingles: (cost, move, pace) =>
    `每局在這裡多花 ${cost} 秒：單一數字要想 ${move} 秒，定式反而只要 ${pace} 秒。`,
  faulty: (mistakes, losses) =>
    `有 ${mistakes} 次沒看出來，結果去猜或踩了地雷${losses > 0 ? `，因此輸了 ${losses} 局` : ''}。`,
  trends: {
    faster: (from, to) => `正在變快：從 ${from} 秒到 ${to} 秒。`,
    slower: (from, to) => `正在變慢：從 ${from} 秒到 ${to} 秒。`,
  },
  sincePractice: {
    faster: (from, to) => `練過之後，實戰變快了：從 ${from} 秒到 ${to} 秒。`,
    slower: (from, to) => `練過之後，實戰變慢了：從 ${from} 秒到 ${to} 秒。`,
    steady: (from, to) => `練過之後，實戰從 ${from} 秒變成 ${to} 秒，還可能只是起伏。`,
  },
  wait: (seconds, at) => `${at} 處卡了 ${seconds} 秒`,
  mistake: (at) => `${at} 處失誤`,
  goOn: '分析我的對局',
  practise: '去練習',
  lesson: '看教學',
  table: '時間花在哪裡',
  columns: {
    skill: '技巧',
    moves: '每局次數',
    share: '時間占比',
    median: '中位秒數',
    cost: '多花秒數',
    mistakes: '失誤',
    losses: '敗局',
    trend: '趨勢',
  },
  directions: { faster: '變快', slower: '變慢', steady: '持平' },
  legend: '多花秒數：每局比你判斷單一數字多用的思考時間。失誤記在原本能避免它的技巧上。',
  sources: { all: '全部對局', demine: '在 Demine 玩的', imported: '匯入的' },
  askChoice: '輸入編號開啟，0 返回：',
};
