// Counts are in words, so that a digit always means a number on the board.
import type { Counting } from '../../solver/proof/frames/frame.ts';
import type { PatternName } from '../../solver/proof/proof.ts';
import { spaced } from './chinese.ts';
import type { Cells, Clauses, Clue, FrameSubjects, Lettered, ProofText, ThoughtOf } from './scene.ts';
import { sumLabel } from './scene.ts';

const PATTERNS: Partial<Record<PatternName, string>> = {
  hole: '挖坑',
  triangle: '三角',
  '1-3-1': '1-3-1 轉角定式',
  '2-2-2': '2-2-2 轉角定式',
};

const word = (count: number): string => '零一兩三四五六七八九'[count] ?? ` ${count} `;
const givesAtMost = (count: number): string => (count === 0 ? '裡沒有雷' : `最多給${word(count)}顆`);
const listed = ({ at }: Cells, pointing: string): string => (at ? ` ${at.join('、')} ` : pointing);
const letter = ({ label, at }: Lettered): string => (at ? ` ${label}［${at.join('、')}］` : ` ${label} `);
const letters = (regions: readonly Lettered[]): string => regions.map(letter).join('、');
const name = ({ number, at }: Clue): string => (at ? ` ${at} 的 ${number} ` : `這個 ${number} `);
const isReduced = ({ number, needs }: Clue): boolean => needs !== number;
const subject = (clue: Clue): string =>
  isReduced(clue) ? `${name(clue)}還差${word(clue.needs)}顆雷，` : name(clue);
const numbers = ({ numbers: { at } }: FrameSubjects): string =>
  at ? ` ${at.join('、')} 的數字` : '這些數字';
const all = ({ count }: Cells): string => (count > 1 ? '都' : '');
const areSafe = (cells: Cells, pointing: string): string => `${listed(cells, pointing)}${all(cells)}安全`;
const areMines = (cells: Cells, pointing: string): string => `${listed(cells, pointing)}${all(cells)}是雷`;
const atLeast = ({ isExact }: Counting): string => (isExact ? '' : '至少');
const verdict = ({ safe, mines }: FrameSubjects): string =>
  safe.count > 0 ? areSafe(safe, '這一格') : areMines(mines, '這一格');

function found({ safe, mines }: FrameSubjects): string {
  const kinds = [
    mines.count > 0 ? [`${listed(mines, '')}這${word(mines.count)}顆雷`] : [],
    safe.count > 0 ? [`${listed(safe, '')}這${word(safe.count)}個安全格`] : [],
  ];
  return kinds.flat().join('和');
}

function bound(thought: ThoughtOf<'bound'>, scene: FrameSubjects): string {
  const { clues, regions } = scene;
  const { left, given } = thought;
  const inputs = regions.slice(0, -1);
  const [region] = regions.slice(-1);
  const amount = { exactly: '正好', least: '至少', most: '最多' }[thought.bound];
  const mines = thought.bound === 'least' ? region.least : region.most;
  const count = mines === 0 ? '裡沒有雷' : `裡${amount}有${word(mines)}顆`;
  if (inputs.length === 0 && clues.length === 1) {
    if (thought.bound === 'least')
      return `${subject(clues[0])}在${letter(region)}以外只放得下${word(given)}顆，所以 ${region.label} ${count}雷`;
    if (!isReduced(clues[0])) return `${name(clues[0])}說明${letter(region)}${count}雷`;
  }
  const need = left === undefined ? needOfAll(scene) : `全盤還剩${word(left)}顆雷，`;
  if (thought.room && clues.length === 1) {
    const bounded = letters(inputs.slice(0, -1)) + givesAtMost(given - thought.room);
    return `${need}${bounded}，${letters(inputs.slice(-1))}只有${word(thought.room)}格，所以${letter(region)}${count}`;
  }
  const taken = thought.bound === 'least' ? givesAtMost(given) : `${atLeast(thought)}佔了${word(given)}顆`;
  return `${need}${inputs.length > 0 ? `${letters(inputs)}${taken}，` : ''}所以${letter(region)}${count}`;
}

function needOfAll(scene: FrameSubjects): string {
  const [one, other] = scene.clues;
  if (!other) return needOf(one);
  return `${numbers(scene)}沒有共用的格子，一共${scene.clues.some(isReduced) ? '還差' : '要'} ${sumLabel([one.needs, other.needs])} 顆雷，`;
}

function needOf(clue: Clue): string {
  return `${name(clue)}${isReduced(clue) ? '還差' : '要'}${word(clue.needs)}顆雷，`;
}

function satisfied(
  { left }: ThoughtOf<'satisfied'>,
  { clues: [clue], regions, safe }: FrameSubjects,
): string {
  if (left === 0) return `雷已經找完了，所以${areSafe(safe, '其餘的格子')}`;
  if (left !== undefined)
    return `剩下的${word(left)}顆雷都在${letters(regions)}裡，所以${areSafe(safe, '其餘的格子')}`;
  const rest = areSafe(safe, '它其餘的格子');
  if (regions.length > 0) return `${needOf(clue)}${letters(regions)}已經給夠了，所以${rest}`;
  if (clue.number === 0) return `${name(clue)}周圍沒有雷，所以${areSafe(safe, '它周圍的格子')}`;
  return `${name(clue)}周圍已經有${word(clue.number)}顆雷，所以${rest}`;
}

