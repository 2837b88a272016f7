// Opening a class's files. Only a worker can read a part of a file and wait for it.

import { type Class, readClass } from "../../crate/wasm/pkg/class.js";

/** A file or a folder that the user gave, with `/` between the parts of its path. */
export type Given = { path: string; file: Blob | null };

declare const FileReaderSync: new () => {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
  readAsText(blob: Blob, encoding: string): string;
};

export function openClass(given: Given[], encoding: string): Class {
  const reader = new FileReaderSync();
  return readClass(
    given.map(({ path, file }) => [path, file?.size ?? null]),
    {
      read: (index, start, end) =>
        new Uint8Array(reader.readAsArrayBuffer(given[index]?.file?.slice(start, end) as Blob)),
      // Unlike a `TextDecoder`, this heeds a byte-order mark, as the command does.
      decode: (bytes) =>
        reader.readAsText(new Blob([bytes as BlobPart]), encoding).replaceAll("\0", ""),
    },
  );
}
