import { existsSync } from 'node:fs';
import type { Layout } from '../core/layout.ts';
import type { Notice } from '../core/notice.ts';
import { isShareCode, parseShareCode } from '../formats/text/share-code.ts';
import { nodeHost } from '../node/host.ts';
import { readInput } from '../node/read-input.ts';
import { fileStore } from '../node/storage/file-store.ts';
import { ThreadRunner } from '../node/thread-runner.ts';
import type { Host } from '../play/host.ts';
import { checkRequest, dailyGame, dealtGame, givenGame, nextRequest } from '../play/new-game.ts';
import { loadSettings, type Settings } from '../play/storage/settings.ts';
import type { PlayOptions } from '../terminal/play-options.ts';
import { type BoardOptions, hasBoardOption, requestFrom } from './board-options.ts';
import { type Context, EXIT, fromFile, type Run } from './context.ts';

interface Options extends BoardOptions {
  readonly plain?: boolean;
  readonly announce?: boolean;
  readonly questionMarks?: boolean;
}

export const run: Run<Options> = async (options, context) => {
  const runner = new ThreadRunner();
  try {
    const host = nodeHost(runner);
    const store = fileStore(context.env);
    const notices: Notice[] = [];
    const stored = await loadSettings(store, (notice) => notices.push(notice));
    const settings = { ...stored, questionMarks: options.questionMarks ?? stored.questionMarks };
    const games = await gamesFor(options, settings, host, context);
    const play: PlayOptions = {
      streams: context,
      language: context.language,
      host,
      store,
      settings,
      notices,
      ...games,
    };
    const { playPlain } = await import('../terminal/plain/plain-game.ts');
    await playPlain(play, options.announce ?? false);
    return EXIT.done;
  } finally {
    await runner.close();
  }
};

async function gamesFor(
  options: Options,
  settings: Settings,
  host: Host,
  context: Context,
): Promise<Pick<PlayOptions, 'first' | 'request'>> {
  if (!hasBoardOption(options)) return { request: { board: settings.board, mode: settings.mode } };
  const request = requestFrom(options);
  if (options.daily) return { first: await dailyGame(options.level ?? 'beginner', host), request };
  if (options.board !== undefined) {
    const first = givenGame(await readLayout(options.board, context), host);
    return { first, request: { board: first.setup.board } };
  }
  checkRequest(request);
  return { first: dealtGame(request, host), request: nextRequest(request) };
}

/** The layout of a file, or of a share code, link or game ID that stands in the file's place. */
async function readLayout(source: string, context: Context): Promise<Layout> {
  const isText = source !== '-' && !existsSync(source);
  if (isText && (isShareCode(source) || /^https?:/i.test(source))) return parseShareCode(source);
  const { layoutOf, readContent } = await import('../formats/content.ts');
  if (isText && /^\d+(x\d+)?\w*[:#]/.test(source))
    return layoutOf(readContent(new TextEncoder().encode(source)));
  return fromFile(source, async () => layoutOf(readContent(await readInput(source, context.stdin), source)));
}
