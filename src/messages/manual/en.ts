// What the man page says beyond the help.
export const en = {
  headings: {
    name: 'NAME',
    synopsis: 'SYNOPSIS',
    description: 'DESCRIPTION',
    commands: 'COMMANDS',
    exit: 'EXIT STATUS',
    environment: 'ENVIRONMENT',
  },
  summary: 'Minesweeper that never makes you guess',
  exits: {
    done: 'Done; also a game won, lost or left',
    failure: 'A bad file, or a failure',
    usage: 'A bad command line, or a mode that cannot be met',
    interrupted: 'Interrupted',
  },
  variables: {
    DEMINE_HOME: 'Keeps all settings and games in this folder',
    NO_COLOR: 'Turns colour off',
    DEMINE_DEBUG: 'Adds the stack trace if Demine itself fails',
  },
};
