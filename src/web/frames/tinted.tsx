import type { JSX } from 'preact';
import { piecesOf } from '../../messages/walkthrough/index.ts';

/** A frame's sentence, with each letter in its region's colour. */
export function tinted(sentence: string): (JSX.Element | string)[] {
  return piecesOf(sentence).map(({ text, tint }) =>
    tint === undefined ? text : <b class={`tint-${tint}`}>{text}</b>,
  );
}
