// Files that come from the disk, and go to it.

import { core } from "../../core";
import type { Send } from "../../model/actions";
import type { Notice } from "../../model/state";
import { download } from "../../widgets/download";
import { binaryKind, readText, UNDECODED } from "../../widgets/readText";
import { diskName, newFile, type SourceFile } from "./files";
import { EXTENSIONS, LANGUAGES } from "./language";
import { isTooLong } from "./rules";
import type { Action } from "./state";

/** In bytes. It is more than the longest source takes in any encoding. */
const MOST_READ = 1 << 20;

export function saveFile(file: SourceFile): void {
  download(diskName(file), "application/octet-stream", file.source);
}

export async function openFiles(files: File[], send: Send<Action>): Promise<void> {
  const results = await Promise.all(files.map(read));
  const refusals = results.filter((result) => typeof result === "function");
  send({ type: "add", files: results.filter((result) => typeof result !== "function") });
  const notice: Notice = (t) => refusals.map((refusal) => refusal(t)).join(" ");
  send({ type: "visit", to: { notice: refusals.length > 0 ? notice : null } });
}

/** Gives the file, or the reason why it is not opened. */
async function read(file: File): Promise<SourceFile | Notice> {
  const { name } = file;
  const source = await readText(file.slice(0, MOST_READ));
  if (source === null) return (t) => t.notice.unreadableFile(name);
  if (source.includes("\0") || source.startsWith("%PDF"))
    return (t) => t.notice.binaryFile[binaryKind(name)](name);
  if (isTooLong(source)) return (t) => t.notice.longFile(name, core.limits().sourceBytes / 1024);
  const code = LANGUAGES.find((it) => name.toLowerCase().endsWith(`.${EXTENSIONS[it]}`)) ?? "cpp";
  const raw = source.includes(UNDECODED) ? new Uint8Array(await file.arrayBuffer()) : undefined;
  const bytes = raw && Array.from(raw, (byte) => String.fromCharCode(byte)).join("");
  return newFile({ source, start: "" }, { origin: "disk", code, name, bytes });
}
