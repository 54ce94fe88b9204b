// What follows the `#`: nothing for the game, a view such as `stats` or `review/ID`, or else a share code.

const VIEW_NAMES = ['play', 'review', 'analysis', 'stats', 'learn'] as const;

export type ViewName = (typeof VIEW_NAMES)[number];

export interface Address {
  readonly name: ViewName;
  /** What follows the name, split at each slash. Only the view knows what it means. */
  readonly path: readonly string[];
}

/** `undefined` for a fragment that names no view, and so must be a share code. */
export function parseAddress(hash: string): Address | undefined {
  if (hash.length <= 1) return { name: 'play', path: [] };
  // As with a share code, a link may have taken the end of its sentence along.
  const [first, ...path] = /^#([\w/-]*)/.exec(hash)?.[1].split('/').filter(Boolean) ?? [];
  const name = VIEW_NAMES.find((each) => each === first);
  return name && { name, path };
}

export function formatAddress({ name, path }: Address): string {
  return name === 'play' ? '' : `#${[name, ...path].join('/')}`;
}
