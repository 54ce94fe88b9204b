// Which game is put on the table.
import { isSameGroup } from '../../analysis/statistics.ts';
import { type Board, levelOf, type Mode } from '../../core/board.ts';
import { dailyGame, dealtGame } from '../../play/new-game.ts';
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
export async function chooseBoard(app: App, board: Board, mode: Mode | undefined): Promise<void> {
  const { keeper, table, host } = app;
  app.changeSettings({ board, mode });
  const fresh = dealtGame({ board, mode }, host);
  const group = { ...board, mode: fresh.mode };
  const { setup, mode: modeLeft } = table.session;
  table.begin(fresh);
  if (!setup.daily && isSameGroup(group, { ...setup.board, mode: modeLeft })) return;
  const saved = (await keeper.unfinished()).find((game) => isSameGroup(game, group) && !game.daily);
  if (saved && table.session === fresh && fresh.events.length === 0 && !fresh.laying)
    await resumeGame(app, saved.id);
}

export async function resumeGame({ keeper, table }: App, id: string): Promise<void> {
  const session = await keeper.resume(id);
  if (session) table.begin(session);
}

/** Today's board for the level on the table, taken up where it was left. */
export async function beginDaily(app: App, level = levelOf(app.table.session.setup.board)): Promise<void> {
  const { keeper, table, host } = app;
  const fresh = await dailyGame(level ?? 'beginner', host);
  const group = { ...fresh.setup.board, mode: fresh.mode };
  const saved = (await keeper.unfinished()).find(
    (game) => game.daily === fresh.setup.daily && isSameGroup(game, group),
  );
  table.begin((saved && (await keeper.resume(saved.id))) ?? fresh);
}
