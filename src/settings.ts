import { keysOf } from "./rules/core/records.ts";

/** The world's switches and their defaults, in the order that the settings window lists them. */
const SWITCHES = {
  naturalsDecide: true,
  applyByHand: false,
  relay: true,
  armourIsLoad: false,
  playersBuild: true,
  method1: true,
  method2: true,
  method3: true,
  method4: true,
  method5: true,
  fullFirstHitDie: false,
  rerollLowHitDice: false,
  blockUnmemorised: false,
  plainInitiative: false,
  tiesByDexterity: false,
  firstStrike: false,
  readyShooter: false,
  concentration: false,
};

export type Switch = keyof typeof SWITCHES;

/** These change derived data, which only a reload works out again for every actor. */
const NEED_RELOAD: readonly Switch[] = ["armourIsLoad"];

declare module "fvtt-types/configuration" {
  interface SettingConfig extends Record<`boreal.${Switch}`, boolean> {}
}

export const isOn = (name: Switch): boolean => game.settings.get("boreal", name);

export function registerSettings(): void {
  for (const name of keysOf(SWITCHES)) {
    game.settings.register("boreal", name, {
      name: `BOREAL.setting.${name}.name`,
      hint: `BOREAL.setting.${name}.hint`,
      scope: "world",
      config: true,
      type: Boolean,
      default: SWITCHES[name],
      requiresReload: NEED_RELOAD.includes(name),
    });
  }
}
