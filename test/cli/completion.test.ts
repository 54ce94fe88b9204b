import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { longName } from '../../src/cli/command-spec.ts';
import { COMMANDS } from '../../src/cli/commands.ts';
import { menusOf } from '../../src/cli/completion/menus.ts';
import { SCRIPTS } from '../../src/cli/completion/scripts.ts';
import { helpText } from '../../src/messages/help/index.ts';
import { demine, scratchFile } from '../support/cli.ts';

const scriptFor = (shell) => scratchFile('script.ps1', SCRIPTS[shell](menusOf(COMMANDS, helpText.en)));
const isInstalled = (program) => !spawnSync(program, ['--version']).error;
const env = (line) => ({ ...process.env, LINE: line });

/** What each shell offers at the end of a line. */
const SHELLS = {
  bash: (line) => {
    const ask = `read -ra COMP_WORDS <<< "$LINE"; COMP_CWORD=${line.split(' ').length - 1}; _demine; printf '%s\\n' "\${COMPREPLY[@]}"`;
    return spawnSync('bash', ['-c', `source "$0"; ${ask}`, scriptFor('bash')], { env: env(line) });
  },
  fish: (line) =>
    spawnSync('fish', ['--no-config', '-c', 'source $argv[1]; complete -C $LINE', scriptFor('fish')], {
      env: env(line),
    }),
};

describe.each(Object.keys(SHELLS))('%s', (shell) => {
  test.skipIf(!isInstalled(shell)).each([
    ['demine so', ['solve']],
    ['demine exp', ['expert']],
    ['demine --level i', ['intermediate']],
    ['demine --lang en solve --cont', ['--continues']],
    ['demine solve x --effort d', ['deep']],
    ['demine completion z', ['zsh']],
  ])('completes "%s"', (line, words) => {
    const { stdout, stderr } = SHELLS[shell](line);
    expect([String(stderr), String(stdout).match(/^\S+/gm)]).toEqual(['', words]);
  });
});

test.skipIf(!isInstalled('zsh'))("zsh's script parses", () => {
  expect(spawnSync('zsh', ['-n', scriptFor('zsh')]).status).toBe(0);
});

test('the command prints the script of the shell that it is given', () => {
  expect(demine(['completion', 'pwsh']).stdout).toMatch(/^Register-ArgumentCompleter[ -~\n]*$/);
  expect(demine(['completion', 'csh'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bash, zsh'),
  });
});

test('the man page in the package has every command and flag', () => {
  const page = readFileSync(new URL('../../dist/demine.6', import.meta.url), 'utf8').replaceAll('\\-', '-');
  const sections = page.split('.SS demine ').slice(1);
  expect(sections.map((section) => /^\w+/.exec(section)[0])).toEqual(COMMANDS.map(({ name }) => name));
  for (const [index, { flags }] of COMMANDS.entries()) {
    expect(flags.map(longName).filter((name) => !sections[index].includes(name))).toEqual([]);
  }
});
