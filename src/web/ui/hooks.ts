import { createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer } from 'preact/hooks';
import type { Observable } from '../../play/observable.ts';
import type { Preferences } from '../preferences.ts';

/** The language, theme and keys, which nearly every component needs. All else is handed down. */
export const PreferencesContext = createContext<Preferences | undefined>(undefined);

export function usePreferences(): Preferences {
  const preferences = useContext(PreferencesContext);
  if (!preferences) throw new Error('A component was rendered outside the shell');
  return preferences;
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
