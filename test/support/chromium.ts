import { type Browser, chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** Keeps Chromium from calling home, so that a run needs no network. */
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The program that `DEMINE_CHROMIUM` names, or else the first Chromium on `PATH`. */
export function findChromium(): string | undefined {
  return process.env.DEMINE_CHROMIUM || findProgram(...NAMES);
}

/** The same engine without the browser round it, which opens a profile in a fraction of the time. */
export function findQuickChromium(): string | undefined {
  return process.env.DEMINE_CHROMIUM || findProgram('chromium-headless-shell', ...NAMES);
}

export const NO_CHROMIUM = 'Chromium was not found: install it, or give its path in DEMINE_CHROMIUM.';

export function launchChromium(executablePath = findChromium()): Promise<Browser> {
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath, args: QUIET });
}
