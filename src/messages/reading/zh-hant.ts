import { BLANK } from '../../formats/text/signs.ts';
import { cellLabel, sizeLabel } from '../figures.ts';
import { linesLabel, type ReadingText } from './wording.ts';

const named = (sign: string): string => (sign === BLANK ? '空白' : `「${sign}」`);
const meaning = (signs: readonly string[], what: string): string[] =>
  signs.length > 0 ? [`${signs.map(named).join('和')}是${what}`] : [];

export const zhHant: ReadingText = {
  signs: ({ covered, zero, flags, ...size }) => {
    const meanings = [
      ...meaning(covered, '未翻開'),
      ...meaning(zero === undefined ? [] : [zero], ' 0'),
      ...meaning(flags, '旗子'),
    ];
    return `以 ${sizeLabel(size)} 讀取：${meanings.join('，')}。`;
  },
  'maybe-covered': ({ zero, covered }) =>
    `如果${named(zero)}也是未翻開的格子，請把${named(covered)}都改成${named(zero)}。`,
  'not-zero': ({ sign, cell }) =>
    `${named(sign)}當作未翻開，沒有當作 0，因為${cell ? `它在 ${cellLabel(cell)} 緊鄰沒翻開的格子` : '棋盤裡另有 0'}。如果它表示 0，請寫成 0。`,
  labels: ({ of }) =>
    of === 'rows'
      ? '左側的編號已略去；位置由上往下、從 1 數起。'
      : '上方的編號已略去；位置由左往右、從 1 數起。',
  'maybe-labels': ({ of }) =>
    `最${of === 'rows' ? '左邊' : '上面'}一排看起來像編號，但當作格子讀取了；如果是編號，請刪掉。`,
  'left-out': ({ lines }) => `第 ${linesLabel(lines, '、')} 行沒有算作棋盤的一部分。`,
  'blank-edge': (size) => `邊上的空白格已略去，剩下 ${sizeLabel(size)}。`,
  joined: ({ line }) =>
    `第 ${line} 行上面的間隔前後當作同一個棋盤讀取。如果那是另一個棋盤，請為它單獨加一行「mines:」。`,
  parted: ({ line }) => `從第 ${line} 行起當作另一個棋盤讀取。如果是同一個棋盤，請去掉上面的間隔。`,
  'only-first': () => '這裡不只一筆，只讀取了第一筆。',
  'only-last': () => '這裡有這局遊戲的多個盤面，只讀取了最後一個。',
  'stops-early': () => '對局還沒結束，錄影就停了，檔案可能不完整。',
  'assumed-total': ({ mines }) => `地雷總數 ${mines} 是依棋盤尺寸推定的。`,
  unchecked: ({ count }) => `圖中有 ${count} 格沒看清楚，答案可能不符合實際局面。`,
  unframed: () => '圖中看不到完整的棋盤邊框。',
  'no-total': ({ stated }) =>
    stated === undefined
      ? '文字沒有給出地雷總數，當作未知。'
      : `這個棋盤放不下 ${stated} 顆地雷，地雷總數當作未知。`,
};
