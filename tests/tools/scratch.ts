import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { writeFile } from "../../tools/files.ts";

/** A temporary folder holding the given files, removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(path.join(os.tmpdir(), "boreal-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [file, content] of Object.entries(files)) {
    writeFile(path.join(folder, file), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}
