/** A short name for a text, which another text is most unlikely to have. It is kept in storage. */
export function fingerprint(text: string): string {
  // Two multiplicative hashes of 32 bits each.
  let [high, low] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 0x01000193);
    low = Math.imul((low ^ (low >>> 15)) + text.charCodeAt(at), 0x9e3779b1);
  }
  return [high, low].map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}
