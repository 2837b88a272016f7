/** Says whether the text was copied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copySelection(text);
  }
}

/**
 * Pages served over plain HTTP, as in many schools, have only this older way. Safari before 18
 * refuses it unless something is selected, and nothing can be selected behind an open dialog.
 */
function copySelection(text: string): boolean {
  const standIn = Object.assign(document.createElement("span"), { className: "unseen" });
  standIn.append(".");
  (document.querySelector("dialog[open]") ?? document.body).append(standIn);
  getSelection()?.selectAllChildren(standIn);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  standIn.remove();
  return copied;
}
