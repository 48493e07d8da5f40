/** The dice of making and advancing a character, which the whole table sees. */
import { applyVisibility, chosenVisibility, createCard, type Visibility } from "../../compat.ts";
import { templatePath } from "../../icons.ts";
import { lowestFace } from "../../rules/character/career/levels.ts";
import type { CharacterClass } from "../../rules/character/class.ts";
import { tableRules } from "./catalogue.ts";

/** The faces that stand, for `count` hit dice after the `earlier` ones. */
export async function rollHitDice(
  characterClass: CharacterClass,
  earlier: number,
  count: number,
  roll: (formula: string) => Promise<number>,
): Promise<number[]> {
  const { hitDie } = characterClass;
  const faces: number[] = [];
  while (faces.length < count) {
    const lowest = lowestFace(characterClass, earlier + faces.length, tableRules());
    const face = lowest === hitDie ? hitDie : await roll(`1d${hitDie}`);
    if (face >= lowest) faces.push(face);
  }
  return faces;
}

/** These results are on the roller's screen anyway, so they cannot be blind. */
export function openVisibility(): Visibility {
  const visibility = chosenVisibility();
  return visibility === "blind" ? "gm" : visibility;
}

export class OpenRolls {
  readonly #rolls: Roll[] = [];

  async roll(formula: string): Promise<number> {
    const roll = await new Roll(formula).evaluate();
    this.#rolls.push(roll);
    return roll.total;
  }

  hitDice(characterClass: CharacterClass, earlier: number, count: number): Promise<number[]> {
    return rollHitDice(characterClass, earlier, count, (formula) => this.roll(formula));
  }

  /** A character that is still being made has no actor to speak for it. */
  async post(actor: Actor.Implementation | null, card: { title: string; img: string; lines: string[] }): Promise<void> {
    const data = {
      speaker: actor ? ChatMessage.getSpeaker({ actor }) : { alias: game.user.name },
      content: await foundry.applications.handlebars.renderTemplate(templatePath("builder/rolls"), card),
      rolls: this.#rolls,
      ...(this.#rolls.length > 0 ? { sound: CONFIG.sounds.dice } : {}),
    };
    applyVisibility(data, openVisibility());
    await createCard(data);
  }
}
