import { parseArgs, type ParseArgsConfig } from "node:util";
import { Failure, messageOf } from "../failure.ts";

export function parseFlags<Options extends ParseArgsConfig["options"]>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new Failure(`${messageOf(error)}\nUse --help to list the options.`);
  }
}
