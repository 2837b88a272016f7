/** What a decoder puts in place of bytes that it cannot read. */
export const UNDECODED = "\uFFFD";

/** A file's text, or null if it cannot be read. Unlike `Blob.text`, this heeds a UTF-16 mark. */
export function readText(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}

/** What a file that is not text is, going by its name. */
export function binaryKind(name: string): "archive" | "document" | "picture" | "other" {
  if (/\.(zip|rar|7z|tar|t?gz)$/i.test(name)) return "archive";
  if (/\.(png|jpe?g|gif|bmp|webp|heic)$/i.test(name)) return "picture";
  return /\.(docx?|odt|wps|pdf|xlsx?|pptx?)$/i.test(name) ? "document" : "other";
}
