import type { FilePlace } from '../../core/file-errors.ts';
import { excerpt } from '../figures.ts';
import type { FaultText, FileErrorText } from './en.ts';
import { formatLabel } from './format-label.ts';

function at(place: FilePlace): string {
  if ('byte' in place) return `第 ${place.byte} 個位元組`;
  return 'line' in place ? `第 ${place.line} 行` : `欄位「${excerpt(place.field)}」`;
}

const FAULTS: FaultText = {
  signature: (value) => `檔案不是以「${value}」開頭`,
  board: (value) => `${value} 不是可以玩的棋盤（邊長須為 1 到 1000，且至少有一個安全格）`,
  'mine-off-board': (value) => `位於 ${value} 的地雷在棋盤之外`,
  'mine-repeated': (value) => `位於 ${value} 的地雷出現了兩次`,
  'mine-count': (value) => `棋盤上的地雷數與檔頭所寫的 ${value} 不符`,
  'row-length': (value) => `這一列不是 ${value} 格`,
  'extra-row': (value) => `行數比檔頭寫的 ${value} 行多`,
  character: (value) => `「${value}」不能出現在棋盤中`,
  start: (value) => `起點 ${value} 是地雷或在棋盤之外`,
  value: (value) => `值 ${value} 不正確`,
  missing: (value) => `缺少「${value}」`,
  event: (value) => `「${value}」不是這裡可能出現的事件`,
  'time-backwards': (value) => `時間倒退了 ${value} 毫秒`,
  syntax: (value) => `無法解析「${value}」`,
  'extra-data': (value) => `結尾之後還有長度為 ${value} 的多餘內容`,
};

const KINDS = { layout: '佈局', position: '局面', replay: '重播' };

const WANTED = {
  layout: '沒有給出所有地雷的位置；請提供佈局或重播',
  position: '沒有可供推理的已翻開格子；請提供局面，或帶起點的佈局',
  replay: '其中沒有任何操作；請提供重播',
};

const TOO_MUCH = {
  side: (most: number) => `容納邊長超過 ${most} 的棋盤`,
  time: (most: number) => `容納超過 ${most} 天的對局`,
  file: (most: number) => `在 ${most} MiB 的上限內容納這局遊戲`,
};

export const zhHant: FileErrorText = {
  'empty-file': () => '檔案是空的；請提供棋盤、局面或重播。',
  'unknown-format': () =>
    '這不是 Demine 認得的棋盤、局面或重播；可讀取的有 Demine 自己的格式、AVF、RMV、EVF、MVF、RAWVF、MBF、ABF、.mine 和 Tatham 遊戲 ID。如果是文字檔，請另存為 UTF-8。',
  'nothing-to-import': () => '這不是錄影，也不是匯出的歷史紀錄。',
  'truncated-file': ({ format, at: place }) =>
    `這個 ${formatLabel(format)} 檔案不完整，在${at(place)}處中斷；請重新取得完整的檔案。`,
  'damaged-file': ({ format, at: place, fault, value }) =>
    `這不是有效的 ${formatLabel(format)} 檔案：在${at(place)}處，${FAULTS[fault](excerpt(value))}。請確認沒有選錯檔案，或重新取得一份。`,
  'newer-file': ({ format, version, newest }) =>
    `這個 ${formatLabel(format)} 檔案是第 ${version} 版，目前的 Demine 只能讀到第 ${newest} 版；請更新後再開啟。`,
  'other-rules': ({ format, mode }) =>
    `這局 ${formatLabel(format)} 重播使用模式 ${mode}，雙擊或插旗會自動遞迴；Demine 只能依經典規則播放。`,
  'seed-only': () =>
    '這個 Tatham 遊戲 ID 只有亂數種子，沒有地雷的位置；請先在 Mines 中點開第一格，再從 Game > Specific 複製 ID。',
  'too-many-actions': ({ most }) => `檔案超過了 ${most} 個操作或項目的上限。`,
  'too-much-undo': ({ most }) => `算上復原，這個重播翻開和重新蓋上格子的次數超過了 ${most} 的上限。`,
  'wrong-kind': ({ format, kind, wanted }) =>
    `這個 ${formatLabel(format)} 檔案是${KINDS[kind]}，${WANTED[wanted]}。`,
  'cannot-hold': ({ format, what, most }) =>
    `${formatLabel(format)} 格式無法${TOO_MUCH[what](most)}；請換一種格式。`,
  'unknown-encoding': ({ encoding }) =>
    `沒有「${excerpt(encoding)}」這種編碼；可以試試 gbk、big5、shift_jis 或 windows-1250。`,
  'unknown-target': ({ path, choices }) =>
    `無法從名稱「${excerpt(path, 200)}」看出要寫成哪種格式；請用 --to 指定 ${choices.join('、')} 之一。`,
  'binary-to-terminal': ({ format }) =>
    `${formatLabel(format)} 是二進位格式，會使終端機顯示亂碼；請指定輸出檔案，或重新導向輸出。`,
  'no-files': ({ path }) => `${excerpt(path, 200)} 中沒有檔案；請指定檔案，或含有檔案的資料夾。`,
  'not-a-picture': () => '這不是圖片。請提供 PNG 或 JPEG 格式的截圖。',
  'is-a-picture': () => '這是一張圖片。「demine scan」可以辨識其中的局面，「demine solve」可以求解。',
  'picture-type': ({ type }) => `這裡無法讀取 ${type.toUpperCase()} 圖片，請另存為 PNG 或 JPEG。`,
  'damaged-picture': () => '圖片已損毀或不完整。請重新截圖，儲存為 PNG 或 JPEG。',
  'picture-too-large': ({ width, height, mostMegapixels }) =>
    `圖片尺寸為 ${width}×${height}，超過了 ${100 * mostMegapixels} 萬像素。請裁切到只剩棋盤。`,
  'no-board-in-picture': () => '圖片裡沒有找到踩地雷的棋盤。',
  'bad-box': ({ value }) =>
    `--box 應為棋盤的左、上、寬、高（像素），如 12,55,480,256，不能是「${excerpt(value)}」。`,
  'bad-placement': ({ width, height }) =>
    `格線與這張 ${width}×${height} 的圖片不符：它必須在圖片之內，且每格至少 4 像素。`,
  'file-exists': ({ path }) => `${excerpt(path, 200)} 已存在；請換一個名稱，或加上 --force 覆寫它。`,
};
