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
  '1-1': '这就是 1-1 定式',
  '1-2': '这就是 1-2 定式',
  '1-2-1': '这是 1-2-1 定式的一半：雷正对着两个 1',
  '1-2-2-1': '这是 1-2-2-1 定式的一半：雷正对着两个 2',
};

const list = (cells: Labels): string => (cells.length > 8 ? `${cells.length} 个格子` : cells.join('、'));
const state = (isMine: boolean): string => (isMine ? '是雷' : '安全');
const areSafe = (cells: Labels): string => `${list(cells)} ${cells.length > 1 ? '都' : ''}安全`;
const areMines = (cells: Labels): string => `${list(cells)} ${cells.length > 1 ? '都' : ''}是雷`;
const name = (clue: Clue): string => `${clue.at} 的 ${clue.number}`;
const wants = ({ needs, found }: Clue): string => `${found.length > 0 ? '还差' : '需要'} ${needs} 颗雷`;

function names(clues: readonly Clue[]): string {
  if (clues.length <= LONGEST_LIST) return clues.map(name).join(clues.length === 2 ? ' 和 ' : '、');
  return `${clues.length <= 2 * LONGEST_LIST ? `${clues.map(({ at }) => at).join('、')} 这 ` : ''}${clues.length} 个数字`;
}

function satisfied(clue: Clue, { safe, clashes }: Result): string {
  const { number, found } = clue;
  if (clashes) return `${name(clue)} 周围就有 ${list(found)} 共 ${found.length} 颗雷，太多了。`;
  if (number === 0) return `${name(clue)} 周围没有雷，所以 ${areSafe(safe)}。`;
  return `${name(clue)} 周围已有雷 ${list(found)}，数目够了，所以 ${areSafe(safe)}。`;
}

function crowded(clue: Clue, { mines, clashes }: Result): string {
  const need = `${name(clue)} ${wants(clue)}`;
  if (clashes)
    return `${need}，周围却${mines.length === 0 ? '没有格子可放' : `只剩 ${list(mines)}，放不下`}。`;
  return `${need}，周围只剩 ${list(mines)}，所以${mines.length === 1 ? '它' : `这 ${mines.length} 格都`}是雷。`;
}

/** One clue's cells all lie within another's, and they need the same. */
function subset({ needy: [inner], limiting: [outer], shared, safe }: Overlap): string {
  return (
    `${name(inner)} ${wants(inner)}，只能在 ${list(shared)} 之中。` +
    `这些格子也都挨着 ${name(outer)}，而它也只${outer.found.length > 0 ? '差' : '需要'} ${outer.needs} 颗，所以 ${areSafe(safe)}。`
  );
}

function overlap(count: Overlap): string {
  const { needy, limiting, shared, needed, allowed, mines, safe, clashes } = count;
  if (needy.length + limiting.length === 2 && !clashes && mines.length === 0) return subset(count);
  const need =
    needy.length === 1
      ? `${names(needy)} ${wants(needy[0])}`
      : `${names(needy)} 没有共用的格子，一共还差 ${sumLabel(needy)} 颗雷`;
  if (!clashes && mines.length === 0) {
    return `${need}，只能在 ${list(shared)} 之中。这些雷正好凑够 ${names(limiting)} 所差的 ${sumLabel(limiting)} 颗，所以 ${areSafe(safe)}。`;
  }
  const opening = `${need}，但受 ${names(limiting)} 限制，${list(shared)} 之中最多有 ${sumLabel(limiting)} 颗`;
  if (clashes) return `${opening}，${mines.length === 0 ? '又没有别的格子' : `加上 ${list(mines)} 也不够`}。`;
  const rest = `另外 ${needed - allowed} 颗只能在剩下的格子里，所以 ${areMines(mines)}。`;
  if (safe.length === 0) return `${opening}。${rest}`;
  return `${opening}。${rest}这样 ${names(limiting)} 所差的雷全在共用的格子里，所以 ${areSafe(safe)}。`;
}

function minesLeft({ total, left }: Sum): string {
  return `全盘共 ${total} 颗雷${left === total ? '' : `，已确定 ${total - left} 颗，还剩 ${left} 颗`}`;
}

function minesUsedUp(count: Sum): string {
  const { clues, sum, shared, recounts, safe, left, total, clashes } = count;
  const rest = safe.length > 8 ? `其余 ${safe.length} 个格子都安全` : ` ${areSafe(safe)}`;
  if (clues.length === 0) {
    return clashes
      ? `雷就有 ${total - left} 颗，而全盘只有 ${total} 颗。`
      : `${minesLeft(count)}，所以${rest}。`;
  }
  const apart = clues.length > 1 && shared.length === 0 ? '没有共用的格子，' : '';
  const need = `${names(clues)} ${apart}${clues.length > 1 ? '一共' : ''}要用掉 ${sumLabel(clues)} 颗`;
  const overlaps =
    shared.length > 0
      ? `；它们只共用 ${list(shared)}，扣掉重复的也至少要 ${sum} - ${recounts} = ${sum - recounts} 颗`
      : '';
  if (clashes) return `${minesLeft(count)}，而 ${need}${overlaps}，雷不够用。`;
  const results = [
    ...(shared.length > 0 ? [` ${areMines(shared)}`] : []),
    ...(safe.length > 0 ? [rest] : []),
  ];
  return `${minesLeft(count)}。${need}${overlaps}。雷正好用完，所以${results.join('，而')}。`;
}

function roomUsedUp(count: Sum): string {
  const { clues, sum, mines, safe, clashes } = count;
  if (clues.length === 0) {
    const room = `${minesLeft(count)}，而格子只剩 ${mines.length} 个`;
    return clashes ? `${room}，放不下。` : `${room}，所以 ${areMines(mines)}。`;
  }
  const hold = `${names(clues)} 周围最多再放 ${sumLabel(clues)} 颗`;
  const others =
    mines.length === 0 ? '此外没有别的格子' : `此外只有 ${list(mines)}，合计最多 ${sum + mines.length} 颗`;
  if (clashes) return `${minesLeft(count)}，而 ${hold}，${others}，放不下。`;
  const results = [
    ...(mines.length > 0 ? [` ${areMines(mines)}`] : []),
    ...(safe.length > 0 ? [`这些数字不能共用雷，${areSafe(safe)}`] : []),
  ];
  return `${minesLeft(count)}。${hold}，${others}。位置刚好够用，所以${results.join('；')}。`;
}

export const zhHans: ProofText = {
  between: '',
  satisfied,
  crowded,
  overlap,
  minesUsedUp,
  roomUsedUp,
  pattern: (pattern, isReduced) => `${isReduced ? '减去已知的雷，' : ''}${PATTERNS[pattern]}。`,
  suppose: (cell, isMine) => `假设 ${cell} ${state(isMine)}。`,
  consequence: (sentence) => `那么${/^[(\d]/.test(sentence) ? ' ' : ''}${sentence}`,
  split: (cell) => `再分两种情况看 ${cell}。`,
  splitCase: (number, cell, isMine) => `情况 ${number}：${cell} ${state(isMine)}。`,
  conclude: (cell, isMine, hadCases) =>
    `${hadCases ? '每种情况都矛盾' : '出现矛盾'}，所以 ${cell} ${state(isMine)}。`,
  exhausted: (clues, left, cell, isMine) =>
    `情况太多，无法一一列出：按${clues.length > 8 ? `这 ${clues.length} 个` : ` ${list(clues)} 的`}数字` +
    `${left === undefined ? '摆雷' : `摆放剩下的 ${left} 颗雷`}，不论怎么摆，${cell} 都${state(isMine)}。`,
};
