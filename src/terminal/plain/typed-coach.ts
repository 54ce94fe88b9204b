// The coach's report, with a number for each moment and drill.
import { coachText } from '../../messages/coach/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { Coach } from '../../play/coach.ts';
import type { Surroundings } from '../../play/table.ts';
import { type CoachLines, type CoachLink, coachLines, describeLink, INDENT } from '../records/coach-view.ts';
import type { Voice } from './board-page.ts';
import { isWayOut } from './choosers.ts';
import { loneNumber, readTyped } from './typed.ts';

/** Resolves to what the player wants to open, or to `undefined` for going back. */
export async function chooseFromCoach(
  surroundings: Surroundings,
  voice: Voice,
): Promise<CoachLink | undefined> {
  const { dialogue, language } = voice;
  const text = coachText[language];
  const coach = new Coach(surroundings);
  void coach.refresh();
  await dialogue.waitFor(coach, language, () => coach.jobs.cancel());
  const { report } = coach;
  if (!report) return undefined;
  const linesIn = (width = Infinity): CoachLines =>
    coachLines(report, { language, width, ascii: dialogue.isAscii });
  const links = linesIn().findings.flatMap((finding) => finding.links);
  await dialogue.show((room) => {
    const { basis, findings, table } = linesIn(room?.columns);
    let number = 0;
    const linkLine = (link: CoachLink): string => `${INDENT}[${++number}] ${describeLink(link, language)}`;
    // The end of a long page is what stays in sight, so the findings come last.
    return [
      ...table,
      ...basis,
      ...findings.flatMap((finding) => [finding.title, ...finding.lines, ...finding.links.map(linkLine)]),
    ];
  });
  if (links.length === 0 && !dialogue.inPlace) return undefined;
  for (;;) {
    const line = await dialogue.ask(links.length > 0 ? text.askChoice : plainText[language].askToGoBack);
    if (line === undefined || isWayOut(line) || links.length === 0) return undefined;
    const link = links[(loneNumber(readTyped(line)) ?? 0) - 1];
    if (link) return link;
  }
}
