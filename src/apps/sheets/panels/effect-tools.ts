/** What the effects panel shows, and what its controls do. */
import { CONDITION_ICONS } from "../../../actions/conditions.ts";
import { extendEffect } from "../../../actions/effects/extend.ts";
import { isItem } from "../../../actions/lookup.ts";
import { Refusal } from "../../../actions/refusal.ts";
import { alwaysShowIcon, createFromData } from "../../../compat.ts";
import { hidesBurnTime } from "../../../data/burning.ts";
import { flagOf, type EffectFlag } from "../../../data/effect.ts";
import { isPhysical } from "../../../data/item/kinds.ts";
import { onsetText } from "../../../i18n/harm.ts";
import { modifiersText } from "../../../i18n/modifiers.ts";
import { counted, formulaText, listed, spanText, t, unitsText } from "../../../i18n/text.ts";
import { NOT_YET, endOf, lastStraw, phaseOf, roundsRun, wearLeft } from "../../../rules/action/timing.ts";
import { amountOf, boundsOf, textOf } from "../../../rules/core/amount.ts";
import { byName, oneOf } from "../../../rules/core/records.ts";
import { SECONDS, TIME_UNITS } from "../../../rules/core/time.ts";
import { CONDITIONS } from "../../../rules/core/vocabulary.ts";
import { askForm } from "../../dialogs/form.ts";

type Effect = ActiveEffect.Implementation;

const isSecret = ({ parent }: Effect) => isItem(parent) && isPhysical(parent) && parent.system.unidentified !== null;

function nextTick(flag: EffectFlag, now: number): string {
  const amount = amountOf(flag.tick, { round: roundsRun(flag, now) + 1 });
  const [least, most] = boundsOf(amount);
  if (least === 0 && most === 0) return "";
  const formula = formulaText(textOf(amount));
  if (most <= 0) return t("effects.heals", { formula: formula.replace(/^(0\s*)?−\s*/, "") });
  const element = flag.element ? t(`tag.${flag.element}`).toLowerCase() : "";
  return t(element ? "effects.burns" : "effects.hurts", { formula, element });
}

function workings(flag: EffectFlag, now: number): string[] {
  const { temp, light, endsOn, endsAfter, summon } = flag;
  return [
    modifiersText(flag.modifiers),
    temp > 0 ? t("card.temporary", { amount: temp }) : "",
    nextTick(flag, now),
    onsetText(flag.onset),
    light === 0 ? "" : t(light > 0 ? "effects.light" : "effects.darkness", { feet: Math.abs(light) }),
    summon ? counted("effects.summoned", summon.count) : "",
    ...endsOn.map((event) => t(`effects.endsOn.${event}`)),
    endsAfter ? counted(`effects.left.${endsAfter.unit}`, Math.max(0, wearLeft(flag))) : "",
  ];
}

/** "2 hours, 3 turns": the two largest units, where one would run to hundreds. */
function roughSpan(seconds: number): string {
  if (seconds <= SECONDS.hours) return spanText(seconds);
  const [large, small] = seconds >= SECONDS.days ? (["days", "hours"] as const) : (["hours", "minutes"] as const);
  const rest = Math.floor((seconds % SECONDS[large]) / SECONDS[small]);
  return listed([unitsText(Math.floor(seconds / SECONDS[large]), large), rest > 0 ? unitsText(rest, small) : ""]);
}

export function timeText(flag: EffectFlag, now: number): string {
  const phase = phaseOf(flag, now);
  if (phase === "ended") return t("effects.ended");
  if (hidesBurnTime(flag)) return "";
  if (phase === "pending")
    return flag.starts >= NOT_YET
      ? t("effects.afterwards")
      : t("effects.beginsIn", { span: roughSpan(flag.starts - now) });
  return endOf(flag) >= NOT_YET
    ? t("effects.untilEnded")
    : t("effects.timeLeft", { span: roughSpan(endOf(flag) - now) });
}

