/**
 * Some browsers give the system's locale as it is, such as `C` or `en_US@posix`. The chart library hands that
 * to `Intl` as it loads, which throws.
 */
export function mendLanguageTag(): void {
  try {
    Intl.getCanonicalLocales(navigator.language);
  } catch {
    Object.defineProperty(navigator, 'language', { value: 'en' });
  }
}
