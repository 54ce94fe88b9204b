import { checkFileSize } from '../../formats/text/decode.ts';

/** Long enough for any browser to have started the download. */
const LINK_LIFE_MS = 60_000;

const PICKER_ID = 'file-picker';

export function download(name: string, parts: readonly (string | Uint8Array | Blob)[]): void {
  const href = URL.createObjectURL(new Blob(parts as BlobPart[], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

/** The input stays on the page, because iOS may collect a loose one before the player has picked. */
export function pickFiles(
  onPick: (files: File[]) => void,
  what: 'files' | 'folder' | 'picture' = 'files',
): void {
  document.getElementById(PICKER_ID)?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', id: PICKER_ID, hidden: true });
  input.multiple = what !== 'picture';
  // A phone then offers its photos first.
  if (what === 'picture') input.accept = 'image/*';
  input.webkitdirectory = what === 'folder';
  input.onchange = () => {
    // A folder's hidden files are the system's, and no replays.
    const files = [...(input.files ?? [])].filter((file) => !file.webkitRelativePath.includes('/.'));
    if (files.length > 0) onPick(files);
  };
  document.body.append(input);
  input.click();
}

/** Refuses a file over the limit before reading any of it. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
