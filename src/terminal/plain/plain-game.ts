// The line-by-line game: from the menu to a game and back, until the player leaves.
import { DemineError } from '../../core/errors.ts';
import type { Notice } from '../../core/notice.ts';
import type { Replay } from '../../core/replay.ts';
import type { LearnStart } from '../../learn/start.ts';
import { describeError } from '../../messages/errors/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { describeNotice } from '../../messages/storage/index.ts';
import type { GameChoice } from '../../play/dealer.ts';
import type { OpensAt } from '../../play/reviewer.ts';
import { Keeper } from '../../play/storage/keeper.ts';
import { type Surroundings, Table } from '../../play/table.ts';
import { chalkFor } from '../grid-content.ts';
import type { PlayOptions } from '../play-options.ts';
import type { Voice } from './board-page.ts';
import { chooseBoard, chooseRules, chooseUnfinished } from './choosers.ts';
import { Dialogue } from './dialogue.ts';
import { chooseFromMenu, type MenuChoice, type MenuPage, type MenuState } from './menu.ts';
import { TypedRound } from './typed-round.ts';

interface Lessons {
  readonly start?: LearnStart;
}

// Loaded on first use, which keeps the review out of start-up.
const loadRecords = () => import('./records.ts');

/** With `lessons` it begins in the course, and ends with that unless the player goes on to a game. */
export async function playPlain(options: PlayOptions, announce: boolean, lessons?: Lessons): Promise<void> {
  const { streams, language } = options;
  const dialogue = await Dialogue.open(streams, { redraw: !announce, onSuspend: () => game.suspend() });
  const game = new PlainGame(options, { dialogue, language, announce, chalk: chalkFor(streams) });
  try {
    await game.run(lessons);
  } finally {
    dialogue.close();
  }
}

class PlainGame {
  readonly #options: PlayOptions;
  readonly #voice: Voice;
  readonly #surroundings: Surroundings;
  readonly #table: Table;
  readonly #onNotice = (notice: Notice): void =>
    this.#voice.dialogue.notify(describeNotice(notice, this.#voice.language));
  /** The game that has just ended, which stays in sight above the menu. */
  #ended: MenuState['ended'];
  /** What the last choice had to say, for the next menu. */
  readonly #news: string[] = [];

