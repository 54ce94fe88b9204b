// The history and the statistics, in the same lines as their commands print.
import type { ListedGame } from '../../analysis/ranking.ts';
import { statisticsOf } from '../../analysis/statistics.ts';
import { historyText } from '../../messages/history/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { historyLines, historyNotes } from '../records/history-view.ts';
import { statsLines } from '../records/stats-view.ts';
import type { Typesetting } from '../records/view.ts';
import type { Voice } from './board-page.ts';
import { isWayOut } from './choosers.ts';
import { loneNumber, readTyped } from './typed.ts';

const GAMES_A_PAGE = 15;
const NUMBER_WIDTH = 6;

export async function showStats(history: readonly ListedGame[], voice: Voice): Promise<undefined> {
  const groups = statisticsOf(history);
  await voice.dialogue.show((room) => statsLines(groups, viewOf(voice, room?.columns)));
  await waitForEnter(voice);
}

/** The latest game first. Resolves to the id of the one to review, or to `undefined` if the player goes back. */
export async function chooseFromHistory(
  history: readonly ListedGame[],
  voice: Voice,
): Promise<string | undefined> {
  const { dialogue, language } = voice;
  const text = plainText[language];
  const games = history.toReversed();
  if (games.length === 0)
    return dialogue.showText([historyText[language].noGames]).then(() => waitForEnter(voice));
  let first = 0;
  let complaint: string[] = [];
  for (;;) {
    const shown = games.slice(first, first + GAMES_A_PAGE);
    const hasMore = first + shown.length < games.length;
    await dialogue.show((room) => [
      ...historyLines(shown, viewOf(voice, room && room.columns - NUMBER_WIDTH), { withoutIds: true }).map(
        (line, row) => `${row > 0 ? first + row : ''}`.padEnd(NUMBER_WIDTH) + line,
      ),
      ...historyNotes(shown, viewOf(voice)),
      ...complaint,
    ]);
    const line = await dialogue.ask(hasMore ? text.askGameOrMore : text.askGame);
    const isMore = hasMore && line?.trim() === '';
    if (line === undefined || (!isMore && isWayOut(line))) return undefined;
    const game = games[(loneNumber(readTyped(line)) ?? 0) - 1];
    if (game) return game.id;
    if (isMore) first += GAMES_A_PAGE;
    complaint = isMore ? [] : [text.badChoice(line.trim())];
  }
}

/** Only where the next page would wipe this one. */
async function waitForEnter({ dialogue, language }: Voice): Promise<undefined> {
  if (dialogue.inPlace) await dialogue.ask(plainText[language].askToGoBack);
}

function viewOf({ language, dialogue }: Voice, width = Infinity): Typesetting {
  return { language, width, ascii: dialogue.isAscii };
}
