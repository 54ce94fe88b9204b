/** Told now and then what share of a long job is done, from 0 to 1. */
export type Progress = (done: number) => void;
