// The ways into the full screen: to play, to watch a replay, and to learn.
import type { Notice } from '../../core/notice.ts';
import type { Replay } from '../../core/replay.ts';
import type { LearnStart } from '../../learn/start.ts';
import { describeKeyFault } from '../../messages/keys/index.ts';
import { oldNodeText } from '../../messages/screen/old-node.ts';
import { describeNotice } from '../../messages/storage/index.ts';
import { keyFaults } from '../../play/keys.ts';
import type { OpensAt } from '../../play/reviewer.ts';
import { Keeper } from '../../play/storage/keeper.ts';
import type { PlayOptions } from '../play-options.ts';
import { App } from './app.ts';
import type { Signals } from './device/terminal.ts';
import { GameView } from './game/game-view.ts';
import { Notices, type Wording } from './notices.ts';
import { shouldTellOfOldNode } from './old-node.ts';
import type { View } from './view.ts';

/** Resolves to the exit status. It goes on with the last unfinished game, unless another was asked for. */
export function playFullScreen(options: PlayOptions, signals: Signals): Promise<number> {
  return runApp(options, signals, async (app) => {
    await app.table.begin(options.first ?? { kind: 'resume' });
    return new GameView(app);
  });
}

export async function watchFullScreen(
  replay: Replay,
  options: PlayOptions,
  signals: Signals,
  opensAt: OpensAt = 'start',
): Promise<number> {
  const { ReplayView } = await import('./replay/replay-view.ts');
  return runApp(
    options,
    signals,
    (app) =>
      new ReplayView(app, replay, opensAt, (choice, cursor) => new GameView(app).begin(choice, cursor)),
  );
}

export async function learnFullScreen(
  start: LearnStart | undefined,
  options: PlayOptions,
  signals: Signals,
): Promise<number> {
  const { LearnView } = await import('./learn/learn-view.ts');
  return runApp(
    options,
    signals,
    (app) => new LearnView(app, start, () => app.launchFirst(new GameView(app).begin({ kind: 'resume' }))),
  );
}

async function runApp(
  options: PlayOptions,
  signals: Signals,
  firstView: (app: App) => View | Promise<View>,
): Promise<number> {
  const { streams, host, store, settings } = options;
  // The Linux console has no Chinese characters.
  const language = streams.env.TERM === 'linux' ? 'en' : options.language;
  const notices = new Notices();
  const troubles: Wording[] = [];
  const tell = (wording: Wording): void => {
    troubles.push(wording);
    notices.add(wording);
  };
  const onNotice = (notice: Notice): void => tell((spoken) => describeNotice(notice, spoken));
  if (await shouldTellOfOldNode(signals, store)) tell((spoken) => oldNodeText[spoken](signals.version));
  for (const notice of options.notices) onNotice(notice);
  for (const fault of keyFaults(settings.keys)) tell((spoken) => describeKeyFault(fault, spoken));
  const keeper = new Keeper(store, host, onNotice);
  const app = new App({
    streams,
    signals,
    host,
    notices,
    request: options.request,
    keeper,
    settings: { ...settings, language },
    saveSettings: (changes) => void keeper.settings.save(changes),
  });
  const status = await app.run(await firstView(app));
  // Told once more, where the paths in them can be read at leisure and copied.
  for (const line of new Set(troubles.map((wording) => wording(app.language))))
    streams.stderr.write(`demine: ${line}\n`);
  return status;
}
