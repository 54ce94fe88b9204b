import type { Replay } from '../core/replay.ts';
import { screenText } from '../messages/screen/index.ts';
import { parseSeconds } from '../play/typed-limits.ts';
import { watchFullScreen } from '../terminal/screen/full-screen.ts';
import { EXIT, fromCommandLine, type Run } from './context.ts';
import { findGame } from './find-game.ts';
import { canGoFullScreen, type SettingFlags, withPlayOptions } from './play-options.ts';

export const run: Run<SettingFlags & { readonly at?: string }> = async (options, context, [game]) => {
  const { at } = options;
  const atMs = at === undefined ? undefined : fromCommandLine(() => parseSeconds(at));
  // A file that cannot be read is the more useful thing to hear of.
  const replay = await findGame(game, context);
  const opensAt = atMs === undefined ? 'start' : { eventIndex: firstEventFrom(replay, atMs) };
  if (canGoFullScreen(context))
    return withPlayOptions(options, context, (play) => watchFullScreen(replay, play, process, opensAt));
  context.stderr.write(`demine: ${screenText[context.language].needsTerminal}\n`);
  return EXIT.failure;
};

function firstEventFrom({ events }: Replay, atMs: number): number {
  return events.findLastIndex(({ timeMs }) => Math.round(timeMs) < Math.round(atMs)) + 1;
}
