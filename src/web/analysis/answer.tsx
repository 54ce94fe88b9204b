import type { JSX } from 'preact';
import { SIDES } from '../../core/partial.ts';
import type { ReadingNote } from '../../formats/text/notes.ts';
import { describeError } from '../../messages/errors/index.ts';
import { percentLabel } from '../../messages/figures.ts';
import { partialText } from '../../messages/partial/index.ts';
import { describeNotes } from '../../messages/reading/index.ts';
import { describeOffer, type StudyPresentation, studyText } from '../../messages/study/index.ts';
import type { Study } from '../../play/study/study.ts';
import type { BoardView } from '../board/view.ts';
import { FramePlayer, ShowWhy } from '../frames/frame-player.tsx';
import { Button } from '../ui/button.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { Lines } from '../ui/note.tsx';
import { Progress } from '../ui/progress.tsx';
import { Region } from '../ui/region.tsx';

interface Props {
  readonly study: Study;
  readonly view: BoardView;
  readonly shown: StudyPresentation | undefined;
}

/** What the solver makes of the position, and what it had to suppose. */
export function AnswerPanel({ study, view, shown }: Props): JSX.Element {
  const { text, language } = usePreferences();
  const words = studyText[language];
  const { between } = partialText[language];
  const { answer, offers } = study;
  const { position, draft, notes = [] } = study.editor.sheet;
  const solution = answer?.kind === 'solved' ? answer.solution : undefined;
  // What may make the answer wrong comes before it, and how the text was read after.
  const isWarning = ({ code }: ReadingNote): boolean => code === 'unchecked' || code === 'unframed';
  const caveats = [
    ...describeNotes(notes.filter(isWarning), language),
    ...(solution && offers.some(({ kind }) => kind === 'crop') ? [words.mayBeCrop] : []),
    ...(solution?.safe.length === 0 && position.continues?.length === SIDES.length ? [words.closeSides] : []),
  ];
  const remarks = [
    ...describeNotes(
      notes.filter((note) => !isWarning(note)),
      language,
    ),
    ...(solution?.density === undefined ? [] : [words.estimates(percentLabel(solution.density))]),
    ...(solution?.exact === false ? [text.estimates] : []),
  ];
  if (study.walkthrough) {
    return (
      <Region class="panel" label={text.messages} isLive>
        <FramePlayer walkthrough={study.walkthrough} view={view} onClose={() => study.closeProof()} />
      </Region>
    );
  }
  return (
    <Region class="panel" label={text.messages} isLive>
      {draft?.fault && <p class="fault">{words.unread + between + describeError(draft.fault, language)}</p>}
      {shown?.heading && <h2 class={shown.clashing && 'fault'}>{shown.heading}</h2>}
      {!solution && shown && (
        <div class="fault">
          <Lines lines={shown.lines} />
        </div>
      )}
      {caveats.length > 0 && <p class="tip">{caveats.join(between)}</p>}
      {offers.length > 0 && (
        <div class="row">
          {offers.map((offer) => (
            <Button
              key={offer.kind}
              class="primary"
              label={describeOffer(offer, language)}
              onClick={() => study.accept(offer)}
            />
          ))}
        </div>
      )}
      {solution && <Lines lines={shown?.lines ?? []} />}
      {study.proof && <ShowWhy onClick={() => study.showProof()} />}
      {remarks.length > 0 && <p class="tip">{remarks.join(between)}</p>}
      <Progress job={study.jobs.slow} onCancel={() => study.cancel()} />
    </Region>
  );
}
