import type { JSX } from "preact";
import { Button } from "./controls";

/** Those that students' editors and consoles use, by the names that the browser's decoder knows. */
const ENCODINGS = ["UTF-8", "GBK", "Big5", "EUC-KR", "Shift_JIS", "Windows-1252"];

type Props = { current?: string; choose: (encoding: string) => void };

/** The other ways to read a file. */
export function Encodings({ current = "UTF-8", choose }: Props): JSX.Element {
  return (
    <>
      {ENCODINGS.filter((encoding) => encoding !== current).map((encoding) => (
        <Button onClick={() => choose(encoding)}>{encoding}</Button>
      ))}
    </>
  );
}
