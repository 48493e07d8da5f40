/** What a class leaves to the player: spell lists, weapon training and spells. Any pick may be left for later. */
import { isSkilledWith } from "../../combat/arms.ts";
import type { School, Scores } from "../../core/vocabulary.ts";
import { atLevel, type Casting, type CharacterClass, type Training } from "../class.ts";
import type { Weapon } from "../gear.ts";
import { levelsTo } from "./levels.ts";

export type WeaponEntry = Pick<Weapon, "name" | "skill" | "properties">;

export interface SpellEntry {
  slug: string;
  name: string;
  levels: Partial<Record<string, number>>;
}

export interface KnownSpell {
  slug: string;
  school: School;
  gainedAt: number;
}

export interface Picks {
  training: Training[];
  spells: KnownSpell[];
}

export type TrainingSlot = Omit<Training, "weapon">;
export type SpellSlot = Omit<KnownSpell, "slug">;

const TRAINING_LEVELS = [4, 8, 12];

export const listsOf = ({ school, choices }: Casting): Casting["choices"] =>
  choices.length > 0 ? choices : [{ school, title: "", minWis: 0 }];

const chosenLists = ({ casting }: CharacterClass) =>
  casting.flatMap(({ school, choices }) => choices.filter((choice) => choice.school === school));

/** Such as "Death Soldier"; blank for most. */
export const titleOf = (characterClass: CharacterClass): string =>
  chosenLists(characterClass).find(({ title }) => title)?.title ?? "";

/** The class's requirements, with the Wisdom that its chosen lists ask. */
export function needsOf(characterClass: CharacterClass): Scores {
  const { requirements } = characterClass;
  return {
    ...requirements,
    wis: Math.max(requirements.wis, ...chosenLists(characterClass).map(({ minWis }) => minWis)),
  };
}

export function withSchools<Class extends CharacterClass>(characterClass: Class, schools: readonly School[]): Class {
  const casting = characterClass.casting.map((one, index) => ({ ...one, school: schools[index] ?? one.school }));
  return { ...characterClass, casting };
}

const times = <Value>(count: number, value: Value): Value[] => Array.from({ length: Math.max(0, count) }, () => value);

export function openTraining(
  characterClass: CharacterClass,
  level: number,
  taken: readonly Training[],
): TrainingSlot[] {
  const { mastery, weapons } = characterClass;
  const masters = mastery.choices + mastery.fixed.length > 0;
  const learns = weapons.favoured.length > 0 || weapons.noTwoHanded;
  const open = (slot: TrainingSlot, due: number) =>
    times(due - taken.filter((one) => one.level === slot.level && one.kind === slot.kind).length, slot);
  return [
    ...open({ level: 1, kind: "mastery" }, mastery.choices),
    ...TRAINING_LEVELS.filter((at) => at <= level).flatMap((at) => [
      ...open({ level: at, kind: "mastery" }, Number(masters)),
      ...open({ level: at, kind: "skill" }, Number(learns)),
    ]),
  ];
}

/** The weapons mastered, with a grand master's named twice. */
export const masteries = ({ mastery }: CharacterClass, training: readonly Training[]): string[] => [
  ...mastery.fixed,
  ...training.filter(({ kind }) => kind === "mastery").map(({ weapon }) => weapon),
];

/** Grand mastery is for one weapon only, mastered at an earlier level. */
export function weaponsFor<Entry extends WeaponEntry>(
  characterClass: CharacterClass,
  slot: TrainingSlot,
  training: readonly Training[],
  weapons: readonly Entry[],
): Entry[] {
  if (slot.kind === "skill") return weapons.filter((weapon) => !isSkilledWith({ ...characterClass, training }, weapon));
  const mastered = masteries(characterClass, training);
  const mayDeepen = characterClass.mastery.grand && slot.level > 1 && new Set(mastered).size === mastered.length;
  const earlier = masteries(
    characterClass,
    training.filter(({ level }) => level < slot.level),
  );
  return weapons.filter(({ skill }) => !mastered.includes(skill) || (mayDeepen && earlier.includes(skill)));
}

export function openSpells({ casting }: CharacterClass, level: number, known: readonly KnownSpell[]): SpellSlot[] {
  return levelsTo(level).flatMap((gainedAt) =>
    casting.flatMap(({ school, levels }) => {
      const taken = known.filter((spell) => spell.school === school && spell.gainedAt === gainedAt).length;
      return times((levels[gainedAt - 1]?.learns ?? 0) - taken, { school, gainedAt });
    }),
  );
}

/** Spells of the list that are not known yet, and of a level that could be cast when the pick was earned. */
export function spellsFor<Entry extends SpellEntry>(
  { casting }: CharacterClass,
  { school, gainedAt }: SpellSlot,
  known: readonly KnownSpell[],
  spells: readonly Entry[],
): Entry[] {
  const slots = atLevel(casting.find((one) => one.school === school)?.levels ?? [], gainedAt)?.slots ?? [];
  const had = new Set(known.filter((spell) => spell.school === school).map(({ slug }) => slug));
  return spells.filter(({ slug, levels }) => !had.has(slug) && (slots[(levels[school] ?? 0) - 1] ?? 0) > 0);
}

/** Whether each pick fills an open slot with something that the slot allows. */
export function arePicksLegal(
  characterClass: CharacterClass,
  level: number,
  picks: Picks,
  { weapons, spells }: { weapons: readonly WeaponEntry[]; spells: readonly SpellEntry[] },
  earlier: Picks = { training: [], spells: [] },
): boolean {
  const isTrainingLegal = (pick: Training, index: number) => {
    const before = [...earlier.training, ...picks.training.slice(0, index)];
    const slot = openTraining(characterClass, level, before).find(
      (s) => s.level === pick.level && s.kind === pick.kind,
    );
    return slot && weaponsFor(characterClass, slot, before, weapons).some(({ skill }) => skill === pick.weapon);
  };
  const isSpellLegal = (pick: KnownSpell, index: number) => {
    const before = [...earlier.spells, ...picks.spells.slice(0, index)];
    const slot = openSpells(characterClass, level, before).find(
      ({ school, gainedAt }) => school === pick.school && gainedAt === pick.gainedAt,
    );
    return slot && spellsFor(characterClass, slot, before, spells).some(({ slug }) => slug === pick.slug);
  };
  return picks.training.every(isTrainingLegal) && picks.spells.every(isSpellLegal);
}

/** How many of a level's slots one of its spells gets, when they are dealt out evenly. */
export const shareOfSlots = (slots: number, spells: number, place: number): number =>
  Math.floor(slots / spells) + Number(place < slots % spells);
