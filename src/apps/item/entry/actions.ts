/** An action in words and figures, for one user. */
import { areaText, durationText, rangeText, saveText } from "../../../i18n/facts.ts";
import { drainText } from "../../../i18n/harm.ts";
import { modifierText } from "../../../i18n/modifiers.ts";
import { dotted, faultText, formulaText, listed, numeral, signed, t, unitsText } from "../../../i18n/text.ts";
import type { Action, Outcome } from "../../../rules/action/action.ts";
import { isKnownBeforehand } from "../../../rules/action/figures.ts";
import { strikesOf } from "../../../rules/action/targeting.ts";
import { amountOf, holds, textOf, valueOf, whole, type Variables } from "../../../rules/core/amount.ts";
import { FormulaError, variablesIn } from "../../../rules/core/formula.ts";
import type { DeclaredModifier } from "../../../rules/core/modifiers.ts";
import { figures, namesOf, type Figure } from "./words.ts";

const isKnown = (formula: string) =>
  isKnownBeforehand(formula) && !variablesIn(formula).some((name) => name === "round" || name === "targets");

/** Blank for a blank formula. */
export function amountText(formula: string, variables: Variables): string {
  if (!formula) return "";
  return isKnown(formula) ? formulaText(textOf(whole(amountOf(formula, variables)))) : t("entry.varies");
}

function bonusText(formula: string, variables: Variables): string {
  if (!isKnown(formula)) return t("entry.varies");
  const bonus = Math.floor(valueOf(formula, variables));
  return bonus ? signed(bonus) : "";
}

/** A formula that is sound at most levels may still ask too much at one; the sheet must open all the same. */
export function orFault<Result>(work: () => Result, instead: (reason: string) => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof FormulaError) return instead(faultText(error));
    throw error;
  }
}

export function declaredText(modifiers: readonly DeclaredModifier[], variables: Variables): string {
  const one = (modifier: DeclaredModifier) => {
    const amount = isKnown(modifier.value) ? amountOf(modifier.value, variables) : null;
    if (amount?.kind === "number") return modifierText({ ...modifier, value: Number(amount.value.toFixed(2)) });
    return `${t(`stat.${modifier.stat}`)} ${amountText(modifier.value, variables)}`;
  };
  return listed(modifiers.map(one));
}

function filterText({ only, except }: Pick<Outcome, "only" | "except">): string {
  return listed([
    only.length > 0 ? t("entry.only", { tags: namesOf("tag", only).toLowerCase() }) : "",
    except.length > 0 ? t("entry.except", { tags: namesOf("tag", except).toLowerCase() }) : "",
  ]);
}

function effectText(outcome: Outcome, action: Action, variables: Variables): string {
  const { amount, tick, light, duration } = outcome;
  const each = amountText(tick, variables);
  const radius = light ? Math.floor(valueOf(light, variables)) : 0;
  const does = listed([
    namesOf("tag", outcome.conditions),
    declaredText(outcome.modifiers, variables),
    amount && t("card.temporary", { amount: amountText(amount, variables) }),
    tick && t(each.startsWith("−") ? "entry.tickHeals" : "entry.tick", { amount: each.replace(/^−/, "") }),
    radius ? t(radius > 0 ? "entry.light" : "entry.darkness", { feet: Math.abs(radius) }) : "",
  ]);
  const wear = outcome.endsAfter;
  return listed([
    does || outcome.name,
    duration ? durationText({ ...action, duration }, variables) : "",
    ...outcome.endsOn.map((event) => t(`entry.endsOn.${event}`)),
    wear ? t(`entry.endsAfter.${wear.unit}`, { amount: amountText(wear.amount, variables) }) : "",
  ]);
}

function mainText(outcome: Outcome, action: Action, variables: Variables): string {
  const amount = amountText(outcome.amount, variables);
  const name = outcome.name || outcome.slug.replaceAll("-", " ");
  switch (outcome.type) {
    case "damage":
      return [amount || "0", outcome.element ? t(`tag.${outcome.element}`).toLowerCase() : ""].join(" ").trim();
    case "heal":
      return amount || "0";
    case "effect":
      return effectText(outcome, action, variables);
    case "cure":
      return outcome.slug === "*" ? t("entry.everySpell") : listed([namesOf("tag", outcome.conditions), name]);
    case "kill":
      return t("card.slain");
    case "drain":
      return drainText(amount === "1" || !amount ? 1 : amount, outcome.attribute);
    case "restore":
      return t("harm.restores", { days: amount });
    case "age":
      return unitsText(amount === "1" || !amount ? 1 : amount, "years");
    case "revive":
      return t("card.revived");
    default:
      return `${amount || 1} × ${name}`;
  }
}

