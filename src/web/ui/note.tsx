import type { JSX } from 'preact';
import type { Cell } from '../../core/grid.ts';
import type { Presentation } from '../../messages/hint/index.ts';
import type { Language } from '../../messages/language.ts';
import { type Light, type Lights, lightsOf } from '../board/scene.ts';

/** Words beside the board and the cells that they are about, in whatever language is chosen by then. */
export type Note = (language: Language) => Partial<Presentation> & Pick<Presentation, 'lines'>;

/** A focus that the words say nothing certain about is a guess. */
export function lightsFor(shown: Partial<Presentation>, more: Partial<Record<Light, Cell[]>> = {}): Lights {
  const { clues: clue, safe, mines: mine, focus } = shown;
  const lights = new Map(lightsOf({ clue, safe, mine }));
  if (focus !== undefined && !lights.has(focus)) lights.set(focus, 'guess');
  for (const [cell, light] of lightsOf(more)) if (!lights.has(cell)) lights.set(cell, light);
  return lights;
}

export function Lines({ lines }: { readonly lines: readonly string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        // A cell's two numbers stay on one line.
        <p key={line}>{line.replace(/\((\d+), (\d+)\)/g, '($1,\u00a0$2)')}</p>
      ))}
    </>
  );
}
