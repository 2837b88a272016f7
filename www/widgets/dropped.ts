// The browser says what a drop holds only while its event lasts, so that is asked at once.

export type Handle =
  FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });

/** A file or a folder. Every browser gives an entry, and some also give a handle. */
export type Dropped = { entry: FileSystemEntry | null; handle: Promise<Handle | null> | undefined };

type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<Handle | null> };

/** All that was dropped, if a folder is among it. Otherwise the files tell everything. */
export function droppedWithFolder(transfer: DataTransfer): Dropped[] | null {
  const items: Item[] = [...transfer.items];
  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory)) return null;
  return items.map((item) => ({
    entry: item.webkitGetAsEntry(),
    handle: item.getAsFileSystemHandle?.(),
  }));
}