function outcomeFigure(outcome: Outcome, action: Action, variables: Variables): Figure {
  const main = mainText(outcome, action, variables);
  const aside = listed([
    filterText(outcome),
    action.save && outcome.on !== "fail" ? t(`choice.trigger.${outcome.on}`).toLowerCase() : "",
    outcome.to === "self" ? t("entry.onUser") : "",
    isKnown(outcome.requires) ? "" : t("entry.sometimes"),
    outcome.delay && ["damage", "kill"].includes(outcome.type)
      ? t("harm.onset.after", { rounds: amountText(outcome.delay, variables) })
      : "",
    outcome.afterwards ? t("entry.afterwards") : "",
  ]);
  return { label: t(`choice.outcome.${outcome.type}`), value: main && aside ? `${main} (${aside})` : main };
}

function outcomeFigures(action: Action, variables: Variables): Figure[] {
  return action.outcomes
    .filter(({ requires }) => !isKnown(requires) || holds(requires, variables))
    .map((outcome) => outcomeFigure(outcome, action, variables))
    .filter(({ value }) => value);
}

function attackText({ attack }: Action, variables: Variables): string {
  if (!attack) return "";
  const [bonus, damage] = [bonusText(attack.bonus, variables), bonusText(attack.damage, variables)];
  return listed([
    t(`choice.attack.${attack.kind}`),
    attack.fa && `${t("stat.fa")} ${amountText(attack.fa, variables)}`,
    bonus && t("entry.toHit", { bonus }),
    damage && t("column.damage", { value: damage }),
    attack.dice && t("entry.diceTimes", { times: amountText(attack.dice, variables) }),
    attack.bands.length > 0 ? t("facts.feet", { feet: attack.bands.join("/") }) : "",
    attack.ignoresArmour ? t("entry.ignoresArmour") : "",
  ]);
}

function checkText({ check }: Action, variables: Variables): string {
  // A thief skill's chance comes from its owner.
  if (!check || (variablesIn(check.chance).includes("skill") && !variables.skill)) return "";
  const chance = { chance: amountText(check.chance, variables), dice: amountText(check.dice, variables) };
  return listed([t("entry.chanceOn", chance), check.secret ? t("entry.secretly") : ""]);
}

function targetsText({ targets }: Action, variables: Variables): string {
  return listed([
    targets.side === "any" ? "" : t(`choice.side.${targets.side}`),
    targets.count && t("entry.upTo", { count: amountText(targets.count, variables) }),
    targets.hdBudget && t("entry.hdBudget", { count: amountText(targets.hdBudget, variables) }),
    filterText(targets),
  ]);
}

function actionFigures(action: Action, variables: Variables): Figure[] {
  const strikes = strikesOf(action, variables);
  return [
    ...figures({
      range: rangeText(action, variables),
      area: areaText(action, variables),
      duration: durationText(action, variables),
      targets: targetsText(action, variables),
      attack: attackText(action, variables),
      strikes: strikes > 1 && strikes,
      check: checkText(action, variables),
      save: action.save && listed([saveText(action), bonusText(action.save.bonus, variables)]),
    }),
    ...outcomeFigures(action, variables),
    ...figures({
      castingTime: action.castingTime,
      components: action.costGp && `${amountText(action.costGp, variables)} ${t("gear.coin.gp")}`,
    }),
  ];
}

const faultFigures = (reason: string) => figures({ fault: reason });

function tableOf({ table }: Action, variables: Variables) {
  if (!table) return null;
  const results = table.results.map(({ upTo, text }, index) => {
    const from = (table.results[index - 1]?.upTo ?? Math.min(0, upTo - 1)) + 1;
    return { roll: from < upTo ? `${numeral(from)}–${numeral(upTo)}` : numeral(upTo), text };
  });
  return { dice: orFault(() => amountText(table.dice, variables), String), results };
}

export const actionName = ({ name, reverse }: Action): string =>
  reverse ? (name ? t("entry.reverseNamed", { name }) : t("entry.reverse")) : name;

export const actionEntry = (action: Action, variables: Variables) => ({
  name: actionName(action),
  figures: orFault(() => actionFigures(action, variables), faultFigures),
  table: tableOf(action, variables),
  note: action.note,
});

/** On one line, what it does first. */
export function actionSummary(action: Action, variables: Variables): string {
  const words = () => [
    ...outcomeFigures(action, variables).map(({ label, value }) => `${label} ${value}`),
    attackText(action, variables),
    checkText(action, variables),
    rangeText(action, variables),
    areaText(action, variables),
    durationText(action, variables),
    saveText(action),
  ];
  return orFault(() => dotted(words()), String);
}
