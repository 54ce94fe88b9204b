import { screenText } from '../messages/screen/index.ts';
import { watchFullScreen } from '../terminal/screen/full-screen.ts';
import { EXIT, type Run } from './context.ts';
import { findGame } from './find-game.ts';
import { canGoFullScreen, type SettingFlags, withPlayOptions } from './play-options.ts';

export const run: Run<SettingFlags> = async (options, context, [game]) => {
  // A file that cannot be read is the more useful thing to hear of.
  const replay = await findGame(game, context);
  if (canGoFullScreen(context))
    return withPlayOptions(options, context, (play) => watchFullScreen(replay, play, process));
  context.stderr.write(`demine: ${screenText[context.language].needsTerminal}\n`);
  return EXIT.failure;
};
