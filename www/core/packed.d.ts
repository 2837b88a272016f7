declare module "*?packed" {
  /** The file's bytes. They travel gzipped, and are unpacked once, when they are first asked for. */
  export default function bytes(): Promise<ArrayBuffer>;
}
