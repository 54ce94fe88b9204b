// A browser may freeze a page that is left, and thaw it on Back. Meanwhile other tabs must be able to use the
// storage and take up its game, so a page lets go of both when it is left, and loads afresh when it returns.

let isLeft = false;

export function watchLeaving(): void {
  onLeaving(() => {
    isLeft = true;
  });
  window.addEventListener('pageshow', () => isLeft && location.reload());
}

export function hasLeft(): boolean {
  return isLeft;
}

/** `persisted` says that the page will be frozen, not ended. Returns the function that stops listening. */
export function onLeaving(listener: (event: PageTransitionEvent) => unknown): () => void {
  window.addEventListener('pagehide', listener);
  return () => window.removeEventListener('pagehide', listener);
}
