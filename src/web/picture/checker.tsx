// What stands beside a reading: the ways to correct it, and the way on to its proof.
import type { JSX } from 'preact';
import { DemineError } from '../../core/errors.ts';
import { faceIn } from '../../core/face.ts';
import { surround } from '../../core/partial.ts';
import { FLAG, HIDDEN } from '../../core/position.ts';
import { describeError } from '../../messages/errors/index.ts';
import { cellLabelOf } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import { keyText } from '../../messages/keys/index.ts';
import type { Language } from '../../messages/language.ts';
import { describeCrop, describeScan, scanText } from '../../messages/scan/index.ts';
import { hasCertainCell, presentAnswer } from '../../messages/study/index.ts';
import { lookAlikesIn } from '../../play/scanner/corrections.ts';
import type { Checked, Scanner } from '../../play/scanner/scanner.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';

interface Props {
  readonly scanner: Scanner;
  readonly checked: Checked;
}

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export function Palette({ scanner, checked: { scan } }: Props): JSX.Element {
  const { language } = usePreferences();
  const { page } = scanText[language];
  const { faces } = gameText[language];
  const { selected } = scanner;
  const choice = (state: number): { pressed: boolean; disabled: boolean; onClick: () => void } => ({
    pressed: selected !== undefined && scan.cells[selected] === state,
    disabled: selected === undefined,
    onClick: () => scanner.correct(state),
  });
  const face = selected === undefined ? undefined : faceIn({ ...scan, mines: 0 }, selected);
  const name = typeof face === 'string' ? faces[face] : String(face);
  return (
    <>
      <p class="tip" role="status">
        {selected === undefined
          ? page.tapToCorrect
          : page.readAs(cellLabelOf(scan, selected), name, scan.doubtful.includes(selected))}
      </p>
      <fieldset class="brushes" aria-label={page.palette}>
        <Button icon="cover" label={faces.hidden} {...choice(HIDDEN)} />
        <Button icon="flag" label={faces.flag} {...choice(FLAG)} />
        <Button
          class="icon-only"
          icon="undo"
          label={keyText[language].game.undo}
          disabled={!scanner.canUndo}
          onClick={() => scanner.undo()}
        />
        <div class="digits">
          {NUMBERS.map((number) => (
            <Button key={number} label={String(number)} {...choice(number)} />
          ))}
        </div>
      </fieldset>
    </>
  );
}

export function Findings({ scanner, checked, onSolve }: Props & { onSolve(): void }): JSX.Element {
  const { language } = usePreferences();
  const { page } = scanText[language];
  const { scan, typedTotal } = checked;
  const { position, selected, answer } = scanner;
  const mustGuess = answer?.kind === 'solved' && answer.solution.guess !== undefined;
  const doubts = scan.doubtful.length;
  const lookAlikes = selected === undefined ? 0 : lookAlikesIn(scan, selected).length;
  const { heading, lines, isFault } = verdictOf(scanner, checked, language);
  return (
    <>
      <div class={isFault ? 'verdict fault' : 'verdict'} aria-live="polite">
        {heading && <h2>{heading}</h2>}
        {lines.length > 0 && <p>{lines.join(gameText[language].space)}</p>}
      </div>
      <div class="row">
        {doubts > 0 && (
          <Button
            key="next"
            class="primary"
            label={page.nextDoubt}
            onClick={() => scanner.selectNextDoubt()}
          />
        )}
        {doubts > 0 && <Button key="all" label={page.confirmAll} onClick={() => scanner.confirmAll()} />}
        <Button
          key="solve"
          class={doubts > 0 ? '' : 'primary'}
          icon="hint"
          label={mustGuess ? page.showGuess : page.solve}
          disabled={!position}
          onClick={onSolve}
        />
      </div>
      <p class="tip">
        {describeScan(scan, typedTotal !== undefined, language).join(gameText[language].space)}
      </p>
      {!scan.continues && (
        <Field label={typedTotal === undefined && scan.mines !== null ? page.assumedTotal : page.total}>
          <input
            name="mines"
            inputMode="numeric"
            autocomplete="off"
            placeholder={page.unknownTotal}
            aria-invalid={!position}
            value={typedTotal ?? scan.mines ?? ''}
            onInput={({ currentTarget }) => scanner.typeTotal(currentTarget.value)}
          />
        </Field>
      )}
      <label class="tick">
        <input
          type="checkbox"
          checked={scanner.correctsLookAlikes}
          onChange={({ currentTarget }) => scanner.setCorrectsLookAlikes(currentTarget.checked)}
        />
        {page.lookAlikes(lookAlikes)}
      </label>
    </>
  );
}

function verdictOf(
  { position, answer }: Scanner,
  { scan, typedTotal = '' }: Checked,
  language: Language,
): { heading?: string; lines: string[]; isFault?: boolean } {
  const { page } = scanText[language];
  if (!position) {
    const { width, height, cells } = scan;
    const fault = new DemineError('bad-mines', { width, height, value: typedTotal, most: cells.length - 1 });
    return { lines: [describeError(fault, language)], isFault: true };
  }
  if (scan.doubtful.length > 0)
    return { heading: page.doubts(scan.doubtful.length), lines: [page.howToCheck] };
  if (!answer) return { lines: [] };
  const { heading, lines } = presentAnswer(answer, undefined, surround(position), language);
  if (answer.kind !== 'solved') return { lines, isFault: true };
  const legend = hasCertainCell(answer.solution) ? [page.legend] : [];
  return { heading, lines: [...legend, ...describeCrop(scan, typedTotal !== '', language)] };
}
