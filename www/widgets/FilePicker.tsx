import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./controls";

type Props = ButtonProps & { folder?: boolean; take: (files: File[]) => Promise<void> };

/** A button that asks for files, or for all the files in a folder. */
export function FilePicker({ folder, take, ...button }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        {...(folder && { webkitdirectory: true })}
        onChange={async ({ currentTarget }) => {
          await take([...(currentTarget.files ?? [])]);
          // The same file may be chosen again after it has changed.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
