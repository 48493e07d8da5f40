/** Rolls one die with this many sides. The engine never makes its own randomness. */
export type Dice = (sides: number) => number;

/** Dice from any source of numbers in [0, 1). */
export const diceFrom =
  (uniform: () => number): Dice =>
  (sides) =>
    Math.floor(uniform() * sides) + 1;

export function pickOne<T>(choices: readonly T[], die: Dice): T {
  const chosen = choices[die(choices.length) - 1];
  if (chosen === undefined) throw new RangeError("Nothing to choose from");
  return chosen;
}
