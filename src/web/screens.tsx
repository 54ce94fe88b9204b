// The one place that knows every view and dialog. Each is fetched when first wanted, and handed what it uses.
import type { Surroundings, Table } from '../play/table.ts';
import { parseAddress, type ViewName } from './address.ts';
import type { Alerts } from './alerts.ts';
import type { Commands } from './game/commands.ts';
import type { Inbox } from './inbox.ts';
import type { DialogName, Navigation, Screen } from './navigation.ts';

interface Parts {
  readonly surroundings: Surroundings;
  readonly table: Table;
  readonly commands: Commands;
  readonly navigation: Navigation;
  readonly alerts: Alerts;
  readonly inbox: Inbox;
}

export const SCREENS: Record<Exclude<ViewName, 'play'> | DialogName, (parts: Parts) => Promise<Screen>> = {
  async review({ surroundings, table, commands, navigation, alerts }) {
    const { ReviewView } = await import('./review/view.tsx');
    const uses = { surroundings, navigation, alerts, play: commands.play };
    return () => <ReviewView {...uses} lastReplay={() => table.lastReplay()} />;
  },
  async analysis({ surroundings, table, navigation, inbox }) {
    if (parseAddress(location.hash)?.path[0] === 'picture') {
      const { PictureView } = await import('./picture/view.tsx');
      return () => <PictureView surroundings={surroundings} inbox={inbox} />;
    }
    const { AnalysisView } = await import('./analysis/view.tsx');
    return () => <AnalysisView surroundings={surroundings} navigation={navigation} table={table} />;
  },
  async stats({ surroundings, inbox: { host, keeper, transfers, navigation, alerts } }) {
    const { StatsView } = await import('./stats/view.tsx');
    return () => <StatsView {...{ surroundings, host, keeper, transfers, navigation, alerts }} />;
  },
  async learn({ surroundings, table, navigation }) {
    const { LearnView, deskFor } = await import('./learn/view.tsx');
    const desk = deskFor(surroundings, table, navigation);
    return () => <LearnView desk={desk} />;
  },
  async board({ table, commands, navigation }) {
    const { NewGameDialog } = await import('./dialogs/new-game.tsx');
    return () => <NewGameDialog table={table} play={commands.play} onClose={navigation.closeDialog} />;
  },
  async menu({ commands, navigation }) {
    const { MenuDialog } = await import('./dialogs/menu.tsx');
    return () => <MenuDialog commands={commands} navigation={navigation} />;
  },
  async share({ table, navigation }) {
    const { ShareDialog } = await import('./dialogs/share.tsx');
    return () => <ShareDialog layout={table.session.game.layout} onClose={navigation.closeDialog} />;
  },
  async open({ inbox, navigation }) {
    const { OpenDialog } = await import('./dialogs/open.tsx');
    return () => <OpenDialog inbox={inbox} onClose={navigation.closeDialog} />;
  },
  async settings({ navigation }) {
    const { SettingsDialog } = await import('./dialogs/settings.tsx');
    return () => <SettingsDialog onClose={navigation.closeDialog} />;
  },
  async help({ navigation }) {
    const { HelpDialog } = await import('./dialogs/help.tsx');
    return () => <HelpDialog onClose={navigation.closeDialog} />;
  },
};
