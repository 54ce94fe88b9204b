import type { Store } from '../../play/storage/store.ts';
import type { Signals } from './device/terminal.ts';
import { passesReports } from './device/windows.ts';

/** Holds the version of Node that the player was last told about. */
const FILE = 'old-node.txt';

/** Whether the player has yet to hear that this Node keeps the mouse from the game. It is so only once. */
export async function shouldTellOfOldNode(signals: Signals, store: Store): Promise<boolean> {
  if (passesReports(signals)) return false;
  // Trouble with the store has its own notice; here it only means telling again next time.
  if ((await store.read(FILE).catch(() => undefined)) === signals.version) return false;
  await store.write(FILE, signals.version).catch(() => undefined);
  return true;
}
