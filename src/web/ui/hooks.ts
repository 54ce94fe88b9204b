import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { Observable } from '../../play/observable.ts';
import { recall, remember } from '../platform/tab-memory.ts';
import type { Preferences } from '../preferences.ts';

/** The language, theme and keys, which nearly every component needs. All else is handed down. */
export const PreferencesContext = createContext<Preferences | undefined>(undefined);

/** The page's alerts, for the two that show them: a dialog, behind which all is inert, and the game's panel. */
export const AlertsContext = createContext<ComponentChildren>(undefined);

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

/** Like `useState`, but the value is still there after a visit to another view, or a reload. It must survive JSON. */
export function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (recall(key) as Value | undefined) ?? initial);
  remember(key, () => value);
  return [value, setValue];
}
