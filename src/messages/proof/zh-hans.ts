// Counts are in words, so that a digit always means a number on the board.
import type { Counting } from '../../solver/proof/frames/frame.ts';
import type { PatternName } from '../../solver/proof/proof.ts';
import { spaced } from './chinese.ts';
import type { Cells, Clauses, Clue, FrameSubjects, Lettered, ProofText, ThoughtOf } from './scene.ts';
import { sumLabel } from './scene.ts';

const PATTERNS: Partial<Record<PatternName, string>> = {
  hole: '挖坑',
  triangle: '三角',
  '1-3-1': '1-3-1 拐角定式',
  '2-2-2': '2-2-2 拐角定式',
};

const word = (count: number): string => '零一两三四五六七八九'[count] ?? ` ${count} `;
const givesAtMost = (count: number): string => (count === 0 ? '里没有雷' : `最多给${word(count)}颗`);
const listed = ({ at }: Cells, pointing: string): string => (at ? ` ${at.join('、')} ` : pointing);
const letter = ({ label, at }: Lettered): string => (at ? ` ${label}［${at.join('、')}］` : ` ${label} `);
const letters = (regions: readonly Lettered[]): string => regions.map(letter).join('、');
const name = ({ number, at }: Clue): string => (at ? ` ${at} 的 ${number} ` : `这个 ${number} `);
const isReduced = ({ number, needs }: Clue): boolean => needs !== number;
const subject = (clue: Clue): string =>
  isReduced(clue) ? `${name(clue)}还差${word(clue.needs)}颗雷，` : name(clue);
const numbers = ({ numbers: { at } }: FrameSubjects): string =>
  at ? ` ${at.join('、')} 的数字` : '这些数字';
const all = ({ count }: Cells): string => (count > 1 ? '都' : '');
const areSafe = (cells: Cells, pointing: string): string => `${listed(cells, pointing)}${all(cells)}安全`;
const areMines = (cells: Cells, pointing: string): string => `${listed(cells, pointing)}${all(cells)}是雷`;
const atLeast = ({ isExact }: Counting): string => (isExact ? '' : '至少');
const verdict = ({ safe, mines }: FrameSubjects): string =>
  safe.count > 0 ? areSafe(safe, '这一格') : areMines(mines, '这一格');

