// The scripts hold every command and flag, so that pressing Tab starts no program and evaluates nothing typed.
import { checkChoice } from '../core/errors.ts';
import { helpText } from '../messages/help/index.ts';
import { write } from '../terminal/streams.ts';
import { SHELLS } from './commands.ts';
import { menusOf } from './completion/menus.ts';
import { SCRIPTS } from './completion/scripts.ts';
import { EXIT, fromCommandLine, type Run } from './context.ts';

export const run: Run<object> = async (_, { stdout, language }, [name]) => {
  const typed = name.toLowerCase();
  const shell = fromCommandLine(() =>
    checkChoice('<shell>', typed === 'pwsh' ? 'powershell' : typed, SHELLS),
  );
  await write(stdout, SCRIPTS[shell](menusOf(helpText[language])));
  return EXIT.done;
};
