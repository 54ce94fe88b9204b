// Each tab finds its own game again after a reload.
import type { Table } from '../../play/table.ts';
import { forgetLink } from '../inbox.ts';

/** In the tab's own storage. It is empty while the tab has no game worth coming back to. */
const TAB_GAME = 'demine-game';

/** The page that was here before a reload may hold its game's lock for a moment longer. */
const RETRIES_MS = [0, 50, 150, 400];

/** Keeps note of the game on the table from now on. */
export function rememberForTab(table: Table): void {
  let noted: string | undefined;
  const note = (): void => {
    const { touched, started, game, setup } = table.session;
    const id = touched && game.layout && game.status === 'playing' ? setup.id : '';
    if (started) forgetLink();
    if (id === noted) return;
    noted = id;
    try {
      sessionStorage.setItem(TAB_GAME, id);
    } catch {
      // Storage is refused, which the keeper tells.
    }
  };
  table.subscribe(note);
  note();
}

function recallForTab(): string | undefined {
  try {
    return sessionStorage.getItem(TAB_GAME) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Goes on with this tab's game, or in a new tab the latest that no other has. It waits, paused. */
export async function takeUpGame(table: Table): Promise<void> {
  const id = recallForTab();
  if (id === '') return;
  for (const wait of id ? RETRIES_MS : [0]) {
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    if (!(await table.begin({ kind: 'resume', id }))) continue;
    if (table.session.clockRunning) table.round.pause();
    return;
  }
}
