// What the viewer says under the board.
import { isGuess, isMistake } from '../../../analysis/verdict.ts';
import type { Presentation } from '../../../messages/hint/index.ts';
import type { Language } from '../../../messages/language.ts';
import { presentCounters, RUNNING } from '../../../messages/overview/index.ts';
import { describeStretch, describeViewerStep } from '../../../messages/review/explanation.ts';
import type { Reviewer } from '../../../play/reviewer.ts';
import { figureLines, overviewSections } from '../../review/overview.ts';
import { padToWidth } from '../../text-width.ts';
import { type Paragraph, say, wrap } from '../panel.ts';

const COUNTERS_WIDTH = 78;

/** The ending and the main figures, and as many more parts of the summary as fit in `rows`. */
export function summaryWords(
  { review, played }: Reviewer,
  columns: number,
  rows: number,
  language: Language,
): Paragraph[] {
  if (!review) return [];
  const game = { review, running: played.running, board: played.replay.layout };
  const words: Paragraph[] = [];
  for (const { heading, lines } of overviewSections(game, columns, language)) {
    const part = [...say('strong', heading), ...say('text', ...lines)];
    if (words.length === 0) words.push(...part);
    else if (wrap([...words, [], ...part], columns).length <= rows) words.push([], ...part);
    else break;
  }
  return words;
}

/** The move, and what there was to know about it or else its time and the counters. */
export function placeWords(
  reviewer: Reviewer,
  advice: Presentation | undefined,
  columns: number,
  language: Language,
): Paragraph[] {
  const { viewer, step } = reviewer;
  const reviewed = reviewer.verdictOn(step);
  const calmTone = isGuess(reviewed?.verdict) ? 'accent' : 'strong';
  const move = say(
    isMistake(reviewed) ? 'bad' : calmTone,
    step && describeViewerStep(step, reviewed, viewer, language),
  );
  if (advice) return [...move, ...say('text', ...advice.lines)];
  const counters = presentCounters(viewer.counters, viewer.replay.layout, language).filter(({ name }) =>
    RUNNING.includes(name),
  );
  // One line of a fixed width, or the words would jitter as the figures change.
  const [line] = figureLines(counters, Math.min(columns, COUNTERS_WIDTH));
  return [
    ...move,
    ...say('text', reviewed && describeStretch(reviewed.stretch, language)),
    [{ text: padToWidth(line, Math.min(columns, COUNTERS_WIDTH)), tone: 'faint' }],
  ];
}
