import { existsSync } from 'node:fs';
import type { Layout } from '../core/layout.ts';
import { readInput } from '../node/read-input.ts';
import { checkRequest } from '../play/new-game.ts';
import { parseTypedLayout } from '../play/typed-board.ts';
import type { PlayOptions } from '../terminal/play-options.ts';
import { type BoardOptions, hasBoardOption, requestFrom } from './board-options.ts';
import { type Context, EXIT, fromFile, type Run } from './context.ts';
import { canGoFullScreen, type SettingFlags, withPlayOptions } from './play-options.ts';

interface Options extends BoardOptions, SettingFlags {
  readonly plain?: boolean;
  readonly announce?: boolean;
}

export const run: Run<Options> = (options, context) =>
  withPlayOptions(options, context, async (stored) => {
    const play = hasBoardOption(options) ? { ...stored, ...(await gamesFor(options, context)) } : stored;
    if (!options.plain && !options.announce && canGoFullScreen(context)) {
      const { playFullScreen } = await import('../terminal/screen/full-screen.ts');
      return playFullScreen(play, process);
    }
    const { playPlain } = await import('../terminal/plain/plain-game.ts');
    await playPlain(play, options.announce ?? false);
    return EXIT.done;
  });

async function gamesFor(options: Options, context: Context): Promise<Pick<PlayOptions, 'first' | 'request'>> {
  const request = requestFrom(options);
  if (options.daily) return { first: { kind: 'daily' }, request };
  if (options.board !== undefined)
    return { first: { kind: 'given', layout: await readLayout(options.board, context) }, request };
  checkRequest(request);
  return { first: { kind: 'new' }, request };
}

/** The layout of a file, or of a share code, link or game ID that stands in the file's place. */
async function readLayout(source: string, context: Context): Promise<Layout> {
  const typed = source !== '-' && !existsSync(source) && (await parseTypedLayout(source));
  if (typed) return typed;
  const { layoutOf, readContent } = await import('../formats/content.ts');
  const { printNotes } = await import('./reading-notes.ts');
  return fromFile(source, async () => {
    const content = readContent(await readInput(source, context.stdin), source);
    printNotes(content.notes, context);
    return layoutOf(content);
  });
}
