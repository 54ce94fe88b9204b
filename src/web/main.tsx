import { render } from 'preact';
import type { Notice } from '../core/notice.ts';
import { webText } from '../messages/web/index.ts';
import { Keeper } from '../play/storage/keeper.ts';
import { Alerts } from './alerts.ts';
import { App } from './app.ts';
import { silenceEchoes } from './board/echoes.ts';
import { takeUpGame } from './game/begin.ts';
import { listenForBoards, openLink } from './inbox.ts';
import { browserStore } from './platform/database.ts';
import { browserHost } from './platform/host.ts';
import { mendLanguageTag } from './platform/language-tag.ts';
import { watchLeaving } from './platform/leaving.ts';
import { keepOffline } from './platform/offline.ts';
import { Preferences } from './preferences.ts';
import { Shell } from './shell.tsx';

const TICK_MS = 1000;

async function start(): Promise<void> {
  watchLeaving();
  mendLanguageTag();
  const host = browserHost();
  const store = browserStore();
  const alerts = new Alerts();
  const onNotice = (notice: Notice): void => void alerts.notice(notice);
  const keeper = new Keeper(store, host, onNotice);
  const app = new App({ host, keeper, alerts, preferences: await Preferences.load(store, onNotice) });
  if (!(await openLink(app))) await takeUpGame(app).catch((error) => alerts.fail(error));
  render(<Shell app={app} />, document.body);

  silenceEchoes();
  listenForBoards(app);
  setInterval(() => keeper.tick(), TICK_MS);
  document.addEventListener('visibilitychange', () => app.table.pauseIfUnseen());
  const offerUpdate = (run: () => void): void =>
    alerts.tell({
      topic: 'update',
      words: (language) => webText[language].updateReady,
      action: { label: (language) => webText[language].update, run },
    });
  const reloadOnceSaved = async (): Promise<void> => {
    app.table.pause();
    await keeper.flush();
    // A reload would lose the games that could not be saved, so that is left to the player.
    if (keeper.isSaving) await keeper.close().then(() => location.reload());
    else alerts.tell({ topic: 'update', isFault: true, words: (language) => webText[language].notUpdated });
  };
  await keepOffline(offerUpdate, reloadOnceSaved);
}

void start();
