import type { JSX } from 'preact';

const CIRCLE = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

/** Stroked paths in a square of 24 units. */
const ICONS = {
  flag: 'M6 21V4l13 5.2L6 14.5',
  cover: 'M7.5 4.5h9a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3v-9a3 3 0 0 1 3-3',
  clock: `${CIRCLE}M12 7.5V12l3 2`,
  hint: 'M9.5 21h5M9 17.5h6v-1.7c0-1.5 3.2-2.8 3.2-6.6a6.2 6.2 0 0 0-12.4 0c0 3.8 3.2 5.1 3.2 6.6z',
  odds: 'M18.5 5.5l-13 13M7.3 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M16.7 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  undo: 'M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11',
  redo: 'M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M7.5 4.8v14.4L19 12z',
  solver: 'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2',
  retry: 'M19.5 13.5A7.7 7.7 0 1 1 18.5 8M19.5 3.5v5h-5',
  share:
    'M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5l-1.1 1.1M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1.1-1.1',
  open: 'M3.5 7.5v10a2 2 0 0 0 2 2h13a2 2 0 0 0 2-2v-8a2 2 0 0 0-2-2H12l-2-3H5.5a2 2 0 0 0-2 2z',
  download: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14',
  help: `${CIRCLE}M9.4 9.6a2.6 2.6 0 1 1 4.1 2.1c-.9.6-1.5 1-1.5 1.9M12 16.8v.1`,
  settings:
    'M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M9 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  more: 'M4 7h16M4 12h16M4 17h16',
  close: 'm6 6 12 12M18 6 6 18',
  down: 'm7 10 5 5 5-5',
  back: 'm14.5 6-6 6 6 6',
  forward: 'm9.5 6 6 6-6 6',
  first: 'm17 6-6 6 6 6M7 6v12',
  last: 'm7 6 6 6-6 6M17 6v12',
  mistake: 'M12 4 3 19.5h18zM12 10v4M12 16.8v.1',
  'mistake-back': 'M15 6 8 19h14zM15 11.5v2.5M15 16.6v.1M6 7l-4 4 4 4',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
