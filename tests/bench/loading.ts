import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { openTable } from "../support/table.ts";
import { report } from "./measure.ts";

test("JavaScript loaded at start", async () => {
  const table = await openTable({ world: "demo", tracksImports: false });
  // A world in play has cards in its log, and those are drawn at start.
  await table.referee.evaluate(async () => {
    await game.actors.find(({ type }) => type === "character").rollSave("death");
  });
  const fetched = [];
  table.referee.on("response", (response) => {
    if (/systems\/boreal\/.*\.m?js\b/.test(response.url())) fetched.push(response.body());
  });
  await table.reload();
  const files = await Promise.all(fetched);
  const size = files.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  report(
    "JavaScript loaded at start, gzipped",
    `${size.toFixed(1)} kB in ${files.length} files`,
    "80 kB",
    size > 0 && size <= 80,
  );
});
