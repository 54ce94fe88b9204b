import type { Layout } from '../core/layout.ts';
import { isShareCode, parseShareCode } from '../formats/text/share-code.ts';

/** The layout of a share code, a link or a Tatham game ID. `undefined` if the text looks like none of them. */
export async function parseTypedLayout(text: string): Promise<Layout | undefined> {
  if (isShareCode(text) || /^https?:/i.test(text)) return parseShareCode(text);
  if (!/^\d+(x\d+)?\w*[:#]/.test(text)) return undefined;
  const { layoutOf, readContent } = await import('../formats/content.ts');
  return layoutOf(readContent(new TextEncoder().encode(text)));
}
