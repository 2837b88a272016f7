declare module "*?packed" {
  /** The file, gzipped and in base64. */
  export default function packed(): string;
}
