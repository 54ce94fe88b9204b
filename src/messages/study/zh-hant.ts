import type { StudyText } from './en.ts';

export const zhHant: StudyText = {
  position: '局面',
  asText: '文字：0 到 8 為已翻開，點為未翻開，F 為旗子',
  brush: '點擊棋盤的作用',
  ask: '解釋',
  clear: '清空',
  takePicture: '辨識截圖',
  takeGame: '載入目前對局',
  showAnswer: '查看答案',
  noTotal: '地雷總數未知',
  density: '地雷密度（%）',
  continues: '棋盤還向這些方向延伸',
  certain: (safe, mines) => `可以確定：${safe} 個安全格，${mines} 顆地雷`,
  nothingCertain: (isExact) => (isExact ? '沒有能確定的格子' : '沒有找到能確定的格子'),
  riskAt: (cell, risk) => `${cell} 無法確定；有地雷的機率是 ${risk}。`,
  wrongFlags: (cells) => `${cells} 的旗子插錯了，那裡是安全的。`,
  tooManyFlags: (number, cell, flags) => `有旗子插錯了：${cell} 的 ${number} 周圍插了 ${flags} 面旗。`,
  unread: '改好這一處才有答案：',
  estimates: (density) => `沒有用到地雷總數，機率以地雷密度 ${density} 估算。`,
  mayBeCrop: '如果這只是棋盤的一部分，請先說明，否則邊上的數字會導出錯誤的結論。',
  closeSides: '哪一邊是棋盤真正的邊緣，就把那個方向關掉，也許能推出更多。',
  offers: {
    crop: '這只是棋盤的一部分',
    'no-total': '不用地雷總數求解',
    total: (mines) => `就是標準的 ${mines} 顆地雷`,
  },
};
