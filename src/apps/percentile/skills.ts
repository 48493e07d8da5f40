import { addCommonSkills } from "../../actions/percentile/belongings.ts";
import { skillTick } from "../../actions/percentile/checks.ts";
import { ticksOf } from "../../actions/percentile/improve.ts";
import { ofType } from "../../data/item/kinds.ts";
import { adventurerOf, type Hero } from "../../data/percentile/snapshot.ts";
import { armsSkillName, p } from "../../i18n/percentile.ts";
import { explained, signed } from "../../i18n/text.ts";
import { byName } from "../../rules/core/records.ts";
import { total } from "../../rules/core/terms.ts";
import { bonusTerms, skillChance, type Adventurer } from "../../rules/percentile/adventurer.ts";
import { CATEGORIES, type Category } from "../../rules/percentile/names.ts";
import { USES, skillAt, skillKey, wield } from "../../rules/percentile/wielding.ts";
import { actionOn, type Panel } from "../sheets/commands.ts";
import { command, listenForCounts, percent } from "./controls.ts";

function headingOf(actor: Hero, adventurer: Adventurer, key: Category) {
  const terms = bonusTerms(adventurer, key);
  return {
    key,
    title: p(`term.${key}`),
    bonus: signed(total(terms)),
    bonusTip: explained(p("term.bonus"), terms),
    override: actor.system._source.overrides[key],
  };
}

/** Unlocked, there is also a line for each way of using each weapon that is carried. */
function armsGroups(actor: Hero, adventurer: Adventurer, unlocked: boolean) {
  const { arms, ticks } = actor.system;
  const atHand = adventurer.weapons.flatMap((weapon) =>
    USES.flatMap((use) => wield(adventurer, weapon, use)?.skill ?? []),
  );
  const keys = new Set([...Object.keys(arms).filter((key) => arms[key]), ...(unlocked ? atHand.map(skillKey) : [])]);
  const rows = [...keys].toSorted().flatMap((key) => {
    const skill = skillAt(key);
    const points = arms[key] ?? 0;
    if (!skill) return [];
    const figures = percent(armsSkillName(actor, skill), skillChance(adventurer, skill.action, points));
    return { ...figures, action: skill.action, path: `system.arms.${key}`, points, ticked: !!ticks[key] };
  });
  return (["attack", "parry"] as const).map((key) => ({
    ...headingOf(actor, adventurer, key),
    arms: rows.filter(({ action }) => action === key),
  }));
}

export const skillsPanel: Panel<Hero> = {
  partials: ["partials/item-tools", "percentile/command"],
  context(actor, unlocked) {
    const adventurer = adventurerOf(actor);
    const isBrief = actor.system.foe && !unlocked;
    const skills = ofType(actor, "percentileSkill")
      .filter(({ system }) => !isBrief || system.points > 0)
      .toSorted(byName);
    const groups = CATEGORIES.map((key) => ({
      ...headingOf(actor, adventurer, key),
      skills: skills
        .filter(({ system }) => system.category === key)
        .map((item) => ({
          ...percent(item.name, skillChance(adventurer, key, item.system.points)),
          id: item.id,
          points: item.system.points,
          ticked: !!actor.system.ticks[skillTick(item)],
        })),
    }));
    const count = ticksOf(actor).length;
    return {
      groups: isBrief
        ? groups.filter((group) => group.skills.length > 0)
        : [...armsGroups(actor, adventurer, unlocked), ...groups],
      isEmpty: skills.length === 0,
      commands: [
        command("resist", "roll.resistance"),
        command("seduce", "roll.seduction"),
        ...(count > 0 ? [{ ...command("improve", "sheet.improve", { count }), primary: true }] : []),
      ],
    };
  },
  actions: {
    addCommonSkills: actionOn("percentile")(addCommonSkills),
  },
  listen: listenForCounts,
};