function found({ safe, mines }: FrameSubjects): string {
  const kinds = [
    mines.count > 0 ? [`${listed(mines, '')}这${word(mines.count)}颗雷`] : [],
    safe.count > 0 ? [`${listed(safe, '')}这${word(safe.count)}个安全格`] : [],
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
  const count = mines === 0 ? '里没有雷' : `里${amount}有${word(mines)}颗`;
  if (inputs.length === 0 && clues.length === 1) {
    if (thought.bound === 'least')
      return `${subject(clues[0])}在${letter(region)}以外只放得下${word(given)}颗，所以 ${region.label} ${count}雷`;
    if (!isReduced(clues[0])) return `${name(clues[0])}说明${letter(region)}${count}雷`;
  }
  const need = left === undefined ? needOfAll(scene) : `全盘还剩${word(left)}颗雷，`;
  if (thought.room && clues.length === 1) {
    const bounded = letters(inputs.slice(0, -1)) + givesAtMost(given - thought.room);
    return `${need}${bounded}，${letters(inputs.slice(-1))}只有${word(thought.room)}格，所以${letter(region)}${count}`;
  }
  const taken = thought.bound === 'least' ? givesAtMost(given) : `${atLeast(thought)}占了${word(given)}颗`;
  return `${need}${inputs.length > 0 ? `${letters(inputs)}${taken}，` : ''}所以${letter(region)}${count}`;
}

function needOfAll(scene: FrameSubjects): string {
  const [one, other] = scene.clues;
  if (!other) return needOf(one);
  return `${numbers(scene)}没有共用的格子，一共${scene.clues.some(isReduced) ? '还差' : '要'} ${sumLabel([one.needs, other.needs])} 颗雷，`;
}

function needOf(clue: Clue): string {
  return `${name(clue)}${isReduced(clue) ? '还差' : '要'}${word(clue.needs)}颗雷，`;
}

function satisfied(
  { left }: ThoughtOf<'satisfied'>,
  { clues: [clue], regions, safe }: FrameSubjects,
): string {
  if (left === 0) return `雷已经找完了，所以${areSafe(safe, '其余的格子')}`;
  if (left !== undefined)
    return `剩下的${word(left)}颗雷都在${letters(regions)}里，所以${areSafe(safe, '其余的格子')}`;
  const rest = areSafe(safe, '它其余的格子');
  if (regions.length > 0) return `${needOf(clue)}${letters(regions)}已经给够了，所以${rest}`;
  if (clue.number === 0) return `${name(clue)}周围没有雷，所以${areSafe(safe, '它周围的格子')}`;
  return `${name(clue)}周围已经有${word(clue.number)}颗雷，所以${rest}`;
}

function crowded(
  { left, given, fillsRegions }: ThoughtOf<'crowded'>,
  { clues: [clue], regions, mines }: FrameSubjects,
): string {
  const need = left === undefined ? needOf(clue) : `全盘还剩${word(left)}颗雷，`;
  const count = word(mines.count);
  if (regions.length === 0) return `${need}能放雷的只有${count}格，所以${areMines(mines, `这${count}格`)}`;
  const filled = fillsRegions ? `， ${regions[0].label} 里正好有${word(given)}颗` : '';
  return `${need}${letters(regions)}${givesAtMost(given)}，所以${areMines(mines, `剩下的${count}格`)}${filled}`;
}

function tooMany({ left, given }: ThoughtOf<'tooMany'>, { clues: [clue], regions }: FrameSubjects): string {
  if (left !== undefined) {
    if (left < 0) return '全盘的雷就超出总数了';
    return `${letters(regions)}要${word(given)}颗雷，全盘却${left === 0 ? '一颗也不剩' : `只剩${word(left)}颗`}`;
  }
  if (regions.length > 0) return `${needOf(clue)}${letters(regions)}里却有${word(given)}颗，多了`;
  return `${name(clue)}周围就有${word(clue.number - clue.needs)}颗雷，多了`;
}

function tooFew({ left, given }: ThoughtOf<'tooFew'>, { clues: [clue], regions }: FrameSubjects): string {
  const need = left === undefined ? needOf(clue) : `全盘还剩${word(left)}颗雷，`;
  if (given === 0) return `${need}却没有地方放了`;
  return `${need}${letters(regions)}却只放得下${word(given)}颗`;
}

function wholePattern(
  { name: pattern }: ThoughtOf<'wholePattern'>,
  { regions, safe, mines }: FrameSubjects,
): string {
  if (pattern === '1-3-1')
    return `${letters(regions)}必须各给拐角的数字一颗雷，1-3-1 的两头就都够了，所以${areSafe(safe, '再往外的格子')}`;
  if (pattern === '2-2-2')
    return `${letters(regions)}只能各有一颗雷，所以${areSafe(safe, '角上')}，${areMines(mines, '两头再往外的格子')}`;
  const rest = safe.count > 0 ? `，${areSafe(safe, '其余的格子')}` : '';
  const where = mines.at ? `，在${listed(mines, '')}` : '';
  return `另一头同理，所以 ${pattern} 的雷正对着两个 ${pattern === '1-2-1' ? 1 : 2} ${where}${rest}`;
}

const clauses: Clauses = {
  singles: ({ isCrowded }, scene) =>
    isCrowded
      ? `${numbers(scene)}周围没翻开的格子都正好和雷一样多，由此确定${found(scene)}`
      : `逐个看${numbers(scene)}，就能确定${found(scene)}`,
  minesLeft: ({ total, left }, { clues, regions }) => {
    if (left === total) return `全盘共 ${total} 颗雷`;
    const known = `全盘共 ${total} 颗雷，${clues.length > 0 ? '逐个看数字就能' : '已经'}确定`;
    if (left === 0) return `${known}全部`;
    return `${known} ${total - left} 颗，还剩${word(left)}颗${regions.length > 0 ? `，都在${letters(regions)}里` : ''}`;
  },
  sum: (thought, scene) => {
    const { regions } = scene;
    const amount = `${regions.length === 1 ? '一共' : ''}${thought.bound === 'exactly' ? '' : '最多'}`;
    const each = regions.map((region) => `${letter(region)}里${amount}有${word(region.most)}颗雷`).join('，');
    return `${numbers(scene)}${thought.bound === 'exactly' ? '没有共用的格子，它们' : ''}说明${each}`;
  },
  bound,
  satisfied,
  crowded,
  tooMany,
  tooFew,
  pattern: ({ name: pattern }, scene) =>
    `${scene.clues.some(isReduced) ? '减去已知的雷，' : ''}${numbers(scene)}就是 ${PATTERNS[pattern] ?? `${pattern} 定式`}`,
  wholePattern,
  suppose: (_, { supposed, depth }) =>
    `${depth > 1 ? '推不下去了，再' : ''}假设${(supposed.isMine ? areMines : areSafe)(supposed, '这一格')}`,
  chord: (_, { supposed }) =>
    `这次双击要求${areSafe(supposed, supposed.count > 1 ? '这些格子' : '这一格')}，先假设如此`,
  refuted: (_, scene) => `矛盾了，所以${scene.depth > 0 ? '在前一个假设下，' : ''}${verdict(scene)}`,
  exhausted: ({ left }, scene) =>
    `情况太多，无法一一列出：只要符合${numbers(scene)}，不论${left === undefined ? '' : `剩下的${word(left)}颗`}雷怎么摆，${verdict(scene)}`,
};

export const zhHans: ProofText = {
  clauses,
  sentence: (clause, follows) => spaced(`${follows ? '那么' : ''}${clause}。`),
  between: '',
  named: (pattern, step) => `${PATTERNS[pattern] ?? `${pattern} 定式`}：${step}`,
  aloud: (row, column) => `第 ${row} 行第 ${column} 列`,
};
