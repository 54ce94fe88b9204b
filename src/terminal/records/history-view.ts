import type { ListedGame, Unranked } from '../../analysis/ranking.ts';
import { rateOf } from '../../analysis/statistics.ts';
import { boardLabel, rateLabel, secondsLabel } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import type { HistoryText } from '../../messages/history/en.ts';
import { dateLabel, historyText, sourceLabel } from '../../messages/history/index.ts';
import { type Alignment, clipToWidth, textWidth } from '../text-width.ts';
import { aligned, GAP, inAlphabet, rowsOf, type Typesetting } from './view.ts';

type Column = keyof HistoryText['columns'];

/** The columns that a narrow window does without, the first to go first. */
const SPARE: readonly Column[] = ['bbbv', 'mode', 'source', 'rate', 'date', 'id'];
const LONGEST_SOURCE = 14;

/** A heading, then a line for each game in the order given. `historyNotes` explains the marks after the results. */
export function historyLines(
  games: readonly ListedGame[],
  view: Typesetting,
  { withoutIds = false } = {},
): string[] {
  const text = historyText[view.language];
  const { modes } = gameText[view.language];
  const reasons = reasonsIn(games);
  const markOf = ({ assisted, unranked }: ListedGame): string => {
    if (assisted) return '*';
    return unranked ? ` (${reasons.indexOf(unranked) + 1})` : '';
  };
  const column = (
    name: Column,
    side: Alignment,
    cellOf: (game: ListedGame) => string,
  ): [Column, string[]] => [name, aligned([text.columns[name], ...games.map(cellOf)], side)];
  const columns = new Map([
    column('id', 'left', ({ id }) => id),
    column('date', 'left', ({ endedAt }) => dateLabel(endedAt)),
    column('board', 'left', (game) => inAlphabet(boardLabel(game), view)),
    column('mode', 'left', ({ mode, daily }) => (daily ? text.daily : modes[mode])),
    column('outcome', 'left', (game) => text.outcomes[game.outcome] + markOf(game)),
    column('time', 'right', ({ timeMs }) => secondsLabel(timeMs)),
    column('bbbv', 'right', ({ bbbv, solvedBbbv }) => (solvedBbbv < bbbv ? `${solvedBbbv}/` : '') + bbbv),
    column('rate', 'right', (game) => rateLabel(rateOf(game))),
  ]);
  if (games.some(({ imported }) => imported)) {
    columns.set(...column('source', 'left', (game) => sourceLabel(game, LONGEST_SOURCE)));
  }
  if (withoutIds) columns.delete('id');
  const fits = (): boolean =>
    textWidth(Array.from(columns.values(), ([heading]) => heading).join(GAP)) <= view.width;
  for (const spare of SPARE) if (!fits()) columns.delete(spare);
  const lines = rowsOf([...columns.values()]);
  return fits() ? lines : lines.map((line) => clipToWidth(line, view.width));
}

/** A line for each mark among these games. */
export function historyNotes(games: readonly ListedGame[], { language }: Typesetting): string[] {
  const text = historyText[language];
  return [
    ...(games.some(({ assisted }) => assisted) ? [text.assistedNote] : []),
    ...reasonsIn(games).map((reason, index) => `(${index + 1}) ${text.notRanked(text.reasons[reason])}`),
  ];
}

function reasonsIn(games: readonly ListedGame[]): Unranked[] {
  return [...new Set(games.flatMap(({ assisted, unranked }) => (assisted ? [] : (unranked ?? []))))];
}
