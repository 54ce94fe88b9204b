import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { copyPosition } from '../../core/position.ts';
import { secondsLabel } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import { keyText } from '../../messages/keys/index.ts';
import { describeEnding, describeMove, reviewText } from '../../messages/review/index.ts';
import { screenText } from '../../messages/web/screens/index.ts';
import { Keymap, VIEWER_KEYS, type ViewerAction } from '../../play/keys.ts';
import { branchOf } from '../../play/new-game.ts';
import { SPEEDS } from '../../play/viewer.ts';
import type { App, Recorded } from '../app.ts';
import { Board } from '../ui/board.tsx';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import type { IconName } from '../ui/icon.tsx';
import { Progress } from '../ui/job.tsx';
import { keysShown, useKeys } from '../ui/keys.ts';
import { Lines } from '../ui/note.tsx';
import { useChanges } from '../ui/observable.ts';
import { Region } from '../ui/region.tsx';
import { Report } from './report.tsx';
import { Reviewer } from './reviewer.ts';
import { Timeline } from './timeline.tsx';

interface Props {
  readonly app: App;
  readonly reviewer: Reviewer;
}

/** So that a review is found as it was left. */
const reviewers = new WeakMap<Recorded, Reviewer>();

export function ReviewView({ app }: { readonly app: App }): JSX.Element | null {
  const [hasLooked, setHasLooked] = useState(false);
  const { reviewed, text, language } = app;
  useEffect(() => {
    if (app.reviewed) return;
    app.attempt(async () => {
      const last = await lastGame(app);
      app.reviewed ??= last;
      setHasLooked(true);
    });
  }, [app]);
  if (reviewed) {
    const reviewer = reviewers.get(reviewed) ?? new Reviewer(app, reviewed);
    reviewers.set(reviewed, reviewer);
    return <ReviewOf app={app} reviewer={reviewer} />;
  }
  if (!hasLooked) return null;
  return (
    <div class="card empty">
      <p>{screenText[language].review.none}</p>
      <Button icon="open" label={text.dialogs.open} onClick={() => app.openDialog('open')} />
    </div>
  );
}

async function lastGame({ table, keeper }: App): Promise<Recorded | undefined> {
  const { session } = table;
  const kept = async () =>
    keeper.replayOf((await keeper.history()).findLast((game) => game.outcome !== 'abandoned')?.id ?? '');
  const replay = session.game.status === 'playing' ? await kept() : session.replay;
  return replay && { kind: 'replay', format: 'demine', replay };
}

function ReviewOf({ app, reviewer }: Props): JSX.Element {
  const { language, text } = app;
  const { viewer, judging, proving, counting } = reviewer;
  useChanges(reviewer);
  useLayoutEffect(() => {
    reviewer.start();
    return () => reviewer.stop();
  }, [reviewer]);
  useKeys((key) => {
    const action = viewerKeys(app).actionFor(key);
    if (action) act(app, reviewer, action);
    return action !== undefined;
  });
  const heading = headingOf(reviewer, app);
  const verdict = reviewer.upcoming?.verdict;
  return (
    <div class="split">
      <div class="column">
        <Board app={app} view={reviewer.board} scene={reviewer.scene} label={text.views.review} />
        <Timeline reviewer={reviewer} label={screenText[language].review.timeline} valueText={heading} />
        <Transport app={app} reviewer={reviewer} />
        <Region class="panel" label={text.messages} isLive={!viewer.playing}>
          <h2>
            {verdict && <i class={`dot verdict-${verdict}`} />}
            {heading}
          </h2>
          <Lines lines={reviewer.note?.(language).lines ?? []} />
          <Progress app={app} job={judging} label={reviewText[language].reviewing} />
          <Progress app={app} job={proving.slow ? proving : counting} label={gameText[language].thinking} />
        </Region>
      </div>
      <Report app={app} reviewer={reviewer} />
    </div>
  );
}

function headingOf({ viewer, upcoming, review }: Reviewer, { language }: App): string {
  const { position } = viewer.game;
  if (!viewer.upcoming)
    return review ? describeEnding(review.overview, position, language) : screenText[language].review.end;
  const count = screenText[language].review.moveOf(viewer.made + 1, viewer.steps.length);
  if (viewer.upcoming.undoes) return `${count} · ${keyText[language].game.undo}`;
  return upcoming ? `${count} · ${describeMove(upcoming, position, language)}` : count;
}

function viewerKeys(app: App): Keymap<ViewerAction> {
  return new Keymap(VIEWER_KEYS, app.preferences.shared.keys);
}

function act(app: App, reviewer: Reviewer, action: ViewerAction): void {
  const { viewer } = reviewer;
  if (action === 'hint') reviewer.showsProof = !reviewer.showsProof;
  else if (action === 'odds') reviewer.showsOdds = !reviewer.showsOdds;
  else if (action === 'play-on') app.table.begin(branchOf(viewer.replay, viewer.branchPoint, app.host));
  else if (action === 'help') app.openDialog('help');
  else if (action === 'close') app.show('play');
  else if (action === 'summary') viewer.act('to-end');
  else if (!viewer.act(action) && reviewer.review) {
    app.alerts.tell({ topic: 'outcome', words: (language) => screenText[language].review.noMistakes });
  }
  reviewer.settle();
}

function Transport({ app, reviewer }: Props): JSX.Element {
  const { language } = app;
  const { viewer } = reviewer;
  const keys = viewerKeys(app);
  const button = (action: ViewerAction, icon: IconName, style = '', pressed?: boolean): JSX.Element => (
    <Button
      class={style}
      icon={icon}
      label={keyText[language].viewer[action]}
      shortcut={keysShown(keys, action, language)[0]}
      pressed={pressed}
      onClick={() => act(app, reviewer, action)}
    />
  );
  const setSpeed = (speed: number): void => {
    viewer.speed = speed;
    reviewer.settle();
  };
  return (
    <div class="transport">
      <div class="row">
        {button('to-start', 'first', 'quiet icon-only')}
        {button('step-back', 'back', 'quiet icon-only')}
        {button('play-pause', viewer.playing ? 'pause' : 'play', 'primary icon-only')}
        {button('step-forward', 'forward', 'quiet icon-only')}
        {button('to-end', 'last', 'quiet icon-only')}
        <Select
          label={screenText[language].review.speed}
          value={viewer.speed}
          options={SPEEDS.map((speed) => [speed, `${speed}×`])}
          onChange={setSpeed}
        />
        <b class="time">{secondsLabel(viewer.timeMs)}</b>
      </div>
      <div class="row aids">
        {button('next-mistake', 'mistake')}
        {button('hint', 'hint', '', reviewer.showsProof)}
        {button('odds', 'odds', '', reviewer.showsOdds)}
        <Button
          class="terse"
          icon="search"
          label={screenText[language].review.study}
          onClick={() => app.study(copyPosition(viewer.game.position))}
        />
        {button('play-on', 'play')}
      </div>
    </div>
  );
}
