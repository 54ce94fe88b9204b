// Which replay the review shows. `#review/ID` is a game of the history, and `#review/ID/N` its Nth event. A bare
// `#review` is the replay that its entry in the tab's history holds, or else the last game.
import { useEffect, useState } from 'preact/hooks';
import type { Replay } from '../../core/replay.ts';
import { Reviewer } from '../../play/reviewer.ts';
import type { Surroundings } from '../../play/table.ts';
import type { Destination, Navigation, Recorded } from '../navigation.ts';
import { recall, remember } from '../platform/tab-memory.ts';

export interface Opened {
  readonly content: Recorded;
  readonly reviewer: Reviewer;
}

export interface Sources {
  readonly surroundings: Surroundings;
  readonly navigation: Navigation;
  lastReplay(): Promise<Replay | undefined>;
}

/** So that a review is found as it was left, without being worked out again. */
let latest: (Opened & { readonly key: string }) | undefined;

/** `undefined` while it is being looked for. */
export function useOpened(sources: Sources): Opened | 'none' | undefined {
  const place = sources.navigation.view;
  const [found, setFound] = useState<{ readonly place: Destination; readonly opened: Opened | 'none' }>();
  useEffect(() => {
    let isWanted = true;
    open(place, sources, () => isWanted).then(
      (opened) => isWanted && setFound({ place, opened: opened ?? 'none' }),
      sources.surroundings.onFailure,
    );
    return () => {
      isWanted = false;
    };
  }, [place]);
  return found?.place === place ? found.opened : undefined;
}

async function open(
  place: Destination,
  sources: Sources,
  isWanted: () => boolean,
): Promise<Opened | undefined> {
  const { surroundings, navigation } = sources;
  const [id, event] = place.path;
  let key = `review ${place.held?.key ?? place.path.join('/')}`;
  if (latest?.key === key) return latest;
  const content =
    place.held?.content ?? recorded(await (id ? surroundings.keeper.replayOf(id) : sources.lastReplay()));
  if (!content || !isWanted()) return undefined;
  // Another game may have ended by the time the player comes back to this entry.
  if (!id && !place.held) key = `review ${navigation.hold(content)}`;
  const reviewer = new Reviewer(content.replay, 'outcome', surroundings);
  const { viewer } = reviewer;
  const made = recall(key);
  if (typeof made === 'number') viewer.seekStep(made);
  else if (/^\d+$/.test(event)) reviewer.showEvent(Number(event));
  const left = latest;
  if (left) rememberStep(left.key, left.reviewer.played.made);
  remember(key, () => viewer.made);
  latest = { key, content, reviewer };
  return latest;
}

/** Keeps the number alone, so that the review itself can be let go. */
function rememberStep(key: string, made: number): void {
  remember(key, () => made);
}

function recorded(replay: Replay | undefined): Recorded | undefined {
  return replay && { kind: 'replay', format: 'demine', replay };
}
