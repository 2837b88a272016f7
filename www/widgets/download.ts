import type { Board } from "../core";

/** Long enough for the slowest "Save as" box. */
const KEPT_MS = 60_000;

export function fileName({ k, defect }: Board): string {
  return `tromino-k${k}-r${defect.row + 1}-c${defect.col + 1}`;
}

export function download(name: string, type: string, content: string | Uint8Array | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
