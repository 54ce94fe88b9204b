import { reviewGame } from '../analysis/review.ts';
import { gameText } from '../messages/game/index.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import { write } from '../terminal/streams.ts';
import { EXIT, type Run } from './context.ts';
import { findGame } from './find-game.ts';
import { printLines } from './output.ts';
import { reviewJson } from './review/json.ts';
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
  if (options.json)
    for (const piece of reviewJson(replay.layout, review, language)) await write(context.stdout, piece);
  else await printLines(reviewLines(replay, review, context), context);
  return EXIT.done;
};
