/** The referee's switches, among the token tools, for whether the viewed scene is outdoors or underwater. */
import { redrawSceneControls } from "../compat.ts";
import { addTokenTool } from "./token-tools.ts";

const SWITCHES = [
  { name: "borealOutdoors", flag: "outdoors", icon: "fa-tree" },
  { name: "borealUnderwater", flag: "underwater", icon: "fa-water" },
] as const;

export function registerSceneSwitch(): void {
  for (const { name, flag, icon } of SWITCHES) {
    addTokenTool({
      name,
      title: `scene.${flag}`,
      icon,
      isOn: () => canvas.scene?.flags.boreal?.[flag] ?? false,
      run: (on) => canvas.scene?.setFlag("boreal", flag, on),
    });
  }
  const refresh = () => {
    if (game.user.isGM) redrawSceneControls();
  };
  Hooks.on("canvasReady", refresh);
  Hooks.on("updateScene", (_scene, changed) => {
    if (foundry.utils.hasProperty(changed, "flags.boreal")) refresh();
  });
}
