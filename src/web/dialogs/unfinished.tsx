import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { gameText } from '../../messages/game/index.ts';
import { describeUnfinished, unfinishedText } from '../../messages/unfinished.ts';
import type { UnfinishedGame } from '../../play/storage/keeper.ts';
import type { Table } from '../../play/table.ts';
import type { Play } from '../game/commands.ts';
import { Button } from '../ui/button.tsx';
import { usePreferences } from '../ui/hooks.ts';

interface Props {
  readonly table: Table;
  readonly play: Play;
}

/** Every unfinished game, each with Resume and Discard. */
export function Unfinished({ table, play }: Props): JSX.Element | null {
  const { language } = usePreferences();
  const words = unfinishedText[language];
  const { resume: resumeLabel } = gameText[language];
  const [games, setGames] = useState<readonly UnfinishedGame[]>([]);
  // A discarded game keeps its row, so that a double tap cannot fall on the next game's button.
  const [discarded, setDiscarded] = useState<readonly string[]>([]);
  useEffect(() => void table.jobs.launch(table.unfinished().then(setGames)), [table]);
  if (games.length === 0) return null;
  const discard = (id: string): void => {
    setDiscarded([...discarded, id]);
    void table.discard(id);
  };
  const row = (game: UnfinishedGame): JSX.Element => {
    const isGone = discarded.includes(game.id);
    const name = describeUnfinished(game, language);
    return (
      <li key={game.id} class={isGone ? 'gone' : undefined}>
        <span>{name}</span>
        <Button label={resumeLabel} disabled={isGone} onClick={() => play({ kind: 'resume', id: game.id })} />
        <Button class="quiet" label={words.discard} disabled={isGone} onClick={() => discard(game.id)} />
      </li>
    );
  };
  return (
    <section class="unfinished" aria-label={words.title}>
      <h3>{words.title}</h3>
      <ul>{games.map(row)}</ul>
    </section>
  );
}
