import type { CharacterOptions } from "../../actions/building/create.ts";

export function registerBuilder(): void {}

export async function createCharacter(options?: CharacterOptions): Promise<Actor.Implementation> {
  return (await import("../../actions/building/create.ts")).createCharacter(options);
}