function crowded(
  { left, given, fillsRegions }: ThoughtOf<'crowded'>,
  { clues: [clue], regions, mines }: FrameSubjects,
): string {
  const need = left === undefined ? needOf(clue) : `全盤還剩${word(left)}顆雷，`;
  const count = word(mines.count);
  if (regions.length === 0) return `${need}能放雷的只有${count}格，所以${areMines(mines, `這${count}格`)}`;
  const filled = fillsRegions ? `， ${regions[0].label} 裡正好有${word(given)}顆` : '';
  return `${need}${letters(regions)}${givesAtMost(given)}，所以${areMines(mines, `剩下的${count}格`)}${filled}`;
}

function tooMany({ left, given }: ThoughtOf<'tooMany'>, { clues: [clue], regions }: FrameSubjects): string {
  if (left !== undefined) {
    if (left < 0) return '全盤的雷就超出總數了';
    return `${letters(regions)}要${word(given)}顆雷，全盤卻${left === 0 ? '一顆也不剩' : `只剩${word(left)}顆`}`;
  }
  if (regions.length > 0) return `${needOf(clue)}${letters(regions)}裡卻有${word(given)}顆，多了`;
  return `${name(clue)}周圍就有${word(clue.number - clue.needs)}顆雷，多了`;
}

function tooFew({ left, given }: ThoughtOf<'tooFew'>, { clues: [clue], regions }: FrameSubjects): string {
  const need = left === undefined ? needOf(clue) : `全盤還剩${word(left)}顆雷，`;
  if (given === 0) return `${need}卻沒有地方放了`;
  return `${need}${letters(regions)}卻只放得下${word(given)}顆`;
}

function wholePattern(
  { name: pattern }: ThoughtOf<'wholePattern'>,
  { regions, safe, mines }: FrameSubjects,
): string {
  if (pattern === '1-3-1')
    return `${letters(regions)}必須各給轉角的數字一顆雷，1-3-1 的兩頭就都夠了，所以${areSafe(safe, '再往外的格子')}`;
  if (pattern === '2-2-2')
    return `${letters(regions)}只能各有一顆雷，所以${areSafe(safe, '角上')}，${areMines(mines, '兩頭再往外的格子')}`;
  const rest = safe.count > 0 ? `，${areSafe(safe, '其餘的格子')}` : '';
  const where = mines.at ? `，在${listed(mines, '')}` : '';
  return `另一頭同理，所以 ${pattern} 的雷正對著兩個 ${pattern === '1-2-1' ? 1 : 2} ${where}${rest}`;
}

const clauses: Clauses = {
  singles: ({ isCrowded }, scene) =>
    isCrowded
      ? `${numbers(scene)}周圍沒翻開的格子都正好和雷一樣多，由此確定${found(scene)}`
      : `逐個看${numbers(scene)}，就能確定${found(scene)}`,
  minesLeft: ({ total, left }, { clues, regions }) => {
    if (left === total) return `全盤共 ${total} 顆雷`;
    const known = `全盤共 ${total} 顆雷，${clues.length > 0 ? '逐個看數字就能' : '已經'}確定`;
    if (left === 0) return `${known}全部`;
    return `${known} ${total - left} 顆，還剩${word(left)}顆${regions.length > 0 ? `，都在${letters(regions)}裡` : ''}`;
  },
  sum: (thought, scene) => {
    const { regions } = scene;
    const amount = `${regions.length === 1 ? '一共' : ''}${thought.bound === 'exactly' ? '' : '最多'}`;
    const each = regions.map((region) => `${letter(region)}裡${amount}有${word(region.most)}顆雷`).join('，');
    return `${numbers(scene)}${thought.bound === 'exactly' ? '沒有共用的格子，它們' : ''}說明${each}`;
  },
  bound,
  satisfied,
  crowded,
  tooMany,
  tooFew,
  pattern: ({ name: pattern }, scene) =>
    `${scene.clues.some(isReduced) ? '減去已知的雷，' : ''}${numbers(scene)}就是 ${PATTERNS[pattern] ?? `${pattern} 定式`}`,
  wholePattern,
  suppose: (_, { supposed, depth }) =>
    `${depth > 1 ? '推不下去了，再' : ''}假設${(supposed.isMine ? areMines : areSafe)(supposed, '這一格')}`,
  chord: (_, { supposed }) =>
    `這次双擊要求${areSafe(supposed, supposed.count > 1 ? '這些格子' : '這一格')}，先假設如此`,
  refuted: (_, scene) => `矛盾了，所以${scene.depth > 0 ? '在前一個假設下，' : ''}${verdict(scene)}`,
  exhausted: ({ left }, scene) =>
    `情況太多，無法一一列出：只要符合${numbers(scene)}，不論${left === undefined ? '' : `剩下的${word(left)}顆`}雷怎麼擺，${verdict(scene)}`,
};

export const zhHant: ProofText = {
  clauses,
  sentence: (clause, follows) => spaced(`${follows ? '那麼' : ''}${clause}。`),
  between: '',
  named: (pattern, step) => `${PATTERNS[pattern] ?? `${pattern} 定式`}：${step}`,
  aloud: (row, column) => `第 ${row} 列第 ${column} 欄`,
};
