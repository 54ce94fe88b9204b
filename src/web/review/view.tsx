import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { copyPosition } from '../../core/position.ts';
import type { Language } from '../../messages/language.ts';
import {
  describeStretch,
  describeViewerRemark,
  describeViewerStep,
  presentExplanation,
} from '../../messages/review/explanation.ts';
import { describeEnding } from '../../messages/review/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import type { ViewerAction } from '../../play/keys.ts';
import type { Reviewer } from '../../play/reviewer.ts';
import type { Alerts } from '../alerts.ts';
import { percentsOf, type Scene, shownFace } from '../board/scene.ts';
import { BoardView } from '../board/view.ts';
import { FramePlayer, ShowWhy } from '../frames/frame-player.tsx';
import type { Play } from '../game/commands.ts';
import { Board } from '../ui/board.tsx';
import { Button } from '../ui/button.tsx';
import { useChanges, usePreferences, useRedraw } from '../ui/hooks.ts';
import { useKeys } from '../ui/keys.ts';
import { Lines, lightsFor } from '../ui/note.tsx';
import { Progress } from '../ui/progress.tsx';
import { Region } from '../ui/region.tsx';
import { dotClassOf } from './colours.ts';
import { Controls } from './controls.tsx';
import { type Opened, type Sources, useOpened } from './opened.ts';
import { Report } from './report.tsx';
import { Timeline } from './timeline.tsx';
import { TrailLayer } from './trail-layer.tsx';
import './viewer.css';

interface Props extends Sources {
  readonly alerts: Alerts;
  readonly play: Play;
}

export function ReviewView(props: Props): JSX.Element | null {
  const { navigation } = props;
  const { text, language } = usePreferences();
  const opened = useOpened(props);
  if (!opened) return null;
  if (opened !== 'none') return <ReviewOf {...props} content={opened.content} reviewer={opened.reviewer} />;
  return (
    <div class="card empty">
      <p>{viewText[language].review[navigation.view.path.length > 0 ? 'missing' : 'none']}</p>
      <Button icon="open" label={text.dialogs.open} onClick={() => navigation.openDialog('open')} />
    </div>
  );
}

function ReviewOf(props: Props & Opened): JSX.Element {
  const { navigation, alerts, play, content, reviewer } = props;
  const { language, text, viewerKeys } = usePreferences();
  const { viewer, explanation, odds, remark, wrongFlags, walkthrough } = reviewer;
  const { game, upcoming } = viewer;
  const board = useMemo(() => new BoardView({}, [new TrailLayer(reviewer)]), [reviewer]);
  usePlayback(reviewer);
  useLayoutEffect(() => {
    if (upcoming && !walkthrough) board.reveal(upcoming.move.cell);
  }, [board, upcoming, walkthrough]);
  const act = (action: ViewerAction): void => {
    if (action === 'play-on') void play(reviewer.playOn);
    else if (action === 'learn')
      navigation.show('learn', reviewer.lessonAtHand ? ['lesson', reviewer.lessonAtHand] : []);
    else if (action === 'help') navigation.openDialog('help');
    else if (action === 'close' && walkthrough) reviewer.act('hint');
    else if (action === 'close') navigation.show('play');
    else reviewer.act(action === 'summary' ? 'to-end' : action);
  };
  useKeys((key) => {
    const action = viewerKeys.actionFor(key);
    if (action) act(action);
    return action !== undefined;
  });
  const advice = explanation && presentExplanation(explanation, game.position, language);
  const scene: Scene = {
    size: game.position,
    faceAt: (cell) => (wrongFlags.includes(cell) ? 'wrong-flag' : shownFace(game, cell)),
    lights: walkthrough ? undefined : lightsFor(advice ?? {}, { move: upcoming ? [upcoming.move.cell] : [] }),
    percents: odds && !walkthrough ? percentsOf(odds) : undefined,
  };
  const heading = headingOf(reviewer, language);
  const reviewed = upcoming && reviewer.verdictOn(reviewer.step);
  const lines = [
    ...(remark ? [describeViewerRemark(remark, language)] : []),
    ...(advice?.lines ?? []),
    ...(reviewed ? [describeStretch(reviewed.stretch, language)] : []),
  ];
  const words = viewText[language].review;
  return (
    <div class="split">
      <div class="column">
        <Board view={board} scene={scene} label={text.views.review} />
        <Timeline reviewer={reviewer} label={words.timeline} valueText={heading} />
        <Controls
          reviewer={reviewer}
          onAction={act}
          onStudy={() => navigation.study(copyPosition(game.position))}
        />
        <Region class="panel" label={text.messages} isLive={!viewer.playing}>
          {walkthrough ? (
            <FramePlayer walkthrough={walkthrough} view={board} onClose={() => act('hint')} />
          ) : (
            <>
              <h2>
                {reviewed?.verdict && <i class={dotClassOf(reviewed)} />}
                {heading}
              </h2>
              <Lines lines={lines} />
              {reviewer.proof && <ShowWhy onClick={() => act('hint')} />}
            </>
          )}
          <Progress job={reviewer.jobs.slow} onCancel={() => reviewer.cancel()} />
        </Region>
      </div>
      <Report reviewer={reviewer} content={content} alerts={alerts} play={play} />
    </div>
  );
}

/** Keeps the review open while it is in sight, and renders each frame while it plays. */
function usePlayback(reviewer: Reviewer): void {
  const redraw = useRedraw();
  useChanges(reviewer);
  useLayoutEffect(() => {
    void reviewer.open();
    return () => reviewer.close();
  }, [reviewer]);
  useLayoutEffect(() => {
    if (!reviewer.viewer.playing) return undefined;
    const frame = requestAnimationFrame(() => {
      reviewer.tick();
      redraw();
    });
    return () => cancelAnimationFrame(frame);
  });
}

function headingOf(reviewer: Reviewer, language: Language): string {
  const { viewer, review, step } = reviewer;
  if (viewer.upcoming && step) return describeViewerStep(step, reviewer.verdictOn(step), viewer, language);
  if (review && !reviewer.showsZini) return describeEnding(review.overview, viewer.replay.layout, language);
  return viewText[language].review.end;
}
