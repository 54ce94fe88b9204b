/** The files among dropped entries and under them, leaving out hidden ones. */
export async function filesUnder(entries: readonly FileSystemEntry[]): Promise<File[]> {
  const found = entries
    .filter(({ name }) => !name.startsWith('.'))
    .map(async (entry) => {
      if (entry.isDirectory) return filesUnder(await entriesIn(entry as FileSystemDirectoryEntry));
      return new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    });
  return (await Promise.all(found)).flat();
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Each call gives only some, a hundred in Chromium.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}
