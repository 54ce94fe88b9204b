import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { recall, remember } from '../platform/tab-memory.ts';

/** Keeps how far an element is scrolled under each key. */
export function useScrollPlace(ref: RefObject<HTMLElement | null>, key: string): void {
  useLayoutEffect(() => {
    const node = ref.current;
    if (!node) return undefined;
    let wanted = Number(recall(key)) || 0;
    let reached = 0;
    const restore = (): void => {
      node.scrollTop = wanted;
      reached = node.scrollTop;
    };
    // A view fills in as its data comes, and until then may be too short.
    const filling = new MutationObserver(() => {
      // A view that has just scrolled itself is heard of here, before its scroll event.
      const isAtEnd = node.scrollTop + node.clientHeight >= node.scrollHeight - 1;
      if (node.scrollTop === reached || isAtEnd) restore();
    });
    if (wanted > 0) filling.observe(node, { childList: true, subtree: true });
    restore();
    const onScroll = (): void => {
      if (node.scrollTop === reached) return;
      filling.disconnect();
      wanted = reached = node.scrollTop;
    };
    remember(key, () => wanted);
    node.addEventListener('scroll', onScroll);
    return () => {
      filling.disconnect();
      node.removeEventListener('scroll', onScroll);
    };
  }, [ref, key]);
}
