/** Notices at start-up that the world needs migrating or was repaired. The runner loads only then. */
import { FIRST_FORMAT, FORMAT, type MigrationStep } from "../../data/migrations.ts";
import { repairs } from "../../data/repair.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "boreal.format": number;
  }
}

export const migrate = async (steps?: readonly MigrationStep[]) => (await import("./run.ts")).migrate(steps);

export function registerMigrations(): void {
  game.settings.register("boreal", "format", { scope: "world", config: false, type: Number, default: FIRST_FORMAT });
  Hooks.once("ready", () => {
    const isDue = game.settings.get("boreal", "format") !== FORMAT || repairs.size > 0;
    if (isDue && game.user.isActiveGM) void import("./run.ts").then(({ bringUpToDate }) => bringUpToDate());
  });
}
