// A lesson's or a puzzle's page in the plain game.
import type { Cell } from '../../core/grid.ts';
import type { LearnAction, Sheet, SheetBoard } from '../../learn/sheet.ts';
import { percentLabel, wholePercent } from '../../messages/figures.ts';
import { describeFace } from '../../messages/game/index.ts';
import {
  describeCounters,
  describeSheet,
  describeSheetAloud,
  learnText,
  titleOf,
} from '../../messages/learn/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { positionOf } from '../../play/learn/input.ts';
import type { Sitting } from '../../play/learn/sitting.ts';
import { fitGrid, type GridContent, type Room } from '../grid.ts';
import { gridContent } from '../grid-content.ts';
import { wrapText } from '../text-width.ts';
import type { Voice } from './board-page.ts';
import { sayRowOf } from './spoken.ts';
import type { Word } from './typed.ts';
import { frameLines } from './typed-frames.ts';

/** The game's word for each action. An empty line takes the way on. */
export const WORD_OF: Partial<Record<LearnAction, Word>> = {
  next: 'next-frame',
  back: 'previous-frame',
  skip: 'new',
  why: 'hint',
  hint: 'hint',
  'show-me': 'hint',
  retry: 'retry',
};

export function sheetLines(
  sitting: Sitting,
  sheet: Sheet,
  complaint: readonly string[],
  voice: Voice,
  room: Room | undefined,
): string[] {
  const { language, announce, chalk } = voice;
  const board = sheet.board as SheetBoard;
  const columns = room?.columns ?? Infinity;
  const wrapped = (lines: readonly string[]): string[] => lines.flatMap((line) => wrapText(line, columns));
  const title = wrapped([
    [titleOf(sitting.start, language), ...describeCounters(sitting, sheet, language)].join('   '),
  ]);
  const foot = [...wrapped(complaint), ...wrapped([offers(sheet, voice)]).map((line) => chalk.dim(line))];
  if (sitting.walkthrough)
    return [...title, ...frameLines(sitting.walkthrough, positionOf(board), voice, columns), ...foot];
  if (announce)
    return [...title, ...spokenRows(board, voice), describeSheetAloud(sheet, 'typed', language), ...foot];
  const note = sheet.saying.kind === 'ask' && board.cutOff.size > 0 ? [learnText[language].cutOffPlain] : [];
  const words = wrapped([...describeSheet(sheet, 'typed', language), ...note]);
  const gridRoom = room && { columns, rows: room.rows - title.length - words.length - foot.length - 1 };
  return [...title, ...fitGrid(contentOf(board, voice), 0, gridRoom).lines, ...words, ...foot];
}

function offers({ board, actions }: Sheet, { language }: Voice): string {
  const text = learnText[language];
  const { commands } = plainText[language];
  const offered = actions.map((action, index) => {
    const word = WORD_OF[action];
    const typed = index === 0 && !board?.takesMoves ? text.enter : word && commands[word][0];
    return `${typed}: ${text.actions[action]}`;
  });
  return [
    ...(board?.takesMoves ? [text.typedMoves] : []),
    ...offered,
    `${commands.quit[0]}: ${text.leave}`,
  ].join('   ');
}

/** A cell that the words point at stands in brackets, and a wrong answer between exclamation marks. */
function contentOf(board: SheetBoard, { chalk }: Voice): GridContent {
  const { faces, marks, cutOff, risks, marked, wrong } = board;
  const having = (kind: string): Cell[] => [...marks.keys()].filter((cell) => marks.get(cell)?.kind === kind);
  const highlights = { clues: having('clue'), safe: [...having('safe'), ...marked], mines: having('mine') };
  const content = gridContent({ size: board, face: (cell) => faces[cell], highlights }, chalk);
  const bare = (cell: Cell): string => {
    const [mark, risk] = [marks.get(cell), risks?.get(cell)];
    if (cutOff.has(cell)) return '~';
    if (risk !== undefined) return String(wholePercent(risk)).concat('%');
    if (mark?.kind === 'mine') return mark.isSupposed ? '*' : 'M';
    return mark?.kind === 'safe' ? 'S' : content.text(cell);
  };
  const isPointedAt = (cell: Cell): boolean => marked.includes(cell) || highlights.clues.includes(cell);
  const text = (cell: Cell): string => {
    if (cell === wrong) return `!${bare(cell) || ' '}!`;
    return isPointedAt(cell) ? `[${bare(cell) || ' '}]` : bare(cell) && `${bare(cell)} `;
  };
  return { ...content, text, textWidth: risks ? 5 : 3 };
}

function spokenRows(board: SheetBoard, { language }: Voice): string[] {
  const nameOf = (cell: Cell): string => {
    const face = describeFace(board.faces[cell], language);
    const risk = board.risks?.get(cell);
    if (board.cutOff.has(cell)) return learnText[language].cutOffCell;
    return risk === undefined ? face : plainText[language].withRisk(face, percentLabel(risk));
  };
  return Array.from({ length: board.height }, (_, index) => sayRowOf(board, index + 1, nameOf, language));
}
