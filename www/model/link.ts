// Reading and writing the values of a link.

/** Gives undefined for a bad value. */
export type Parser<T> = (text: string) => T | undefined;

/** The value of a key, or undefined if it is absent or bad. A bad one is reported. */
export type ReadKey = <T>(key: string, parse: Parser<T>) => T | undefined;

/** Null leaves a key out. */
export type LinkKeys = Record<string, string | number | bigint | null>;

/** For a mode whose link names its board in another way. */
export const NO_SCENE: LinkKeys = { k: null, row: null, col: null, order: null, step: null };

export function wholeNumber(text: string, least: bigint, most: bigint): bigint | undefined {
  const number = /^\d{1,40}$/.test(text) ? BigInt(text) : -1n;
  return number >= least && number <= most ? number : undefined;
}

export function between(least: number, most: number): Parser<number> {
  return (text) =>
    wholeNumber(text, BigInt(least), BigInt(most)) === undefined ? undefined : +text;
}

export function oneOf<T>(choices: readonly T[]): Parser<T> {
  return (text) => choices.find((choice) => String(choice) === text);
}

/** A number as a person types it: perhaps full-width, or grouped in threes. */
export function typedNumber(text: string, least: bigint, most: bigint): bigint | undefined {
  const plain = text.normalize("NFKC").trim();
  const grouped = /^\d{1,3}([,\s]\d{3})+$/.test(plain);
  return wholeNumber(grouped ? plain.replace(/\D/g, "") : plain, least, most);
}
