// All that a hint needs, fetched in one piece when the first is asked for.
export { presentHint } from '../../messages/hint/index.ts';
export { describePlaceAloud } from '../../messages/walkthrough/index.ts';
export { FramePlayer } from '../frames/frame-player.tsx';
