import { attempt } from "../actions/refusal.ts";

interface Tool {
  name: string;
  /** A key under `BOREAL`. */
  title: string;
  /** A Font Awesome class. */
  icon: string;
  /** Makes it a switch, and says whether it is on. */
  isOn?: () => boolean;
  run: (on: boolean) => unknown;
}

/** Adds a button or a switch to the referee's token tools. */
export function addTokenTool({ name, title, icon, isOn, run }: Tool): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools[name] = {
      name,
      title: `BOREAL.${title}`,
      icon: `fa-solid ${icon}`,
      order: Object.keys(tokens.tools).length + 1,
      ...(isOn ? { toggle: true, active: isOn() } : { button: true }),
      visible: game.user.isGM,
      onChange: (_event, on) => void attempt(() => run(on)),
    };
  });
}
