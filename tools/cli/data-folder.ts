import path from "node:path";
import { Failure } from "../failure.ts";
import { isFolder, readJsonKey } from "../files.ts";
import { applicationDataFolder, resolveTypedPath } from "./user-folders.ts";

const ADVICE = 'Give --data the "User Data Path" from Foundry\'s configuration screen: the folder that holds Data.';

/** Foundry's usual user-data folder, or the place that its options file says the data has moved to. */
function usualFolder(): string {
  const usual = path.join(applicationDataFolder(), "FoundryVTT");
  const moved = readJsonKey(path.join(usual, "Config", "options.json"), "dataPath");
  return typeof moved === "string" && path.isAbsolute(moved) && isFolder(moved) ? moved : usual;
}

/** Finds `Data/systems` from the user-data folder, its `Data` folder or `Data/systems` itself. */
export function findSystemsFolder(typed: string | undefined): string {
  if (typed?.trim() === "") throw new Failure(`--data is empty. ${ADVICE}`);
  const folder = typed === undefined ? usualFolder() : resolveTypedPath(typed);
  if (!isFolder(folder)) throw new Failure(`There is no folder at ${folder}. ${ADVICE}`);

  const candidates = [path.join(folder, "Data"), folder];
  if (path.basename(folder) === "systems") candidates.push(path.dirname(folder));
  const data = candidates.find((candidate) => path.basename(candidate) === "Data" && isFolder(candidate));
  if (!data) throw new Failure(`${folder} is not a Foundry data folder. ${ADVICE}`);
  return path.join(data, "systems");
}
