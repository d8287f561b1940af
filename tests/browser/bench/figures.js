// The rows of a benchmark's table.

/** @typedef {{ what: string, value: string, target?: string }} Row */

/**
 * Three significant figures.
 * @param {number} amount
 */
export const rounded = (amount) => amount.toLocaleString("en", { maximumSignificantDigits: 3 });

/**
 * A figure, and whether it is within its limit if it has one.
 * @param {string} what
 * @param {number} amount
 * @param {string} unit
 * @param {number} [limit]
 * @returns {Row}
 */
export function row(what, amount, unit, limit) {
  const value = `${rounded(amount)} ${unit}`;
  if (limit === undefined) return { what, value };
  return { what, value, target: `${rounded(limit)} ${unit}: ${amount <= limit ? "met" : "**missed**"}` };
}

/** @param {number[]} samples */
export const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];

/**
 * The median of each measurement. They take turns, so that a busy moment on the machine falls on all alike.
 * @param {number} rounds
 * @param {(() => Promise<number>)[]} measurements
 */
export async function medians(rounds, measurements) {
  const samples = measurements.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}
