/** The window for a new level, and for choices that were put off. */
import { openPicks, picksOf } from "../../actions/advancement/career.ts";
import { classOf, levelUp, takePicks } from "../../actions/advancement/levels.ts";
import { loadStock, tableRules } from "../../actions/building/catalogue.ts";
import { abilitiesOf } from "../../actions/building/grants.ts";
import { Refusal } from "../../actions/refusal.ts";
import type { Character } from "../../data/actor/character.ts";
import { ofType } from "../../data/item/kinds.ts";
import { listed, signed, t, unitsText } from "../../i18n/text.ts";
import { hitPointAdjustment } from "../../rules/character/attributes.ts";
import { hitDiceAt, isLevelDue, trainingFor, xpFor } from "../../rules/character/career/levels.ts";
import type { Picks } from "../../rules/character/career/picks.ts";
import { atLevel } from "../../rules/character/class.ts";
import { baseSave } from "../../rules/combat/saves.ts";
import { dailySlots } from "../../rules/magic/slots.ts";
import { Chooser } from "../builder/chooser.ts";
import { showForm, type View } from "../builder/live-form.ts";

function changesAt(actor: Character, level: number) {
  const { levels, casting } = classOf(actor).system;
  const { creature } = actor.system;
  const figures = [
    ...(["fa", "ca", "ta"] as const).map((key) => ({
      label: t(`advance.${key}`),
      at: (when: number) => atLevel(levels, when)?.[key],
    })),
    { label: t("advance.sv"), at: baseSave },
    ...casting.map((one) => ({
      label: t("advance.slots", { school: t(`school.${one.school}`) }),
      at: (when: number) => dailySlots(one, { ...creature, level: when }).join(" / ") || 0,
    })),
  ];
  return figures
    .map(({ label, at }) => ({ label, from: at(level - 1), to: at(level) }))
    .filter(({ from, to }) => from !== to);
}

function hitPointsText(actor: Character, level: number): string {
  const { system } = classOf(actor);
  const { dice, bonus } = hitDiceAt(system, level);
  if (dice === 0) return signed(bonus);
  const extra = bonus + dice * hitPointAdjustment(actor.system.attributes.con);
  const formula = `+${dice}d${system.hitDie}${extra ? signed(extra) : ""}`;
  return tableRules().rerollLowHitDice ? t("advance.rerolling", { formula }) : formula;
}

function trainingText(actor: Character, level: number): string {
  if (level <= actor.system.drainedFrom) return t("advance.noTraining");
  const { weeks, gp, weeksAlone } = trainingFor(level);
  return t("advance.training", {
    weeks: unitsText(weeks, "weeks"),
    gp,
    alone: unitsText(weeksAlone, "weeks"),
  });
}

async function pickingView(
  actor: Character,
  slots: ReturnType<typeof openPicks>,
  context: object,
  take: (picks: Picks) => Promise<void>,
): Promise<View> {
  const chooser = new Chooser(classOf(actor).system, slots, picksOf(actor), await loadStock());
  const atHand = ofType(actor, "weapon").map(({ system }) => ({ slug: system.skill || system.slug, quantity: 1 }));
  const view: View = {
    template: "builder/level-up",
    partials: ["builder/picks", "builder/options"],
    done: false,
    context: () => ({ ...context, ...chooser.context() }),
    input: (control) => chooser.input(control),
    press: (button) => chooser.press(button, atHand),
    async submit() {
      await take(chooser.picks);
      view.done = true;
    },
  };
  return view;
}

export async function openLevelUp(actor: Character): Promise<void> {
  const classItem = classOf(actor);
  const { system } = classItem;
  const level = actor.system.level + 1;
  if (level > system.levels.length)
    throw new Refusal("highestLevel", { name: classItem.name, level: system.levels.length });
  const open = openPicks(actor, level);
  const slots = {
    training: open.training.filter((slot) => slot.level === level),
    spells: open.spells.filter((slot) => slot.gainedAt === level),
  };
  const context = {
    img: classItem.img,
    heading: listed([classItem.name, t("sheet.level", { level })]),
    early: !isLevelDue(system, actor.system) && t("advance.early", { xp: xpFor(system, level) }),
    hitPoints: hitPointsText(actor, level),
    changes: changesAt(actor, level),
    abilities: listed((await abilitiesOf(classItem, level, level)).map(({ name }) => name)),
    training: trainingText(actor, level),
    submit: t(hitDiceAt(system, level).dice > 0 ? "advance.rollAndAdvance" : "advance.advance"),
  };
  const view = await pickingView(actor, slots, context, (picks) => levelUp(actor, level, picks));
  await showForm(view, {
    id: `level-${level}-${actor.uuid}`,
    title: t("advance.levelUpOf", { name: actor.name }),
    width: 500,
  });
}

export async function openChoices(actor: Character): Promise<void> {
  const view = await pickingView(actor, openPicks(actor), { submit: t("picks.take") }, (picks) =>
    takePicks(actor, picks),
  );
  await showForm(view, { id: `picks-${actor.uuid}`, title: t("picks.titleFor", { name: actor.name }), width: 500 });
}
