const SWITCHES = {
  naturalsDecide: true,
  applyByHand: false,
  relay: true,
  armourIsLoad: false,
};

type Switch = keyof typeof SWITCHES;

declare module "fvtt-types/configuration" {
  interface SettingConfig extends Record<`boreal.${Switch}`, boolean> {}
}

export const isOn = (name: Switch): boolean => game.settings.get("boreal", name);

function registerSwitch(name: Switch, requiresReload = false): void {
  game.settings.register("boreal", name, {
    name: `BOREAL.setting.${name}.name`,
    hint: `BOREAL.setting.${name}.hint`,
    scope: "world",
    config: true,
    type: Boolean,
    default: SWITCHES[name],
    requiresReload,
  });
}

export function registerSettings(): void {
  registerSwitch("naturalsDecide");
  registerSwitch("applyByHand");
  registerSwitch("relay");
  registerSwitch("armourIsLoad", true);
}
