import path from "node:path";

/** The layout of a build, which is also the layout of the installed npm package. */
export function outputsUnder(folder: string) {
  return {
    dist: path.join(folder, "dist"),
    release: path.join(folder, "release"),
    zip: path.join(folder, "release", "boreal.zip"),
    lib: path.join(folder, "lib"),
    client: path.join(folder, "lib", "sandbox"),
  };
}

export type Outputs = ReturnType<typeof outputsUnder>;
