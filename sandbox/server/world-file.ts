import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { messageOf } from "../common/problems.ts";
import { isData, isList, type Data } from "../common/utils.ts";

const SAVE_DELAY = 200;

/** The demo world on disk. */
export class WorldFile {
  readonly #file: string;
  #unsaved: Data | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#file = path.join(folder, "demo-world.json");
  }

  read(): Data | undefined {
    if (!existsSync(this.#file)) return undefined;
    try {
      const world: unknown = JSON.parse(readFileSync(this.#file, "utf8"));
      if (isData(world) && isList(world.users)) return world;
      throw new Error("it holds no world");
    } catch (error) {
      throw new Error(`Could not read ${this.#file} (${messageOf(error)}). Delete it to start a new demo world.`, {
        cause: error,
      });
    }
  }

  saveSoon(world: Data): void {
    this.#unsaved = world;
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY);
  }

  /** Written beside the file and renamed over it, so that an interruption leaves the old world whole. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved) return;
    try {
      mkdirSync(path.dirname(this.#file), { recursive: true });
      writeFileSync(`${this.#file}.new`, JSON.stringify(this.#unsaved));
      renameSync(`${this.#file}.new`, this.#file);
      this.#unsaved = undefined;
    } catch (error) {
      console.error(`Could not save the demo world: ${messageOf(error)}`);
    }
  }
}
