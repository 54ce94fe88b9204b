import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { keyText } from '../messages/keys/index.ts';
import { type App, VIEW_NAMES } from './app.ts';
import { Button, keepFocus } from './ui/button.tsx';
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
  const tool = 'quiet icon-only';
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
        <Button
          class={`${tool} wide-only`}
          icon="open"
          label={text.open.title}
          onClick={() => app.openDialog('open')}
        />
        <Button
          class={`${tool} wide-only`}
          icon="help"
          label={keyText[app.language].game.help}
          onClick={() => app.openDialog('help')}
        />
        <Button
          class={`${tool} wide-only`}
          icon="settings"
          label={text.settings.title}
          onClick={() => app.openDialog('settings')}
        />
        <Button
          class={`${tool} narrow-only`}
          icon="more"
          label={keyText[app.language].game.menu}
          onClick={() => app.openDialog('menu')}
        />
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
