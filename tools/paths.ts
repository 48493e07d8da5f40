import path from "node:path";
import { fileURLToPath } from "node:url";
import { outputsUnder } from "./outputs.ts";

/** The top of the repository. */
export const root = fileURLToPath(new URL("..", import.meta.url));

/** Where this build goes. `BOREAL_OUT` moves it, so that several builds can run side by side. */
export const outputs = outputsUnder(path.resolve(root, process.env.BOREAL_OUT ?? "."));
