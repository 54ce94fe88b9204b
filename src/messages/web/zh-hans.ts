import type { WebText } from './en.ts';

export const zhHans: WebText = {
  title: 'Demine：不用猜的扫雷',
  views: { play: '游戏', review: '复盘', analysis: '分析', stats: '统计', learn: '学习' },
  dialogs: { share: '分享这个棋盘', open: '打开棋盘或录像', settings: '设置' },
  close: '关闭',
  cancel: '取消',
  messages: '消息',
  sentence: (words) => `${words}。`,

  minesLeft: '剩余雷数',
  time: '用时',
  solver: '自动',
  daily: '每日',
  dailyOf: (day) => `${day} 的每日棋盘，人人相同`,
  modeIs: (mode) => `模式：${mode}`,
  flagMode: (isOn) => (isOn ? '插旗模式已开启。' : '插旗模式已关闭。'),
  offerLesson: '第一次玩扫雷？两分钟学会',
  mouseTip: '左键翻开，右键插旗，点数字相当于双击，翻开它周围。',
  chosenLogic: '这一局按你在“新游戏”里选的推理要求生成。',
  touchTip: '轻点翻开，长按插旗，双指缩放。',
  assisted: '本局有辅助，不计入纪录。',
  oddsLegend: '数字是有雷的概率（%），打勾表示安全。',
  estimates: '这个局面过于复杂，无法精确计算，概率为估计值。',
  cell: {
    place: (row, column) => `第 ${row} 行第 ${column} 列`,
    risk: (percent) => `有雷概率 ${percent}%`,
    lights: {
      clue: '线索',
      safe: '必定安全',
      mine: '必定是雷',
      guess: '建议',
      move: '选中',
      clash: '矛盾',
      faded: '用不着',
    },
  },

  storageRefused: '浏览器不允许 Demine 保存数据。可以照常游戏，但对局和设置不会保留。',
  storageFull: '浏览器的存储空间已满。可以照常游戏，但腾出空间之前对局不会保留。',
  mayBeCleared:
    '浏览器可能会清除你的对局历史（Safari 七天不打开就会清除）。可在“统计”里导出备份，或把 Demine 添加到主屏幕。',
  updateReady: '新版本已就绪，当前对局会保留。',
  update: '更新',
  notUpdated: '对局无法保存，所以这个标签页没有更新。请在玩完后刷新。',
  fileUnreadable: '无法读取这个文件。它可能是文件夹，或已被移走。',
  failed: '操作没有成功。请检查网络，刷新页面后重试。',
};
