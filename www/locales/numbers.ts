const GROUPED = new Intl.NumberFormat("en");

export function digits(number: number | bigint): string {
  return GROUPED.format(number);
}

export function raised(exponent: number): string {
  return String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}
