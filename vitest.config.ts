import { defineConfig } from "vitest/config";

const suites = (...folders: string[]) => folders.map((folder) => `tests/${folder}/**/*.test.ts`);

// The timeouts only catch hangs, so they leave room for a slow, busy machine.
const patience = (milliseconds: number) => ({ testTimeout: milliseconds, hookTimeout: milliseconds });

/** The files of one worker share a browser. */
const inBrowser = { isolate: false, setupFiles: "tests/support/tidy.ts" };

export default defineConfig({
  test: {
    // A browser test spends much of its time waiting, so it needs no spare core.
    maxWorkers: "100%",
    projects: [
      { test: { name: "bench", include: ["tests/bench/!(measure).ts"], ...inBrowser, ...patience(900_000) } },
      { test: { name: "screenshots", include: ["tests/screenshots/*.ts"], ...inBrowser, ...patience(300_000) } },
      // Files share their worker's modules, so that the packs are read once.
      { test: { name: "unit", include: suites("rules", "tools", "packs"), isolate: false, ...patience(60_000) } },
      {
        test: {
          name: "browser",
          include: suites("sandbox", "flows"),
          ...inBrowser,
          ...patience(120_000),
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
