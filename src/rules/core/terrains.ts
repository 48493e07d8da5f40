/** Where a creature may be met. `tundra` takes in glaciers, and `river` all fresh water. */
export const TERRAINS = [
  "dungeon",
  "ruins",
  "city",
  "plains",
  "forest",
  "hills",
  "mountains",
  "desert",
  "swamp",
  "tundra",
  "river",
  "sea",
] as const;
