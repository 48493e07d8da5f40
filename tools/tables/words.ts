/** Words for results that the engine holds as figures. */
import type { Critical } from "../../src/rules/combat/tactics/criticals.ts";
import { SMALL_WHIRLPOOL_FEET } from "../../src/rules/sea/day.ts";
import { say } from "./make.ts";

const heightText = (inches: number) => say("biography.feet", { feet: Math.floor(inches / 12), inches: inches % 12 });

export const buildText = ([least, most, weight]: readonly [number, number, number]): string =>
  `${heightText(least)} to ${heightText(most)}, about ${say("biography.pounds", { weight })}`;

export const weightText = (step: number): string =>
  step === 0 ? "Average" : `1d4 × ${Math.abs(step)}% ${step < 0 ? "lighter" : "heavier"}`;

export const criticalText = ({ plus, times }: Critical): string =>
  times > 1 ? `Damage dice ×${times}` : `Damage +${plus}`;

export const turnText = (degrees: number): string => `${Math.abs(degrees)}° to the ${degrees < 0 ? "left" : "right"}`;

export const whirlpoolText = (isSmall: boolean): string =>
  isSmall ? `Small: takes a vessel of up to ${SMALL_WHIRLPOOL_FEET} feet` : "Large: takes any vessel";
