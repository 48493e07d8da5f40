import { expect, test } from "vitest";
import { loadPackSources } from "../../tools/packs/index.ts";

const { vessels } = await loadPackSources();
const column = (read) =>
  TABLE_ORDER.map((slug) => read(vessels.documents.find(({ system }) => system.slug === slug).system)).join(" ");

const TABLE_ORDER = `amazon-carrack river-barge river-sailing-boat canoe large-war-canoe small-war-canoe coaster cog
  esquimaux-kayak esquimaux-umiak large-galley small-galley war-galley lifeboat raft rowboat viking-faering viking-knarr
  large-viking-longship small-viking-longship`.split(/\s+/);

test("the pack holds the columns of Table III.31", () => {
  const speeds = (per) => column(({ oars, sails }) => [...new Set([oars[per], sails[per]])].filter(Boolean).join("/"));
  expect(vessels.documents).toHaveLength(20);
  expect(column(({ cost }) => cost / 50)).toBe(
    "20000 500 800 150 8000 2000 5000 8000 200 350 20000 10000 30000 100 100 100 300 10000 18000 12000",
  );
  expect(column(({ ac, warship }) => ac + (warship ? "*" : ""))).toBe("7* 9 7 7 8* 8 7 8 6 7 8 8 8* 7 7 7 7 9 7* 7*");
  expect(column(({ hullDice }) => hullDice)).toBe(
    "5d6 1d6 3d4 1d4 7d4 5d4 4d6 6d6 1d2 1d2 6d6 5d6 7d6 1d2 1d4 1d3 1d6 5d4 7d4 6d4",
  );
  expect(speeds("round")).toBe(
    "90/150 30 60 60 60 60 150 120 90 60 90/120 90/150 60/120 30 30 30 60/90 60/120 90/150 90/180",
  );
  expect(speeds("day")).toBe("21/90 12 36 24 24 24 90 72 36 24 18/72 18/90 12/48 16 12/24 12 18 18/90 21/90 21/90");
});
