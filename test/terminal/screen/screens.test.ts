import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src/core/board.ts';
import { parseLayout } from '../../../src/formats/text/board-text.ts';
import { formatShareCode } from '../../../src/formats/text/share-code.ts';
import { memoryDisk, memoryStore } from '../../support/memory-store.ts';
import { KEYS, openScreen, SMALL } from '../../support/screen.ts';

const OPENED = ['001..', '112..', '.....', '.....'];
const PLAYED = [...OPENED.slice(0, 3), '1....'];

describe('from game to game', () => {
  test.each([
    ['n', Array(4).fill('.....')],
    ['r', OPENED],
  ])('%s throws nothing away, pressed once or held, until it is confirmed', async (key, fresh) => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('J ', key);
    expect(screen.text).toContain('Press y if so');
    await screen.keys('l', key, key, key.repeat(5));
    expect(await screen.board()).toEqual(PLAYED);
    await screen.keys('y');
    expect(await screen.board()).toEqual(fresh);
  });

  test('a y that was rebound to play with is no answer', async () => {
    const screen = await openScreen({ layout: SMALL, settings: { keys: { up: ['y'] } } });
    await screen.keys('J ', 'n', 'y');
    expect(await screen.board()).toEqual(PLAYED);
    await screen.keys('n', '\x19');
    expect(await screen.board()).toEqual(Array(4).fill('.....'));
  });

  test('F2 restarts at once', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('J ', '\x1bOQ');
    expect(await screen.board()).toEqual(Array(4).fill('.....'));
  });

  test('each level keeps its game, and the next run starts on the last level', async () => {
    const screen = await openScreen();
    await screen.keys(' ');
    await screen.shows(/^ +5 .*\[ \]/m);
    const beginner = await screen.board(9, 9);
    await screen.keys('3');
    expect(await screen.shows('Expert 30×16/99')).toContain('is kept');
    await screen.keys('1');
    expect(await screen.board(9, 9)).toEqual(beginner);
    await screen.keys('2', 'q');
    expect(await screen.ended).toBe(0);
    expect(JSON.parse(screen.store.files.get('settings.json')).board).toBe('intermediate');
  });

  test('a game that was quit comes back with its clock, and from the menu', async () => {
    const first = await openScreen({ layout: SMALL });
    await first.keys('J ');
    first.host.pass(65_000);
    await first.keys('q');
    await first.ended;
    const second = await openScreen({ store: first.store });
    expect(await second.board()).toEqual(PLAYED);
    expect(second.text).toContain('1:05');
    await second.keys('3', '\x1b');
    await second.shows(/Resume +Custom 5×4\/3, given board, 41% cleared, 1:05/);
    await second.keys('j\r');
    expect(await second.board()).toEqual(PLAYED);
  });

  test('the daily board is that of the level', async () => {
    const screen = await openScreen();
    await screen.keys('25');
    await screen.shows('Intermediate 16×16/40, no-guess, daily 2026-03-01');
  });

  test('a daily board that is asked for at the start goes on where it was left', async () => {
    const store = memoryStore();
    const first = await openScreen({ store, daily: 'beginner' });
    await first.keys('I ');
    const left = await first.board(9, 9);
    await first.keys('q');
    await first.ended;
    const second = await openScreen({ store, daily: 'beginner' });
    await second.shows('Your saved game is back');
    expect(await second.board(9, 9)).toEqual(left);
  });

  test.each([
    ['t', 'Statistics'],
    ['b', 'History'],
    ['y', 'Share code'],
  ])('%s closes the page that it opened', async (key, title) => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys(key);
    await screen.shows(`Demine  ${title}`);
    await screen.keys(key);
    await screen.shows('Custom 5×4/3');
  });

  test('a long history shows its progress, and opens once however often it is asked for', async () => {
    const store = memoryStore();
    const screen = await openScreen({ layout: SMALL, store });
    const { list } = store;
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    store.list = (folder) => released.then(() => list(folder));
    await screen.keys('bb');
    await screen.shows(/Reading the history.*Esc cancels/);
    release();
    await screen.shows('Demine  History');
    await screen.keys('\x1b');
    expect(screen.text).toContain('Custom 5×4/3');
  });

  test('a narrow window wraps what it cannot fit', async () => {
    const screen = await openScreen({ layout: SMALL, columns: 44, rows: 60 });
    expect(screen.text).toContain('5 Daily board');
    await screen.keys('o');
    await screen.shows(/0% +✓.*✱ +100%/);
    await screen.keys('?');
    await screen.shows(/Home PgDn PgUp\n {3}End/);
  });

  test('the numbers of the last columns of the widest board stand apart', async () => {
    const screen = await openScreen({ request: { board: { width: 1000, height: 5, mines: 10 } } });
    await screen.keys('L');
    expect(screen.text).toMatch(/ 994 996 +1000\n/);
  });

  test('a custom size is asked for until it is right', async () => {
    const screen = await openScreen();
    await screen.keys('4wide\r');
    await screen.shows('That is not a size');
    await screen.keys('\x1510 19 846\r');
    await screen.shows('189');
    await screen.keys('\x7f\r');
    await screen.shows('⚑ 84');
    expect(await screen.board(10, 19)).toEqual(Array(19).fill('.'.repeat(10)));
  });

  test('a share code is shown and copied, and a pasted one is played', async () => {
    const code = formatShareCode(parseLayout(SMALL));
    const giver = await openScreen({ layout: SMALL });
    let copied = '';
    giver.emulator.parser.registerOscHandler(52, (data) => {
      copied = atob(data.slice('c;'.length));
      return true;
    });
    await giver.keys('y');
    await giver.shows(code);
    expect(copied).toBe(code);
    expect(giver.emulator.modes.mouseTrackingMode).toBe('none');

    const taker = await openScreen();
    await taker.keys(`\x1b[200~${code}x\n\x1b[201~`, '\r');
    await taker.shows(/code/);
    await taker.keys('\x7f\r');
    await taker.shows('Custom 5×4/3');
    expect(await taker.board()).toEqual(OPENED);
  });

  test('a first click that cannot meet the mode is refused, and the game goes on', async () => {
    const screen = await openScreen({
      request: { board: { width: 4, height: 4, mines: 12 }, mode: 'opening' },
    });
    await screen.keys(' ');
    await screen.shows(/\(3, 3\).*opening|opening.*\(3, 3\)/s);
    await screen.keys('KH ');
    await screen.shows('You win!');
  });

  test('a board too crowded for no-guess says which mode it took', async () => {
    const screen = await openScreen({ request: { board: { width: 4, height: 4, mines: 13 }, seed: 'a' } });
    await screen.keys(' ');
    await screen.shows('No no-guess board was found');
  });
});

