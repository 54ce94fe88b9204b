import type { HistoryText } from './en.ts';

export const zhHans: HistoryText = {
  columns: {
    id: '编号',
    date: '日期',
    board: '棋盘',
    mode: '模式',
    outcome: '结果',
    time: '用时(秒)',
    bbbv: '3BV',
    rate: '3BV/s',
    source: '来源',
  },
  outcomes: { won: '胜利', lost: '失败', abandoned: '放弃' },
  daily: '每日',
  assistedNote: '* 有辅助',
  notRanked: (reason) => `不计入纪录：${reason}`,
  reasons: {
    assisted: '有辅助',
    played: '玩过这个棋盘',
    'same-seed': '玩过这个种子',
    shown: '看过雷位',
    helped: '之前用过辅助',
  },
  imported: '导入的录像',
  importedOf: (player) => `导入的录像：${player}`,
  noMatch: '没有符合条件的对局。',
  noGames: '还没有对局。每一局结束后都会保存在这里。',
  howToOpen: '查看某一局：demine review 编号，或 demine replay 编号。',

  played: (count) => `共 ${count} 局`,
  won: (count, share) => `胜 ${count} 局（${share}）`,
  streak: (now, best) => `连胜 ${now}（最长 ${best}）`,
  best: '最佳',
  average: '平均',
  trend: (wins) => `最近 ${wins} 胜`,
  rankedNote: '连胜、用时和 3BV/s 只统计在没见过的棋盘上无辅助取得的胜局。',
};
