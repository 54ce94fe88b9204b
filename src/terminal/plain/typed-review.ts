// A game under review, a typed line at a time.
import { DemineError } from '../../core/errors.ts';
import type { Replay } from '../../core/replay.ts';
import { describeError } from '../../messages/errors/index.ts';
import { describeBoard } from '../../messages/game/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { describeViewerStep, presentExplanation } from '../../messages/review/explanation.ts';
import { describeOverview } from '../../messages/review/index.ts';
import type { GameChoice } from '../../play/dealer.ts';
import type { ViewerAction } from '../../play/keys.ts';
import { Reviewer } from '../../play/reviewer.ts';
import type { Surroundings } from '../../play/table.ts';
import { BoardView, type Voice } from './board-view.ts';
import { isWayOut } from './choosers.ts';
import { oddsLines } from './spoken.ts';
import { loneNumber, readTyped } from './typed.ts';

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
] as const satisfies readonly ViewerAction[];

/** Resolves when the player goes back, or to the game that plays on from the place shown. */
export async function reviewByLines(
  replay: Replay,
  surroundings: Surroundings,
  voice: Voice,
): Promise<GameChoice | undefined> {
  const { dialogue, language, chalk } = voice;
  const text = plainText[language];
  const reviewer = new Reviewer(replay, 'outcome', surroundings);
  const { viewer } = reviewer;
  const title = describeBoard(replay.layout, replay.mode ?? 'given', language);
  const view = new BoardView(
    { game: viewer.game, title: () => title, elapsedMs: () => viewer.timeMs },
    voice,
  );
  const entries = [...ACTIONS.map((action) => text.review.actions[action]), text.menu.back];
  const menu = entries.map((label, index) => `${chalk.bold((index + 1) % entries.length)} ${label}`);
  let reply: string[] | undefined;
  let showsOverview = true;
  void reviewer.open();
  try {
    for (;;) {
      await dialogue.waitFor(reviewer, language, () => reviewer.cancel());
      const lines = reply ?? describePlace(reviewer, view, showsOverview, voice);
      await view.show(lines, [menu.slice(0, 5).join('   '), menu.slice(5).join('   ')]);
      const line = await dialogue.ask(text.choose);
      const action = line === undefined ? 'close' : actionFor(line);
      if (action === 'close') return undefined;
      if (action === 'play-on') return reviewer.playOn;
      reply = action ? undefined : replyTo(line ?? '', view, voice);
      showsOverview = action === 'summary';
      if (action) reviewer.act(action);
    }
  } finally {
    reviewer.close();
  }
}

/** An empty line steps on, so that a game can be read with Enter alone. */
function actionFor(line: string): ViewerAction | undefined {
  const typed = readTyped(line);
  if (typed.kind === 'blank') return 'step-forward';
  if (typed.kind === 'word' && (typed.word === 'hint' || typed.word === 'odds')) return typed.word;
  return isWayOut(line) ? 'close' : ACTIONS[(loneNumber(typed) ?? 0) - 1];
}

function replyTo(line: string, view: BoardView, { language }: Voice): string[] {
  try {
    return view.inspect(readTyped(line)) ?? [plainText[language].badChoice(line.trim())];
  } catch (error) {
    if (error instanceof DemineError) return [describeError(error, language)];
    throw error;
  }
}

/** Lights the board for the place where the viewer stands, and gives the words for it. */
function describePlace(reviewer: Reviewer, view: BoardView, showsOverview: boolean, voice: Voice): string[] {
  const { language } = voice;
  const text = plainText[language].review;
  const { viewer, review, explanation, odds } = reviewer;
  const { upcoming, made, steps, game, replay } = viewer;
  const advice = explanation && presentExplanation(explanation, replay.layout, language);
  view.pointAt(advice, upcoming?.move.cell);
  view.odds = odds;
  view.chosen = upcoming?.move.cell;
  if (reviewer.foundNoMistake) return [text.noMistakes];
  if (showsOverview || !upcoming)
    return review ? describeOverview(review.overview, replay.layout, language) : [];
  const step = describeViewerStep(upcoming, reviewer.verdictOn(upcoming), replay.layout, language);
  return [
    text.move(made + 1, steps.length, step),
    ...(advice?.lines ?? []),
    ...(odds ? oddsLines(game, odds, voice) : []),
  ];
}
