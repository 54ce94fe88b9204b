import type { ListedGame } from '../analysis/ranking.ts';
import type { Source } from '../analysis/search-terms.ts';
import type { Notice } from '../core/notice.ts';
import { describeNotice, storageText } from '../messages/storage/index.ts';
import { nodeHost } from '../node/host.ts';
import { fileStore } from '../node/storage/file-store.ts';
import { Keeper } from '../play/storage/keeper.ts';
import { inlineRunner, type Runner } from '../play/tasks.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import type { Typesetting } from '../terminal/records/view.ts';
import { isAsciiOnly } from '../terminal/streams.ts';
import { type Context, EXIT } from './context.ts';
import { remarkLine } from './output.ts';

export interface OpenHistory {
  readonly keeper: Keeper;
  /** Notices clear it before they are told. */
  readonly progress: ProgressLine;
  /** Every game or, for `demine`, the player's own; oldest first, with a progress bar if an index is rebuilt. */
  games(source?: Source): Promise<ListedGame[]>;
  /** The exit status so far: a failure if something could not be read. */
  status(): number;
}

/** The player's games, for a command that plays none. Notices go to standard error. */
export function openHistory(context: Context, runner: Runner = inlineRunner): OpenHistory {
  const { env, stderr, language } = context;
  const progress = new ProgressLine(context);
  let status: number = EXIT.done;
  const tell = (notice: Notice): void => {
    if (notice.code === 'unreadable') status = EXIT.failure;
    progress.clear();
    stderr.write(remarkLine(describeNotice(notice, language)));
  };
  const keeper = new Keeper(fileStore(env), nodeHost(runner), tell);
  const onProgress = (done: number): void => progress.update(done, storageText[language].readingHistory);
  const games = (source?: Source): Promise<ListedGame[]> =>
    (source === 'demine' ? keeper.history(onProgress) : keeper.allGames(onProgress)).finally(() =>
      progress.clear(),
    );
  return { keeper, progress, games, status: () => status };
}

export function quietKeeper(env: Context['env']): Keeper {
  return new Keeper(fileStore(env), nodeHost(inlineRunner), () => undefined);
}

/** Piped output keeps every column. */
export function viewOf({ language, stdout, env }: Context): Typesetting {
  return { language, width: (stdout.isTTY && stdout.columns) || Infinity, ascii: isAsciiOnly(env) };
}
