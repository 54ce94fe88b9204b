import type { PatternName } from '../../solver/proof/proof.ts';
import {
  type Clue,
  type Labels,
  LONGEST_LIST,
  type Overlap,
  type ProofText,
  type Result,
  type Sum,
  sumLabel,
} from './phrases.ts';

const PATTERNS: Record<PatternName, string> = {
  '1-1': '這就是 1-1 定式',
  '1-2': '這就是 1-2 定式',
  '1-2-1': '這是 1-2-1 定式的一半：雷正對著兩個 1',
  '1-2-2-1': '這是 1-2-2-1 定式的一半：雷正對著兩個 2',
};

const list = (cells: Labels): string => (cells.length > 8 ? `${cells.length} 個格子` : cells.join('、'));
const state = (isMine: boolean): string => (isMine ? '是雷' : '安全');
const areSafe = (cells: Labels): string => `${list(cells)} ${cells.length > 1 ? '都' : ''}安全`;
const areMines = (cells: Labels): string => `${list(cells)} ${cells.length > 1 ? '都' : ''}是雷`;
const name = (clue: Clue): string => `${clue.at} 的 ${clue.number}`;
const wants = ({ needs, found }: Clue): string => `${found.length > 0 ? '還差' : '需要'} ${needs} 顆雷`;

function names(clues: readonly Clue[]): string {
  if (clues.length <= LONGEST_LIST) return clues.map(name).join(clues.length === 2 ? ' 和 ' : '、');
  return `${clues.length <= 2 * LONGEST_LIST ? `${clues.map(({ at }) => at).join('、')} 這 ` : ''}${clues.length} 個數字`;
}

function satisfied(clue: Clue, { safe, clashes }: Result): string {
  const { number, found } = clue;
  if (clashes) return `${name(clue)} 周圍就有 ${list(found)} 共 ${found.length} 顆雷，太多了。`;
  if (number === 0) return `${name(clue)} 周圍沒有雷，所以 ${areSafe(safe)}。`;
  return `${name(clue)} 周圍已有雷 ${list(found)}，數目夠了，所以 ${areSafe(safe)}。`;
}

function crowded(clue: Clue, { mines, clashes }: Result): string {
  const need = `${name(clue)} ${wants(clue)}`;
  if (clashes)
    return `${need}，周圍卻${mines.length === 0 ? '沒有格子可放' : `只剩 ${list(mines)}，放不下`}。`;
  return `${need}，周圍只剩 ${list(mines)}，所以${mines.length === 1 ? '它' : `這 ${mines.length} 格都`}是雷。`;
}

/** One clue's cells all lie within another's, and they need the same. */
function subset({ needy: [inner], limiting: [outer], shared, safe }: Overlap): string {
  return (
    `${name(inner)} ${wants(inner)}，只能在 ${list(shared)} 之中。` +
    `這些格子也都挨著 ${name(outer)}，而它也只${outer.found.length > 0 ? '差' : '需要'} ${outer.needs} 顆，所以 ${areSafe(safe)}。`
  );
}

function overlap(count: Overlap): string {
  const { needy, limiting, shared, needed, allowed, mines, safe, clashes } = count;
  if (needy.length + limiting.length === 2 && !clashes && mines.length === 0) return subset(count);
  const need =
    needy.length === 1
      ? `${names(needy)} ${wants(needy[0])}`
      : `${names(needy)} 沒有共用的格子，一共還差 ${sumLabel(needy)} 顆雷`;
  if (!clashes && mines.length === 0) {
    return `${need}，只能在 ${list(shared)} 之中。這些雷正好湊夠 ${names(limiting)} 所差的 ${sumLabel(limiting)} 顆，所以 ${areSafe(safe)}。`;
  }
  const opening = `${need}，但受 ${names(limiting)} 限制，${list(shared)} 之中最多有 ${sumLabel(limiting)} 顆`;
  if (clashes) return `${opening}，${mines.length === 0 ? '又沒有別的格子' : `加上 ${list(mines)} 也不夠`}。`;
  const rest = `另外 ${needed - allowed} 顆只能在剩下的格子裡，所以 ${areMines(mines)}。`;
  if (safe.length === 0) return `${opening}。${rest}`;
  return `${opening}。${rest}這樣 ${names(limiting)} 所差的雷全在共用的格子裡，所以 ${areSafe(safe)}。`;
}

