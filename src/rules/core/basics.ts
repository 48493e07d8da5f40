/** What deriving a character and deriving a monster have in common. */
import type { Variables } from "./amount.ts";
import { conditionModifiers } from "./conditions.ts";
import type { Creature, HitPoints, Reach } from "./creature.ts";
import { borne, modified, type DeclaredModifier, type FixedModifier, type Modifier } from "./modifiers.ts";
import { clamp } from "./records.ts";
import { term, total, type Term } from "./terms.ts";
import type { Alignment, Condition } from "./vocabulary.ts";

/** An ability, a readied item or an effect. */
export interface ModifierSource {
  label: string;
  secret?: boolean;
  fromSpell?: boolean;
  isGear?: boolean;
  modifiers: readonly (DeclaredModifier | FixedModifier)[];
}

export interface Basics {
  hp: HitPoints;
  alignment: Alignment;
  conditions: readonly Condition[];
  sources: readonly ModifierSource[];
  /** Base figures set by hand. */
  overrides: Record<"dr" | "mv" | "fa" | "ca" | "ta", number | null> & { ac: Record<Reach, number | null> };
}

export function modifiersOf({ sources, conditions }: Basics, variables: Variables): Modifier[] {
  return [
    ...sources.flatMap((source) => borne(source.modifiers, source, variables)),
    ...conditionModifiers(conditions),
  ];
}

export const overridden = (override: number | null, usual: Term[]): Term[] =>
  override === null ? usual : [term("base", override)];

/** Applies the modifiers to the numbers that no situation changes. */
export function finish(creature: Creature): Creature {
  const final = (stat: "fa" | "hpMax", base: number) => total(modified([term("base", base)], creature, stat));
  const max = Math.max(0, final("hpMax", creature.hp.max));
  return { ...creature, fa: clamp(final("fa", creature.fa), 0, 12), hp: { ...creature.hp, max } };
}
