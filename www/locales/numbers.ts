/** A whole number, with a comma before each three digits. `Intl` would cost every step more. */
export function digits(number: number | bigint): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function raised(exponent: number): string {
  return String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}

/** An English count with its noun: "1 piece", "21 pieces". */
export function some(count: number | bigint, noun: string): string {
  return `${digits(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** Above this, a side is easier to read as a power. */
const SPELLED_K = 12;

/** The size of a board of 2^k × 2^k. No-break spaces keep it on one line. */
export function size(k: number): string {
  const side = k > SPELLED_K ? `2${raised(k)}` : digits(2 ** k);
  return `${side}\u00A0×\u00A0${side}`;
}

/** 4^exponent, spelled out while that is short. */
export function powerOfFour(exponent: number): string {
  return exponent > 9 ? `4${raised(exponent)}` : digits(4 ** exponent);
}

/** 1 + 4 + 16 + …, with a term for each of k levels. */
export function sumOfLevels(k: number): string {
  const terms = Array.from({ length: k }, (_, level) => powerOfFour(level));
  return (k > 5 ? [...terms.slice(0, 3), "…", terms.at(-1)] : terms).join(" + ");
}

export function rectangle({ rows, cols }: { rows: number; cols: number }): string {
  return rows > 2 ** SPELLED_K
    ? size(Math.round(Math.log2(rows)))
    : `${digits(rows)}\u00A0×\u00A0${digits(cols)}`;
}

/** Keeps each square, such as (3, 5), and each size on one line. */
export function unbroken(text: string): string {
  return text.replace(/\(-?\d+, -?\d+\)|\d+ × \d+/g, (it) => it.replaceAll(" ", "\u00A0"));
}
