import { expect, test, vi } from 'vitest';
import { openScreen, SMALL } from '../../support/screen.ts';

const onWindows = (version, options) => openScreen({ ...options, system: { platform: 'win32', version } });

test('an old Node on Windows is told of once, and a new one not at all', async () => {
  const first = await onWindows('v20.19.0');
  expect(first.text).toMatch(/22\.17.*demine\s+web/s);
  expect((await onWindows('v20.19.0', { store: first.store })).text).not.toContain('22.17');
  expect((await onWindows('v22.17.0')).text).not.toContain('22.17');
});

test('a paste that comes unmarked is offered as a code, and none of its letters acts', async () => {
  const screen = await onWindows('v20.19.0', { layout: SMALL });
  const events = screen.session.events.length;
  screen.type('J fnnq');
  await vi.waitFor(() => expect(screen.text).toContain('J fnnq'), 30_000);
  expect(screen.session.events).toHaveLength(events);
});
