import type { WebText } from './en.ts';

export const zhHant: WebText = {
  title: 'Demine：不用猜的踩地雷',
  views: { play: '遊戲', review: '覆盤', analysis: '分析', stats: '統計', learn: '學習' },
  dialogs: { share: '分享這個棋盤', open: '開啟棋盤或重播', settings: '設定' },
  close: '關閉',
  cancel: '取消',
  messages: '訊息',
  sentence: (words) => `${words}。`,

  minesLeft: '剩餘地雷',
  time: '用時',
  solver: '自動',
  daily: '每日',
  dailyOf: (day) => `${day} 的每日棋盤，人人相同`,
  modeIs: (mode) => `模式：${mode}`,
  flagMode: (isOn) => (isOn ? '插旗模式已開啟。' : '插旗模式已關閉。'),
  offerLesson: '第一次玩踩地雷？兩分鐘學會',
  mouseTip: '左鍵翻開，右鍵插旗，點數字相當於雙擊，翻開它周圍。',
  chosenLogic: '這一局依你在「新遊戲」裡選的推理要求產生。',
  touchTip: '輕點翻開，長按插旗，雙指縮放。',
  assisted: '本局有輔助，不列入紀錄。',
  oddsLegend: '數字是有地雷的機率（%），打勾表示安全。',
  estimates: '這個局面過於複雜，無法精確計算，機率為估計值。',
  cell: {
    place: (row, column) => `第 ${row} 列第 ${column} 欄`,
    risk: (percent) => `地雷機率 ${percent}%`,
    lights: {
      clue: '線索',
      safe: '必定安全',
      mine: '必定是地雷',
      guess: '建議',
      move: '選取',
      clash: '矛盾',
      faded: '用不到',
    },
  },

  storageRefused: '瀏覽器不允許 Demine 儲存資料。可以照常遊戲，但對局和設定不會保留。',
  storageFull: '瀏覽器的儲存空間已滿。可以照常遊戲，但騰出空間之前對局不會保留。',
  mayBeCleared:
    '瀏覽器可能會清除你的對局歷史（Safari 七天沒開就會清除）。可在「統計」裡匯出備份，或把 Demine 加入主畫面。',
  updateReady: '新版本已就緒，目前的對局會保留。',
  update: '更新',
  notUpdated: '對局無法儲存，所以這個分頁沒有更新。請在玩完後重新整理。',
  fileUnreadable: '無法讀取這個檔案。它可能是資料夾，或已被移走。',
  failed: '操作沒有成功。請檢查網路，重新整理頁面後再試。',
};
