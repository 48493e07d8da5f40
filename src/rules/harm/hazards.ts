/** Harm that comes from no item, as actions for the usual pipeline. */
import type { Action } from "../action/action.ts";
import { actionOf, outcomeOf } from "../action/defaults.ts";
import type { Creature } from "../core/creature.ts";
import { modifierTotal } from "../core/modifiers.ts";
import { clamp } from "../core/records.ts";
import type { Element, SaveCategory, Tag } from "../core/vocabulary.ts";

export const LONGEST_FALL = 5000;

const saveFor = (category: SaveCategory | null, onSave: "negates" | "half" = "negates"): Action["save"] =>
  category && { category, onSave, bonus: "", requires: "" };

/** A d6 for each full 10 feet, after what a controlled fall along a wall takes off. */
export function fallingDice(creature: Creature, feet: number, byWall: boolean): number {
  const free = byWall ? modifierTotal(creature, "safeFall") : 0;
  return Math.floor(clamp(feet - free, 0, LONGEST_FALL) / 10);
}

export const fall = (dice: number, saves: boolean): Action =>
  actionOf({ save: saveFor(saves ? "avoidance" : null, "half"), outcomes: [outcomeOf({ amount: `${dice}d6` })] });

export interface Trap {
  dice: string;
  save: SaveCategory | null;
  element: Element | null;
}

export const trap = ({ dice, save, element }: Trap): Action =>
  actionOf({ save: saveFor(save), outcomes: [outcomeOf({ amount: dice, element })] });

export const energyDrain = (levels: number, saves: boolean): Action =>
  actionOf({
    tags: ["magical"],
    save: saveFor(saves ? "death" : null),
    outcomes: [outcomeOf({ type: "drain", amount: String(levels), element: "negative", only: ["living"] })],
  });

/** It is no `disease`, so no immunity keeps it off. */
export function lycanthropy(names: { incubating: string; manifest: string }, saves: boolean): Action {
  const caught = outcomeOf({
    type: "effect",
    conditions: ["lycanthropy"],
    only: ["living"],
  });
  return actionOf({
    tags: ["magical"],
    duration: { unit: "days", value: "3d8" },
    save: saveFor(saves ? "death" : null),
    outcomes: [
      { ...caught, name: names.incubating },
      { ...caught, name: names.manifest, afterwards: true, duration: { unit: "permanent", value: "" } },
    ],
  });
}

export const madness = (name: string, saves: boolean): Action =>
  actionOf({
    tags: ["willpower", "magical"],
    duration: { unit: "permanent", value: "" },
    save: saveFor(saves ? "sorcery" : null),
    outcomes: [outcomeOf({ type: "effect", name, conditions: ["madness"], except: ["mindless"] })],
  });

export const tending = (condition: "dying" | "unconscious"): Action =>
  actionOf({ outcomes: [outcomeOf({ type: "cure", conditions: [condition] })] });

export const resurrection = (success: string, costsConstitution: boolean): Action =>
  actionOf({
    tags: ["magical"],
    check: { dice: "1d100", chance: "@trauma", requires: "", secret: false, success },
    outcomes: [
      outcomeOf({ type: "revive", amount: "1" }),
      ...(costsConstitution ? [outcomeOf({ type: "drain", amount: "1", attribute: "con" })] : []),
    ],
  });

/** Belladonna's two chances, which are rolled apart. */
export const belladonna = (words: { cure: string; cured: string; risk: string; poisoned: string }): Action[] => [
  actionOf({
    name: words.cure,
    check: { dice: "1d4", chance: "1", requires: "", secret: false, success: words.cured },
    outcomes: [outcomeOf({ type: "cure", conditions: ["lycanthropy"] })],
  }),
  actionOf({
    name: words.risk,
    tags: ["poison", "magical"],
    check: { dice: "1d10", chance: "1", requires: "", secret: false, success: words.poisoned },
    save: saveFor("death"),
    outcomes: [outcomeOf({ type: "kill" })],
  }),
];

const WITLESS: readonly Tag[] = ["mindless", "animal", "snake", "insect", "plant", "ooze", "construct"];

/** What Wisdom adds to the chance in 10 of noticing a poison; null for a creature without the wits to. */
export function poisonSense({ tags, scores }: Pick<Creature, "tags" | "scores">): number | null {
  return WITLESS.some((tag) => tags.includes(tag)) ? null : Number((scores?.wis ?? 10) >= 16);
}
