import type { StorageText } from './en.ts';

export const zhHans: StorageText = {
  notSaving: (cause) => `目前无法保存。${cause}可以继续玩，但进度不会保留。`,
  savingAgain: '已恢复保存，没有丢失任何进度。',
  savingGamesAgain: '对局已恢复保存，一局都没丢。设置还是没能保存。',
  settingsNotSaved: (cause) => `设置没能保存。${cause}退出前仍然有效。`,
  setAside: (path, keptAs) => `${path} 已损坏，已改名为 ${keptAs} 保留。`,
  damaged: (path) => `${path} 已损坏，已跳过，文件保持原样。`,
  badJson: (line) => `它不是有效的 JSON；请检查第 ${line} 行附近的逗号、引号和括号。`,
  newer: (path) => `${path} 来自更新版本的 Demine，未作改动；请升级后再使用。`,
  badSetting: (path, field, value) => `设置项“${field}”不能是 ${value}，已改用默认值；请在 ${path} 中修改。`,
  unknownSetting: (path, field, known) =>
    `没有“${field}”这个设置项，它不起作用；请在 ${path} 中修改。可用的有 ${known}。`,
  journalCut: (path, line) => `${path} 的第 ${line} 行已损坏，对局恢复到了这一行之前。`,
  practiceSkipped: (path, count, line) =>
    `${path} 的第 ${line} 行${count > 1 ? `等 ${count} 行` : ''}已损坏，或来自更新版本的 Demine；内容还在，但不计入学习进度。`,
  keptAs: (name) => `原文件已改名为 ${name} 保留。`,
  oldestFiled: (most, board, date) =>
    `未完成的对局最多保留 ${most} 局，最早的一局（${board}，${date}）已记为放弃。`,
  oldestDropped: (most, board, date) =>
    `未完成的对局最多保留 ${most} 局，最早的一局（${board}，${date}）还没开过格子，已删除。`,

  firstBest: '最快时间新纪录！',
  bestTime: (previous) => `最快时间新纪录！原纪录是 ${previous} 秒。`,
  bestRate: '3BV/s 新纪录！',
  streak: (wins) => `已连胜 ${wins} 局。`,
  unranked: {
    assisted: '这局用了辅助，不计入纪录。',
    played: '这个棋盘你以前玩过，不计入纪录。',
    'same-seed': '这个种子你以前玩过，不计入纪录。',
    shown: '你看过这个棋盘的雷位，不计入纪录。',
    helped: '你之前在这个棋盘上用过辅助，不计入纪录。',
  },

  readingHistory: '正在读取历史记录',
  importing: '正在导入',
  imported: (added, present) => `新增 ${added} 局；另有 ${present} 局已经存在。`,
  updated: (count) => `更新了 ${count} 局后来继续玩过的对局。`,
  newerGames: (count) => `跳过了 ${count} 局来自更新版本 Demine 的对局；请升级后重新导入。`,
  badLines: (count, first) =>
    `跳过了 ${count} 行损坏、超出限制或编号与其他对局冲突的内容，最早在第 ${first} 行。`,
  missing: (count) => `文件不完整，少了 ${count} 局；请重新导出。`,
  damagedHistories: (names) => `有问题的文件：${names}。`,
  stoppedEarly: (count, first) =>
    `${first}${count > 1 ? ` 等 ${count} 个录像` : ' '}在对局结束前就停了，文件可能不完整。`,
  badFiles: (count) => `有 ${count} 个文件无法导入，已跳过。`,
  leftOut: (count) => `有 ${count} 局无法读取，没有导出。`,
  exported: (count, path) => `已将 ${count} 局写入 ${path}。`,
};
