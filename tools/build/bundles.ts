import path from "node:path";
import type { InlineConfig } from "vite";
import { Failure, messageOf } from "../failure.ts";
import { root } from "../paths.ts";

/** For older ones Vite rewrites `light-dark()` into variables that Foundry's style sheets never set. */
const BROWSERS = ["chrome123", "firefox127", "safari17.5"];

async function bundle(what: string, outDir: string, config: InlineConfig): Promise<void> {
  // Loaded on demand, so that a build with nothing to bundle starts quickly.
  const vite = await import("vite");
  const common: InlineConfig = {
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { outDir, emptyOutDir: false, target: "es2023", cssTarget: BROWSERS, reportCompressedSize: false },
  };
  await vite.build(vite.mergeConfig(common, config)).catch((error: unknown) => {
    throw new Failure(`Could not bundle ${what}: ${messageOf(error)}`);
  });
}

/** Not Vite's library mode, which leaves white space in and inlines the fonts. */
export const bundleSystem = (outDir: string) =>
  bundle("the system", outDir, {
    base: "./",
    build: {
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: path.join(root, "src", "main.ts"),
        // Lazy chunks must not import the entry: if Foundry loads it with a query string, it would run twice.
        preserveEntrySignatures: "strict",
        output: {
          // Foundry stores class names with rolls and sheet choices.
          keepNames: true,
          // One file for all that loads at start compresses far better than dozens.
          codeSplitting: {
            groups: [
              { name: "core", tags: ["$initial"], test: (id) => !id.endsWith("main.ts") },
              // The first sheet to open brings all that its buttons need, in one request.
              { name: "play", test: /apps[\\/]sheets[\\/](content|character|monster)\.ts$/ },
            ],
          },
          entryFileNames: "boreal.mjs",
          chunkFileNames: "[name]-[hash].mjs",
          assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "boreal.css" : "fonts/[name][extname]"),
        },
      },
    },
  });

/** Unminified, so that the stack trace of a failed test can be read. */
export const bundleSandboxClient = (outDir: string) =>
  bundle("the sandbox", outDir, {
    root: path.join(root, "sandbox"),
    build: {
      minify: false,
      chunkSizeWarningLimit: Infinity,
      license: { fileName: "licences.md" },
      rolldownOptions: { output: { keepNames: true } },
    },
  });

export const bundleCommand = (outDir: string) =>
  bundle("the boreal command", outDir, {
    ssr: { noExternal: true },
    build: {
      ssr: path.join(root, "tools", "cli", "main.ts"),
      target: "node20",
      license: { fileName: "licences.md" },
      rolldownOptions: {
        // classic-level is native code; the other two are accelerators that ws does without.
        external: ["classic-level", "bufferutil", "utf-8-validate"],
        output: { entryFileNames: "boreal.mjs", codeSplitting: false },
      },
    },
  });
