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
  '1-2-1': '雷正對著兩個 1',
  '1-2-2-1': '雷正對著兩個 2',
};

/** The pieces below keep a space on each side of a cell or figure; this drops those that punctuation makes needless. */
const spaced = (text: string): string =>
  text
    .replace(/ *([，。；：、（）]) */g, '$1')
    .replace(/ +/g, ' ')
    .trim();

const and = (cells: Labels): string => ` ${cells.join('、')} `;
const list = (cells: Labels): string =>
  cells.length > MOST_CELLS ? `其餘 ${cells.length} 個格子` : and(cells);
const all = (cells: Labels): string => (cells.length > 1 ? '都' : '');
const state = (isMine: boolean): string => (isMine ? '是雷' : '安全');
const areSafe = (cells: Labels): string => `${list(cells)}${all(cells)}安全`;
const areMines = (cells: Labels): string => `${list(cells)}${all(cells)}是雷`;
const name = (clue: Clue): string => ` ${clue.at} 的 ${clue.number} `;
const need = (clues: readonly Clue[]): string =>
  `${clues.length > 1 ? '一共' : ''}${isReduced(clues) ? '還差' : '需要'} ${sumLabel(clues)} 顆雷`;
const needOnly = (clues: readonly Clue[]): string =>
  `${clues.length > 1 ? '一共' : ''}${isReduced(clues) ? '只差' : '只需要'} ${sumLabel(clues)} 顆`;

function names(clues: readonly Clue[]): string {
  if (clues.length <= MOST_CLUES) return clues.map(name).join(clues.length === 2 ? '和' : '、');
  return `${clues.length <= 2 * MOST_CLUES ? `${and(clues.map(({ at }) => at))}這` : '有'} ${clues.length} 個數字`;
}

function demand(clues: readonly Clue[]): string {
  return `${names(clues)}${clues.length > 1 ? '沒有共用的格子，' : ''}${need(clues)}`;
}

function overlap({ needy, limiting, shared, needed, allowed, mines, safe }: Overlap): string {
  if (mines.length === 0) {
    const also = `這些格子也都挨著${limiting.map(name).join('或')}，而${limiting.length > 1 ? '它們' : '它'}${needOnly(limiting)}`;
    return `${demand(needy)}，只能在${and(shared)}之中。${also}，所以${areSafe(safe)}。`;
  }
  const limit = `${demand(needy)}，但${names(limiting)}${needOnly(limiting)}，所以共用的${and(shared)}裡最多有 ${allowed} 顆。`;
  const forced = `要湊夠 ${needed} 顆，${and(mines)}就一定${all(mines)}是雷`;
  if (safe.length === 0) return `${limit}${forced}。`;
  return `${limit}${forced}，共用的格子裡也正好有 ${allowed} 顆；這樣就滿足了${names(limiting)}，所以${areSafe(safe)}。`;
}

function minesLeft({ total, left }: Sum): string {
  const known = total - left;
  return `全盤共 ${total} 顆雷${known === 0 ? '' : `，已確定 ${known} 顆，還剩 ${total} - ${known} = ${left} 顆`}`;
}

function leastNeed({ clues, shared, sum, recounts }: Sum): string {
  if (shared.length === 0) return demand(clues);
  const cells = shared.length > MOST_CELLS ? ` ${shared.length} 個格子` : and(shared);
  return `${names(clues)}${need(clues)}，它們只共用${cells}，扣掉重複的也至少要 ${sum} - ${recounts} = ${sum - recounts} 顆`;
}

function mostRoom({ clues, sum, mines }: Sum): string {
  if (clues.length === 0) return `能放雷的格子只有 ${mines.length} 個`;
  const around = `${names(clues)}周圍最多${isReduced(clues) ? '再' : ''}放 ${sumLabel(clues)} 顆`;
  if (mines.length === 0) return `${around}，此外沒有別的格子`;
  return `${around}，加上${list(mines)}，最多也只有 ${sum} + ${mines.length} = ${sum + mines.length} 顆`;
}

