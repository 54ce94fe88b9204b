import { BLANK } from '../../formats/text/signs.ts';
import { cellLabel, sizeLabel } from '../figures.ts';
import { linesLabel, type ReadingText } from './wording.ts';

const named = (sign: string): string => (sign === BLANK ? '空白' : `“${sign}”`);
const meaning = (signs: readonly string[], what: string): string[] =>
  signs.length > 0 ? [`${signs.map(named).join('和')}是${what}`] : [];

export const zhHans: ReadingText = {
  signs: ({ covered, zero, flags, ...size }) => {
    const meanings = [
      ...meaning(covered, '未翻开'),
      ...meaning(zero === undefined ? [] : [zero], ' 0'),
      ...meaning(flags, '旗'),
    ];
    return `按 ${sizeLabel(size)} 读取：${meanings.join('，')}。`;
  },
  'maybe-covered': ({ zero, covered }) =>
    `如果${named(zero)}也是未翻开的格子，请把${named(covered)}都改成${named(zero)}。`,
  'not-zero': ({ sign, cell }) =>
    `${named(sign)}按未翻开处理，没有当作 0，因为${cell ? `它在 ${cellLabel(cell)} 挨着没翻开的格子` : '棋盘里另有 0'}。如果它表示 0，请写成 0。`,
  labels: ({ of }) =>
    of === 'rows'
      ? '每行开头的行号已略去；行从上往下、从 1 数起。'
      : '列号那一行已略去；列从左往右、从 1 数起。',
  'maybe-labels': ({ of }) =>
    `第一${of === 'rows' ? '列看起来像行号' : '行看起来像列号'}，但按格子读取了；如果是编号，请删掉。`,
  'left-out': ({ lines }) => `第 ${linesLabel(lines, '、')} 行没有算作棋盘的一部分。`,
  'blank-edge': (size) => `边上的空白格已略去，剩下 ${sizeLabel(size)}。`,
  joined: ({ line }) =>
    `第 ${line} 行上面的间隔前后按同一个棋盘读取。如果那是另一个棋盘，请给它单独加一行“mines:”。`,
  parted: ({ line }) => `从第 ${line} 行起按另一个棋盘读取。如果是同一个棋盘，请去掉上面的间隔。`,
  'only-first': () => '这里不止一项，只读取了第一项。',
  'only-last': () => '这里有这局游戏的多个盘面，只读取了最后一个。',
  'stops-early': () => '对局还没结束，录像就停了，文件可能不完整。',
  'assumed-total': ({ mines }) => `总雷数 ${mines} 是按棋盘尺寸推定的。`,
  unchecked: ({ count }) => `图中有 ${count} 格没看清，答案可能不符合实际局面。`,
  unframed: () => '图中看不到完整的棋盘边框。',
  'no-total': ({ stated }) =>
    stated === undefined
      ? '文本没有给出总雷数，按未知处理。'
      : `这个棋盘放不下 ${stated} 颗雷，总雷数按未知处理。`,
};
