// The two files that a teacher saves. Their libraries are unpacked only then.

import { strToU8, zipSync } from "fflate";
import writeWorkbook from "write-excel-file/universal";
import type { Class, Marked, Sheet } from "../../../core";
import type { Language } from "../../../locales";

export function marks(own: Class, rows: Marked[], lang: Language): Promise<Blob> {
  const { marks, passedOver } = own[lang];
  const sheets: Sheet[] = [{ ...marks, rows: rows.map((row) => row[lang].cells) }, passedOver];
  return writeWorkbook(
    sheets.map(({ name, titles, widths, rows }) => ({
      sheet: name,
      columns: widths.map((width) => ({ width })),
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
      data: [titles.map((value) => ({ value, fontWeight: "bold" as const })), ...rows],
    })),
  ).toBlob();
}

export function feedback({ submissions }: Class, rows: Marked[], lang: Language): Blob {
  const reports = submissions.map(({ report }, at) => [
    report,
    strToU8(rows[at]?.[lang].feedback ?? ""),
  ]);
  return new Blob([zipSync(Object.fromEntries(reports))], { type: "application/zip" });
}
