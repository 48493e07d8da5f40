import { readFileSync } from "node:fs";
import path from "node:path";
import { failOn } from "../failure.ts";
import { listFiles } from "../files.ts";
import { iconFault, iconsInCode, type IconUse } from "../icons.ts";

export const FOLDERS_NAMING_ICONS = ["src", "templates", "system.json"];

/** Every icon that the code, templates and manifest name. Fails on one that does not exist. */
export function findCodeIcons(root: string): IconUse[] {
  const uses = FOLDERS_NAMING_ICONS.flatMap((folder) => listFiles(root, folder)).flatMap((file) =>
    iconsInCode(file, readFileSync(path.join(root, file), "utf8")).map((use) => ({ ...use, file })),
  );
  const faults = uses.flatMap(({ file, name }) => {
    const fault = iconFault(name);
    return fault ? [`${file}: ${fault}`] : [];
  });
  failOn("The code names icons that do not exist:", faults);
  return uses;
}
