import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Alerts } from '../alerts.ts';
import { Button } from './button.tsx';
import { useChanges, usePreferences } from './hooks.ts';

/** The latest comes first, as there may be room for only one. */
export function AlertList({ alerts }: { readonly alerts: Alerts }): JSX.Element {
  const { text, language } = usePreferences();
  useChanges(alerts);
  const list = useRef<HTMLDivElement>(null);
  const latest = alerts.shown.at(-1);
  // Under a game's message there may be no room left in sight. Mere advice waits until there is.
  useLayoutEffect(() => {
    if (latest?.isFault || latest?.topic === 'outcome')
      list.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [latest]);
  return (
    <div class="alerts" ref={list}>
      {alerts.shown.toReversed().map((alert) => (
        <div key={alert.topic} class={alert.isFault ? 'alert fault' : 'alert'} role="alert">
          <p>{alert.words(language)}</p>
          {alert.done !== undefined && <progress aria-label={alert.words(language)} value={alert.done} />}
          {alert.action && <Button label={alert.action.label(language)} onClick={alert.action.run} />}
          {alert.done === undefined && (
            <Button
              class="quiet icon-only"
              icon="close"
              label={text.close}
              onClick={() => alerts.dismiss(alert)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
