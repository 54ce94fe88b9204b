// The coach's report, with a number for each moment and drill.
import type { CoachReport } from '../../analysis/coach/report.ts';
import { coachText, describeScope } from '../../messages/coach/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { Coach } from '../../play/coach.ts';
import type { Surroundings } from '../../play/table.ts';
import { type CoachLines, type CoachLink, coachLines, describeLink, INDENT } from '../records/coach-view.ts';
import type { Voice } from './board-page.ts';
import { choose, isWayOut } from './choosers.ts';
import { loneNumber, readTyped } from './typed.ts';

type Choice = CoachLink | 'scope';

/** So that the way back from a moment finds the same games chosen. */
const coaches = new WeakMap<Surroundings, Coach>();

/** Resolves to what the player wants to open, or to `undefined` for going back. */
export async function chooseFromCoach(
  surroundings: Surroundings,
  voice: Voice,
): Promise<CoachLink | undefined> {
  const coach = coaches.get(surroundings) ?? new Coach(surroundings);
  coaches.set(surroundings, coach);
  for (let scope = coach.scope; ; ) {
    void coach.lookAt(scope);
    await voice.dialogue.waitFor(coach, voice.language, () => coach.jobs.cancel());
    const choice = coach.report && (await chooseFromReport(coach.report, coach, voice));
    if (choice !== 'scope') return choice;
    const scopes = coach.scopes.map((each) => [describeScope(each, voice.language), each] as const);
    scope = (await choose(voice, scopes, coachText[voice.language].scope)) ?? coach.scope;
  }
}

async function chooseFromReport(
  report: CoachReport,
  { scope, scopes }: Coach,
  { dialogue, language }: Voice,
): Promise<Choice | undefined> {
  const text = coachText[language];
  const linesIn = (width = Infinity): CoachLines =>
    coachLines(report, { language, width, ascii: dialogue.isAscii });
  const hasScopes = scopes.length > 1;
  const links: Choice[] = linesIn().findings.flatMap((finding) => finding.links);
  if (hasScopes) links.push('scope');
  await dialogue.show((room) => {
    const { basis, findings, table } = linesIn(room?.columns);
    let number = 0;
    const linkLine = (link: CoachLink): string => `${INDENT}[${++number}] ${describeLink(link, language)}`;
    // The end of a long page is what stays in sight, so the findings come last.
    return [
      ...table,
      ...basis,
      ...findings.flatMap((finding) => [finding.title, ...finding.lines, ...finding.links.map(linkLine)]),
      ...(hasScopes ? [`[${links.length}] ${text.otherScope(describeScope(scope, language))}`] : []),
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
