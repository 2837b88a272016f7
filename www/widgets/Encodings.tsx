import type { JSX } from "preact";
import { Button } from "./controls";

/** Those that students' editors and consoles use, by the names that the browser's decoder knows. */
const ENCODINGS = ["GBK", "Big5", "EUC-KR", "Shift_JIS", "Windows-1252"];

/** The ways to read a file again that is not UTF-8. */
export function Encodings({ choose }: { choose: (encoding: string) => void }): JSX.Element {
  return (
    <>
      {ENCODINGS.map((encoding) => (
        <Button onClick={() => choose(encoding)}>{encoding}</Button>
      ))}
    </>
  );
}
