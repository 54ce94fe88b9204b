import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { keyText } from '../messages/keys/index.ts';
import { type App, type DialogName, VIEW_NAMES } from './app.ts';
import { Button, keepFocus } from './ui/button.tsx';
import type { IconName } from './ui/icon.tsx';
import { useChanges } from './ui/observable.ts';

export function Shell({ app }: { readonly app: App }): JSX.Element {
  useChanges(app);
  const { view, Dialog, language, theme, announcement } = app;
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language;
    root.dataset.theme = theme;
    document.title = app.text.title;
    const page = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
  }, [app, language, theme]);
  return (
    <>
      <Header app={app} />
      <main class={view.name}>
        <h1 class="unseen">{`Demine: ${app.text.views[view.name]}`}</h1>
        <view.Screen app={app} />
        <div class="unseen" role="status" id="announcer">
          <span key={announcement.count}>{announcement.words}</span>
        </div>
        <AlertList app={app} />
      </main>
      {Dialog && <Dialog app={app} />}
    </>
  );
}

function Header({ app }: { readonly app: App }): JSX.Element {
  const { text } = app;
  const { game: actions } = keyText[app.language];
  const tool = (dialog: DialogName, icon: IconName, label: string, where: string): JSX.Element => (
    <Button
      class={`quiet icon-only ${where}`}
      icon={icon}
      label={label}
      onClick={() => app.openDialog(dialog)}
    />
  );
  return (
    <header class="top">
      <div class="brand">
        <img src="./icon.svg" alt="" />
        <span>Demine</span>
      </div>
      <nav>
        {VIEW_NAMES.map((name) => (
          <button
            type="button"
            key={name}
            aria-current={name === app.view.name ? 'page' : undefined}
            onMouseDown={keepFocus}
            onClick={() => app.show(name)}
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

function AlertList({ app }: { readonly app: App }): JSX.Element {
  const { alerts, language } = app;
  useChanges(alerts);
  return (
    <div class="alerts">
      {alerts.shown.map((alert) => (
        <div key={alert.topic} class={alert.isFault ? 'alert fault' : 'alert'} role="alert">
          <p>{alert.words(language)}</p>
          {alert.action && <Button label={alert.action.label(language)} onClick={alert.action.run} />}
          <Button
            class="quiet icon-only"
            icon="close"
            label={app.text.close}
            onClick={() => alerts.dismiss(alert)}
          />
        </div>
      ))}
    </div>
  );
}
