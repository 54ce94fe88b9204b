import { useLayoutEffect, useReducer } from 'preact/hooks';

/** State that lives outside the components and tells them when it changed. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** Returns a function that renders the component again. */
export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

export function useChanges(observable: Observable): void {
  const redraw = useRedraw();
  useLayoutEffect(() => observable.subscribe(redraw), [observable, redraw]);
}
