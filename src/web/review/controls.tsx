import type { JSX } from 'preact';
import { secondsLabel } from '../../messages/figures.ts';
import { keyText } from '../../messages/keys/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import type { ViewerAction } from '../../play/keys.ts';
import type { Reviewer } from '../../play/reviewer.ts';
import { SPEEDS } from '../../play/viewer.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';
import type { IconName } from '../ui/icon.tsx';
import { keysShown } from '../ui/keys.ts';

interface Props {
  readonly reviewer: Reviewer;
  onAction(action: ViewerAction): void;
  onStudy(): void;
}

/** The buttons that move through a replay, and those that ask about it. */
export function Controls({ reviewer, onAction, onStudy }: Props): JSX.Element {
  const { language, viewerKeys } = usePreferences();
  const { viewer } = reviewer;
  const button = (action: ViewerAction, icon: IconName, style = '', pressed?: boolean): JSX.Element => (
    <Button
      class={style}
      icon={icon}
      label={keyText[language].viewer[action]}
      shortcut={keysShown(viewerKeys, action, language)[0]}
      pressed={pressed}
      onClick={() => onAction(action)}
    />
  );
  return (
    <div class="transport">
      <div class="row">
        {button('to-start', 'first', 'quiet icon-only')}
        {button('step-back', 'back', 'quiet icon-only')}
        {button('play-pause', viewer.playing ? 'pause' : 'play', 'primary icon-only')}
        {button('step-forward', 'forward', 'quiet icon-only')}
        {button('to-end', 'last', 'quiet icon-only')}
        <Select
          label={viewText[language].review.speed}
          value={viewer.speed}
          options={SPEEDS.map((speed) => [speed, `${speed}×`])}
          onChange={(speed) => reviewer.setSpeed(speed)}
        />
        <b class="time">{secondsLabel(viewer.timeMs)}</b>
      </div>
      <div class="row aids">
        {button('previous-mistake', 'mistake-back', 'terse')}
        {button('next-mistake', 'mistake')}
        {button('hint', 'hint', '', reviewer.wantsProof)}
        {button('odds', 'odds', '', reviewer.wantsOdds)}
        <Button class="terse" icon="search" label={viewText[language].review.study} onClick={onStudy} />
        {button('play-on', 'play')}
      </div>
    </div>
  );
}
