/** The referee's switches, among the token tools, for whether the viewed scene is outdoors or underwater. */
import { redrawSceneControls } from "../compat.ts";

const SWITCHES = [
  { name: "borealOutdoors", flag: "outdoors", icon: "fa-tree" },
  { name: "borealUnderwater", flag: "underwater", icon: "fa-water" },
] as const;

export function registerSceneSwitch(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    for (const { name, flag, icon } of SWITCHES) {
      tokens.tools[name] = {
        name,
        title: `BOREAL.scene.${flag}`,
        icon: `fa-solid ${icon}`,
        order: Object.keys(tokens.tools).length + 1,
        toggle: true,
        active: canvas.scene?.flags.boreal?.[flag] ?? false,
        visible: game.user.isGM,
        onChange: (_event, active) => void canvas.scene?.setFlag("boreal", flag, active),
      };
    }
  });
  const refresh = () => {
    if (game.user.isGM) redrawSceneControls();
  };
  Hooks.on("canvasReady", refresh);
  Hooks.on("updateScene", (_scene, changed) => {
    if (foundry.utils.hasProperty(changed, "flags.boreal")) refresh();
  });
}
