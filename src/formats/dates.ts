// Dates as replay files store them. Most give local time without a zone; it is taken as UTC, so that a
// file means the same on every machine.

const LATEST = Date.UTC(2200, 0);

/** Milliseconds since 1970, or `undefined` for a value that cannot be the date of a game. */
export function plausibleDate(ms: number): number | undefined {
  return ms > 0 && ms < LATEST ? Math.floor(ms) : undefined;
}

/** From year, month, day, hour, minute, second and perhaps milliseconds. */
export function dateOf([year, month, day, hour, minute, second, ms = 0]: number[]): number | undefined {
  if (year < 1970 || month < 1 || month > 12 || day < 1 || day > 31) return undefined;
  return plausibleDate(Date.UTC(year, month - 1, day, hour, minute, second, ms));
}

/** Reads Arbiter's `22.5.2021.16:39:05:9912`, ISO 8601, or seconds, milliseconds or microseconds since 1970. */
export function parseDate(text: string): number | undefined {
  // Arbiter repeats the first digit of the milliseconds.
  const arbiter = /^(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)(?::\d?(\d{3}))?/.exec(text);
  if (arbiter) {
    const [day, month, year, ...time] = arbiter.slice(1).map((field) => Number(field ?? 0));
    return dateOf([year, month, day, ...time]);
  }
  const iso = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?$/.exec(text);
  if (iso) return plausibleDate(Date.parse(`${iso[1]}T${iso[2]}${iso[3] ?? 'Z'}`));
  if (!/^\d+$/.test(text)) return undefined;
  const count = Number(text);
  return plausibleDate(count * 1000) ?? plausibleDate(count) ?? plausibleDate(count / 1000);
}
