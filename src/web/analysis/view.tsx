import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FLAG, HIDDEN } from '../../core/position.ts';
import { gameText } from '../../messages/game/index.ts';
import { screenText } from '../../messages/web/screens/index.ts';
import type { App } from '../app.ts';
import { Board } from '../ui/board.tsx';
import { Button } from '../ui/button.tsx';
import { Progress } from '../ui/job.tsx';
import { steer, useKeys } from '../ui/keys.ts';
import { Lines } from '../ui/note.tsx';
import { useChanges } from '../ui/observable.ts';
import { Region } from '../ui/region.tsx';
import { Editor } from './editor.tsx';
import { type Brush, Study } from './study.ts';

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const COVERING_KEYS = ['.', 'backspace', 'delete'];

/** So that the board is found as it was left. */
const studies = new WeakMap<App, Study>();

interface Props {
  readonly app: App;
  readonly study: Study;
}

export function AnalysisView({ app }: { readonly app: App }): JSX.Element {
  const { text, language, toStudy } = app;
  const study = studies.get(app) ?? new Study(app);
  studies.set(app, study);
  useChanges(study);
  useKeys((key) => onKey(app, study, key));
  useLayoutEffect(() => {
    study.solve();
    return () => study.thinking.cancel();
  }, [study]);
  useLayoutEffect(() => {
    app.toStudy = undefined;
    if (toStudy) study.set(toStudy);
  }, [app, study, toStudy]);
  const { solution } = study;
  return (
    <div class="split">
      <div class="column">
        <Board app={app} view={study.board} scene={study.scene} label={text.views.analysis} />
        <Brushes app={app} study={study} />
        <Region class="panel" label={text.messages} isLive>
          {solution && (
            <h2>{screenText[language].analysis.certain(solution.safe.length, solution.mines.length)}</h2>
          )}
          {solution?.exact === false && <p class="tip">{text.estimates}</p>}
          <div class={study.isImpossible ? 'fault' : undefined}>
            <Lines lines={study.note?.(language).lines ?? []} />
          </div>
          <Progress app={app} job={study.thinking} label={gameText[language].thinking} />
        </Region>
      </div>
      <Editor app={app} study={study} />
    </div>
  );
}

function onKey(app: App, study: Study, key: string): boolean {
  const { board, position } = study;
  const action = app.gameKeys.actionFor(key);
  if (/^[0-8]$/.test(key)) study.use(Number(key), board.cursor);
  else if (COVERING_KEYS.includes(key)) study.use(HIDDEN, board.cursor);
  else if (action === 'flag') study.toggleFlag(board.cursor);
  else if (action === 'open') study.use(study.brush, board.cursor);
  else if (action === 'hint') study.use('ask', board.cursor);
  else if (action === 'undo') study.undo();
  else if (action === 'help') app.openDialog('help');
  else return steer(board, position, key, action);
  return true;
}

function Brushes({ app, study }: Props): JSX.Element {
  const { faces } = gameText[app.language];
  const choice = (brush: Brush): { pressed: boolean; onClick: () => void } => ({
    pressed: study.brush === brush,
    onClick: () => {
      study.brush = brush;
      study.changed();
    },
  });
  return (
    <fieldset class="brushes" aria-label={screenText[app.language].analysis.brush}>
      <Button icon="hint" label={screenText[app.language].analysis.ask} {...choice('ask')} />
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
