// Importing and judging folders of Expert replays with the real commands, on all cores.
import { spawnSync } from 'node:child_process';
import { writeExpertReplays } from '../expert-replays.ts';
import { CLEAN_ENV, CLI, median, report, scratchFolder } from '../measure.ts';

const [FEW, MANY] = [1000, 10_000];

const TELL_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

export function run(): void {
  const [few, rest] = [scratchFolder(), scratchFolder()];
  writeExpertReplays(few, 0, FEW);
  writeExpertReplays(rest, FEW, MANY);
  const small = importAndJudge([few], FEW);
  const large = importAndJudge([few, rest], MANY);
  report(`import and judge ${FEW} Expert replays`, (1000 * FEW) / small.ms, 'games/s', { atLeast: 100 });
  report(`import and judge ${MANY}`, (1000 * MANY) / large.ms, 'games/s', { atLeast: 100 });
  report(`time for ${MANY} against ${FEW}`, large.ms / small.ms, 'times', { atMost: 12 });
  report(`peak memory for ${FEW}`, small.peakMb, 'MB');
  report(`peak memory for ${MANY}`, large.peakMb, 'MB');
  const again = Array.from({ length: 5 }, () => demine(large.home, 'coach').ms);
  report(`a second coach over ${MANY} games`, median(again), 'ms', { atMost: 1000 });
}

function importAndJudge(folders: string[], count: number): { home: string; ms: number; peakMb: number } {
  const home = scratchFolder();
  const imported = demine(home, 'history', '--import', ...folders);
  const judged = demine(home, 'coach', '--json');
  const { games } = JSON.parse(judged.stdout);
  if (games !== count) throw new Error(`The coach saw ${games} games, not ${count}`);
  return { home, ms: imported.ms + judged.ms, peakMb: Math.max(imported.peakMb, judged.peakMb) };
}

function demine(home: string, ...args: string[]): { ms: number; peakMb: number; stdout: string } {
  const before = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', TELL_PEAK, CLI, ...args], {
    env: { ...CLEAN_ENV, DEMINE_HOME: home },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`demine ${args[0]} ended with ${status}: ${stderr}`);
  const peakKb = Math.max(...Array.from(stderr.matchAll(/peak (\d+)/g), ([, figure]) => Number(figure)));
  return { ms: performance.now() - before, peakMb: peakKb / 1024, stdout };
}
