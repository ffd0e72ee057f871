/** A file that the user gave, not yet read. Its path starts with the folder that was dropped. */
export interface Dropped {
  path: string;
  open(): Promise<Blob>;
}

/** What systems and tools keep in a folder for themselves. */
export const isSystemFile = (name: string): boolean =>
  name.startsWith('.') || name === '__MACOSX' || name === 'node_modules';

/** Listing stops past this many files, since somebody may drop their whole disk. */
export const MOST_LISTED = 20_000;

export function chosenFiles(files: Iterable<File>): Dropped[] {
  return Array.from(files, (file) => ({
    path: file.webkitRelativePath || file.name,
    open: () => Promise.resolve(file),
  }));
}

async function list(entry: FileSystemEntry, found: Dropped[]): Promise<void> {
  if (entry.isFile) {
    const open = () => new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    found.push({ path: entry.fullPath.slice(1), open });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is read a hundred names at a time.
  const more = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
  for (let names = await more(); names.length > 0; names = await more()) {
    for (const child of names) {
      if (found.length > MOST_LISTED) return;
      if (!isSystemFile(child.name)) await list(child, found);
    }
  }
}

/** Call it during the drop event: the browser empties `transfer` afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<Dropped[]> {
  const items = Array.from(transfer.items, (item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const found: Dropped[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await list(entry, found);
    else if (file) found.push(...chosenFiles([file]));
  }
  return found;
}
