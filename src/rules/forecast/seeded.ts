import { diceFrom, type Dice } from "../core/dice.ts";

/** The same seed gives the same dice: a counter, scrambled by MurmurHash3's finaliser. */
export function seededDice(seed: number): Dice {
  const scrambled = (value: number) => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let counter = scrambled(seed) | 0;
  return diceFrom(() => scrambled((counter = (counter + 0x9e3779b9) | 0)) / 2 ** 32);
}