const fact: Wording = {
  satisfied: (clue, { safe }) =>
    spaced(
      clue.number === 0
        ? `${name(clue)}周圍沒有雷，所以${areSafe(safe)}。`
        : `${name(clue)}周圍已經有${and(clue.found)}這 ${clue.number} 顆雷，所以${areSafe(safe)}。`,
    ),
  crowded: (clue, { mines }) =>
    spaced(`${demand([clue])}，周圍正好只剩 ${mines.length} 格，所以${areMines(mines)}。`),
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
    const cells = safe.length > MOST_CELLS ? '它們共用的格子都安全' : areSafe(safe);
    const results = [
      mines.length > 0 && areMines(mines),
      safe.length > 0 && `這些數字不能共用同一顆雷，${cells}`,
    ];
    return spaced(
      `${minesLeft(count)}。${mostRoom(count)}，剛好放得下，所以${results.filter(Boolean).join('；而且')}。`,
    );
  },
};

const squeeze = ({ needy, limiting, allowed }: Overlap): string =>
  `${demand(needy)}，其中最多 ${allowed} 顆挨著${names(limiting)}`;

const consequence: ClueWording = {
  satisfied: (clue, { safe }) => `${name(clue)}就滿足了，${areSafe(safe)}`,
  crowded: (clue, { mines }) => `${name(clue)}還差的雷只能在${and(mines)}`,
  overlap: (count) => {
    const { needy, limiting, mines, safe } = count;
    if (mines.length === 0) return `${demand(needy)}，正好也滿足了${names(limiting)}，${areSafe(safe)}`;
    return `${squeeze(count)}，${areMines(mines)}${safe.length > 0 ? `，${areSafe(safe)}` : ''}`;
  },
};

const wouldBeLeft = ({ total, left }: Sum): string => `全盤 ${total} 顆雷還剩 ${left} 顆`;

const clash: Wording = {
  satisfied: (clue) => `${name(clue)}周圍就有了 ${clue.found.length} 顆雷`,
  crowded: (clue, { mines }) =>
    `${demand([clue])}，卻${mines.length === 0 ? '沒有格子可放' : `只剩${and(mines)}可放`}`,
  overlap: (count) =>
    `${squeeze(count)}，另外 ${count.needed - count.allowed} 顆卻${count.mines.length === 0 ? '沒有格子可放' : `只有${and(count.mines)}可放`}`,
  minesUsedUp: (count) =>
    count.left < 0
      ? `雷就有了 ${count.total - count.left} 顆，而全盤只有 ${count.total} 顆`
      : `${wouldBeLeft(count)}，可是${leastNeed(count)}`,
  roomUsedUp: (count) => `${wouldBeLeft(count)}，可是${mostRoom(count)}`,
};

export const zhHant: ProofText = {
  between: '',
  fact,
  consequence,
  clash,
  split: (cell) => `要分兩種情況看 ${cell}`,
  supposing: (number, cell, isMine, clauses) =>
    spaced(
      `${number ? `情況 ${number}：` : ''}假如 ${cell} ${state(isMine)}，那麼${clauses.join('；於是')}。`,
    ),
  conclude: (cell, isMine, hadCases) =>
    `${hadCases ? '每種情況都矛盾' : '這不可能'}，所以 ${cell} ${state(isMine)}。`,
  named: (pattern, reduced, step) => {
    const notes = [reduced && '先減去已知的雷', PATTERN_NOTES[pattern]].filter(Boolean);
    return `${pattern} 定式${notes.length > 0 ? `（${notes.join('；')}）` : ''}：${step}`;
  },
  exhausted: (clues, left, cell, isMine) => {
    const numbers = clues.length > MOST_CELLS ? `這 ${clues.length} 個數字` : `${and(clues)}的數字`;
    const placed = left === undefined ? '雷' : `剩下的 ${left} 顆雷`;
    return spaced(
      `情況太多，無法一一列出：只要符合${numbers}，不論${placed}怎麼擺，${cell} 都${state(isMine)}。`,
    );
  },
};
