/** The ways in which a bot, or a comparison of two players, can fail. */
export interface BotErrors {
  /** `status` is its exit status, or the name of the signal or system error that ended it. */
  'bot-exited': { game: number; command: string; status: number | string; hasAnswered: boolean };
  'bot-stalled': { game: number; command: string; seconds: number };
  /** It wrote more than one line for a position, or a line past the size limit. */
  'bot-flooded': { game: number; command: string; fault: 'extra-line' | 'long-line' };
  'bot-answer': {
    game: number;
    command: string;
    answer: string;
    fault: 'shape' | 'off-board' | 'nothing-covered';
  };
  'no-bot': { option: string };
  'bad-timeout': { value: string; least: number; most: number };
  /** Two lists of results that are to be compared differ at this place, from 1. */
  'unpaired-games': { place: number };
}
