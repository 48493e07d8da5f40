/** The closed lists of names that items and creatures are described with. */

export const ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Scores = Record<Attribute, number>;

export const SAVES = ["death", "transformation", "device", "avoidance", "sorcery"] as const;
export type SaveCategory = (typeof SAVES)[number];

export const ALIGNMENTS = ["LG", "LE", "CG", "CE", "N"] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export const SIZES = ["small", "medium", "large"] as const;
export type Size = (typeof SIZES)[number];

export const SCHOOLS = ["magician", "illusionist", "necromancer", "pyromancer", "witch", "cleric", "druid"] as const;
export type School = (typeof SCHOOLS)[number];

export const ELEMENTS = ["fire", "cold", "lightning", "acid", "poison", "sonic", "negative", "holy", "force"] as const;
export type Element = (typeof ELEMENTS)[number];

export const KINDS = [
  "human",
  "humanoid",
  "animal",
  "snake",
  "insect",
  "plant",
  "undead",
  "daemon",
  "construct",
  "ooze",
  "elemental",
  "otherworldly",
  "lycanthrope",
  "incorporeal",
  "mindless",
  "aquatic",
  "fiery",
  "icy",
] as const;
export type Kind = (typeof KINDS)[number];

/** Ids match Foundry's own statuses where it has one, so that its token menu sets ours. */
export const CONDITIONS = [
  "dead",
  "dying",
  "unconscious",
  "sleep",
  "paralysis",
  "petrified",
  "stun",
  "prone",
  "restrain",
  "grappled",
  "blind",
  "deaf",
  "silence",
  "invisible",
  "fly",
  "mounted",
  "charm",
  "fear",
  "confusion",
  "madness",
  "feeblemind",
  "nausea",
  "poison",
  "disease",
  "curse",
  "rage",
  "exhaustion",
  "transformed",
  "turned",
  "commanded",
  "feeble",
  "lycanthropy",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What a creature is, as others' actions see it. */
export const CREATURE_TAGS = [...KINDS, "living", "good", "evil", "lawful", "chaotic", ...SIZES, "plated"] as const;

/** What an action is like. The first two bring an attribute to the saving throw, as poison does. */
export const ACTION_TAGS = [
  ...(["dodge", "willpower", "illusion", "gaze", "deathMagic", "magicMissile", "magical", "silver"] as const),
  ...ELEMENTS,
  ...(["sleep", "paralysis", "charm", "fear", "disease", "curse"] as const),
  ...(["spell", "undispellable", "unbound"] as const),
  ...(["charge", "mounted", "grenade", "air"] as const),
] as const;

/** How a creature stands just now. */
const STATE_TAGS = ["unarmoured", "lightOrNoArmour", "lightArmour", "heavierArmour", "unencumbered"] as const;

/** Worked out for each use of an action. */
const MANNER_TAGS = [
  "melee",
  "missile",
  "blow",
  "spell",
  "innate",
  "mundane",
  "ordinary",
  "gap",
  "saved",
  "trueIllusion",
  "outmatched",
] as const;

export const TAGS = [
  ...new Set([...MANNER_TAGS, ...STATE_TAGS, ...SAVES, ...ACTION_TAGS, ...CREATURE_TAGS, ...CONDITIONS] as const),
];
export type Tag = (typeof TAGS)[number];