function rowOf(effect: Effect, actor: Actor.Implementation) {
  const now = game.time.worldTime;
  const flag = flagOf(effect);
  const phase = flag ? phaseOf(flag, now) : "active";
  const item = isItem(effect.parent) ? effect.parent : null;
  const byHitPoints = !!effect.flags.boreal?.vitality;
  const conditions = CONDITIONS.filter((one) => effect.statuses.has(one)).map((one) => t(`tag.${one}`));
  const state = effect.disabled && phase !== "ended" ? t("effects.off") : flag ? timeText(flag, now) : "";
  return {
    uuid: effect.uuid,
    key: `${item?.id ?? ""}${effect.id}`,
    name: effect.name,
    img: effect.img,
    phase,
    idle: !effect.active,
    enabled: String(!effect.disabled),
    secret: isSecret(effect),
    detail: listed([
      ...conditions.filter((name) => name !== effect.name),
      ...(flag ? workings(flag, now) : []),
      item ? t("effects.from", { name: item.name }) : "",
      byHitPoints ? t("effects.byHitPoints") : "",
    ]),
    state: state || (effect.active ? "" : t("effects.idle")),
    opens: !flag && !byHitPoints && actor.isOwner,
    extends: !!flag && !lastStraw(flag) && game.user.isGM,
    toggles: phase !== "ended" && !byHitPoints,
    ends: !item && !byHitPoints,
    endLabel: t(phase === "ended" ? "effects.delete" : "effects.end", { name: effect.name }),
  };
}

export function effectsContext(actor: Actor.Implementation, unlocked: boolean) {
  const order = ["active", "pending", "ended"];
  const rows = [...actor.allApplicableEffects()]
    .filter((effect) => game.user.isGM || !isSecret(effect))
    .map((effect) => rowOf(effect, actor))
    .toSorted((a, b) => order.indexOf(a.phase) - order.indexOf(b.phase));
  const conditions = CONDITIONS.map((id) => ({
    id,
    name: t(`tag.${id}`),
    img: CONDITION_ICONS[id],
    pressed: String(actor.statuses.has(id)),
  })).toSorted(byName);
  return {
    rows,
    conditions: actor.isType("character", "percentile") || (unlocked && !actor.isType("vessel")) ? conditions : [],
  };
}

export async function endEffect(effect: Effect): Promise<void> {
  await effect.delete();
}

export async function toggleEffect(effect: Effect): Promise<void> {
  await effect.update({ disabled: !effect.disabled });
}

export async function openEffect(effect: Effect): Promise<void> {
  const { sheet } = effect;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

export async function askForTime(effect: Effect, actor: Actor.Implementation): Promise<void> {
  const units = ["rounds", "minutes", "turns", "hours", "days"] as const;
  const answers = await askForm(t("effects.extend", { name: effect.name }), t("effects.change"), [
    { name: "count", label: t("effects.count"), number: { value: 1, min: -9999, max: 9999 } },
    {
      name: "unit",
      label: t("effects.unit"),
      options: units.map((value) => ({ value, label: t(`clock.unit.${value}`) })),
    },
    { hint: t("effects.extendHint") },
  ]);
  const unit = oneOf(TIME_UNITS, answers?.text("unit"));
  const count = answers?.whole("count");
  if (unit && count) await extendEffect(actor, effect.id ?? "", count * SECONDS[unit]);
}

/** Switching a condition off ends every effect that brings it, unless hit points or an item do. */
export async function toggleCondition(actor: Actor.Implementation, id = ""): Promise<void> {
  const causes = actor.appliedEffects.filter(({ statuses }) => statuses.has(id));
  const fixed = causes.find(({ parent, flags }) => isItem(parent) || flags.boreal?.vitality);
  if (fixed) throw new Refusal(isItem(fixed.parent) ? "conditionOfItem" : "conditionOfWounds");
  const switchedOff = actor.effects.find((one) => one.disabled && !flagOf(one) && one.statuses.has(id));
  if (causes.length > 0)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      causes.map((one) => one.id ?? ""),
    );
  else if (switchedOff) await toggleEffect(switchedOff);
  else await createCondition(actor, id);
}

/** Not core's toggle, which would take an ended or pending effect for the condition being there already. */
async function createCondition(actor: Actor.Implementation, id: string): Promise<void> {
  const condition = oneOf(CONDITIONS, id);
  if (!condition) return;
  const data = { name: t(`tag.${condition}`), img: CONDITION_ICONS[condition], statuses: [condition] };
  await createFromData(actor, "ActiveEffect", [{ _id: foundry.utils.randomID(), ...data, ...alwaysShowIcon() }]);
}
