// The strings that have been loaded. A mode's own are added when the mode is.

export const loaded = { en: {}, zh: {} };

export function addStrings<Topic extends object>(en: Topic, zh: Topic): void {
  Object.assign(loaded.en, en);
  Object.assign(loaded.zh, zh);
}