describe('the menu', () => {
  test('changes the mode, theme and language at once, and stores only those', async () => {
    const screen = await openScreen({ settings: { questionMarks: true } });
    const paper = () => screen.cells[2][0].getBgColor();
    const darkPaper = paper();
    await screen.keys('\x1b');
    await screen.shows('Back to the game');
    for (const name of ['Mode', 'Theme', 'Language']) {
      screen.click('left', screen.find(name));
      await screen.settled();
    }
    await screen.keys('\x1b');
    expect(screen.lines[0]).toContain('初级 9×9/10，首击开空');
    expect(paper()).not.toBe(darkPaper);
    await screen.keys('q');
    await screen.ended;
    const { format, version, ...stored } = JSON.parse(screen.store.files.get('settings.json'));
    expect(stored).toEqual({ mode: 'opening', theme: 'light', language: 'zh-Hans' });
  });
});

describe('history and statistics', () => {
  test('show the games, and the history opens one in the viewer', async () => {
    const screen = await openScreen({ layout: SMALL });
    await screen.keys('b');
    await screen.shows('No games yet');
    await screen.keys('q', 'jjl ', 'r', 'lll ', 't');
    await screen.shows('Played 2, won 0');
    await screen.keys('q', 'b');
    await screen.shows(/lost.*\n.*lost/);
    await screen.keys(KEYS.down, '\r');
    await screen.shows(/Lost\..*\(3, 2\)/);
    await screen.keys('q');
    expect(screen.lines[0]).toContain('History');
  });
});

describe('trouble with the store', () => {
  test('a full disk is told of, the game goes on, and quitting asks first', async () => {
    const screen = await openScreen({ layout: SMALL });
    screen.store.failure = 'ENOSPC';
    await screen.keys('J ');
    await screen.shows('Not saving. ');
    await screen.keys('l ', 'q');
    expect((await screen.board())[3]).toBe('11...');
    expect(screen.lines[0]).toContain('Not saving');
    expect(screen.text).toContain('Press y to quit');
    await screen.keys('y');
    expect(await screen.ended).toBe(0);
    expect(screen.errors).toContain('Not saving');
  });

  test('an impossible stored board gives a notice and a Beginner game', async () => {
    const settings = JSON.stringify({ board: { width: 10, height: 19, mines: 846 } });
    const screen = await openScreen({ store: memoryStore(memoryDisk({ 'settings.json': settings })) });
    expect(await screen.shows('846')).toContain('Beginner 9×9/10');
  });
});

describe('a large board', () => {
  const request = { board: { width: 1000, height: 1000, mines: 200_000 }, mode: 'safe', seed: 'a' };

  test('scrolls with the cursor to each corner', async () => {
    const screen = await openScreen({ request });
    await screen.keys('JL');
    expect(screen.text).toMatch(/^1000 .*\[∙\]$/m);
    await screen.keys('KH');
    expect(screen.text).toMatch(/^ {3}1 \[∙\]/m);
  });

  test('scrolls by the wheel, and a click then hits the cell that is under it', async () => {
    const screen = await openScreen({ request });
    await screen.keys('KH');
    const point = screen.pointOf(1, 1);
    await screen.keys('\x1b[<65;9;9M'.repeat(3), '\x1b[<69;9;9M');
    screen.click('right', point);
    expect(screen.session.events.at(-1)).toMatchObject({ action: 'flag', cell: 12 * 1000 + 4 });
  });
});

test('Expert fits whole in 80×24, with the footer', async () => {
  const screen = await openScreen({ request: { board: LEVELS.expert } });
  expect(await screen.board(30, 16)).toEqual(Array(16).fill('.'.repeat(30)));
  expect(screen.lines[23]).toMatch(/Move.*Open.*Flag.*Hint.*Help.*Quit/);
});
