/** What conditions and kinds of creature do by themselves, as modifiers. */
import { isLiving } from "./creature.ts";
import type { Mode, Modifier, Stat } from "./modifiers.ts";
import type { Condition, Kind, Tag } from "./vocabulary.ts";

const HELPLESS = ["dead", "dying", "unconscious", "sleep", "paralysis", "petrified"] as const;
const EXPOSED = [...HELPLESS, "stun", "prone", "restrain"] as const;

/** A creature in one of these is warned before it acts. */
export const CANNOT_ACT: readonly Condition[] = [...HELPLESS, "stun", "feeble"];
export const CANNOT_CAST: readonly Condition[] = ["silence", "feeblemind"];

export function rule(label: string, stat: Stat, value = 0, mode: Mode = "add", against: Tag[] = []): Modifier {
  return { label, stat, value, mode, when: [], against, secret: false, fromSpell: false };
}

/** Table III.17. Each rule is listed once, under the first condition that brings it, since they do not add up. */
const RULES: [conditions: readonly Condition[], stat: Stat, value?: number, mode?: Mode][] = [
  [HELPLESS, "defenceless"],
  [EXPOSED, "attackers", 4],
  [EXPOSED, "noShield"],
  [EXPOSED, "noDodge"],
  [["sleep", "paralysis", "petrified", "restrain"], "mv", 0, "cap"],
  [["stun", "feeble"], "mv", 0.5, "multiply"],
  [["blind"], "attack", -4],
  [["invisible"], "attack", 4],
  [["invisible"], "attackers", -4],
];

export function conditionModifiers(conditions: readonly Condition[]): Modifier[] {
  const usual = RULES.flatMap(([causes, stat, value, mode]) => {
    const cause = causes.find((condition) => conditions.includes(condition));
    return cause ? [rule(`BOREAL.tag.${cause}`, stat, value, mode)] : [];
  });
  // A second bite must not start the days of waiting afresh.
  const isBitten = conditions.includes("lycanthropy");
  return isBitten ? [...usual, rule("BOREAL.tag.lycanthropy", "immune", 0, "add", ["lycanthropy"])] : usual;
}

export function kindModifiers(kinds: readonly Kind[]): Modifier[] {
  if (isLiving(kinds)) return [];
  return [
    rule("BOREAL.term.unliving", "immune", 0, "add", ["sleep", "charm", "fear", "paralysis", "poison", "disease"]),
  ];
}
