/** The referee's switch, among the token tools, for whether the viewed scene is outdoors. */
import { redrawSceneControls } from "../compat.ts";

export function registerSceneSwitch(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.borealOutdoors = {
      name: "borealOutdoors",
      title: "BOREAL.scene.outdoors",
      icon: "fa-solid fa-tree",
      order: Object.keys(tokens.tools).length + 1,
      toggle: true,
      active: canvas.scene?.flags.boreal?.outdoors ?? false,
      visible: game.user.isGM,
      onChange: (_event, active) => void canvas.scene?.setFlag("boreal", "outdoors", active),
    };
  });
  const refresh = () => {
    if (game.user.isGM) redrawSceneControls();
  };
  Hooks.on("canvasReady", refresh);
  Hooks.on("updateScene", (_scene, changed) => {
    if (foundry.utils.hasProperty(changed, "flags.boreal.outdoors")) refresh();
  });
}
