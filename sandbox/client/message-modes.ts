/** Who sees a message: `rollMode` in generation 13, `messageMode` in 14. */
import { report } from "../common/problems.ts";
import { release, type Generation } from "../common/release.ts";
import { unimplemented } from "../common/strict.ts";
import { asText, type Data } from "../common/utils.ts";
import { CONFIG } from "./config.ts";
import { game } from "./game.ts";

export type Visibility = "public" | "gm" | "blind" | "self";

const MODES: Record<Generation, Record<string, Visibility>> = {
  13: { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" },
  14: { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" },
};
const NAMES = { 13: "rollMode", 14: "messageMode" };
const LABELS = { public: "Public", gm: "Private to the referee", blind: "Blind", self: "Only to myself" };

/** Reads a mode given through the API of `style`. With none, the user's choice in the chat log applies. */
export function resolveMode(style: Generation, mode?: string): Visibility {
  if (style > release.generation) unimplemented("message modes in generation 13");
  if (style < release.generation)
    report("deprecation", "Roll modes are deprecated in generation 14: use message modes");
  const chosen = !mode || mode === "roll" ? asText(game.settings.get("core", NAMES[style])) : mode;
  const visibility = MODES[style][chosen];
  if (!visibility) throw new Error(`"${chosen}" is not a ${NAMES[style]}`);
  return visibility;
}

/** The mode that a write's options name, if any. */
export function modeOption(options: Data): Visibility | undefined {
  const style = ([14, 13] as const).find((generation) => options[NAMES[generation]]);
  return style && resolveMode(style, asText(options[NAMES[style]]));
}

/** Options for a write that use the user's choice unless they name a mode. */
export function withMode(options: Data): Data {
  return modeOption(options) ? options : { ...options, [NAMES[release.generation]]: "roll" };
}

export function registerMessageModes(): void {
  const { generation } = release;
  for (const style of ([13, 14] as const).filter((known) => known <= generation)) {
    game.settings.register("core", NAMES[style], {
      scope: "client",
      type: String,
      default: Object.keys(MODES[style])[0],
    });
  }
  const labelled = Object.entries(MODES[generation]).map(([mode, visibility]) => [
    mode,
    { label: mode === "ic" ? "In character" : LABELS[visibility] },
  ]);
  const modes: Data = Object.fromEntries(labelled);
  if (generation < 14) Object.assign(CONFIG.Dice, { rollModes: modes });
  else Object.assign(CONFIG.ChatMessage, { modes });
}
