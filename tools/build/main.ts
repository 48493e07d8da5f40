import { runCommand } from "../failure.ts";
import { build } from "./build.ts";

await runCommand(build);
