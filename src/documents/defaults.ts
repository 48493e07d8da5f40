/** What a new document gets unless its data says otherwise. */
import { iconPath } from "../icons.ts";

const ACTOR_ART = {
  character: { img: iconPath("barbarian"), token: "systems/boreal/tokens/barbarian.svg" },
  monster: { img: iconPath("spiked-dragon-head"), token: "systems/boreal/tokens/spiked-dragon-head.svg" },
};

export const ITEM_ICONS: Partial<Record<string, string>> = {
  weapon: iconPath("broadsword"),
  armour: iconPath("breastplate"),
  shield: iconPath("round-shield"),
  gear: iconPath("swap-bag"),
  class: iconPath("open-book"),
  ability: iconPath("star-formation"),
  attack: iconPath("claw-slashes"),
  spell: iconPath("magic-swirl"),
};

export function defaultsForActor(data: Actor.CreateData): Actor.UpdateData {
  const isCharacter = data.type === "character";
  const art = ACTOR_ART[isCharacter ? "character" : "monster"];
  const { TOKEN_DISPLAY_MODES: DISPLAY, TOKEN_DISPOSITIONS: DISPOSITION } = CONST;
  const token = {
    actorLink: isCharacter,
    disposition: isCharacter ? DISPOSITION.FRIENDLY : DISPOSITION.HOSTILE,
    displayBars: DISPLAY.OWNER,
    displayName: isCharacter ? DISPLAY.HOVER : DISPLAY.OWNER_HOVER,
    bar1: { attribute: "hp" },
    sight: { enabled: isCharacter },
    texture: { src: data.img ?? art.token },
  };
  return { img: data.img ?? art.img, prototypeToken: foundry.utils.mergeObject(token, data.prototypeToken ?? {}) };
}
