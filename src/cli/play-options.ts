// What `play` and `replay` share: the settings, the store, and the choice of screen.
import type { Notice } from '../core/notice.ts';
import { nodeHost } from '../node/host.ts';
import { fileStore } from '../node/storage/file-store.ts';
import { ThreadRunner } from '../node/thread-runner.ts';
import { storedRequest } from '../play/new-game.ts';
import { loadSettings } from '../play/storage/settings.ts';
import type { Theme } from '../play/storage/stored-format.ts';
import type { PlayOptions } from '../terminal/play-options.ts';
import { canRedraw } from '../terminal/streams.ts';
import type { Context } from './context.ts';

/** The flags that override a setting for one run. */
export interface SettingFlags {
  readonly theme?: Theme;
  readonly questionMarks?: boolean;
}

export function canGoFullScreen({ stdin, stdout, env }: Context): boolean {
  return canRedraw(stdout, env) && Boolean(stdin.isTTY);
}

/** Runs `use` with the stored board and mode as the request, and ends the worker threads afterwards. */
export async function withPlayOptions(
  flags: SettingFlags,
  context: Context,
  use: (play: PlayOptions) => Promise<number>,
): Promise<number> {
  const runner = new ThreadRunner();
  try {
    const store = fileStore(context.env);
    const notices: Notice[] = [];
    const stored = await loadSettings(store, (notice) => notices.push(notice));
    const { theme = stored.theme, questionMarks = stored.questionMarks } = flags;
    return await use({
      streams: context,
      language: context.language,
      host: nodeHost(runner),
      store,
      settings: { ...stored, theme, questionMarks },
      notices,
      request: storedRequest(stored),
    });
  } finally {
    await runner.close();
  }
}
