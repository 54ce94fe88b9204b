import type { JSX } from 'preact';
import { describeRemark, gameText } from '../../messages/game/index.ts';
import { keyText } from '../../messages/keys/index.ts';
import type { Round } from '../../play/round.ts';
import { usePreferences } from '../ui/hooks.ts';
import { keysShown } from '../ui/keys.ts';
import { LessonLink } from '../ui/lesson-link.tsx';
import { Lines } from '../ui/note.tsx';
import { Progress } from '../ui/progress.tsx';
import { CommandButton } from './command-button.tsx';
import type { Commands } from './commands.ts';
import type { GameBoard } from './game-board.ts';

interface Props {
  readonly board: GameBoard;
  readonly commands: Commands;
}

/** What is said under the board. */
export function Message({ board, commands }: Props): JSX.Element | null {
  const { language, gameKeys, text } = usePreferences();
  const { round, jobs, unconfirmed } = board.table;
  const { game, paused } = round.session;
  const words = gameText[language];
  if (unconfirmed)
    return <p role="alert">{words.confirmLeaving(keysShown(gameKeys, unconfirmed, language)[0])}</p>;
  if (jobs.slow && !round.ending) return <Progress job={jobs.slow} onCancel={() => round.cancel()} />;
  if (paused) return null;
  const { adviser } = round;
  const { framePlayer: FramePlayer } = board.narrator;
  if (FramePlayer && adviser.hint?.walkthrough && !round.remark) {
    return (
      <FramePlayer
        walkthrough={adviser.hint.walkthrough}
        view={board.view}
        onAction={(action) => commands.run(action)}
        onClose={() => board.closeProof()}
      />
    );
  }
  const remark = round.remark ? [describeRemark(round.remark, game, language)] : [];
  const lines = [...remark, ...(board.narrator.note?.lines ?? [])];
  if (game.status === 'playing') {
    const { lessonAtHand: lesson, offersLesson } = board.table;
    const link = lesson && (
      <LessonLink lesson={lesson} label={offersLesson ? text.offerLesson : keyText[language].game.learn} />
    );
    return (
      <>
        {lines.length > 0 ? <Lines lines={lines} /> : <Tip round={round} />}
        {link && <p class="tip">{link}</p>}
      </>
    );
  }
  return (
    <div class="result">
      <div>
        <h2>{words[game.status]}</h2>
        <Lines lines={lines} />
      </div>
      <CommandButton commands={commands} command="missed" icon="mistake" class="to-missed" />
      <CommandButton commands={commands} command="review" icon="search" class="to-review" />
      <CommandButton commands={commands} command="new" class="primary" />
    </div>
  );
}

function Tip({ round }: { readonly round: Round }): JSX.Element | null {
  const { text, language } = usePreferences();
  const { started, assisted, mode, setup } = round.session;
  const { wantsOdds, odds } = round.adviser;
  if (wantsOdds) return <p class="tip">{odds?.exact === false ? text.estimates : text.oddsLegend}</p>;
  if (started) return assisted ? <p class="tip">{text.assisted}</p> : null;
  if (setup.deal?.needs || setup.deal?.logic) return <p class="tip">{text.chosenLogic}</p>;
  return (
    <p class="tip">
      <span class="wide-only">
        {text.sentence(setup.daily ? text.dailyOf(setup.daily) : gameText[language].modePromises[mode])}
      </span>
      <span class="mouse-only">{text.mouseTip}</span>
      <span class="touch-only">{text.touchTip}</span>
    </p>
  );
}
