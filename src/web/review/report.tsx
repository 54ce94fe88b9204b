import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type LeftOut, leftOutOf } from '../../formats/left-out.ts';
import type { WritableFormat } from '../../formats/write.ts';
import { excerpt } from '../../messages/figures.ts';
import { filesText } from '../../messages/files/index.ts';
import { describeBoard, gameText } from '../../messages/game/index.ts';
import { dateLabel } from '../../messages/history/index.ts';
import { keyText } from '../../messages/keys/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import type { Reviewer } from '../../play/reviewer.ts';
import type { Alerts } from '../alerts.ts';
import type { Play } from '../game/commands.ts';
import type { Recorded } from '../navigation.ts';
import { download } from '../platform/files.ts';
import { Button } from '../ui/button.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { MoveList } from './move-list.tsx';
import { OverviewCard } from './overview.tsx';

interface Props {
  readonly content: Recorded;
  readonly alerts: Alerts;
  readonly play: Play;
  readonly reviewer: Reviewer;
}

/** The game's summary, its moves and its downloads. */
export function Report({ reviewer, content, alerts, play }: Props): JSX.Element {
  const { language } = usePreferences();
  const { review } = reviewer;
  const { layout, mode = 'given', player, startedAt } = content.replay;
  const show = (eventIndex: number): void => {
    reviewer.showEvent(eventIndex);
    // On a narrow screen the board is above this card, and out of sight.
    document.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
  };
  const [leftOut, setLeftOut] = useState<readonly LeftOut[]>([]);
  const facts = [
    describeBoard(layout, mode, language),
    player && excerpt(player),
    startedAt && dateLabel(startedAt),
  ];
  const save = (format: WritableFormat) => (): void =>
    alerts.attempt(async () => {
      const { writeContent } = await import('../../formats/write.ts');
      const stamp = dateLabel(startedAt ?? Date.now())
        .replace(':', '')
        .replace(' ', '-');
      download(`demine-${stamp}.${format}`, [writeContent(content, format)]);
      setLeftOut(leftOutOf(content, format));
    });
  return (
    <aside class="card report" aria-label={keyText[language].viewer.summary}>
      <p class="tip">{facts.filter(Boolean).join(' · ')}</p>
      {review && <OverviewCard reviewer={reviewer} overview={review.overview} onShow={show} />}
      <div class="downloads">
        <div class="row">
          <Button
            icon="retry"
            label={viewText[language].review.playBoard}
            onClick={() => play({ kind: 'given', layout })}
          />
          <Button icon="download" label="EVF" onClick={save('evf')} />
          <Button icon="download" label=".demine" onClick={save('demine')} />
        </div>
        <p class="tip" role="status">
          {leftOut.map((what) => filesText[language].leftOut[what]).join(gameText[language].space)}
        </p>
      </div>
      {review && <MoveList reviewer={reviewer} moves={review.moves} />}
    </aside>
  );
}
