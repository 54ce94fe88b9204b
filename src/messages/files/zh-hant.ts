import type { FilesText } from './en.ts';

export const zhHant: FilesText = {
  labels: {
    file: '檔案',
    format: '格式',
    board: '棋盤',
    bbbv: '3BV',
    openings: '空',
    islands: '島',
    zini: 'ZiNi',
    outcome: '結果',
    time: '用時（秒）',
    speed: '3BV/s',
    clicks: '點擊數',
    efficiency: '效率',
    player: '玩家',
    date: '日期',
  },
  kinds: { layout: '佈局', position: '局面', replay: '重播' },
  outcomes: { won: '勝', lost: '負', unfinished: '未完成' },
  progress: (done, total) => `已讀取 ${done}/${total} 個檔案`,
  failures: (failed, total) => `${total} 個檔案中有 ${failed} 個無法讀取。`,
  onlyFirst: '檔案中不只一項內容；只轉換了第一項。',
  leftOut: {
    start: '這種格式不儲存起點，因此沒有寫入起點。',
    moves: '這種格式只儲存棋盤，因此沒有寫入操作。',
    undone: '這種格式不支援復原，因此沒有寫入已復原的操作。',
    'after-loss': '這種格式不支援復原，因此對局在第一次踩到地雷時結束。',
    help: '這種格式記不了提示等輔助，所以這一局標為 UPK（已知局面）。',
    'free-start': '這種格式沒有起點，所以起點寫成了第一下點擊，這一局標為 UPK（已知局面）。',
  },
};
