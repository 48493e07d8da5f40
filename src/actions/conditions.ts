import { iconPath } from "../icons.ts";
import { CONDITIONS, type Condition } from "../rules/core/vocabulary.ts";

export const CONDITION_ICONS: Record<Condition, string> = {
  dead: iconPath("death-skull"),
  dying: iconPath("bleeding-wound"),
  unconscious: iconPath("knocked-out-stars"),
  sleep: iconPath("night-sleep"),
  paralysis: iconPath("frozen-body"),
  petrified: iconPath("stone-bust"),
  stun: iconPath("star-swirl"),
  prone: iconPath("falling"),
  restrain: iconPath("manacles"),
  grappled: iconPath("grab"),
  blind: iconPath("blindfold"),
  deaf: iconPath("hearing-disabled"),
  silence: iconPath("silenced"),
  invisible: iconPath("invisible"),
  fly: iconPath("feathered-wing"),
  mounted: iconPath("horse-head"),
  charm: iconPath("charm"),
  fear: iconPath("terror"),
  confusion: iconPath("misdirection"),
  madness: iconPath("psychic-waves"),
  feeblemind: iconPath("brain-leak"),
  nausea: iconPath("vomiting"),
  poison: iconPath("poison-bottle"),
  disease: iconPath("virus"),
  curse: iconPath("cursed-star"),
  rage: iconPath("enrage"),
  exhaustion: iconPath("tired-eye"),
  transformed: iconPath("werewolf"),
  turned: iconPath("holy-symbol"),
  commanded: iconPath("puppet"),
  feeble: iconPath("kneeling"),
  lycanthropy: iconPath("wolf-howl"),
};

/** Ours take over the core statuses of the same id, and join the rest. */
export function registerConditions(): void {
  for (const id of CONDITIONS) {
    const status = { id, name: `BOREAL.tag.${id}`, img: CONDITION_ICONS[id] };
    const core = CONFIG.statusEffects.find((one) => one.id === id);
    if (core) Object.assign(core, status);
    else CONFIG.statusEffects.push(status);
  }
}
