/** One phase of a battle, and what it does to an army's nerve. */
import { clamp, recordOf, rowFor, sum } from "../core/records.ts";
import { total, type Term } from "../core/terms.ts";
import { casualties } from "./casualties.ts";
import { goldOf, type Engines } from "./engines.ts";
import { enginesAtWork, modifiedRating, type Force, type Leader } from "./rating.ts";
import { fighters, spread, type Troop } from "./troops.ts";
import { ENGINES, type Spirit } from "./vocabulary.ts";

export const BATTLE_DICE = { luck: "1d100", deaths: "(1d4+4)*10", hours: "1d4+1", morale: "2d6" };

/** The loser by this much may have to check morale. */
const CRUSHING = 101;

export interface Side<Some extends Troop> {
  force: Force<Some>;
  /** The d% roll. */
  luck: number;
  /** The percentage of its casualties who die. */
  deaths: number;
}

export interface Outcome<Some extends Troop> {
  rating: Term[];
  score: number;
  /** Above 0 for the winner. */
  margin: number;
  percent: number;
  losses: { troop: Some; lost: number; dead: number }[];
  engines: Engines;
  ladders: number;
  /** Gold's worth shot away. */
  ammunition: number;
  mayBreak: boolean;
}

export function outcomeFor<Some extends Troop>({ force, luck, deaths }: Side<Some>, foe: Side<Some>): Outcome<Some> {
  const rating = modifiedRating(force, foe.force);
  const score = total(rating) + luck;
  const margin = score - total(modifiedRating(foe.force, force)) - foe.luck;
  const percent = casualties(margin)[margin > 0 ? "winner" : "loser"];
  const troops = fighters(force.troops);
  const lost = spread(
    troops.map(({ count }) => count),
    percent,
  );
  const dead = spread(lost, deaths);
  const wrecked = spread(
    ENGINES.map((engine) => force.engines[engine]),
    percent,
  );
  return {
    rating,
    score,
    margin,
    percent,
    losses: troops.map((troop, index) => ({ troop, lost: lost[index] ?? 0, dead: dead[index] ?? 0 })),
    engines: recordOf(ENGINES, (engine) => wrecked[ENGINES.indexOf(engine)] ?? 0),
    ladders: Math.round((force.ladders * percent) / 100),
    ammunition: goldOf(enginesAtWork(force, foe.force), "shot"),
    mayBreak: -margin >= CRUSHING && percent < 100 && force.spirit !== "fearless",
  };
}

/** Table III.44, on 2d6. */
const ARMY_MORALE: [{ from: number; spirit: Spirit }, ...{ from: number; spirit: Spirit }[]] = [
  { from: 2, spirit: "routed" },
  { from: 4, spirit: "shaken" },
  { from: 6, spirit: "unsteady" },
  { from: 9, spirit: "valiant" },
  { from: 11, spirit: "fearless" },
];

export const spiritFor = (rolled: number): Spirit => rowFor(ARMY_MORALE, rolled).spirit;

export const rallyOf = ({ fallen, reaction }: Leader): number => (fallen ? 0 : reaction);

/** The chance in percent that a side with this lead in rating rolls the higher total. */
export function chanceToWin(lead: number): number {
  const faces = Array.from({ length: 100 }, (_, index) => index + 1);
  return sum(faces.map((face) => clamp(face + lead - 1, 0, 100))) / 100;
}
