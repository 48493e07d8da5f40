import { DataModel } from "../common/data-model.ts";
import { DataField } from "../common/fields.ts";
import { isModelClass } from "../common/headless.ts";
import { Hooks } from "../common/hooks.ts";
import { storedSetting } from "../common/operations.ts";
import { describeProblem, report } from "../common/problems.ts";
import { release } from "../common/release.ts";
import { strictInstances } from "../common/strict.ts";
import { asData, asText, deepClone, type Data } from "../common/utils.ts";
import { CONFIG } from "./config.ts";
import { game, session } from "./game.ts";

export interface SettingOptions {
  scope: "world" | "user" | "client";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export interface MenuOptions {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options: Data): unknown };
}

interface Named {
  id: string;
  namespace: string;
  key: string;
}

export type SettingConfig = SettingOptions & Named;

function cast({ type, id }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) {
    const place = { path: id, source: {} };
    const cleaned = type.clean(value, place);
    const [fault] = type.faults(cleaned, place);
    if (fault) throw new Error(describeProblem(fault));
    return cleaned;
  }
  if (value === null || value === undefined) return null;
  if (isModelClass(type)) return new type(value instanceof DataModel ? value : asData(value));
  const primitive = [String, Number, Boolean].find((known) => known === type);
  return primitive ? primitive(value) : value;
}

export class Settings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuOptions & Named>();

  register(namespace: string, key: string, options: SettingOptions): void {
    const id = `${namespace}.${key}`;
    if (!["world", "user", "client"].includes(options.scope)) throw new Error(`The setting ${id} must state its scope`);
    this.settings.set(id, { ...options, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    const id = `${namespace}.${key}`;
    if (typeof options.type !== "function") throw new Error(`The menu ${id} needs an application class as its type`);
    this.menus.set(id, { ...options, id, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    if (namespace === "core" && key === "rollMode" && release.generation >= 14) {
      report("deprecation", "The core.rollMode setting is deprecated in generation 14: use core.messageMode");
    }
    const config = this.#config(namespace, key);
    const json = config.scope === "client" ? localStorage.getItem(storageKey(config)) : asText(stored(config)?.value);
    const value = cast(config, json ? JSON.parse(json) : deepClone(config.default));
    return config.type instanceof DataField ? config.type.initialize(value, this) : value;
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const config = this.#config(namespace, key);
    const value = JSON.stringify(cast(config, given));
    if (config.scope === "client") {
      const changed = localStorage.getItem(storageKey(config)) !== value;
      localStorage.setItem(storageKey(config), value);
      if (changed) {
        this._onChange(config.id);
        Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), {});
      }
    } else {
      if (!game.ready && !session.seeding) throw new Error(`The setting ${config.id} cannot be set before "ready"`);
      const { documentClass } = CONFIG.Setting;
      const _id = stored(config)?._id;
      if (_id) await documentClass.updateDocuments([{ _id, value }]);
      else await documentClass.create({ key: config.id, value, user: ownerOf(config) });
    }
    return this.get(namespace, key);
  }

  _onChange(id: string): void {
    const config = this.settings.get(id);
    config?.onChange?.(this.get(config.namespace, config.key));
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`${namespace}.${key} is not a registered setting`);
    return config;
  }
}

const ownerOf = ({ scope }: SettingConfig): string | null => (scope === "user" ? game.userId : null);
const stored = (config: SettingConfig): Data | undefined => storedSetting(session.stored, config.id, ownerOf(config));

/** Tabs of one browser stand for different people's machines, so each user has a storage of their own. */
const storageKey = ({ id }: SettingConfig): string => [game.world.id, release.generation, game.userId, id].join("/");

export class GameTime {
  #last = 0;

  constructor() {
    const onChange = (): void => {
      const delta = this.worldTime - this.#last;
      this.#last = this.worldTime;
      Hooks.callAll("updateWorldTime", this.worldTime, delta, {});
    };
    game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
    this.#last = this.worldTime;
  }

  get worldTime(): number {
    return Number(game.settings.get("core", "time"));
  }

  async advance(seconds: number): Promise<number> {
    await game.settings.set("core", "time", this.worldTime + seconds);
    return this.worldTime;
  }
}

strictInstances("game.settings", Settings);
strictInstances("game.time", GameTime);