function minesLeft({ total, left }: Sum): string {
  return `全盤共 ${total} 顆雷${left === total ? '' : `，已確定 ${total - left} 顆，還剩 ${left} 顆`}`;
}

function minesUsedUp(count: Sum): string {
  const { clues, sum, shared, recounts, safe, left, total, clashes } = count;
  const rest = safe.length > 8 ? `其餘 ${safe.length} 個格子都安全` : ` ${areSafe(safe)}`;
  if (clues.length === 0) {
    return clashes
      ? `雷就有 ${total - left} 顆，而全盤只有 ${total} 顆。`
      : `${minesLeft(count)}，所以${rest}。`;
  }
  const apart = clues.length > 1 && shared.length === 0 ? '沒有共用的格子，' : '';
  const need = `${names(clues)} ${apart}${clues.length > 1 ? '一共' : ''}要用掉 ${sumLabel(clues)} 顆`;
  const overlaps =
    shared.length > 0
      ? `；它們只共用 ${list(shared)}，扣掉重複的也至少要 ${sum} - ${recounts} = ${sum - recounts} 顆`
      : '';
  if (clashes) return `${minesLeft(count)}，而 ${need}${overlaps}，雷不夠用。`;
  const results = [
    ...(shared.length > 0 ? [` ${areMines(shared)}`] : []),
    ...(safe.length > 0 ? [rest] : []),
  ];
  return `${minesLeft(count)}。${need}${overlaps}。雷正好用完，所以${results.join('，而')}。`;
}

function roomUsedUp(count: Sum): string {
  const { clues, sum, mines, safe, clashes } = count;
  if (clues.length === 0) {
    const room = `${minesLeft(count)}，而格子只剩 ${mines.length} 個`;
    return clashes ? `${room}，放不下。` : `${room}，所以 ${areMines(mines)}。`;
  }
  const hold = `${names(clues)} 周圍最多再放 ${sumLabel(clues)} 顆`;
  const others =
    mines.length === 0 ? '此外沒有別的格子' : `此外只有 ${list(mines)}，合計最多 ${sum + mines.length} 顆`;
  if (clashes) return `${minesLeft(count)}，而 ${hold}，${others}，放不下。`;
  const results = [
    ...(mines.length > 0 ? [` ${areMines(mines)}`] : []),
    ...(safe.length > 0 ? [`這些數字不能共用雷，${areSafe(safe)}`] : []),
  ];
  return `${minesLeft(count)}。${hold}，${others}。位置剛好夠用，所以${results.join('；')}。`;
}

export const zhHant: ProofText = {
  between: '',
  satisfied,
  crowded,
  overlap,
  minesUsedUp,
  roomUsedUp,
  pattern: (pattern, isReduced) => `${isReduced ? '減去已知的雷，' : ''}${PATTERNS[pattern]}。`,
  suppose: (cell, isMine) => `假設 ${cell} ${state(isMine)}。`,
  consequence: (sentence) => `那麼${/^[(\d]/.test(sentence) ? ' ' : ''}${sentence}`,
  split: (cell) => `再分兩種情況看 ${cell}。`,
  splitCase: (number, cell, isMine) => `情況 ${number}：${cell} ${state(isMine)}。`,
  conclude: (cell, isMine, hadCases) =>
    `${hadCases ? '每種情況都矛盾' : '出現矛盾'}，所以 ${cell} ${state(isMine)}。`,
  exhausted: (clues, left, cell, isMine) =>
    `情況太多，無法一一列出：按${clues.length > 8 ? `這 ${clues.length} 個` : ` ${list(clues)} 的`}數字` +
    `${left === undefined ? '擺雷' : `擺放剩下的 ${left} 顆雷`}，不論怎麼擺，${cell} 都${state(isMine)}。`,
};