  constructor(options: PlayOptions, voice: Voice) {
    const { host, store, request } = options;
    const { dialogue } = voice;
    this.#options = options;
    this.#voice = voice;
    const keeper = new Keeper(store, host, this.#onNotice);
    this.#surroundings = { host, keeper, onFailure: (error) => dialogue.fail(error) };
    this.#table = new Table(request, {
      ...this.#surroundings,
      isWatched: dialogue.inPlace,
      changeSettings: (changes) => void keeper.settings.save(changes),
    });
  }

  async run(lessons?: Lessons): Promise<void> {
    const { first, notices } = this.#options;
    for (const notice of notices) this.#onNotice(notice);
    try {
      let choice: MenuChoice | undefined = lessons ? ((await this.#learn(lessons.start)) ?? 'quit') : first;
      while (choice !== 'quit')
        choice = await this.#follow(choice ?? (await this.#menu())).catch((error) => this.#explain(error));
    } finally {
      await this.#table.close();
    }
  }

  /** Stops the clock for Ctrl-Z, and returns what puts it back as it was. */
  suspend(): () => void {
    const table = this.#table;
    const { presence } = table;
    table.presence = 'elsewhere';
    return () => {
      table.presence = presence;
    };
  }

  async #menu(): Promise<MenuChoice> {
    const table = this.#table;
    // However the menu was reached, its New must not be New on a game under way.
    if (!this.#ended) await table.leave();
    const state = { request: table.dealer.request, unfinished: await table.unfinished(), ended: this.#ended };
    return chooseFromMenu(state, this.#news.splice(0), this.#voice);
  }

  /** Acts on a choice. What it returns is the next one; without one, the menu asks. */
  async #follow(choice: MenuChoice): Promise<MenuChoice | undefined> {
    const table = this.#table;
    if (choice === 'quit') return choice;
    if (choice === 'undo') table.round.retrace('undo');
    else if (typeof choice === 'string') return this.#visit(choice);
    const isBegun = choice === 'undo' || (await table.begin(choice));
    await this.#voice.dialogue.waitFor(table, this.#voice.language, () => table.jobs.cancel());
    if (isBegun) return this.#play();
    this.#news.push(plainText[this.#voice.language].noSavedGame);
    return undefined;
  }

  async #play(): Promise<MenuChoice | undefined> {
    const table = this.#table;
    this.#ended = undefined;
    for (;;) {
      const typedRound = new TypedRound(table, this.#voice, this.#options.settings.questionMarks);
      const leave = await typedRound.play();
      if (leave === 'ended') this.#ended = await typedRound.result();
      if (leave === 'ended' || leave === 'menu') return undefined;
      if (leave === 'new' || leave === 'retry') return { kind: leave };
      const next = leave === 'quit' ? leave : await this.#visit(leave);
      if (next) return next;
    }
  }

  /** Shows a page, with the clock stopped. It may lead to a game. */
  async #visit(page: MenuPage): Promise<GameChoice | undefined> {
    const table = this.#table;
    const voice = this.#voice;
    const pages: Record<MenuPage, () => Promise<GameChoice | undefined>> = {
      board: () => chooseBoard(voice),
      mode: () => this.#changeMode(),
      games: () => chooseUnfinished(table, voice),
      review: async () => this.#review(await table.lastReplay()),
      learn: () => {
        const lesson = table.offersLesson ? undefined : table.lessonAtHand;
        return this.#learn(lesson && { kind: 'lesson', lesson });
      },
      missed: () => this.#learn(table.missedToFind()),
      coach: () => this.#coach(),
      history: () => this.#browseHistory(),
      stats: async () => (await loadRecords()).showStats(await this.#surroundings.keeper.allGames(), voice),
    };
    table.presence = 'elsewhere';
    try {
      return await pages[page]();
    } finally {
      table.presence = 'here';
      // Where pages follow each other, the result must be printed only once: scripts look for it.
      if (!voice.dialogue.inPlace && this.#ended) this.#ended = { ...this.#ended, lines: [] };
    }
  }

  async #learn(start: LearnStart | undefined): Promise<GameChoice | undefined> {
    const { learnByLines } = await import('./typed-lessons.ts');
    if (!(await learnByLines(start, this.#surroundings, this.#voice))) return undefined;
    return { kind: (await this.#table.unfinished()).length > 0 ? 'resume' : 'new' };
  }

  async #changeMode(): Promise<undefined> {
    const chosen = await chooseRules(this.#table.dealer.rules, this.#voice);
    if (chosen) this.#table.changeRules(chosen);
  }

  async #browseHistory(): Promise<GameChoice | undefined> {
    const { keeper } = this.#surroundings;
    const id = await (await loadRecords()).chooseFromHistory(await keeper.allGames(), this.#voice);
    return id === undefined ? undefined : this.#review(await keeper.replayOf(id));
  }

  /** A moment or a drill leads back to the report. */
  async #coach(): Promise<GameChoice | undefined> {
    const { chooseFromCoach } = await import('./typed-coach.ts');
    for (;;) {
      const link = await chooseFromCoach(this.#surroundings, this.#voice);
      if (!link) return undefined;
      const game = await (link.kind === 'drill'
        ? this.#learn(link)
        : this.#review(await this.#surroundings.keeper.replayOf(link.moment.game), link.moment));
      if (game) return game;
    }
  }

  async #review(replay: Replay | undefined, opensAt: OpensAt = 'outcome'): Promise<GameChoice | undefined> {
    if (replay)
      return (await import('./typed-review.ts')).reviewByLines(
        replay,
        opensAt,
        this.#surroundings,
        this.#voice,
      );
    this.#news.push(plainText[this.#voice.language].nothingToReview);
    return undefined;
  }

  /** An expected failure costs nothing: it is told, and the menu asks again. */
  #explain(error: unknown): undefined {
    if (!(error instanceof DemineError) || this.#voice.dialogue.isBroken) throw error;
    this.#news.push(describeError(error, this.#voice.language));
  }
}
