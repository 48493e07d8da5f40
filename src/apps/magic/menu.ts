/** The Study menu: for a caster, or for one of their spells. */
import { isWritten, libraryOf, spellsOf, type Spell } from "../../actions/magic/repertoire.ts";
import { mayScribe } from "../../actions/magic/study.ts";
import { Refusal } from "../../actions/refusal.ts";
import type { Character } from "../../data/actor/character.ts";
import { t } from "../../i18n/text.ts";
import type { Method } from "../../rules/magic/study.ts";
import { askToLearn, listsFor, scrollsOf } from "./learn.ts";
import { askToCastFromBook, askToEnchant, askToReplaceBook, askToScribe } from "./write.ts";

interface Choice {
  name: string;
  icon: string;
  open: boolean;
  run(): Promise<void>;
}

function casterChoices(actor: Character): Choice[] {
  const learning = (method: Method, icon: string): Choice => ({
    name: method,
    icon,
    open: listsFor(actor, method).length > 0 && (method !== "scroll" || scrollsOf(actor).length > 0),
    run: () => askToLearn(actor, method),
  });
  return [
    learning("research", "flask"),
    learning("scroll", "scroll"),
    learning("copy", "copy"),
    learning("appropriate", "book-skull"),
    { name: "replace", icon: "book", open: libraryOf(actor).spells.length > 0, run: () => askToReplaceBook(actor) },
  ];
}

function choicesFor(actor: Character, spell?: Spell): Choice[] {
  const choices: Choice[] = [
    ...(spell
      ? [{ name: "fromBook", icon: "fire", open: isWritten(spell), run: () => askToCastFromBook(spell) }]
      : casterChoices(actor)),
    {
      name: "scribe",
      icon: "feather-pointed",
      open: mayScribe(actor) && spellsOf(actor).length > 0,
      run: () => askToScribe(actor, spell),
    },
    { name: "enchant", icon: "wand-sparkles", open: game.user.isGM, run: () => askToEnchant(actor, spell) },
  ];
  return choices.filter(({ open }) => open);
}

export async function openStudy(actor: Actor.Implementation, item?: Item.Implementation): Promise<void> {
  const spell = item?.isType("spell") ? item : undefined;
  const choices = actor.isType("character") ? choicesFor(actor, spell) : [];
  if (choices.length === 0) throw new Refusal("noStudy", { name: actor.name });
  const chosen: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: spell?.name ?? t("magic.study") },
    classes: ["boreal", "boreal-dialog", "boreal-menu"],
    position: { width: 320 },
    buttons: choices.map(({ name, icon }) => ({
      action: name,
      label: t(`magic.menu.${name}`),
      icon: `fa-solid fa-${icon}`,
    })),
  });
  await choices.find(({ name }) => name === chosen)?.run();
}
