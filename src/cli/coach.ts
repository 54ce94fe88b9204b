import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type CoachReport, reportOn } from '../analysis/coach/report.ts';
import { GamesTally } from '../analysis/coach/tally.ts';
import { filterGames, type GameFilter } from '../analysis/search.ts';
import { DemineError } from '../core/errors.ts';
import { coachText, describeFinding } from '../messages/coach/index.ts';
import { excerpt } from '../messages/figures.ts';
import { gameText } from '../messages/game/index.ts';
import { describeBadFile } from '../messages/storage/index.ts';
import { nodeHost } from '../node/host.ts';
import { type FoundFile, filesAt } from '../node/list-files.ts';
import { readInput } from '../node/read-input.ts';
import { ThreadRunner } from '../node/thread-runner.ts';
import { batchesOf, inOrder } from '../play/batches.ts';
import { Coach, GAMES_A_BATCH } from '../play/coach.ts';
import type { ReplayFile } from '../play/storage/replay-files.ts';
import type { Runner } from '../play/tasks.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import { type CoachLink, coachLines, describeLink, INDENT } from '../terminal/records/coach-view.ts';
import { type Context, EXIT, type Run } from './context.ts';
import { type FilterOptions, filterFrom } from './filter-options.ts';
import { openHistory, viewOf } from './open-history.ts';
import { printLines, remarkLine } from './output.ts';

interface Outcome {
  readonly report: CoachReport;
  readonly status: number;
}

/** Each thread holds a solver, and more than this gain little over the one that reads the files. */
const THREADS = Math.min(availableParallelism(), 4);

export const run: Run<FilterOptions & { readonly json?: boolean }> = async (options, context, paths) => {
  const filter = filterFrom(options);
  const threads = new ThreadRunner(THREADS);
  const outcome =
    paths.length > 0 ? coachFiles(paths, filter, threads, context) : coachHistory(filter, threads, context);
  const { report, status } = await outcome.finally(() => threads.close());
  await printLines(options.json ? [jsonOf(report, context)] : linesOf(report, context), context);
  return status;
};

async function coachHistory(filter: GameFilter, runner: Runner, context: Context): Promise<Outcome> {
  const { keeper, progress, status } = openHistory(context);
  const failures: unknown[] = [];
  const coach = new Coach(
    { keeper, host: nodeHost(runner), onFailure: (error) => failures.push(error) },
    2 * THREADS,
  );
  coach.subscribe(() =>
    progress.update(coach.jobs.slow?.done ?? 0, gameText[context.language].activities.coaching),
  );
  await coach.refresh(filter);
  progress.clear();
  if (!coach.report) throw failures[0];
  return { report: coach.report, status: status() };
}

/** Goes on past bad files, and counts a game that is in several files once. Nothing is stored. */
async function coachFiles(
  paths: readonly string[],
  filter: GameFilter,
  runner: Runner,
  context: Context,
): Promise<Outcome> {
  const found = paths.flatMap(filesAt);
  if (found.length === 0) throw new DemineError('no-files', { path: paths.join(', ') });
  const progress = new ProgressLine(context);
  const [tally, counted] = [new GamesTally(), new Set<string>()];
  let [done, status]: number[] = [0, EXIT.done];
  const refuse = (file: string, error: DemineError): void => {
    status = EXIT.failure;
    progress.clear();
    context.stderr.write(remarkLine(describeBadFile({ file, error }, context.language)));
  };
  const time = async (batch: FoundFile[]) => {
    const files = await readFiles(batch, context, refuse);
    return { files, timed: await runner.run('timeReplayFiles', { files }) };
  };
  for await (const { files, timed } of inOrder(batchesOf(found, GAMES_A_BATCH), time, 2 * THREADS)) {
    for (const [index, { games, fault }] of timed.entries()) {
      const { name } = files[index];
      for (const [game, timing] of games) {
        if (!counted.has(game.id) && filterGames([game], filter).length > 0)
          tally.add({ ...game, id: name }, timing);
        counted.add(game.id);
      }
      if (fault) refuse(name, new DemineError(fault.code, fault.data));
    }
    done += files.length;
    progress.update(done / found.length, gameText[context.language].activities.coaching);
  }
  progress.clear();
  return { report: reportOn(tally), status };
}

async function readFiles(
  batch: readonly FoundFile[],
  { stdin }: Context,
  refuse: (name: string, error: DemineError) => void,
): Promise<ReplayFile[]> {
  const files: ReplayFile[] = [];
  for (const { path, name } of batch) {
    try {
      const bytes = await readInput(path, stdin);
      files.push({ name, bytes, changedAt: path === '-' ? Date.now() : statSync(path).mtimeMs });
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      refuse(name, error);
    }
  }
  return files;
}

function jsonOf(report: CoachReport, { language }: Context): string {
  const findings = report.findings.map((finding) => ({
    ...finding,
    text: describeFinding(finding, report, language),
  }));
  return JSON.stringify({ ...report, findings });
}

function linesOf(report: CoachReport, context: Context): string[] {
  const { language } = context;
  const { basis, findings, table } = coachLines(report, viewOf(context));
  const linkLine = (link: CoachLink): string => {
    const label = INDENT + describeLink(link, language);
    if (link.kind === 'drill') return `${label}: demine learn --drill ${link.skill}`;
    const { game, timeMs } = link.moment;
    const operand = operandFor(game);
    return `${label}${operand ? '' : ` (${excerpt(game, 200)})`}: demine replay ${operand ?? 'FILE'} --at ${timeMs / 1000}`;
  };
  return [
    ...basis,
    ...(report.boards.length > 1 || report.players > 1 ? [coachText[language].howToNarrow] : []),
    ...(findings.length > 0 ? ['', coachText[language].findings] : []),
    ...findings.flatMap(({ title, lines, links }) => [title, ...lines, ...links.map(linkLine)]),
    ...(table.length > 0 ? ['', ...table] : []),
  ];
}

/** A name as every shell takes it for a name and no more. Any other is left for the player to put in. */
function operandFor(name: string): string | undefined {
  if (!/^(?!-)[\p{L}\p{N} _./\\:=()+,@-]*[\p{L}\p{N}]$/u.test(name)) return undefined;
  return /^[\p{L}\p{N}_./-]+$/u.test(name) ? name : `"${name}"`;
}
