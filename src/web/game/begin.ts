// Which game is put on the table.
import type { Board, Mode } from '../../core/board.ts';
import { dealtGame } from '../../play/new-game.ts';
import { gameFor, todaysGame } from '../../play/resume.ts';
import type { App } from '../app.ts';

/** In the tab's own storage, so that two tabs each find their game again after a reload. */
const TAB_GAME = 'demine-game';

/** The page that was here before a reload may hold its game's lock for a moment longer. */
const RETRIES_MS = [0, 50, 150, 400];

export function rememberForTab(id: string): void {
  try {
    sessionStorage.setItem(TAB_GAME, id);
  } catch {
    // Storage is refused, which the keeper tells.
  }
}

function recallForTab(): string | undefined {
  try {
    return sessionStorage.getItem(TAB_GAME) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Goes on with this tab's game, or in a new tab the latest that no other has. It waits, paused. */
export async function takeUpGame({ keeper, table }: App): Promise<void> {
  const id = recallForTab();
  if (id === '') return;
  for (const wait of id ? RETRIES_MS : [0]) {
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    const session = await keeper.resume(id);
    if (!session) continue;
    table.begin(session);
    table.pause();
    return;
  }
}

/** A new game like the one on the table, or like the settings after a daily or a given board. */
export function newGame({ table, host, preferences }: App): void {
  const { board, deal } = table.session.setup;
  table.begin(dealtGame({ board, mode: deal ? deal.mode : preferences.shared.mode }, host));
}

/** Changes to another size or mode and, if it has an unfinished game, goes on with that. */
export function chooseBoard(app: App, board: Board, mode: Mode | undefined): void {
  const { keeper, table, host } = app;
  app.changeSettings({ board, mode });
  table.beginWhenFound(async () => {
    const session = await gameFor({ board, mode }, keeper, host);
    // Choosing the level that is on the table starts it anew.
    return session === table.session ? dealtGame({ board, mode }, host) : session;
  });
}

/** Today's board for a level, by default the one on the table, taken up where it was left. */
export function beginDaily({ keeper, table, host }: App, board?: Board): void {
  table.beginWhenFound(() => todaysGame(board ?? table.session.setup.board, keeper, host));
}
