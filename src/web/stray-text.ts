import type { Content } from '../formats/types.ts';

/**
 * Whether pasted text reads as a board only by chance, as "..." or "2024" does. A grid that would replace the
 * game must look more like one than a position, which is only shown.
 */
export function isStrayText(content: Content): boolean {
  if (content.kind === 'replay' || content.format !== 'text') return false;
  const { layout } = content;
  if (layout) return layout.mines === 0 || Math.min(layout.width, layout.height) < 3;
  return content.kind === 'position' && Math.min(content.position.width, content.position.height) < 2;
}
