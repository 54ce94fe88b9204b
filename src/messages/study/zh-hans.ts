import type { StudyText } from './en.ts';

export const zhHans: StudyText = {
  position: '局面',
  asText: '文本：0 到 8 为已翻开，点为未翻开，F 为旗',
  brush: '点击棋盘的作用',
  ask: '解释',
  clear: '清空',
  takePicture: '识别截图',
  takeGame: '载入当前对局',
  showAnswer: '查看答案',
  noTotal: '总雷数未知',
  density: '雷密度（%）',
  continues: '棋盘还向这些方向延伸',
  certain: (safe, mines) => `可以确定：${safe} 个安全格，${mines} 颗雷`,
  nothingCertain: (isExact) => (isExact ? '没有能确定的格子' : '没有找到能确定的格子'),
  riskAt: (cell, risk) => `${cell} 无法确定；有雷的概率是 ${risk}。`,
  wrongFlags: (cells) => `${cells} 的旗插错了，那里是安全的。`,
  tooManyFlags: (number, cell, flags) => `有旗插错了：${cell} 的 ${number} 周围插了 ${flags} 面旗。`,
  unread: '改好这一处才有答案：',
  estimates: (density) => `没有用到总雷数，概率按雷密度 ${density} 估算。`,
  mayBeCrop: '如果这只是棋盘的一部分，请先说明，否则边上的数字会导出错误的结论。',
  closeSides: '哪一边是棋盘真正的边缘，就把那个方向关掉，也许能推出更多。',
  offers: {
    crop: '这只是棋盘的一部分',
    'no-total': '不用总雷数求解',
    total: (mines) => `就是标准的 ${mines} 颗雷`,
  },
};
