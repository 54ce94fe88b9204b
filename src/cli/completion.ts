// The scripts hold every command and flag, so that pressing Tab starts no program and evaluates nothing typed.
import { checkChoice } from '../core/errors.ts';
import { helpText } from '../messages/help/index.ts';
import { write } from '../terminal/streams.ts';
import { type CommandSpec, SHELLS } from './command-spec.ts';
import { menusOf } from './completion/menus.ts';
import { SCRIPTS } from './completion/scripts.ts';
import { EXIT, fromCommandLine, type Run } from './context.ts';

export const runFor =
  (commands: readonly CommandSpec[]): Run<object> =>
  async (_, { stdout, language }, [name]) => {
    const typed = name.toLowerCase();
    const shell = fromCommandLine(() =>
      checkChoice('<shell>', typed === 'pwsh' ? 'powershell' : typed, SHELLS),
    );
    await write(stdout, SCRIPTS[shell](menusOf(commands, helpText[language])));
    return EXIT.done;
  };
