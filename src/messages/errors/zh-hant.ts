import type { Place } from '../../core/errors.ts';
import { printable } from '../../core/printable.ts';
import { boardLabel, cellLabel, excerpt, sizeLabel } from '../figures.ts';
import type { ErrorText } from './en.ts';
import { HEADER_EXAMPLES } from './wording.ts';

const at = ({ line, column }: Place): string => `第 ${line} 行第 ${column} 個字元`;

const SYMBOLS = {
  layout: '佈局中；請用 * 表示地雷，用 . 表示安全格',
  position: '局面中；請用 0 到 8 表示已翻開的格子，用 . 表示未翻開，用 F 表示旗子',
};

const EXPECTED = {
  object: '物件',
  string: '字串',
  number: '有限的數字',
  list: '陣列',
  bytes: ' Uint8Array 或 ArrayBuffer',
  function: '函式',
  error: ' DemineError',
};

const CODE_FAULTS = {
  shape: '這不是分享碼；請從開頭的 D 起完整複製。',
  checksum: '分享碼已損毀或不完整（檢查碼不符）；請重新複製。',
  newer: '這個分享碼來自較新版本的 Demine；請更新後再開啟。',
};

const REASONS: Record<string, string> = {
  ENOENT: '檔案或資料夾不存在',
  EISDIR: '這是一個資料夾',
  ENOTDIR: '路徑中有一段不是資料夾',
  EACCES: '沒有權限',
  EPERM: '沒有權限',
  EROFS: '磁碟是唯讀的',
  ENOSPC: '磁碟已滿',
  EDQUOT: '磁碟配額已用完',
  EFBIG: '檔案會超出系統允許的大小',
  EBUSY: '另一個程式正在使用它',
  EEXIST: '這個位置已被其他檔案佔用',
  EIO: '裝置回報了錯誤',
  ENAMETOOLONG: '名稱太長',
};

