import type { Keeper } from '../play/storage/keeper.ts';
import type { Context } from './context.ts';

/** For a command that shows where mines are. Its own job is done even where nothing can be saved, so it says nothing. */
export async function noteShown({ env }: Context, note: (keeper: Keeper) => void): Promise<void> {
  const keeper = (await import('./open-history.ts')).quietKeeper(env);
  note(keeper);
  await keeper.flush();
}
