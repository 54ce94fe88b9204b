import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyText } from '../messages/keys/index.ts';
import { formatAddress } from './address.ts';
import type { Alerts } from './alerts.ts';
import type { DialogName, Navigation, Screen } from './navigation.ts';
import type { Preferences } from './preferences.ts';
import { AlertList } from './ui/alert-list.tsx';
import { Button, keepFocus } from './ui/button.tsx';
import { AlertsContext, PreferencesContext, useChanges, usePreferences } from './ui/hooks.ts';
import type { IconName } from './ui/icon.tsx';
import { useScrollPlace } from './ui/scroll-place.ts';

const TABS = ['play', 'review', 'analysis', 'stats', 'learn'] as const;

interface Props {
  readonly preferences: Preferences;
  readonly navigation: Navigation;
  readonly alerts: Alerts;
  readonly game: Screen;
}

export function Shell({ preferences, navigation, alerts, game }: Props): JSX.Element {
  useChanges(preferences);
  useChanges(navigation);
  const { view, dialog } = navigation;
  const { language, theme, text } = preferences;
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language;
    root.dataset.theme = theme;
    const page = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
  }, [language, theme]);
  useLayoutEffect(() => {
    document.title = view.name === 'play' ? text.title : `${text.views[view.name]} · Demine`;
  }, [text, view.name]);
  const main = useRef<HTMLElement>(null);
  useScrollPlace(main, `scroll ${formatAddress(view)}`);
  const alertList = <AlertList alerts={alerts} />;
  return (
    <PreferencesContext.Provider value={preferences}>
      <AlertsContext.Provider value={alertList}>
        <Header navigation={navigation} />
        <main ref={main} class={view.name}>
          <h1 class="unseen">{`Demine: ${text.views[view.name]}`}</h1>
          {(view.screen ?? game)()}
          <Announcer alerts={alerts} />
        </main>
        {dialog ? dialog() : view.screen && alertList}
      </AlertsContext.Provider>
    </PreferencesContext.Provider>
  );
}

function Announcer({ alerts }: Pick<Props, 'alerts'>): JSX.Element {
  useChanges(alerts);
  const { words, count } = alerts.announcement;
  return (
    <div class="unseen" role="status" id="announcer">
      <span key={count}>{words}</span>
    </div>
  );
}

function Header({ navigation }: Pick<Props, 'navigation'>): JSX.Element {
  const { text, language } = usePreferences();
  const { game: actions } = keyText[language];
  const tool = (dialog: DialogName, icon: IconName, label: string, where: string): JSX.Element => (
    <Button
      class={`quiet icon-only ${where}`}
      icon={icon}
      label={label}
      onClick={() => navigation.openDialog(dialog)}
    />
  );
  return (
    <header class="top">
      <div class="brand">
        <img src="./icon.svg" alt="" />
        <span>Demine</span>
      </div>
      <nav>
        {TABS.map((name) => (
          <button
            type="button"
            key={name}
            aria-current={name === navigation.view.name ? 'page' : undefined}
            onMouseDown={keepFocus}
            onClick={() => navigation.returnTo(name)}
          >
            {text.views[name]}
          </button>
        ))}
      </nav>
      <div class="tools">
        {tool('open', 'open', text.dialogs.open, 'wide-only')}
        {tool('help', 'help', actions.help, 'wide-only')}
        {tool('settings', 'settings', text.dialogs.settings, 'wide-only')}
        {tool('menu', 'more', actions.menu, 'narrow-only')}
      </div>
    </header>
  );
}
