/** Finds whom a sorcerous change befalls, and gives each a save against it. */
import { listed, spanText, t } from "../../../i18n/text.ts";
import { rollD20, saveOf } from "../../../rules/action/blow.ts";
import { blowOf, rowOf, type Blow } from "../../../rules/action/card.ts";
import { actionOf } from "../../../rules/action/defaults.ts";
import { checkPassed } from "../../../rules/action/verdict.ts";
import { term } from "../../../rules/core/terms.ts";
import { rollChanges, type ChangeKind, type Changes } from "../../../rules/magic/wild/changes.ts";
import { CHANGE_CHANCE, SPREAD_FEET } from "../../../rules/magic/wild/side-effects.ts";
import { pickAtRandom } from "../../../rules/magic/wild/tables.ts";
import { figuresInArea, targetOf, type Figure } from "../../gather.ts";
import { plainLine, secretLine, warningLine } from "../../post.ts";
import { together, wildEffect, type Rite, type Told } from "./rite.ts";

/** As far as sorcery can spread. */
const BYSTANDER_FEET = 100;

/** Changes that leave the referee something to decide. */
const JUDGED: readonly ChangeKind[] = ["magic", "hostile", "summoned", "dismissed", "manifestation"];

function within({ user }: Rite, feet: number): Figure[] {
  const area = { shape: "radius" as const, size: String(feet), width: "" };
  return figuresInArea(actionOf({ range: { unit: "self", value: "" }, area }), {}, user, []) ?? [];
}

async function victimOf(rite: Rite, { victim }: Changes): Promise<Figure | undefined> {
  const { user, targets, roll } = rite;
  if (victim === "sorcerer") return user;
  if (victim === "target") return (await pickAtRandom(targets, roll)) ?? user;
  const others = within(rite, BYSTANDER_FEET).filter(({ actor }) => !targets.some((one) => one.actor === actor));
  return pickAtRandom(others, roll);
}

const nameOfChange = (kind: ChangeKind) => t(`wild.effect.${kind}`);

async function befall(rite: Rite, figure: Figure, { changes, seconds }: Changes, check: Blow["check"]): Promise<Told> {
  const { id, name, hidden, asks, creature } = targetOf(figure, rite.user);
  const save = saveOf(creature, "sorcery", "negates", ["magical"], [term("spellLevel", -rite.level)]);
  const touched = checkPassed(blowOf({ check }));
  const rollsNow = !asks && !save.automatic;
  const natural = rollsNow ? await rollD20(rite.tray, `wild.${id}`, save.bonuses, hidden || !touched) : null;
  const parts = changes.map(({ kind, ...lasting }) =>
    wildEffect(
      "wild-change",
      nameOfChange(kind),
      { ...lasting, seconds },
      { on: "fail", conditions: kind === "mind" ? ["madness"] : [] },
    ),
  );
  const blow = blowOf({ label: t("wild.change.title"), check, save: { ...save, natural }, parts });
  const judged = touched ? changes.filter(({ kind }) => JUDGED.includes(kind)) : [];
  return {
    lines: judged.map(({ kind }) => secretLine(t(`wild.judge.${kind}`))),
    rows: [rowOf({ target: id, name, hidden, blows: [blow] })],
  };
}

export async function bringChange(rite: Rite): Promise<Told> {
  const rolled = await rollChanges(rite.roll);
  const victim = await victimOf(rite, rolled);
  const threat = { lines: [warningLine(t(`wild.threatens.${rolled.victim}`))], rows: [] };
  if (victim) return together(threat, await befall(rite, victim, rolled, null));
  const names = listed(rolled.changes.map(({ kind }) => nameOfChange(kind)));
  const line = plainLine(t("wild.noBystander", { names, span: spanText(rolled.seconds), feet: BYSTANDER_FEET }));
  return together(threat, { lines: [line], rows: [] });
}

/** The even chance of a change, for want of a sacrifice. */
export async function riskChange(rite: Rite): Promise<Told> {
  const rolled = await rite.roll("1d100");
  const comes = rolled <= CHANGE_CHANCE;
  const roll = t("magic.rolled", { odds: t("magic.percent", { chance: CHANGE_CHANCE }), sides: 100, rolled });
  const told = { lines: [plainLine(t(comes ? "wild.comes" : "wild.passes", { roll }))], rows: [] };
  return comes ? together(told, await bringChange(rite)) : told;
}

export async function spreadChange(rite: Rite): Promise<Told> {
  const feet = await rite.roll(SPREAD_FEET);
  const told: Told[] = [{ lines: [warningLine(t("wild.spread", { feet }))], rows: [] }];
  for (const figure of [rite.user, ...within(rite, feet)]) {
    const check = {
      dice: "1d100",
      rolled: await rite.roll("1d100"),
      chance: [term("chance", CHANGE_CHANCE)],
      success: t("wild.touched"),
      failure: t("wild.untouched"),
    };
    told.push(await befall(rite, figure, await rollChanges(rite.roll, "bystander"), check));
  }
  const { lines, rows } = together(...told);
  return { lines: [...new Map(lines.map((line) => [line.text, line])).values()], rows };
}
