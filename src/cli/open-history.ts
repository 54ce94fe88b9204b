import type { Notice } from '../core/notice.ts';
import { describeNotice } from '../messages/storage/index.ts';
import { nodeHost } from '../node/host.ts';
import { fileStore } from '../node/storage/file-store.ts';
import { Keeper } from '../play/storage/keeper.ts';
import { inlineRunner } from '../play/tasks.ts';
import type { View } from '../terminal/records/view.ts';
import { isAsciiOnly, write } from '../terminal/streams.ts';
import { type Context, EXIT } from './context.ts';

export interface OpenHistory {
  readonly keeper: Keeper;
  /** The exit status so far: a failure if something could not be read. */
  status(): number;
}

/** The player's games, for a command that plays none. Notices go to standard error. */
export function openHistory({ env, stderr, language }: Context): OpenHistory {
  let status: number = EXIT.done;
  const tell = (notice: Notice): void => {
    if (notice.code === 'unreadable') status = EXIT.failure;
    stderr.write(`demine: ${describeNotice(notice, language)}\n`);
  };
  return { keeper: new Keeper(fileStore(env), nodeHost(inlineRunner), tell), status: () => status };
}

/** Piped output keeps every column. */
export function viewOf({ language, stdout, env }: Context): View {
  return { language, width: (stdout.isTTY && stdout.columns) || Infinity, ascii: isAsciiOnly(env) };
}

export async function printLines(lines: readonly string[], { stdout }: Context): Promise<void> {
  if (lines.length > 0) await write(stdout, `${lines.join('\n')}\n`);
}
