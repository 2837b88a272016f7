// All that is in the folders which were dropped or chosen.

import type { Given } from "../../core/class";
import type { Dropped, Handle } from "../../widgets/dropped";

/** A file or a folder, in either of the two forms that browsers give it. */
type Item = { name: string; file?: () => Promise<File>; list?: () => Promise<Item[]> };

/** A file from a folder that was chosen knows its own path. */
export function givenFiles(files: File[]): Given[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Chrome will not list an entry for a page that was opened from the disk, so handles come first. */
export async function givenItems(dropped: Dropped[]): Promise<Given[]> {
  const take = async (item: Dropped): Promise<Item[]> => {
    const [entry, handle] = [item.entry, await item.handle];
    return handle ? [ofHandle(handle)] : entry ? [ofEntry(entry)] : [];
  };
  return walk((await Promise.all(dropped.map(take))).flat(), "");
}

/** A file that cannot be opened is listed as an empty folder, so that it still gets a row. */
async function walk(items: Item[], folder: string): Promise<Given[]> {
  const all = items.map(async ({ name, file, list }): Promise<Given[]> => {
    const own = { path: folder + name, file: (await file?.().catch(() => null)) ?? null };
    return [own, ...(await walk((await list?.()) ?? [], `${own.path}/`))];
  });
  return (await Promise.all(all)).flat();
}

function ofHandle(handle: Handle): Item {
  const { name } = handle;
  if (handle.kind === "file") return { name, file: () => handle.getFile() };
  const list = async (): Promise<Item[]> => {
    const items = [];
    for await (const inner of handle.values()) items.push(ofHandle(inner));
    return items;
  };
  return { name, list };
}

function ofEntry(entry: FileSystemEntry): Item {
  const { name } = entry;
  if (entry.isFile)
    return {
      name,
      file: () => new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)),
    };
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed a hundred entries at a time.
  const list = async (): Promise<Item[]> => {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    return some.length > 0 ? [...some.map(ofEntry), ...(await list())] : [];
  };
  return { name, list };
}
