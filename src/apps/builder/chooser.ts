/** One drop-down for each weapon or spell that is the player's to pick. */
import type { Stock } from "../../actions/building/catalogue.ts";
import { die } from "../../actions/dice.ts";
import { packItem } from "../../actions/lookup.ts";
import { t } from "../../i18n/text.ts";
import type { Goods } from "../../rules/character/career/blueprint.ts";
import { masteries, spellsFor, weaponsFor } from "../../rules/character/career/picks.ts";
import type { Picks, SpellSlot, TrainingSlot } from "../../rules/character/career/picks.ts";
import { rollSpells, rollTraining } from "../../rules/character/career/random.ts";
import type { CharacterClass, Training } from "../../rules/character/class.ts";
import { openSheet } from "../sheets/form.ts";
import type { Control } from "./live-form.ts";

interface Slots {
  training: TrainingSlot[];
  spells: SpellSlot[];
}

export class Chooser {
  readonly #class: CharacterClass;
  readonly #slots: Slots;
  readonly #earlier: Picks;
  readonly #stock: Stock;
  /** A slug for each slot, or blank to choose later. */
  #weapons: string[] = [];
  #spells: string[] = [];

  constructor(characterClass: CharacterClass, slots: Slots, earlier: Picks, stock: Stock) {
    this.#class = characterClass;
    this.#slots = slots;
    this.#earlier = earlier;
    this.#stock = stock;
  }

  /** A later weapon that an earlier choice has made impossible is left out. */
  #training(slots = this.#slots.training): Training[] {
    const training: Training[] = [];
    for (const [index, slot] of slots.entries()) {
      const open = weaponsFor(this.#class, slot, [...this.#earlier.training, ...training], this.#stock.weapons);
      const weapon = open.find(({ skill }) => skill === this.#weapons[index])?.skill;
      if (weapon) training.push({ ...slot, weapon });
    }
    return training;
  }

  get picks(): Picks {
    const spells = this.#slots.spells.map((slot, index) => ({ ...slot, slug: this.#spells[index] ?? "" }));
    return { training: this.#training(), spells: spells.filter(({ slug }) => slug) };
  }

  /** Picks everything afresh, favouring the weapons at hand. */
  roll(goods: readonly Goods[]): void {
    const { training, spells } = this.#earlier;
    const weapons = rollTraining(this.#class, this.#slots.training, training, goods, this.#stock, die);
    const rolled = rollSpells(this.#class, this.#slots.spells, spells, this.#stock.spells, die);
    // A slot with nothing left to offer is skipped, so each pick is matched to its own.
    this.#weapons = this.#slots.training.map(({ level, kind }) =>
      weapons[0]?.level === level && weapons[0].kind === kind ? (weapons.shift()?.weapon ?? "") : "",
    );
    this.#spells = this.#slots.spells.map(({ school, gainedAt }) =>
      rolled[0]?.school === school && rolled[0].gainedAt === gainedAt ? (rolled.shift()?.slug ?? "") : "",
    );
  }

  input({ name, value }: Control): void {
    const [kind, index] = name.split("-");
    if (kind === "weapon") this.#weapons[Number(index)] = value;
    if (kind === "spell") this.#spells[Number(index)] = value;
  }

  async press({ command, value = "" }: DOMStringMap, goods: readonly Goods[]): Promise<void> {
    if (command === "pickForMe") this.roll(goods);
    if (command === "readSpell") await openSheet(await packItem("spells", value));
  }

  #weaponRow(slot: TrainingSlot, index: number) {
    const before = [...this.#earlier.training, ...this.#training(this.#slots.training.slice(0, index))];
    const mastered = slot.kind === "mastery" ? masteries(this.#class, before) : [];
    const options = weaponsFor(this.#class, slot, before, this.#stock.weapons).map(({ name, skill }) => ({
      value: skill,
      label: mastered.includes(skill) ? t("picks.grand", { name }) : name,
      selected: skill === this.#weapons[index],
    }));
    return { name: `weapon-${index}`, label: t(`picks.${slot.kind}`, { level: slot.level }), options };
  }

  #spellRow(slot: SpellSlot, index: number) {
    const slug = this.#spells[index] ?? "";
    const others = this.picks.spells.filter((spell) => spell.slug !== slug || spell.school !== slot.school);
    const open = spellsFor(this.#class, slot, [...this.#earlier.spells, ...others], this.#stock.spells);
    const options = open
      .map(({ name, slug: value, levels }) => ({ name, value, level: levels[slot.school] ?? 0 }))
      .toSorted((a, b) => b.level - a.level)
      .map(({ name, value, level }) => ({
        value,
        label: t("picks.option", { name, level }),
        selected: value === slug,
      }));
    const name = open.find((spell) => spell.slug === slug)?.name;
    return {
      name: `spell-${index}`,
      label: t("picks.spell", { school: t(`school.${slot.school}`), level: slot.gainedAt }),
      options,
      read: name && { slug, label: t("picks.read", { name }) },
    };
  }

  context() {
    const { training, spells } = this.#slots;
    const groups = [
      { title: t("picks.weapons"), rows: training.map((slot, index) => this.#weaponRow(slot, index)) },
      { title: t("picks.spells"), rows: spells.map((slot, index) => this.#spellRow(slot, index)) },
    ];
    return { pickGroups: groups.filter(({ rows }) => rows.length > 0) };
  }
}
