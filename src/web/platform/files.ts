import { checkFileSize } from '../../formats/text/decode.ts';

/** Long enough for any browser to have started the download. */
const LINK_LIFE_MS = 60_000;

export function download(name: string, parts: readonly (string | Uint8Array)[]): void {
  const href = URL.createObjectURL(new Blob(parts as BlobPart[], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

export function pickFile(onPick: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.onchange = () => input.files?.[0] && onPick(input.files[0]);
  input.click();
}

/** Refuses a file over the limit before reading any of it. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
