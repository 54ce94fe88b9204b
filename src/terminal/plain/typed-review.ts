// A game under review, a typed line at a time.

import { cellsOpenedBy } from '../../analysis/verdict.ts';
import { DemineError } from '../../core/errors.ts';
import type { Replay } from '../../core/replay.ts';
import { lessonStart } from '../../learn/start.ts';
import { describeError } from '../../messages/errors/index.ts';
import { describeBoard } from '../../messages/game/index.ts';
import { type Figure, presentCounters, presentOverview, RUNNING } from '../../messages/overview/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import {
  describeStretch,
  describeViewerRemark,
  describeViewerStep,
  presentExplanation,
} from '../../messages/review/explanation.ts';
import type { GameChoice } from '../../play/dealer.ts';
import type { ViewerAction } from '../../play/keys.ts';
import { type OpensAt, Reviewer } from '../../play/reviewer.ts';
import type { Surroundings } from '../../play/table.ts';
import type { Viewer } from '../../play/viewer.ts';
import { figureLines, overviewSections } from '../review/overview.ts';
import { wrapText } from '../text-width.ts';
import { BoardPage, type Message, type Voice } from './board-page.ts';
import { isWayOut } from './choosers.ts';
import { oddsLines } from './spoken.ts';
import { loneNumber, readTyped } from './typed.ts';
import { stepThrough } from './typed-frames.ts';

/** What the review's menu offers, from 1. `plainText` has a label for each. */
const ACTIONS = [
  'step-back',
  'step-forward',
  'next-mistake',
  'hint',
  'odds',
  'to-start',
  'summary',
  'play-on',
  'previous-mistake',
  'wasted',
  'zini',
] as const satisfies readonly ViewerAction[];

/** Resolves when the player goes back, or to the game that plays on from the place shown. */
export async function reviewByLines(
  replay: Replay,
  opensAt: OpensAt,
  surroundings: Surroundings,
  voice: Voice,
): Promise<GameChoice | undefined> {
  const { dialogue, language, chalk } = voice;
  const text = plainText[language];
  const reviewer = new Reviewer(replay, opensAt, surroundings);
  const title = describeBoard(replay.layout, replay.mode ?? 'given', language);
  const viewOf = (viewer: Viewer): BoardPage =>
    new BoardPage({ game: viewer.game, title: () => title, elapsedMs: () => viewer.timeMs }, voice);
  let view = viewOf(reviewer.viewer);
  const entries = [...ACTIONS.map((action) => text.review.actions[action]), text.menu.back];
  const items = entries.map((label, index) => `${chalk.bold((index + 1) % entries.length)} ${label}`);
  const menu = [items.slice(0, 6).join('  '), items.slice(6).join('  ')];
  let reply: string[] | undefined;
  let showsSummary = false;
  void reviewer.open();
  try {
    for (;;) {
      await dialogue.waitFor(reviewer, language, () => reviewer.cancel());
      if (reviewer.walkthrough) {
        await stepThrough(reviewer.walkthrough, reviewer.viewer.game.position, voice);
        reviewer.act('hint');
      }
      if (view.game !== reviewer.viewer.game) view = viewOf(reviewer.viewer);
      if (showsSummary)
        await dialogue.show((room) => [...summaryLines(reviewer, room?.columns, voice), ...menu]);
      else await view.show(reply ?? describePlace(reviewer, view, voice), menu);
      const line = await dialogue.ask(text.choose);
      const action = line === undefined ? 'close' : actionFor(line);
      if (action === 'close') return undefined;
      if (action === 'play-on') return reviewer.playOn;
      if (action === 'learn') await takeLesson(reviewer, surroundings, voice);
      reply = action ? undefined : replyTo(line ?? '', view, voice);
      showsSummary = action === 'summary';
      if (action) reviewer.act(action);
      // Nothing moves by itself here.
      if (reviewer.viewer.playing) reviewer.act('to-start');
    }
  } finally {
    reviewer.close();
  }
}

async function takeLesson(
  { lessonAtHand }: Reviewer,
  surroundings: Surroundings,
  voice: Voice,
): Promise<void> {
  const { learnByLines } = await import('./typed-lessons.ts');
  await learnByLines(lessonStart(lessonAtHand), surroundings, voice);
}

/** An empty line steps on, so that a game can be read with Enter alone. */
function actionFor(line: string): ViewerAction | undefined {
  const typed = readTyped(line);
  if (typed.kind === 'blank') return 'step-forward';
  if (typed.kind === 'word' && (typed.word === 'hint' || typed.word === 'odds' || typed.word === 'learn'))
    return typed.word;
  return isWayOut(line) ? 'close' : ACTIONS[(loneNumber(typed) ?? 0) - 1];
}

function replyTo(line: string, view: BoardPage, { language }: Voice): string[] {
  try {
    return view.inspect(readTyped(line)) ?? [plainText[language].badChoice(line.trim())];
  } catch (error) {
    if (error instanceof DemineError) return [describeError(error, language)];
    throw error;
  }
}

function summaryLines(
  { review, played }: Reviewer,
  columns = Infinity,
  { language, announce }: Voice,
): string[] {
  if (!review) return [];
  const game = { review, running: played.running, board: played.replay.layout };
  // In no room, each figure has a line of its own and there are no pictures, which suits a screen reader.
  return overviewSections(game, announce ? 0 : columns - 1, language)
    .flatMap(({ heading, lines }) => [...(heading ? [heading] : []), ...lines])
    .flatMap((line) => wrapText(line, columns));
}

/** Lights the board for the place where the viewer stands, and gives the words for it. */
function describePlace(reviewer: Reviewer, view: BoardPage, voice: Voice): Message[] {
  const { language } = voice;
  const { viewer, review, explanation, odds, remark, wrongFlags } = reviewer;
  const { upcoming, game, replay } = viewer;
  const { layout } = replay;
  const advice = explanation && presentExplanation(explanation, layout, language);
  const wasted = [...reviewer.wastedCells.keys()];
  const chosen = upcoming && !odds ? cellsOpenedBy(game.position, upcoming.move) : [];
  view.pointAt(advice, upcoming?.move.cell);
  view.odds = odds;
  view.signs = new Map([
    ...wasted.map((cell) => [cell, '-'] as const),
    ...wrongFlags.map((cell) => [cell, 'X'] as const),
    ...chosen.map((cell) => [cell, '@'] as const),
  ]);
  const remarks = remark
    ? [
        describeViewerRemark(remark, language) +
          (wasted.length > 0 ? plainText[language].review.wastedSign : ''),
      ]
    : [];
  const figures =
    (shown: readonly Figure[]): Message =>
    (columns) =>
      figureLines(shown, columns - 1);
  if (!reviewer.showsZini && (reviewer.isUntouched || !upcoming)) {
    const overview = review && presentOverview(review.overview, layout, language);
    return [...remarks, ...(overview ? [overview.ending, figures(overview.headline)] : [])];
  }
  const reviewed = reviewer.verdictOn(upcoming);
  const counters = presentCounters(viewer.counters, layout, language).filter(({ name }) =>
    RUNNING.includes(name),
  );
  const timing = [...(reviewed ? [describeStretch(reviewed.stretch, language)] : []), figures(counters)];
  return [
    ...remarks,
    ...(upcoming
      ? [plainText[language].review.marked(describeViewerStep(upcoming, reviewed, viewer, language))]
      : []),
    ...(advice?.lines ?? timing),
    ...(odds ? oddsLines(game, odds, voice) : []),
  ];
}
