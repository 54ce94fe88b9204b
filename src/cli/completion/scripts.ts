// The completion script of each shell. Until a command is typed, the default command's menu applies.
import type { SHELLS } from '../command-spec.ts';
import type { Menu, MenuFlag, Offer } from './menus.ts';

export const SCRIPTS: Record<(typeof SHELLS)[number], (menus: readonly Menu[]) => string> = {
  bash,
  zsh,
  fish,
  powershell,
};

function bash(menus: readonly Menu[]): string {
  const offer = (words: Offer): string => (words === 'files' ? 'files=1' : `words='${words.join(' ')}'`);
  const names = menus.map(({ name }) => name);
  const cases = menus.flatMap(({ name, flags, operands }) => [
    ...flags.flatMap((flag) => (flag.value ? `${name}/${flag.name}/*) ${offer(flag.value)} ;;` : [])),
    `${name}/*/flag) ${offer(flags.map((flag) => flag.name))} ;;`,
    `${name}/*) ${offer(operands)} ;;`,
  ]);
  return `_demine() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]} word command= kind=word words= files=
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in ${names.join('|')}) command=$word; break ;; esac
  done
  [[ $current == -* ]] && kind=flag
  case \${command:-${names[0]}}/$previous/$kind in
    ${cases.join('\n    ')}
  esac
  [[ -z $command && $kind == word && $previous != --* ]] && words+=' ${names.join(' ')}'
  COMPREPLY=()
  for word in $words; do [[ $word == "$current"* ]] && COMPREPLY+=("$word"); done
  # With no reply, bash offers files. Version 3 has no compopt, and always does.
  [[ $files ]] || compopt +o default 2>/dev/null
  return 0
}
complete -o default -F _demine demine
`;
}

function zsh(menus: readonly Menu[]): string {
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const action = (offer: Offer): string =>
    offer === 'files' ? '_files' : offer.length > 0 ? `(${offer.join(' ')})` : ' ';
  const flagSpec = ({ name, about, value }: MenuFlag): string =>
    quoted(`${name}[${about.replace(/[[\]\\]/g, '\\$&')}]${value ? `: :${action(value)}` : ''}`);
  const specs = ({ flags }: Menu): string => flags.map(flagSpec).join(' \\\n      ');
  const cases = menus.map(
    (menu) =>
      `${menu.name}) shift words; (( CURRENT-- )); _arguments ${specs(menu)} ${quoted(`*: :${action(menu.operands)}`)} ;;`,
  );
  return `#compdef demine
_demine_first() {
  local -a commands=(
    ${menus.map(({ name, about }) => quoted(`${name}:${about}`)).join('\n    ')}
  ) levels=${action(menus[0].operands)}
  _describe command commands -- levels
}
_demine() {
  local command=
  [[ $words[2] == --lang && $CURRENT -gt 3 ]] && shift 2 words && (( CURRENT -= 2 ))
  (( CURRENT > 2 )) && command=$words[2]
  case $command in
    ${cases.join('\n    ')}
    *) _arguments ${specs(menus[0])} '1: :_demine_first' ;;
  esac
}
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _demine "$@"; else compdef _demine demine; fi
`;
}

function fish(menus: readonly Menu[]): string {
  const quoted = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;
  const offer = (words: Offer): string => (words === 'files' ? '-F' : `-f -a ${quoted(words.join(' '))}`);
  const seen = (some: readonly Menu[]): string =>
    `__fish_seen_subcommand_from ${some.map(({ name }) => name).join(' ')}`;
  const lines = menus.flatMap((menu, index) => {
    const when = `complete -c demine -n ${quoted(index === 0 ? `not ${seen(menus.slice(1))}` : seen([menu]))}`;
    return [
      `complete -c demine -n ${quoted(`not ${seen(menus)}`)} -f -a ${menu.name} -d ${quoted(menu.about)}`,
      `${when} ${offer(menu.operands)}`,
      ...menu.flags.map(
        ({ name, about, value }) =>
          `${when} -l ${name.slice(2)}${value ? ` -r ${offer(value)}` : ''} -d ${quoted(about)}`,
      ),
    ];
  });
  return `${lines.join('\n')}\n`;
}

/** Windows PowerShell reads a program's output in the console's code page, so the script holds no descriptions. */
function powershell(menus: readonly Menu[]): string {
  const list = (words: Offer): string =>
    `@(${words === 'files' ? '' : words.map((word) => `'${word}'`).join(', ')})`;
  const entries = menus.map(({ name, flags, operands }) => {
    const values = flags.flatMap((flag) => (flag.value ? `'${flag.name}' = ${list(flag.value)}` : []));
    const names = list(flags.map((flag) => flag.name));
    return `'${name}' = @{ Flags = ${names}; Operands = ${list(operands)}; Values = @{ ${values.join('; ')} } }`;
  });
  return `Register-ArgumentCompleter -Native -CommandName demine -ScriptBlock {
  param($current, $line, $cursor)
  $menus = [ordered]@{
    ${entries.join('\n    ')}
  }
  $before = @($line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
  $command = $before | Where-Object { $menus.Contains($_) } | Select-Object -First 1
  $menu = if ($command) { $menus[$command] } else { $menus[0] }
  $words = if ($menu.Values.Contains($before[-1])) { $menu.Values[$before[-1]] }
    elseif ($current.StartsWith('-')) { $menu.Flags }
    elseif ($command) { $menu.Operands }
    else { @($menus.Keys) + $menu.Operands }
  # With no result, PowerShell offers files.
  $words | Where-Object { $_.StartsWith($current) } | ForEach-Object {
    [System.Management.Automation.CompletionResult]::new($_, $_, 'ParameterValue', $_)
  }
}
`;
}
