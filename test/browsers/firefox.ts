import { launch } from 'puppeteer-core';
import { findProgram } from '../support/programs.ts';

/** Keeps Firefox from calling home: it looks no name up, and the page is at a bare address. */
const QUIET = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

/** The system's own Firefox, driven over WebDriver BiDi. */
export async function startFirefox() {
  const executablePath = findProgram('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Firefox was not found on PATH.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: QUIET,
    defaultViewport: { width: 1100, height: 800 },
    timeout: 180_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    goTo: (address) => page.goto(address),
    evaluate: (work, argument) => page.evaluate(work, argument),
    click: (x, y) => page.mouse.click(x, y),
    picture: () => page.screenshot(),
    stop: () => browser.close(),
  };
}
