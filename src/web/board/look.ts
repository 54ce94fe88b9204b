// A cell's whole appearance as one small number, so that a frame can tell at a glance what changed.
import type { Face } from '../../core/face.ts';
import type { Cell } from '../../core/grid.ts';
import { LIGHTS, type Light, NO_ODDS, type Scene } from './scene.ts';

const NUMBERS = 9;
const NAMED_FACES = ['hidden', 'flag', 'question', 'mine', 'flagged-mine', 'hit', 'wrong-flag'] as const;
const LIGHT_SHIFT = 4;
const PERCENT_SHIFT = 7;

export interface Look {
  readonly face: Face;
  readonly light?: Light;
  readonly percent?: number;
}

/** A pressed cell looks like an open zero. */
export const PRESSED_LOOK = 0;

export function lookOf({ faceAt, lights, percents }: Scene, cell: Cell): number {
  const face = faceAt(cell);
  const light = lights?.get(cell);
  const faceCode = typeof face === 'number' ? face : NUMBERS + NAMED_FACES.indexOf(face);
  const lightCode = light ? LIGHTS.indexOf(light) + 1 : 0;
  const percentCode = percents && isCovered(face) && percents[cell] !== NO_ODDS ? percents[cell] + 1 : 0;
  return faceCode | (lightCode << LIGHT_SHIFT) | (percentCode << PERCENT_SHIFT);
}

export function unpackLook(look: number): Look {
  const faceCode = look % (1 << LIGHT_SHIFT);
  const percentCode = look >> PERCENT_SHIFT;
  return {
    face: faceCode < NUMBERS ? faceCode : NAMED_FACES[faceCode - NUMBERS],
    light: LIGHTS[((look % (1 << PERCENT_SHIFT)) >> LIGHT_SHIFT) - 1],
    percent: percentCode === 0 ? undefined : percentCode - 1,
  };
}

function isCovered(face: Face): boolean {
  return face === 'hidden' || face === 'flag' || face === 'question';
}
