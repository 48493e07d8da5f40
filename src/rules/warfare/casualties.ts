/** Table III.43, apart from the rest of battle because it is part of the API and so loads at start-up. */
const WINNER = [20, 20, 20, 10, 10, 10, 10, 10, 5, 5];
const LOSER = [20, 30, 40, 40, 50, 60, 70, 80, 80, 90];

/** Each side's losses in percent. The rows are 0–20, 21–40 and so on. */
export function casualties(difference: number): { winner: number; loser: number } {
  if (!Number.isFinite(difference)) throw new RangeError("The difference must be a number");
  const row = Math.max(0, Math.ceil(Math.abs(difference) / 20) - 1);
  return { winner: WINNER[row] ?? 5, loser: LOSER[row] ?? 100 };
}
