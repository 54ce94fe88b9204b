import { render } from 'preact';
import type { Notice } from '../core/notice.ts';
import type { Score } from '../core/score.ts';
import { webText } from '../messages/web/index.ts';
import { storedRequest } from '../play/new-game.ts';
import { Keeper } from '../play/storage/keeper.ts';
import { type Surroundings, Table } from '../play/table.ts';
import { Transfers } from '../play/transfers.ts';
import { Alerts } from './alerts.ts';
import { silenceEchoes } from './board/echoes.ts';
import { Commands } from './game/commands.ts';
import { GameBoard } from './game/game-board.ts';
import { rememberForTab, takeUpGame } from './game/tab.ts';
import { GameView } from './game/view.tsx';
import { type Inbox, listenForBoards, openLink } from './inbox.ts';
import { Navigation } from './navigation.ts';
import { askToKeepHistory } from './persistence.ts';
import { browserStore } from './platform/database.ts';
import { browserHost, warmUp } from './platform/host.ts';
import { mendLanguageTag } from './platform/language-tag.ts';
import { watchLeaving } from './platform/leaving.ts';
import { keepOffline } from './platform/offline.ts';
import { keepTabMemory } from './platform/tab-memory.ts';
import { Preferences } from './preferences.ts';
import { SCREENS } from './screens.tsx';
import { Shell } from './shell.tsx';

async function start(): Promise<void> {
  watchLeaving();
  keepTabMemory();
  mendLanguageTag();
  const host = browserHost();
  const store = browserStore();
  const alerts = new Alerts();
  const onNotice = (notice: Notice): void => void alerts.notice(notice);
  const keeper = new Keeper(store, host, onNotice);
  const preferences = await Preferences.load(store, keeper.settings, onNotice);
  const surroundings: Surroundings = { host, keeper, onFailure: (error) => void alerts.fail(error) };
  const table = new Table(storedRequest(preferences.shared), {
    ...surroundings,
    isWatched: true,
    changeSettings: (changes) => preferences.changeShared(changes),
  });
  const navigation: Navigation = new Navigation(
    (name) => SCREENS[name]({ surroundings, table, commands, navigation, alerts, inbox }),
    alerts,
  );
  const board = new GameBoard(table, preferences, alerts);
  const commands = new Commands({ table, board, navigation });
  const inbox: Inbox = {
    host,
    keeper,
    transfers: new Transfers(keeper),
    alerts,
    navigation,
    play: commands.play,
  };

  if (!(await openLink(inbox))) await takeUpGame(table);
  followSight(table, navigation);
  await navigation.followAddress();
  const game = () => <GameView board={board} commands={commands} navigation={navigation} />;
  render(<Shell {...{ preferences, navigation, alerts, game }} />, document.body);

  silenceEchoes();
  listenForBoards(inbox);
  rememberForTab(table);
  onceMinesAreWanted(table, () => warmUp(host));
  onEachEnding(table, () => {
    // The review turns to the game that has just ended.
    navigation.forget('review');
    void askToKeepHistory(preferences, alerts);
  });
  await offerUpdates(table, keeper, alerts);
}

function followSight(table: Table, navigation: Navigation): void {
  const notePresence = (): void => {
    if (!navigation.isGameInSight) table.presence = 'elsewhere';
    else table.presence = document.hidden ? 'away' : 'here';
  };
  navigation.subscribe(notePresence);
  document.addEventListener('visibilitychange', notePresence);
}

/** A game from a link, or one that is resumed, has its mines already. */
function onceMinesAreWanted(table: Table, act: () => void): void {
  const look = (): void => {
    if (table.session.game.layout) return;
    stopLooking();
    act();
  };
  const stopLooking = table.subscribe(look);
  look();
}

function onEachEnding(table: Table, act: () => void): void {
  let lastScore: Score | undefined;
  table.subscribe(() => {
    const score = table.round.ending?.score;
    if (score && score !== lastScore) act();
    lastScore = score;
  });
}

function offerUpdates(table: Table, keeper: Keeper, alerts: Alerts): Promise<void> {
  const offer = (run: () => void): void =>
    alerts.tell({
      topic: 'update',
      words: (language) => webText[language].updateReady,
      action: { label: (language) => webText[language].update, run },
    });
  const reloadOnceSaved = async (): Promise<void> => {
    table.round.pause();
    await keeper.flush();
    // A reload would lose the games that could not be saved, so that is left to the player.
    if (keeper.isSaving) await table.close().then(() => location.reload());
    else alerts.tell({ topic: 'update', isFault: true, words: (language) => webText[language].notUpdated });
  };
  return keepOffline(offer, reloadOnceSaved);
}

void start();
