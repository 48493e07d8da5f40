import type { TypeDataModel } from "../common/data-model.ts";
import { isDocumentName } from "../common/hierarchy.ts";
import { strict, unimplemented } from "../common/strict.ts";
import type { Data } from "../common/utils.ts";
import type { Roll } from "./dice/roll.ts";
import type { ActiveEffect } from "./documents/active-effect.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { Combatant } from "./documents/combatant.ts";
import type { Document } from "./documents/document.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import type { RollTable, TableResult } from "./documents/roll-table.ts";
import type { Scene } from "./documents/scene.ts";
import type { Setting } from "./documents/setting.ts";
import type { TokenDocument } from "./documents/token.ts";
import type { User } from "./documents/user.ts";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

class DocumentConfig<Class> {
  /** Set by `installGlobals`: importing the classes here would make every document module circular. */
  documentClass!: Class;
  dataModels: Record<string, typeof TypeDataModel> = {};
  typeLabels: Record<string, string> = {};
  typeIcons: Record<string, string> = {};
}

class ActorConfig extends DocumentConfig<typeof Actor> {
  trackableAttributes: Record<string, { bar: string[]; value: string[] }> = {};
}

class EffectConfig extends DocumentConfig<typeof ActiveEffect> {
  legacyTransferral = false;
}

class CombatConfig extends DocumentConfig<typeof Combat> {
  initiative: { formula: string | null; decimals: number } = { formula: null, decimals: 2 };
}

const statusEffects: StatusEffect[] = [
  { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
  { id: "unconscious", name: "Unconscious", img: "icons/svg/unconscious.svg" },
  { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
  { id: "invisible", name: "Invisible", img: "icons/svg/invisible.svg" },
];
const specialStatusEffects: Record<string, string> = { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" };
const queries: Record<string, (data: unknown, options: Data) => unknown> = {};
const enrichers: Enricher[] = [];
const rolls: (typeof Roll)[] = [];
const ui: Data = { combat: null };

export const CONFIG = strict("CONFIG", {
  ActiveEffect: strict("CONFIG.ActiveEffect", new EffectConfig()),
  Actor: strict("CONFIG.Actor", new ActorConfig()),
  ChatMessage: strict("CONFIG.ChatMessage", new DocumentConfig<typeof ChatMessage>()),
  Combat: strict("CONFIG.Combat", new CombatConfig()),
  Combatant: strict("CONFIG.Combatant", new DocumentConfig<typeof Combatant>()),
  Folder: strict("CONFIG.Folder", new DocumentConfig<typeof Folder>()),
  Item: strict("CONFIG.Item", new DocumentConfig<typeof Item>()),
  JournalEntry: strict("CONFIG.JournalEntry", new DocumentConfig<typeof JournalEntry>()),
  JournalEntryPage: strict("CONFIG.JournalEntryPage", new DocumentConfig<typeof JournalEntryPage>()),
  Macro: strict("CONFIG.Macro", new DocumentConfig<typeof Macro>()),
  RollTable: strict("CONFIG.RollTable", new DocumentConfig<typeof RollTable>()),
  Scene: strict("CONFIG.Scene", new DocumentConfig<typeof Scene>()),
  Setting: strict("CONFIG.Setting", new DocumentConfig<typeof Setting>()),
  TableResult: strict("CONFIG.TableResult", new DocumentConfig<typeof TableResult>()),
  Token: strict("CONFIG.Token", new DocumentConfig<typeof TokenDocument>()),
  User: strict("CONFIG.User", new DocumentConfig<typeof User>()),
  Dice: strict("CONFIG.Dice", { rolls, randomUniform: (): number => Math.random() }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  ui: strict("CONFIG.ui", ui),
  queries,
  specialStatusEffects,
  statusEffects,
});

export function getDocumentClass(name: string): typeof Document {
  return isDocumentName(name) ? CONFIG[name].documentClass : unimplemented(`${name} documents`);
}
