import { expect, test } from 'vitest';
import { openScreen, SMALL } from '../../support/screen.ts';

async function modesOf(screen) {
  await screen.settled();
  const { mouseTrackingMode, bracketedPasteMode, sendFocusMode, wraparoundMode } = screen.emulator.modes;
  return {
    buffer: screen.emulator.buffer.active.type,
    isRaw: screen.isRaw,
    mouseTrackingMode,
    bracketedPasteMode,
    sendFocusMode,
    wraparoundMode,
  };
}

const CLEAN = {
  buffer: 'normal',
  isRaw: false,
  mouseTrackingMode: 'none',
  bracketedPasteMode: false,
  sendFocusMode: false,
  wraparoundMode: true,
};

test.each([
  ['q', 0, (screen) => screen.type('q')],
  ['Ctrl-C', 130, (screen) => screen.type('\x03')],
  ['SIGTERM', 143, (screen) => screen.signals.emit('SIGTERM')],
  ['SIGHUP', 129, (screen) => screen.signals.emit('SIGHUP')],
  ['Ctrl+Break', 149, (screen) => screen.signals.emit('SIGBREAK')],
  ['the end of input', 129, (screen) => screen.streams.stdin.end()],
])('%s saves the game and gives the terminal back', async (_, status, end) => {
  const screen = await openScreen({ layout: SMALL });
  await screen.keys('J o');
  screen.host.pass(2000);
  end(screen);
  expect(await screen.ended).toBe(status);
  expect(await modesOf(screen)).toEqual(CLEAN);
  expect(screen.signals.eventNames()).toEqual([]);
  expect((await openScreen({ store: screen.store })).text).toContain('0:02');
});

test.each([
  ['in a worker', (screen) => screen.type('i')],
  ['anywhere else', (screen) => screen.signals.emit('uncaughtException', new Error('broken'))],
])('a crash %s gives the terminal back, and is then reported', async (_, crash) => {
  const screen = await openScreen({
    layout: SMALL,
    runner: { run: () => Promise.reject(new Error('broken')) },
  });
  crash(screen);
  await expect(screen.ended).rejects.toThrow('broken');
  expect(await modesOf(screen)).toEqual(CLEAN);
});

test('Ctrl-Z stops the clock and leaves raw mode until fg', async () => {
  const screen = await openScreen({ layout: SMALL });
  await screen.keys('J ');
  const before = await screen.picture();
  const stops = [];
  screen.signals.kill = (_, signal) => {
    stops.push({ signal, isRaw: screen.isRaw });
    screen.host.pass(60_000);
  };
  await screen.keys('\x1a');
  expect(stops).toEqual([{ signal: 'SIGTSTP', isRaw: false }]);
  expect(await screen.picture()).toEqual(before);
  expect(screen.session.clockRunning).toBe(true);
});
