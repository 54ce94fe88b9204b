import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { faceIn } from '../../core/face.ts';
import { type Surrounded, seenCell } from '../../core/partial.ts';
import { presentAnswer, type StudyPresentation } from '../../messages/study/index.ts';
import { Study } from '../../play/study/study.ts';
import type { Surroundings, Table } from '../../play/table.ts';
import type { Analysis } from '../../solver/analyse.ts';
import { NO_ODDS, percentsOf, type Scene } from '../board/scene.ts';
import { BoardView, type BoardViewOptions } from '../board/view.ts';
import type { Navigation } from '../navigation.ts';
import { recall, remember } from '../platform/tab-memory.ts';
import { Board } from '../ui/board.tsx';
import { useChanges, usePreferences } from '../ui/hooks.ts';
import { useKeys } from '../ui/keys.ts';
import { lightsFor } from '../ui/note.tsx';
import { AnswerPanel } from './answer.tsx';
import { Brushes } from './brushes.tsx';
import { Editor } from './editor.tsx';
import { listenForUndo, onKey, pointerInput } from './input.ts';

interface Props {
  readonly surroundings: Surroundings;
  readonly navigation: Navigation;
  readonly table: Table;
}

interface StudyBoard {
  readonly study: Study;
  readonly view: BoardView;
}

/** The position is copied from another game's screen, and standing it upright would mirror it. */
class UnturnedView extends BoardView {
  override show(scene: Scene, options: BoardViewOptions): void {
    super.show(scene, { ...options, upright: false });
  }
}

const MEMORY = 'analysis';

/** So that the board is found as it was left. */
let studyBoard: StudyBoard | undefined;

export function AnalysisView({ surroundings, navigation, table }: Props): JSX.Element {
  const { text, language, gameKeys } = usePreferences();
  const { toStudy } = navigation;
  studyBoard ??= setUp(surroundings);
  const { study, view } = studyBoard;
  const { answer, asked, board, walkthrough } = study;
  const shown = answer && presentAnswer(answer, asked, board, language);
  const column = useRef<HTMLDivElement>(null);
  const showAnswer = (): void => {
    column.current?.scrollIntoView({ block: 'start' });
    if (shown?.focus !== undefined) view.reveal(shown.focus);
  };
  useChanges(study);
  useKeys((key) => {
    const action = gameKeys.actionFor(key);
    if (action === 'help') navigation.openDialog('help');
    return action === 'help' || onKey(study, view, key, action);
  });
  useLayoutEffect(() => listenForUndo(study), [study]);
  useLayoutEffect(() => {
    navigation.toStudy = undefined;
    if (toStudy) study.take(toStudy.position, toStudy.notes);
  }, [navigation, study, toStudy]);
  useLayoutEffect(() => {
    study.open();
    return () => study.close();
  }, [study]);
  useOnArrival(study, showAnswer);
  // A proof is drawn on the board, which a phone may have scrolled away from.
  useLayoutEffect(() => {
    if (walkthrough) column.current?.scrollIntoView({ block: 'nearest' });
  }, [walkthrough]);
  return (
    <div class="split analysis">
      <div class="column" ref={column}>
        <Board view={view} scene={sceneOf(study, shown)} label={text.views.analysis} />
        <Brushes study={study} />
        <AnswerPanel study={study} view={view} shown={shown} />
      </div>
      <Editor
        study={study}
        onTakeGame={() => study.takeGame(table.session)}
        onTakePicture={() => navigation.scan()}
        onShowAnswer={showAnswer}
      />
    </div>
  );
}

function setUp(surroundings: Surroundings): StudyBoard {
  const study = new Study(surroundings, recall(MEMORY));
  remember(MEMORY, () => study.memory);
  return { study, view: new UnturnedView(pointerInput(study)) };
}

/** Calls `act` once for each position that comes from outside, when it has been answered. */
function useOnArrival(study: Study, act: () => void): void {
  const seen = useRef(study.arrivals);
  useLayoutEffect(() => {
    if (!study.isAnswered || seen.current === study.arrivals) return;
    seen.current = study.arrivals;
    act();
  });
}

function sceneOf({ board, answer, asked, walkthrough }: Study, shown: StudyPresentation | undefined): Scene {
  if (walkthrough) return { size: board, faceAt: (cell) => faceIn(board, cell) };
  return {
    size: board,
    faceAt: (cell) => faceIn(board, cell),
    lights: lightsFor(shown?.clashing ? {} : (shown ?? {}), {
      clash: [...(shown?.clashing ?? [])],
      move: asked ? [asked.cell] : [],
    }),
    percents: answer?.kind === 'solved' ? seenPercents(board, answer.solution) : undefined,
  };
}

/** A faint percentage beyond the edge would pass for a number. */
function seenPercents(board: Surrounded, odds: Analysis): Uint8Array {
  const percents = percentsOf(odds);
  if (!board.seen?.continues?.length) return percents;
  return percents.map((percent, cell) => (seenCell(board, cell) === undefined ? NO_ODDS : percent));
}
