import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FLAG, HIDDEN } from '../../core/position.ts';
import { describeError } from '../../messages/errors/index.ts';
import { scanText } from '../../messages/scan/index.ts';
import { cursorAfter } from '../../play/cursor.ts';
import type { GameAction } from '../../play/keys.ts';
import { Scanner } from '../../play/scanner/scanner.ts';
import type { Surroundings } from '../../play/table.ts';
import { type Inbox, openFiles } from '../inbox.ts';
import { pickFiles } from '../platform/files.ts';
import { Button } from '../ui/button.tsx';
import { useChanges, usePreferences } from '../ui/hooks.ts';
import { useKeys } from '../ui/keys.ts';
import { Progress } from '../ui/progress.tsx';
import { Findings, Palette } from './checker.tsx';
import { keepInTab } from './memory.ts';
import { Overlay } from './overlay.tsx';
import { PlacedGrid, PlacingFields } from './placer.tsx';
import { Stage } from './stage.tsx';

interface Props {
  readonly surroundings: Surroundings;
  readonly inbox: Inbox;
}

/** So that the picture is found as it was left. */
let kept: Scanner | undefined;

export function PictureView({ surroundings, inbox }: Props): JSX.Element {
  const { language, gameKeys } = usePreferences();
  const { page } = scanText[language];
  const { navigation } = inbox;
  const { toScan } = navigation;
  kept ??= setUp(surroundings);
  const scanner = kept;
  const { picture, checked, placing, refusal } = scanner;
  useChanges(scanner);
  useKeys((key) => onKey(scanner, key, gameKeys.actionFor(key)));
  useLayoutEffect(() => {
    navigation.toScan = undefined;
    if (toScan) scanner.take(toScan);
  }, [navigation, scanner, toScan]);
  // A phone has the buttons that lead to a new picture, or to its grid, well below it.
  const column = useRef<HTMLDivElement>(null);
  const isPlacing = placing !== undefined;
  useLayoutEffect(() => {
    column.current?.scrollIntoView({ block: 'start' });
  }, [picture, isPlacing]);
  const pick = (): void => pickFiles((files) => openFiles(inbox, files), 'picture');
  const solve = (): void => scanner.position && navigation.study(scanner.position, scanner.notes);
  if (!picture) {
    return (
      <div class="card empty">
        <h2>{page.title}</h2>
        <p>{page.invitation}</p>
        <Button class="primary" icon="open" label={page.pick} onClick={pick} />
      </div>
    );
  }
  return (
    <div class="split picture">
      <div class="column" ref={column}>
        {placing && <PlacedGrid scanner={scanner} placing={placing} picture={picture} />}
        {!placing && !checked && <Stage picture={picture} />}
        {!placing && checked && <Overlay scanner={scanner} picture={picture} scan={checked.scan} />}
        {!placing && checked && <Palette scanner={scanner} checked={checked} />}
      </div>
      <aside class="card editor" aria-label={page.title}>
        {refusal && (
          <p class="fault" role="alert">
            {describeError(refusal, language)}
          </p>
        )}
        {placing && <PlacingFields scanner={scanner} placing={placing} />}
        {!placing && checked && <Findings scanner={scanner} checked={checked} onSolve={solve} />}
        <Progress job={scanner.jobs.slow} onCancel={() => scanner.jobs.cancel()} />
        {!placing && (
          <div class="row">
            <Button
              class={refusal ? 'primary' : ''}
              label={page.place}
              onClick={() => scanner.beginPlacing()}
            />
            <Button icon="open" label={page.pickAnother} onClick={pick} />
          </div>
        )}
      </aside>
    </div>
  );
}

function setUp(surroundings: Surroundings): Scanner {
  const scanner = new Scanner(surroundings);
  void scanner.jobs.launch(keepInTab(scanner));
  return scanner;
}

function onKey(scanner: Scanner, key: string, action: GameAction | undefined): boolean {
  const { checked, selected, placing } = scanner;
  if (!checked || placing) return false;
  if (/^[0-8]$/.test(key)) scanner.correct(Number(key));
  else if (key === '.') scanner.correct(HIDDEN);
  else if (action === 'flag') scanner.correct(FLAG);
  else if (action === 'undo') scanner.undo();
  else if (action === 'open') scanner.selectNextDoubt();
  else if (key === 'escape' && selected !== undefined) scanner.select(undefined);
  else {
    const cell = action && cursorAfter(action, { ...checked.scan, mines: 0 }, selected ?? 0);
    if (cell === undefined) return false;
    scanner.select(selected === undefined ? 0 : cell);
  }
  return true;
}
