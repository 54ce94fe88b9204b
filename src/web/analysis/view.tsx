import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FLAG, HIDDEN } from '../../core/position.ts';
import { gameText } from '../../messages/game/index.ts';
import { screenText } from '../../messages/web/screens/index.ts';
import type { GameAction } from '../../play/keys.ts';
import type { Surroundings, Table } from '../../play/table.ts';
import type { Navigation } from '../navigation.ts';
import { Board } from '../ui/board.tsx';
import { Button } from '../ui/button.tsx';
import { useChanges, usePreferences } from '../ui/hooks.ts';
import { steer, useKeys } from '../ui/keys.ts';
import { Lines } from '../ui/note.tsx';
import { Progress } from '../ui/progress.tsx';
import { Region } from '../ui/region.tsx';
import { Editor } from './editor.tsx';
import { type Brush, Study } from './study.ts';

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const COVERING_KEYS = ['.', 'backspace', 'delete'];

/** So that the board is found as it was left. */
const studies = new WeakMap<Surroundings, Study>();

interface Props {
  readonly surroundings: Surroundings;
  readonly navigation: Navigation;
  readonly table: Table;
}

export function AnalysisView({ surroundings, navigation, table }: Props): JSX.Element {
  const { text, language, gameKeys } = usePreferences();
  const { toStudy } = navigation;
  const study = studies.get(surroundings) ?? new Study(surroundings);
  studies.set(surroundings, study);
  useChanges(study);
  useKeys((key) => onKey(navigation, study, key, gameKeys.actionFor(key)));
  useLayoutEffect(() => {
    study.solve();
    return () => study.jobs.cancel();
  }, [study]);
  useLayoutEffect(() => {
    navigation.toStudy = undefined;
    if (toStudy) study.set(toStudy);
  }, [navigation, study, toStudy]);
  const { solution } = study;
  return (
    <div class="split">
      <div class="column">
        <Board view={study.board} scene={study.sceneIn(language)} label={text.views.analysis} />
        <Brushes study={study} />
        <Region class="panel" label={text.messages} isLive>
          {solution && (
            <h2>{screenText[language].analysis.certain(solution.safe.length, solution.mines.length)}</h2>
          )}
          {solution?.exact === false && <p class="tip">{text.estimates}</p>}
          <div class={study.isImpossible ? 'fault' : undefined}>
            <Lines lines={study.note?.(language).lines ?? []} />
          </div>
          <Progress job={study.jobs.slow} onCancel={() => study.jobs.cancel()} />
        </Region>
      </div>
      <Editor table={table} study={study} />
    </div>
  );
}

function onKey(navigation: Navigation, study: Study, key: string, action?: GameAction): boolean {
  const { board, position } = study;
  if (/^[0-8]$/.test(key)) study.use(Number(key), board.cursor);
  else if (COVERING_KEYS.includes(key)) study.use(HIDDEN, board.cursor);
  else if (action === 'flag') study.toggleFlag(board.cursor);
  else if (action === 'open') study.use(study.brush, board.cursor);
  else if (action === 'hint') study.use('ask', board.cursor);
  else if (action === 'undo') study.undo();
  else if (action === 'help') navigation.openDialog('help');
  else return steer(board, position, key, action);
  return true;
}

function Brushes({ study }: { readonly study: Study }): JSX.Element {
  const { language } = usePreferences();
  const { faces } = gameText[language];
  const choice = (brush: Brush): { pressed: boolean; onClick: () => void } => ({
    pressed: study.brush === brush,
    onClick: () => {
      study.brush = brush;
      study.changed();
    },
  });
  return (
    <fieldset class="brushes" aria-label={screenText[language].analysis.brush}>
      <Button icon="hint" label={screenText[language].analysis.ask} {...choice('ask')} />
      <Button class="icon-only" icon="cover" label={faces.hidden} {...choice(HIDDEN)} />
      <Button class="icon-only" icon="flag" label={faces.flag} {...choice(FLAG)} />
      <div class="digits">
        {NUMBERS.map((number) => (
          <Button key={number} label={String(number)} {...choice(number)} />
        ))}
      </div>
    </fieldset>
  );
}
