import type { HistoryText } from './en.ts';

export const zhHant: HistoryText = {
  columns: {
    id: '編號',
    date: '日期',
    board: '棋盤',
    mode: '模式',
    outcome: '結果',
    time: '用時(秒)',
    bbbv: '3BV',
    rate: '3BV/s',
    source: '來源',
  },
  outcomes: { won: '勝利', lost: '失敗', abandoned: '放棄' },
  daily: '每日',
  assistedNote: '* 有輔助',
  notRanked: (reason) => `不列入紀錄：${reason}`,
  reasons: {
    assisted: '有輔助',
    played: '玩過這個棋盤',
    'same-seed': '玩過這個種子',
    shown: '看過地雷位置',
    helped: '之前用過輔助',
  },
  imported: '匯入的錄影',
  importedOf: (player) => `匯入的錄影：${player}`,
  noMatch: '沒有符合條件的對局。',
  noGames: '還沒有對局。每一局結束後都會儲存在這裡。',
  howToOpen: '查看某一局：demine review 編號，或 demine replay 編號。',

  played: (count) => `共 ${count} 局`,
  won: (count, share) => `勝 ${count} 局（${share}）`,
  streak: (now, best) => `連勝 ${now}（最長 ${best}）`,
  best: '最佳',
  average: '平均',
  trend: (wins) => `最近 ${wins} 勝`,
  rankedNote: '連勝、用時和 3BV/s 只統計在沒見過的棋盤上無輔助取得的勝局。',
};
