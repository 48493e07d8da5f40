/** One step of a career, as a card that can take it back. */
import type { Character } from "../../data/actor/character.ts";
import type { CardMessage } from "../../data/card.ts";
import { adding, setting, type Edit } from "../../rules/action/edits.ts";
import { rollTotal } from "../../rules/action/request.ts";
import type { Progress } from "../../rules/character/career/levels.ts";
import type { CharacterClass } from "../../rules/character/class.ts";
import { openVisibility, rollHitDice } from "../building/open-rolls.ts";
import { figureOf } from "../gather.ts";
import { Draft, plainLine } from "../post.ts";
import { transferRow } from "../rows.ts";
import type { spellsOverSlots } from "./memory.ts";

/** `text` is what the card says of the hit points. */
export function progressEdits(before: Progress, after: Progress, text = ""): Edit[] {
  return [
    setting("level", after.level),
    setting("gains", after.gains),
    setting("training", after.training),
    adding("xp", after.xp - before.xp),
    adding("hp.max", after.hp.max - before.hp.max, { text }),
    adding("hp.value", after.hp.value - before.hp.value, { min: null }),
  ];
}

export const forgetting = (spells: ReturnType<typeof spellsOverSlots>): Edit[] =>
  spells.flatMap(({ id, changes }) => changes.map(({ path, from, to }) => adding(path, to - from, { item: id })));

interface StepCard {
  title: string;
  img: string | null;
  lines: string[];
  edits: Edit[];
  gains: object[];
  losses?: string[];
}

export class Step {
  readonly #draft: Draft;

  constructor(actor: Character) {
    this.#draft = new Draft(figureOf(actor), openVisibility());
  }

  hitDice(characterClass: CharacterClass, earlier: number, count: number): Promise<number[]> {
    const { tray } = this.#draft;
    const roll = async (formula: string) => await rollTotal(tray, `hp${tray.rolls.length}`, formula);
    return rollHitDice(characterClass, earlier, count, roll);
  }

  post({ title, img, lines, edits, gains, losses = [] }: StepCard): Promise<CardMessage> {
    const row = { ...transferRow(this.#draft.user, { gains, losses }), edits };
    return this.#draft.post({ title, img, lines: lines.filter(Boolean).map(plainLine), rows: [row] });
  }
}
