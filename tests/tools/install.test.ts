import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findSystemsFolder } from "../../tools/cli/data-folder.ts";
import { installSystem } from "../../tools/cli/install.ts";
import { applicationDataFolder } from "../../tools/cli/user-folders.ts";
import { listFiles, writeFile } from "../../tools/files.ts";
import { scratch } from "./scratch.ts";

const BOREAL = { id: "boreal" };
const built = () => scratch({ "system.json": BOREAL, "boreal.mjs": "new" });

function scratchHome(files) {
  const home = scratch(files);
  vi.spyOn(os, "homedir").mockReturnValue(home);
  for (const name of ["XDG_DATA_HOME", "LOCALAPPDATA"]) vi.stubEnv(name, "");
  return home;
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe("finding the data folder", () => {
  test.each(["~/My Foundry", "~/My Foundry/", '"~/My Foundry/Data"', "'~/My Foundry/Data/systems/' "])(
    "%s",
    (typed) => {
      const home = scratchHome({ "My Foundry/Data/systems/README.txt": "" });
      expect(findSystemsFolder(typed)).toBe(path.join(home, "My Foundry/Data/systems"));
    },
  );

  test("by default it is the usual one, unless Foundry's options have moved it", () => {
    const home = scratchHome({ "moved/Data/README.txt": "" });
    const usual = path.join(applicationDataFolder(), "FoundryVTT");
    writeFile(path.join(usual, "Data/README.txt"), "");
    expect(findSystemsFolder(undefined)).toBe(path.join(usual, "Data/systems"));
    writeFile(path.join(usual, "Config/options.json"), JSON.stringify({ dataPath: path.join(home, "moved") }));
    expect(findSystemsFolder(undefined)).toBe(path.join(home, "moved/Data/systems"));
  });

  test.each([
    ["~/missing", "There is no folder at"],
    ["~/photos", "is not a Foundry data folder"],
    ["", "--data is empty"],
    [undefined, "There is no folder at"],
  ])("%j is refused", (typed, message) => {
    scratchHome({ "photos/cat.png": "" });
    expect(() => findSystemsFolder(typed)).toThrow(message);
  });
});

describe("installing", () => {
  test("makes the systems folder if Foundry has not", async () => {
    const data = scratch();
    await installSystem(built(), path.join(data, "systems"));
    expect(listFiles(data)).toEqual(["systems/boreal/boreal.mjs", "systems/boreal/system.json"]);
  });

  test("replaces its own folder whole, and nothing else", async () => {
    const systems = scratch({ "boreal/system.json": BOREAL, "boreal/stale.mjs": "", "other/system.json": {} });
    const linked = scratch({ "map.png": "" });
    fs.symlinkSync(linked, path.join(systems, "boreal/maps"), "junction");
    await installSystem(built(), systems);
    expect(fs.readdirSync(systems)).toEqual(["boreal", "other"]);
    expect(listFiles(systems)).toEqual(["boreal/boreal.mjs", "boreal/system.json", "other/system.json"]);
    expect(listFiles(linked)).toEqual(["map.png"]);
  });

  test.each([
    [{ "boreal/system.json": { id: "other" } }, "something other than Boreal"],
    [{ "boreal/notes.txt": "" }, "something other than Boreal"],
    [{ "boreal/package.json": {}, "boreal/system.json": BOREAL }, "a source checkout"],
    [{ boreal: "" }, "is not a folder"],
  ])("leaves %j alone", async (files, message) => {
    const systems = scratch(files);
    await expect(installSystem(built(), systems)).rejects.toThrow(message);
    expect(listFiles(systems)).toEqual(Object.keys(files));
  });

  test("leaves a link and its target alone", async () => {
    const systems = scratch();
    fs.symlinkSync(scratch({ "system.json": BOREAL }), path.join(systems, "boreal"), "junction");
    await expect(installSystem(built(), systems)).rejects.toThrow("is a link to");
    expect(listFiles(systems)).toEqual(["boreal/system.json"]);
  });

  test("refuses while a pack is open, and works once it is closed", async () => {
    const systems = scratch({ "boreal/system.json": BOREAL, "boreal/boreal.mjs": "old" });
    const module = () => fs.readFileSync(path.join(systems, "boreal/boreal.mjs"), "utf8");
    const pack = new ClassicLevel(path.join(systems, "boreal/packs/bestiary"));
    await pack.open();
    await expect(installSystem(built(), systems)).rejects.toThrow(/"bestiary".*locked by a running Foundry/);
    expect(module()).toBe("old");
    await pack.close();
    await installSystem(built(), systems);
    expect(module()).toBe("new");
  });

  test("puts the old system back if the swap fails", async () => {
    const systems = scratch({ "boreal/system.json": BOREAL, "boreal/old.mjs": "" });
    const rename = fs.renameSync;
    vi.spyOn(fs, "renameSync")
      .mockImplementationOnce(rename)
      .mockImplementationOnce(() => {
        throw new Error("the disk is gone");
      });
    await expect(installSystem(built(), systems)).rejects.toThrow(/Could not install into .*the disk is gone/);
    expect(fs.readdirSync(systems)).toEqual(["boreal"]);
    expect(listFiles(systems)).toEqual(["boreal/old.mjs", "boreal/system.json"]);
  });
});
