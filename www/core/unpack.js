/**
 * The bytes of a file that the build gzipped and wrote in base64. The page's own script arrives in
 * this way too, so the function uses nothing outside itself.
 * @param {string} packed
 * @returns {Response}
 */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}
