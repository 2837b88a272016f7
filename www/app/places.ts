// Reads and writes values in the browser's storage, each with the version of its format.

export type Place = { area: "localStorage" | "sessionStorage"; key: string; version: number };

/** Undefined if there is nothing, or nothing that any release can have written. */
function read({ area, key }: Place): { version: number; value: unknown } | undefined {
  try {
    const stored = JSON.parse(window[area].getItem(key) ?? "");
    return typeof stored.version === "number" ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function load<T>(place: Place): T | undefined {
  const stored = read(place);
  return (stored?.version === place.version && (stored.value as T)) || undefined;
}

/** Says whether it was done. Null removes the value. A value of another version is left alone. */
export function store(place: Place, value: unknown): boolean {
  const { area, key, version } = place;
  if ((read(place)?.version ?? version) !== version) return false;
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify({ version, value }));
    return true;
  } catch {
    return false;
  }
}

export function keysIn(area: Place["area"]): string[] {
  try {
    return Array.from({ length: window[area].length }, (_, at) => window[area].key(at) ?? "");
  } catch {
    return [];
  }
}
