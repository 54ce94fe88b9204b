import type { StorageText } from './en.ts';

export const zhHant: StorageText = {
  notSaving: (cause) => `目前無法儲存。${cause}可以繼續玩，但進度不會保留。`,
  savingAgain: '已恢復儲存，沒有遺失任何進度。',
  savingGamesAgain: '對局已恢復儲存，一局都沒少。設定還是沒能儲存。',
  settingsNotSaved: (cause) => `設定沒能儲存。${cause}結束前仍然有效。`,
  setAside: (path, keptAs) => `${path} 已損毀，已改名為 ${keptAs} 保留。`,
  damaged: (path) => `${path} 已損毀，已略過，檔案保持原樣。`,
  badJson: (line) => `它不是有效的 JSON；請檢查第 ${line} 行附近的逗號、引號和括號。`,
  newer: (path) => `${path} 來自較新版本的 Demine，未作更動；請更新後再使用。`,
  badSetting: (path, field, value) =>
    `設定項目「${field}」不能是 ${value}，已改用預設值；請在 ${path} 中修改。`,
  unknownSetting: (path, field, known) =>
    `沒有「${field}」這個設定項目，它不起作用；請在 ${path} 中修改。可用的有 ${known}。`,
  journalCut: (path, line) => `${path} 的第 ${line} 行已損毀，對局恢復到了這一行之前。`,
  practiceSkipped: (path, count, line) =>
    `${path} 的第 ${line} 行${count > 1 ? `等 ${count} 行` : ''}已損毀，或來自較新版本的 Demine；內容還在，但不計入學習進度。`,
  keptAs: (name) => `原檔案已改名為 ${name} 保留。`,
  oldestFiled: (most, board, date) =>
    `未完成的對局最多保留 ${most} 局，最早的一局（${board}，${date}）已記為放棄。`,
  oldestDropped: (most, board, date) =>
    `未完成的對局最多保留 ${most} 局，最早的一局（${board}，${date}）還沒開過格子，已刪除。`,

  firstBest: '最快時間新紀錄！',
  bestTime: (previous) => `最快時間新紀錄！原紀錄是 ${previous} 秒。`,
  bestRate: '3BV/s 新紀錄！',
  streak: (wins) => `已連勝 ${wins} 局。`,
  unranked: {
    assisted: '這局用了輔助，不列入紀錄。',
    played: '這個棋盤你以前玩過，不列入紀錄。',
    'same-seed': '這個種子你以前玩過，不列入紀錄。',
    shown: '你看過這個棋盤的地雷位置，不列入紀錄。',
    helped: '你之前在這個棋盤上用過輔助，不列入紀錄。',
  },

  readingHistory: '正在讀取歷史紀錄',
  importing: '正在匯入',
  imported: (added, present) => `新增 ${added} 局；另有 ${present} 局已經存在。`,
  updated: (count) => `更新了 ${count} 局後來繼續玩過的對局。`,
  newerGames: (count) => `略過了 ${count} 局來自較新版本 Demine 的對局；請更新後重新匯入。`,
  badLines: (count, first) =>
    `略過了 ${count} 行損毀、超出限制或編號與其他對局衝突的內容，最早在第 ${first} 行。`,
  missing: (count) => `檔案不完整，少了 ${count} 局；請重新匯出。`,
  damagedHistories: (names) => `有問題的檔案：${names}。`,
  stoppedEarly: (count, first) =>
    `${first}${count > 1 ? ` 等 ${count} 個重播` : ' '}在對局結束前就停了，檔案可能不完整。`,
  badFiles: (count) => `有 ${count} 個檔案無法匯入，已略過。`,
  leftOut: (count) => `有 ${count} 局無法讀取，沒有匯出。`,
  exported: (count, path) => `已將 ${count} 局寫入 ${path}。`,
};
