import type { PatternName } from '../../solver/proof/proof.ts';
import {
  type Clue,
  type ClueWording,
  isReduced,
  type Labels,
  MOST_CELLS,
  MOST_CLUES,
  type Overlap,
  type ProofText,
  type Sum,
  sumLabel,
  type Wording,
} from './phrases.ts';

const PATTERN_NOTES: Partial<Record<PatternName, string>> = {
  '1-2-1': '雷正对着两个 1',
  '1-2-2-1': '雷正对着两个 2',
};

/** The pieces below keep a space on each side of a cell or figure; this drops those that punctuation makes needless. */
const spaced = (text: string): string =>
  text
    .replace(/ *([，。；：、（）]) */g, '$1')
    .replace(/ +/g, ' ')
    .trim();

const and = (cells: Labels): string => ` ${cells.join('、')} `;
const list = (cells: Labels): string =>
  cells.length > MOST_CELLS ? `其余 ${cells.length} 个格子` : and(cells);
const all = (cells: Labels): string => (cells.length > 1 ? '都' : '');
const state = (isMine: boolean): string => (isMine ? '是雷' : '安全');
const areSafe = (cells: Labels): string => `${list(cells)}${all(cells)}安全`;
const areMines = (cells: Labels): string => `${list(cells)}${all(cells)}是雷`;
const name = (clue: Clue): string => ` ${clue.at} 的 ${clue.number} `;
const need = (clues: readonly Clue[]): string =>
  `${clues.length > 1 ? '一共' : ''}${isReduced(clues) ? '还差' : '需要'} ${sumLabel(clues)} 颗雷`;
const needOnly = (clues: readonly Clue[]): string =>
  `${clues.length > 1 ? '一共' : ''}${isReduced(clues) ? '只差' : '只需要'} ${sumLabel(clues)} 颗`;

function names(clues: readonly Clue[]): string {
  if (clues.length <= MOST_CLUES) return clues.map(name).join(clues.length === 2 ? '和' : '、');
  return `${clues.length <= 2 * MOST_CLUES ? `${and(clues.map(({ at }) => at))}这` : '有'} ${clues.length} 个数字`;
}

function demand(clues: readonly Clue[]): string {
  return `${names(clues)}${clues.length > 1 ? '没有共用的格子，' : ''}${need(clues)}`;
}

function overlap({ needy, limiting, shared, needed, allowed, mines, safe }: Overlap): string {
  if (mines.length === 0) {
    const also = `这些格子也都挨着${limiting.map(name).join('或')}，而${limiting.length > 1 ? '它们' : '它'}${needOnly(limiting)}`;
    return `${demand(needy)}，只能在${and(shared)}之中。${also}，所以${areSafe(safe)}。`;
  }
  const limit = `${demand(needy)}，但${names(limiting)}${needOnly(limiting)}，所以共用的${and(shared)}里最多有 ${allowed} 颗。`;
  const forced = `要凑够 ${needed} 颗，${and(mines)}就一定${all(mines)}是雷`;
  if (safe.length === 0) return `${limit}${forced}。`;
  return `${limit}${forced}，共用的格子里也正好有 ${allowed} 颗；这样就满足了${names(limiting)}，所以${areSafe(safe)}。`;
}

function minesLeft({ total, left }: Sum): string {
  const known = total - left;
  return `全盘共 ${total} 颗雷${known === 0 ? '' : `，已确定 ${known} 颗，还剩 ${total} - ${known} = ${left} 颗`}`;
}

function leastNeed({ clues, shared, sum, recounts }: Sum): string {
  if (shared.length === 0) return demand(clues);
  const cells = shared.length > MOST_CELLS ? ` ${shared.length} 个格子` : and(shared);
  return `${names(clues)}${need(clues)}，它们只共用${cells}，扣掉重复的也至少要 ${sum} - ${recounts} = ${sum - recounts} 颗`;
}

function mostRoom({ clues, sum, mines }: Sum): string {
  if (clues.length === 0) return `能放雷的格子只有 ${mines.length} 个`;
  const around = `${names(clues)}周围最多${isReduced(clues) ? '再' : ''}放 ${sumLabel(clues)} 颗`;
  if (mines.length === 0) return `${around}，此外没有别的格子`;
  return `${around}，加上${list(mines)}，最多也只有 ${sum} + ${mines.length} = ${sum + mines.length} 颗`;
}

