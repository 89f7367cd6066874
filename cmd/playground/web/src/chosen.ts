// Files that were picked or dropped, each with its path.
import { bytesOf, toBase64 } from "./bytes";
import { t } from "./language";

export interface ChosenFile {
  /** It starts with the name of the folder that was chosen, if one was. */
  path: string;
  file: File;
}

export function picked(files: File[]): ChosenFile[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Returns the files of a drop, and all those in its folders. It must be called while the drop is being handled. */
export async function dropped(transfer: DataTransfer): Promise<ChosenFile[]> {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const found = items.map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return picked(file ? [file] : []);
    // Chromium cannot read a folder's entries in a page from a disk, and only it has handles.
    const handle = await item.getAsFileSystemHandle?.();
    return handle ? filesUnder(handle, handle.name) : filesIn(entry);
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(handle: FileSystemHandle, path: string): Promise<ChosenFile[]> {
  if (handle instanceof FileSystemFileHandle) return [{ path, file: await handle.getFile() }];
  const found = [];
  for await (const inner of (handle as FileSystemDirectoryHandle).values())
    found.push(await filesUnder(inner, `${path}/${inner.name}`));
  return found.flat();
}

async function filesIn(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: ChosenFile[] = [];
  for (;;) {
    // A reader gives a hundred entries at a time.
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

export const mostFileBytes = 16 << 20;

/** Returns what a chosen file holds, in base64. */
export async function contentOf(file: File, mostBytes = mostFileBytes): Promise<string> {
  if (file.size > mostBytes)
    throw new Error(t("cannot open %s: it is past the limit of %d MiB for a file", file.name, mostBytes >> 20));
  try {
    return toBase64(await bytesOf(file));
  } catch {
    throw new Error(t("cannot read %s; if it is a folder, choose the files in it", file.name));
  }
}
