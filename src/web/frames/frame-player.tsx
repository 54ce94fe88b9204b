import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeFrame } from '../../messages/proof/index.ts';
import { describePlaceAloud, placeLabel, walkthroughText } from '../../messages/walkthrough/index.ts';
import { FRAME_ACTIONS, type FrameAction } from '../../play/keys.ts';
import type { Walkthrough } from '../../play/walkthrough.ts';
import type { BoardView } from '../board/view.ts';
import { Button } from '../ui/button.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { keysShown } from '../ui/keys.ts';
import { LessonLink } from '../ui/lesson-link.tsx';
import { FrameLayer } from './frame-layer.ts';
import { tinted } from './tinted.tsx';

interface Props {
  /** Its owner renders again when it changes, and passes the keys on to it. */
  readonly walkthrough: Walkthrough;
  /** The board that the marks are drawn on. */
  readonly view: BoardView;
  readonly onAction?: (action: FrameAction) => void;
  /** Offered at the last frame, in place of the answer. */
  readonly onClose?: () => void;
}

const ICONS = { 'previous-frame': 'back', 'next-frame': 'forward', answer: 'last' } as const;
const SHORTEST_SWIPE = 30;
const LONGEST_TAP = 8;

/** A proof's sentence with the buttons that step through it, and its marks on the board. */
export function FramePlayer({
  walkthrough,
  view,
  onClose,
  onAction = (action) => walkthrough.act(action),
}: Props): JSX.Element {
  const { language, gameKeys } = usePreferences();
  const text = walkthroughText[language];
  const touchedAt = useRef<PointerEvent | undefined>(undefined);
  useLayoutEffect(() => view.follow(new FrameLayer(walkthrough)), [view, walkthrough]);
  // The page may have been scrolled down to the button that began the proof.
  useLayoutEffect(() => view.node.scrollIntoView({ block: 'nearest' }), [view, walkthrough]);
  useLayoutEffect(() => view.returnToGuide(), [view, walkthrough.frame]);
  const onLift = ({ clientX, clientY }: PointerEvent): void => {
    const from = touchedAt.current;
    touchedAt.current = undefined;
    if (!from) return;
    const right = clientX - from.clientX;
    if (right > SHORTEST_SWIPE) onAction('previous-frame');
    else if (right < -SHORTEST_SWIPE || Math.hypot(right, clientY - from.clientY) < LONGEST_TAP)
      onAction('next-frame');
  };
  const button = (action: FrameAction): JSX.Element =>
    action === 'answer' && onClose && walkthrough.isAtEnd ? (
      <Button key={action} class="answer" icon="close" label={text.close} onClick={onClose} />
    ) : (
      <Button
        key={action}
        class={action === 'next-frame' && !walkthrough.isAtEnd ? `${action} primary` : action}
        icon={ICONS[action]}
        label={text.actions[action]}
        shortcut={keysShown(gameKeys, action, language)[0]}
        disabled={!walkthrough.can(action)}
        onClick={() => onAction(action)}
      />
    );
  return (
    <div class="frames">
      <p class="unseen">{describePlaceAloud(walkthrough, language)}</p>
      {/* Every sentence takes up its room all along, so that the board above keeps its size. */}
      <div
        class="sentences"
        aria-hidden="true"
        onPointerDown={(event) => {
          touchedAt.current = event.pointerType === 'mouse' ? undefined : event;
        }}
        onPointerUp={onLift}
      >
        {walkthrough.frames.map((frame) => (
          <p class={frame === walkthrough.frame ? 'current' : ''}>{tinted(describeFrame(frame, language))}</p>
        ))}
      </div>
      <span class="place">
        <LessonLink lesson={walkthrough.skill} label={placeLabel(walkthrough, language)} />
      </span>
      {FRAME_ACTIONS.map(button)}
    </div>
  );
}

/** The way into the frames, where words about a proof are shown without them. */
export function ShowWhy({ onClick }: { readonly onClick: () => void }): JSX.Element {
  const { language } = usePreferences();
  return <Button class="show-why" icon="hint" label={walkthroughText[language].begin} onClick={onClick} />;
}
