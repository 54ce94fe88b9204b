// The history and the statistics, in the same lines as their commands print.
import type { ListedGame } from '../../analysis/ranking.ts';
import { statisticsOf } from '../../analysis/statistics.ts';
import { historyText } from '../../messages/history/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { searchText } from '../../messages/search/index.ts';
import { Finder } from '../../play/finder.ts';
import { historyLines, historyNotes } from '../records/history-view.ts';
import { describeSearch } from '../records/search-view.ts';
import { statsLines } from '../records/stats-view.ts';
import type { Typesetting } from '../records/view.ts';
import type { Voice } from './board-page.ts';
import { isWayOut } from './choosers.ts';
import { loneNumber, readTyped } from './typed.ts';
import { asksToFind, changeSearch } from './typed-find.ts';

const GAMES_A_PAGE = 15;
const NUMBER_WIDTH = 6;

export async function showStats(history: readonly ListedGame[], voice: Voice): Promise<undefined> {
  const groups = statisticsOf(history);
  await voice.dialogue.show((room) => statsLines(groups, viewOf(voice, room?.columns)));
  await waitForEnter(voice);
}

/** Resolves to the id of the one to review, or to `undefined` if the player goes back. */
export async function chooseFromHistory(
  history: readonly ListedGame[],
  voice: Voice,
): Promise<string | undefined> {
  const { dialogue, language } = voice;
  const text = plainText[language];
  const finder = new Finder(history);
  if (history.length === 0)
    return dialogue.showText([historyText[language].noGames]).then(() => waitForEnter(voice));
  let first = 0;
  let complaint: string[] = [];
  for (;;) {
    const games = finder.found;
    const phrases = describeSearch(finder.search, language);
    const shown = games.slice(first, first + GAMES_A_PAGE);
    const hasMore = first + shown.length < games.length;
    await dialogue.show((room) => [
      ...(phrases.length > 0 ? [[searchText[language].games(games.length), ...phrases].join(' ')] : []),
      ...(shown.length > 0 ? numberedLines(shown, first, voice, room?.columns) : []),
      ...complaint,
    ]);
    const line = await dialogue.ask(hasMore ? text.askGameOrMore : text.askGame);
    const isMore = hasMore && line?.trim() === '';
    if (line === undefined || (!isMore && isWayOut(line))) return undefined;
    const game = games[(loneNumber(readTyped(line)) ?? 0) - 1];
    if (game) return game.id;
    if (isMore) first += GAMES_A_PAGE;
    complaint = isMore || asksToFind(line) ? [] : [text.badChoice(line.trim())];
    if (!asksToFind(line)) continue;
    await changeSearch(finder, voice);
    first = 0;
  }
}

function numberedLines(
  games: readonly ListedGame[],
  first: number,
  voice: Voice,
  columns = Infinity,
): string[] {
  const lines = historyLines(games, viewOf(voice, columns - NUMBER_WIDTH), { withoutIds: true });
  return [
    ...lines.map((line, row) => `${row > 0 ? first + row : ''}`.padEnd(NUMBER_WIDTH) + line),
    ...historyNotes(games, viewOf(voice)),
  ];
}

/** Only where the next page would wipe this one. */
async function waitForEnter({ dialogue, language }: Voice): Promise<undefined> {
  if (dialogue.inPlace) await dialogue.ask(plainText[language].askToGoBack);
}

function viewOf({ language, dialogue }: Voice, width = Infinity): Typesetting {
  return { language, width, ascii: dialogue.isAscii };
}
