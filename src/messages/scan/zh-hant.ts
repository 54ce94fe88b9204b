import type { ScanText } from './en.ts';

export const zhHant: ScanText = {
  read: (size) => `從圖片中辨識出 ${size} 的棋盤。`,
  assumed: (mines) => `地雷總數 ${mines} 是依尺寸推定的。`,
  unknown: '地雷總數未知。',
  cut: (sides) => `棋盤的${sides}邊沒有截完整。`,
  lost: '圖中已亮出地雷，這局已經結束；這些地雷視為旗子。',
  doubtful: (cells, count) =>
    `${count === 1 ? '這一格' : '這些格子'}可能認錯了，請先核對再看答案：${cells}。`,
  giveTotal: '可以用 --mines 指定地雷總數。',
  giveGrid: '如果確實有棋盤，請用 --width 和 --height 給出欄數和列數，用 --box 給出位置。',
  page: {
    title: '求解截圖',
    invitation: '在別的踩地雷裡卡關了？把截圖貼上或拖到這裡，也可以選擇圖片。圖片不會離開你的裝置。',
    pick: '選擇圖片',
    pickAnother: '換一張圖',
    overlay: '圖片和每一格的辨識結果。用方向鍵選擇格子。',
    palette: '這一格實際是',
    tapToCorrect: '每格角落是辨識結果，點一格即可更正。',
    readAs: (cell, face, isDoubtful) =>
      `${cell} 辨識為：${face}。${isDoubtful ? '請確認，或選出正確的。' : '如果不對，請選出正確的。'}`,
    doubts: (count) => `有 ${count} 格需要核對`,
    howToCheck: '有橘色圓圈的格子可能認錯了。',
    nextDoubt: '核對下一格',
    confirmAll: '全都沒錯',
    legend: '綠色實線框是安全格，紅色虛線框是地雷。',
    solve: '查看推理',
    total: '地雷總數',
    assumedTotal: '地雷總數（推定）',
    unknownTotal: '未知',
    lookAlikes: (count) => `同時更正長得一樣的格子${count > 0 ? `（${count} 格）` : ''}`,
    place: '手動框選棋盤',
    placing: '把兩個圓圈拖到棋盤的角落，再填寫棋盤大小。',
    corners: { first: '左上角，可用方向鍵移動', last: '右下角，可用方向鍵移動' },
    badLines: (most) => `邊長須為 1 到 ${most} 格。`,
    readPlaced: '依此辨識',
  },
};
