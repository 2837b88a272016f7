// Two things take turns, so that a slow spell of the machine falls on both alike.

/**
 * @param {number} count
 * @param {() => Promise<number>} ours
 * @param {() => Promise<number>} baseline
 * @returns {Promise<string>} The median ratio, and the milliseconds of its round.
 */
export async function medianRatio(count, ours, baseline) {
  /** @type {[number, number][]} */
  const rounds = [];
  for (let round = 0; round < count; round++) rounds.push([await ours(), await baseline()]);
  const median = rounds.sort((a, b) => a[0] / a[1] - b[0] / b[1])[count >> 1];
  if (!median) throw new Error("BUG: there are rounds");
  const [time, base] = median;
  return `${(time / base).toFixed(2)} = ${time.toFixed(2)} ms ÷ ${base.toFixed(2)} ms`;
}
