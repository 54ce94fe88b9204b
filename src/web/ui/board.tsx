import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { describeFace, gameText } from '../../messages/game/index.ts';
import type { Language } from '../../messages/language.ts';
import { webText } from '../../messages/web/index.ts';
import type { CellNamer } from '../board/cell-grid.ts';
import type { Scene } from '../board/scene.ts';
import type { BoardView } from '../board/view.ts';
import { usePreferences } from './hooks.ts';

interface Props {
  readonly view: BoardView;
  readonly scene: Scene;
  readonly label: string;
  /** In place of the player's choice. */
  readonly cellSize?: number;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

export function Board({ view, scene, label, children, ...fixed }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const { language, theme, browser, shared } = usePreferences();
  const { cellSize = browser.cellSize } = fixed;
  const upright = browser.upright && fixed.cellSize === undefined;
  const { longPressMs } = shared;
  const namer = useMemo(() => namerFor(language), [language]);
  useLayoutEffect(() => {
    ref.current?.prepend(view.node);
    return () => view.node.remove();
  }, [view]);
  useLayoutEffect(() => {
    const isCovered = Boolean(children) || document.querySelector('dialog') !== null;
    view.show(scene, { label, namer, theme, cellSize, upright, longPressMs, isCovered });
  });
  // A button such as Resume goes away when pressed, and would leave the keyboard with no focus at all.
  const focused = document.activeElement?.closest('main button:focus-visible');
  useLayoutEffect(() => {
    if (focused && !focused.isConnected) view.moveCursor(view.cursor);
  });
  return (
    <div class="stage" ref={ref}>
      {children}
    </div>
  );
}

function namerFor(language: Language): CellNamer {
  const text = webText[language].cell;
  return ({ face, light, percent }, row, column) =>
    [
      describeFace(face, language),
      light && text.lights[light],
      percent !== undefined && text.risk(percent),
      text.place(row, column),
    ]
      .filter(Boolean)
      .join(gameText[language].comma);
}
