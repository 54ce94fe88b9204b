import type { Scan } from './scan.ts';

/** Whether a grid that is taken for a whole board may be a piece of one: it has no frame, and no standard size. */
export function mayBeCrop({ unframed, continues, mines }: Scan): boolean {
  return unframed.length > 0 && !continues && mines === null;
}
