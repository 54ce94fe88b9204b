/**
 * Whether a terminal's mouse reports and paste marks reach the program. On Windows, Node passes them on only
 * from 22.17 and 24.2; before that it hands over keys alone.
 */
export function passesReports({ platform, version }: Pick<NodeJS.Process, 'platform' | 'version'>): boolean {
  if (platform !== 'win32') return true;
  const [major, minor] = version.slice(1).split('.').map(Number);
  return major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}
