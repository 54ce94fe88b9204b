import { type GameSummary, rateOf } from '../../analysis/statistics.ts';
import { boardLabel, rateLabel, secondsLabel } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import type { HistoryText } from '../../messages/history/en.ts';
import { dateLabel, historyText } from '../../messages/history/index.ts';
import { clipToWidth, type Side, textWidth } from '../text-width.ts';
import { aligned, GAP, inAlphabet, rowsOf, type View } from './view.ts';

type Column = keyof HistoryText['columns'];

/** The columns that a narrow window does without, the first to go first. */
const SPARE: readonly Column[] = ['bbbv', 'rate', 'mode', 'date', 'id'];

/** A heading, then a line for each game in the order given. A `*` marks an assisted game. */
export function historyLines(games: readonly GameSummary[], view: View): string[] {
  const text = historyText[view.language];
  const { modes } = gameText[view.language];
  const column = (name: Column, side: Side, cellOf: (game: GameSummary) => string): [Column, string[]] => [
    name,
    aligned([text.columns[name], ...games.map(cellOf)], side),
  ];
  const columns = new Map([
    column('id', 'left', ({ id }) => id),
    column('date', 'left', ({ endedAt }) => dateLabel(endedAt)),
    column('board', 'left', (game) => inAlphabet(boardLabel(game), view)),
    column('mode', 'left', ({ mode, daily }) => (daily ? text.daily : modes[mode])),
    column('outcome', 'left', ({ outcome, assisted }) => text.outcomes[outcome] + (assisted ? '*' : '')),
    column('time', 'right', ({ timeMs }) => secondsLabel(timeMs)),
    column('bbbv', 'right', ({ bbbv, solvedBbbv }) => (solvedBbbv < bbbv ? `${solvedBbbv}/` : '') + bbbv),
    column('rate', 'right', (game) => rateLabel(rateOf(game))),
  ]);
  const fits = (): boolean =>
    textWidth(Array.from(columns.values(), ([heading]) => heading).join(GAP)) <= view.width;
  for (const spare of SPARE) if (!fits()) columns.delete(spare);
  const lines = rowsOf([...columns.values()]);
  return fits() ? lines : lines.map((line) => clipToWidth(line, view.width));
}
