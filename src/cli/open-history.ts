import type { GameSummary } from '../analysis/statistics.ts';
import type { Notice } from '../core/notice.ts';
import { describeNotice, storageText } from '../messages/storage/index.ts';
import { nodeHost } from '../node/host.ts';
import { fileStore } from '../node/storage/file-store.ts';
import { Keeper } from '../play/storage/keeper.ts';
import { inlineRunner } from '../play/tasks.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import type { View } from '../terminal/records/view.ts';
import { isAsciiOnly } from '../terminal/streams.ts';
import { type Context, EXIT } from './context.ts';
import { remarkLine } from './output.ts';

export interface OpenHistory {
  readonly keeper: Keeper;
  /** Every game, oldest first, with a progress bar if the index has to be rebuilt. */
  games(): Promise<GameSummary[]>;
  /** The exit status so far: a failure if something could not be read. */
  status(): number;
}

/** The player's games, for a command that plays none. Notices go to standard error. */
export function openHistory(context: Context): OpenHistory {
  const { env, stderr, language } = context;
  const progress = new ProgressLine(context);
  let status: number = EXIT.done;
  const tell = (notice: Notice): void => {
    if (notice.code === 'unreadable') status = EXIT.failure;
    progress.clear();
    stderr.write(remarkLine(describeNotice(notice, language)));
  };
  const keeper = new Keeper(fileStore(env), nodeHost(inlineRunner), tell);
  const games = (): Promise<GameSummary[]> =>
    keeper
      .history((done) => progress.update(done, storageText[language].readingHistory))
      .finally(() => progress.clear());
  return { keeper, games, status: () => status };
}

/** Piped output keeps every column. */
export function viewOf({ language, stdout, env }: Context): View {
  return { language, width: (stdout.isTTY && stdout.columns) || Infinity, ascii: isAsciiOnly(env) };
}
