import { reviewGame } from '../analysis/review.ts';
import { gameText } from '../messages/game/index.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import { EXIT, type Run } from './context.ts';
import { findGame } from './find-game.ts';
import { printLines } from './output.ts';
import { reviewToJson } from './review/json.ts';
import { reviewLines } from './review/text.ts';

interface Options {
  readonly json?: boolean;
}

export const run: Run<Options> = async (options, context, [game]) => {
  const { language } = context;
  const replay = await findGame(game, context);
  const progress = new ProgressLine(context);
  const review = reviewGame(replay, (done) => progress.update(done, gameText[language].activities.reviewing));
  progress.clear();
  const lines = options.json
    ? [JSON.stringify(reviewToJson(replay.layout, review, language))]
    : reviewLines(replay, review, context);
  await printLines(lines, context);
  return EXIT.done;
};
