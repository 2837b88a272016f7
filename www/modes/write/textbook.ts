// The textbook's function, which has a block of lines for each quadrant:
//
//     if (dr < tr + s && dc >= tc + s)                    the test
//       ChessBoard(tr, tc + s, dr, dc, s);                the first call, which no task changes
//     else {
//       Board[tr + s - 1][tc + s] = t;                    the write
//       ChessBoard(tr, tc + s, tr + s - 1, tc + s, s);    the call
//     }

import { type Language, QUADRANTS, type Quadrant } from "../../core";
import java from "./programs/Cover.java?raw";
import cpp from "./programs/cover.cpp?raw";
import python from "./programs/cover.py?raw";

export const TEXTBOOK: Record<Language, string> = { cpp, java, python };

/** Which line of which block a line is. */
export type Role = { kind: "test" | "write" | "call"; quadrant: Quadrant };

/** The role of each line of a source. A block is known by its first call, so it may have been moved. */
export function rolesOf(source: string, code: Language): (Role | null)[] {
  const firstCalls: string[] = TEXTBOOK[code].match(/ChessBoard\(.*dr, dc, s\).*/g) ?? [];
  const lines = source.split("\n").map((line) => line.trim());
  const isTest = (line = ""): boolean => /^if\b/.test(line);
  let quadrant: Quadrant | undefined;
  return lines.map((line, at) => {
    if (isTest(line)) quadrant = QUADRANTS[firstCalls.indexOf(lines[at + 1] ?? "")];
    if (!quadrant) return null;
    if (isTest(line)) return { kind: "test", quadrant };
    if (line.startsWith("Board")) return { kind: "write", quadrant };
    const isCall = line.startsWith("ChessBoard") && !isTest(lines[at - 1]);
    return isCall ? { kind: "call", quadrant } : null;
  });
}

/** A source with another text on one of its lines, which count from 0. */
export function withLine(source: string, at: number, text: string): string {
  const lines = source.split("\n");
  lines[at] = text;
  return lines.join("\n");
}

/** `source` is the student's text with that line put right. */
export type Solution = Role & { line: number; source: string };

/** There is none for a line that is right already, or that is in none of the textbook's blocks. */
export function solutionOf(source: string, code: Language, line: number): Solution | null {
  const [role, own = ""] = [rolesOf(source, code)[line - 1], source.split("\n")[line - 1]];
  if (!role) return null;
  const at = rolesOf(TEXTBOOK[code], code).findIndex(
    (other) => other?.kind === role.kind && other.quadrant === role.quadrant,
  );
  const solved = own.replace(/\S.*/, TEXTBOOK[code].split("\n")[at]?.trim() ?? "");
  return solved === own ? null : { ...role, line, source: withLine(source, line - 1, solved) };
}