export const zhHant: ErrorText = {
  'bad-side': ({ side, value, most }) =>
    `${side === 'width' ? '寬度' : '高度'}必須是 1 到 ${most} 的整數，不能是「${excerpt(value)}」。`,
  'bad-mines': ({ width, height, value, most }) =>
    `${width}×${height} 的棋盤可放 0 到 ${most} 顆地雷，不能是「${excerpt(value)}」。`,
  'bad-density': ({ value }) => `密度必須小於 1，寫法如 1/6、0.2 或 20%，不能是「${excerpt(value)}」。`,
  'bad-day': ({ value }) => `日期的寫法應如 2026-03-01，不能是「${excerpt(value)}」。`,
  'bad-choice': ({ name, value, choices }) =>
    `${name} 只能是 ${choices.join('、')} 之一，不能是「${excerpt(value)}」。`,
  'bad-cells': ({ width, height, mines, kind }) =>
    kind === 'layout'
      ? `佈局的 mineAt 必須是由 ${width * height} 個 0 或 1 組成的 Uint8Array，其中 ${mines} 個是 1；可用 makeLayout 建立。`
      : `局面的 cells 必須是含 ${width * height} 個值的 Uint8Array，每個值是 0 到 8、HIDDEN、FLAG 或 QUESTION；可用 parsePosition 建立。`,
  'bad-argument': ({ name, expected, found }) =>
    `${name} 必須是${EXPECTED[expected]}，傳入的型別卻是 ${found}。`,
  'off-board': ({ width, height, cell }) =>
    `${cellLabel(cell)} 在棋盤之外：列是 1 到 ${height}，欄是 1 到 ${width}。`,
  'start-on-mine': ({ cell }) => `起點 ${cellLabel(cell)} 是地雷；請指定一個安全格，或不指定起點。`,
  'mode-limit': ({ width, height, mines, mode, start, most }) =>
    `從 ${cellLabel(start)} 開局時，${mode} 模式在 ${width}×${height} 上最多放 ${most} 顆地雷，放不下 ${mines} 顆；請減少地雷，或換一個起點或模式。`,
  'no-board-found': (board) =>
    `找不到 ${boardLabel(board)} 的無猜棋盤${board.logic === 'any' ? '' : `（--logic ${board.logic}）`}；請減少地雷、換一個起點，或使用 --mode opening。`,
  'no-board-needs': (board) =>
    `找不到必須用到 ${board.skill} 的 ${boardLabel(board)} 棋盤；請換一個大小、地雷數或技巧。`,
  'needs-more-logic': ({ skill, logic }) =>
    `技巧 ${skill} 超出了推理上限 ${logic}；請放寬上限，或選一個簡單些的技巧。`,
  'clues-clash': ({ clues, ...size }) =>
    clues.length === 1
      ? `沒有任何佈局符合這個 ${sizeLabel(size)} 的局面：${cellLabel(clues[0])} 的數字比它周圍未翻開的格子還多。`
      : `沒有任何佈局符合這個 ${sizeLabel(size)} 的局面：${clues.map(cellLabel).join('、')} 的數字互相矛盾。`,
  'mine-total': ({ mines, least, most, ...size }) =>
    `地雷總數為 ${mines} 時沒有任何佈局符合這個 ${sizeLabel(size)} 的局面：這些數字只允許 ${least === most ? least : `${least} 到 ${most}`} 顆地雷${mines > least && mines < most ? '中的某些數目' : ''}。`,
  'false-certainty': ({ cell, game }) => `第 ${game} 局中，${cellLabel(cell)} 被判定為安全，卻是地雷。`,
  'bad-strategy': ({ game, value }) =>
    `第 ${game} 局中，策略傳回了 ${excerpt(value)}。它必須傳回一個未翻開格子的索引，或一個至少含有一個未翻開格子的清單。`,
  cancelled: () => '已取消。',

  'no-grid': () => '找不到棋盤；佈局的每一列由 * 和 . 組成，局面的每一列由數字、. 和 F 組成。',
  'bad-character': (fault) =>
    `${at(fault)}：「${excerpt(fault.character)}」不能出現在${SYMBOLS[fault.kind]}。`,
  'empty-cell': (place) => `${at(place)}：有一格是空的；請補上，沒有內容就填 . 。`,
  'ragged-row': (fault) =>
    `${at(fault)}：這一列有 ${fault.found} 格，第一列卻有 ${fault.expected} 格；請讓各列一樣長。`,
  'bad-header': (fault) =>
    `${at(fault)}：「${fault.name}:」後面不能是「${excerpt(fault.value)}」；請寫成「${HEADER_EXAMPLES[fault.name]}」的樣子。`,
  'count-disagrees': (fault) =>
    `${at(fault)}：地雷數寫的是 ${fault.stated}，棋盤上卻有 ${fault.found} 顆；請改正其中之一。`,
  'bad-start': (fault) =>
    `${at(fault)}：起點 ${cellLabel(fault.cell)} ${fault.fault === 'mine' ? '是地雷' : '在棋盤之外'}；請指定一個安全格，先列後欄。`,
  'no-mine-total': () => '局面沒有給出地雷總數；請加一行「mines: 10」或「mines: unknown」，或使用 --mines。',
  'partial-grid': (place) => `${at(place)}：貼上的內容只是棋盤的一部分；請貼上整個棋盤。`,
  'long-line': ({ line, most }) =>
    `第 ${line} 行超過了 ${most} 個字元，不可能是棋盤的一行；請為棋盤的每一行換行。`,
  'two-readings': ({ signs: [one, other] }) =>
    `分不清「${one}」和「${other}」哪個是未翻開的格子，哪個是空格；請把空格寫成 0。`,
  'several-grids': ({ line }) => `第 ${line} 行：這裡開始了第二個棋盤；請一次只給一個。`,
  'bad-json': (place) => `${at(place)}：不是有效的 JSON；請檢查括號、逗號和引號。`,
  'bad-field': ({ line, field }) =>
    `第 ${line} 行：欄位「${excerpt(field)}」缺少或型別不對；記錄形如 {"mines":1,"rows":["1.",".."]}。`,
  'field-disagrees': ({ line, field, stated, found }) =>
    `第 ${line} 行：「${field}」寫的是 ${stated}，按各列算卻是 ${found}；請改正其中之一。`,
  'bad-code': ({ fault }) => CODE_FAULTS[fault],
  'too-large': ({ mostMiB }) => `輸入超過了 ${mostMiB} MiB 的上限。`,

  'cannot-read': ({ path, reason }) =>
    `無法讀取 ${excerpt(path, 200)}：${REASONS[reason] ?? printable(reason)}。`,
  'cannot-write': ({ path, reason }) =>
    `無法寫入 ${excerpt(path, 200)}：${REASONS[reason] ?? printable(reason)}。`,
  'cannot-listen': ({ port, reason }) =>
    reason === 'EADDRINUSE'
      ? `連接埠 ${port} 已被占用。如果 Demine 已在那裡執行，請開啟 http://127.0.0.1:${port}/；否則請用 --port 換一個連接埠（瀏覽器依連接埠分開儲存對局）。`
      : `無法在連接埠 ${port} 上提供服務：${REASONS[reason] ?? printable(reason)}；請用 --port 換一個連接埠。`,
  'bad-number': ({ option, value, least, most }) =>
    `${option} 需要 ${least} 到 ${most} 的整數，不能是「${excerpt(value)}」。`,
  'bad-seconds': ({ value }) => `用時要寫成秒數，如 45.5，不能是「${excerpt(value)}」。`,
  'bad-cell': ({ option, value }) => `${option} 需要列和欄，如 3,5，不能是「${excerpt(value)}」。`,
  'options-conflict': ({ first, second }) => `${first} 和 ${second} 不能同時使用；請去掉其中一個。`,
  'option-needs': ({ option, needs }) => `${option} 需要和 ${needs} 一起使用。`,
  'bad-history': ({ fault }) =>
    fault === 'newer'
      ? '這份歷史紀錄來自較新版本的 Demine；請更新後再匯入。'
      : '這不是匯出的歷史紀錄；請用「demine history --export 檔案」或在瀏覽器版中匯出。',
  'no-last-game': () => '還沒有已結束的對局；請先玩一局，或指定一個重播檔。',
  'no-such-game': ({ value }) =>
    `「${excerpt(value, 200)}」既不是檔案，也不是歷史紀錄中的對局；用「demine history」可以查看編號。`,
  'ambiguous-game': ({ value, ids }) =>
    `不只一局的編號以「${excerpt(value)}」開頭，例如 ${ids.join(' 和 ')}；請多輸入幾位。`,
};