const fact: Wording = {
  satisfied: (clue, { safe }) =>
    spaced(
      clue.number === 0
        ? `${name(clue)}周围没有雷，所以${areSafe(safe)}。`
        : `${name(clue)}周围已经有${and(clue.found)}这 ${clue.number} 颗雷，所以${areSafe(safe)}。`,
    ),
  crowded: (clue, { mines }) =>
    spaced(`${demand([clue])}，周围正好只剩 ${mines.length} 格，所以${areMines(mines)}。`),
  overlap: (count) => spaced(overlap(count)),
  minesUsedUp: (count) => {
    const { clues, shared, safe } = count;
    if (clues.length === 0) return spaced(`${minesLeft(count)}，所以${areSafe(safe)}。`);
    const doubled = shared.length > MOST_CELLS ? '共用的格子都是雷' : areMines(shared);
    const results = [shared.length > 0 && doubled, safe.length > 0 && areSafe(safe)].filter(Boolean);
    return spaced(`${minesLeft(count)}。${leastNeed(count)}，正好把雷用完，所以${results.join('，')}。`);
  },
  roomUsedUp: (count) => {
    const { clues, mines, safe } = count;
    if (clues.length === 0)
      return spaced(`${minesLeft(count)}，而${mostRoom(count)}，所以${areMines(mines)}。`);
    const cells = safe.length > MOST_CELLS ? '它们共用的格子都安全' : areSafe(safe);
    const results = [
      mines.length > 0 && areMines(mines),
      safe.length > 0 && `这些数字不能共用同一颗雷，${cells}`,
    ];
    return spaced(
      `${minesLeft(count)}。${mostRoom(count)}，刚好放得下，所以${results.filter(Boolean).join('；而且')}。`,
    );
  },
};

const squeeze = ({ needy, limiting, allowed }: Overlap): string =>
  `${demand(needy)}，其中最多 ${allowed} 颗挨着${names(limiting)}`;

const consequence: ClueWording = {
  satisfied: (clue, { safe }) => `${name(clue)}就满足了，${areSafe(safe)}`,
  crowded: (clue, { mines }) => `${name(clue)}还差的雷只能在${and(mines)}`,
  overlap: (count) => {
    const { needy, limiting, mines, safe } = count;
    if (mines.length === 0) return `${demand(needy)}，正好也满足了${names(limiting)}，${areSafe(safe)}`;
    return `${squeeze(count)}，${areMines(mines)}${safe.length > 0 ? `，${areSafe(safe)}` : ''}`;
  },
};

const wouldBeLeft = ({ total, left }: Sum): string => `全盘 ${total} 颗雷还剩 ${left} 颗`;

const clash: Wording = {
  satisfied: (clue) => `${name(clue)}周围就有了 ${clue.found.length} 颗雷`,
  crowded: (clue, { mines }) =>
    `${demand([clue])}，却${mines.length === 0 ? '没有格子可放' : `只剩${and(mines)}可放`}`,
  overlap: (count) =>
    `${squeeze(count)}，另外 ${count.needed - count.allowed} 颗却${count.mines.length === 0 ? '没有格子可放' : `只有${and(count.mines)}可放`}`,
  minesUsedUp: (count) =>
    count.left < 0
      ? `雷就有了 ${count.total - count.left} 颗，而全盘只有 ${count.total} 颗`
      : `${wouldBeLeft(count)}，可是${leastNeed(count)}`,
  roomUsedUp: (count) => `${wouldBeLeft(count)}，可是${mostRoom(count)}`,
};

export const zhHans: ProofText = {
  between: '',
  fact,
  consequence,
  clash,
  split: (cell) => `要分两种情况看 ${cell}`,
  supposing: (number, cell, isMine, clauses) =>
    spaced(
      `${number ? `情况 ${number}：` : ''}假如 ${cell} ${state(isMine)}，那么${clauses.join('；于是')}。`,
    ),
  conclude: (cell, isMine, hadCases) =>
    `${hadCases ? '每种情况都矛盾' : '这不可能'}，所以 ${cell} ${state(isMine)}。`,
  named: (pattern, reduced, step) => {
    const notes = [reduced && '先减去已知的雷', PATTERN_NOTES[pattern]].filter(Boolean);
    return `${pattern} 定式${notes.length > 0 ? `（${notes.join('；')}）` : ''}：${step}`;
  },
  exhausted: (clues, left, cell, isMine) => {
    const numbers = clues.length > MOST_CELLS ? `这 ${clues.length} 个数字` : `${and(clues)}的数字`;
    const placed = left === undefined ? '雷' : `剩下的 ${left} 颗雷`;
    return spaced(
      `情况太多，无法一一列出：只要符合${numbers}，不论${placed}怎么摆，${cell} 都${state(isMine)}。`,
    );
  },
};
