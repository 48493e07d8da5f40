/** The globals that a system sees. Reading any member that is not listed here throws. */
import { ForcedDeletion, ForcedReplacement } from "../common/changes.ts";
import { GENERATION_CONSTANTS, SHARED_CONSTANTS } from "../common/constants.ts";
import { DataModel, TypeDataModel } from "../common/data-model.ts";
import { fields } from "../common/headless.ts";
import { Hooks } from "../common/hooks.ts";
import { release } from "../common/release.ts";
import { strict } from "../common/strict.ts";
import { publicUtils } from "../common/utils.ts";
import { Collection } from "./collection.ts";
import { CONFIG, getDocumentClass } from "./config.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { Document } from "./documents/document.ts";
import { Folder } from "./documents/folder.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Macro } from "./documents/macro.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Scene } from "./documents/scene.ts";
import { Setting } from "./documents/setting.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { game } from "./game.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.ts";

const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

export function installGlobals(applications: object): void {
  for (const documentClass of Object.values(documents))
    Object.assign(CONFIG[documentClass.documentName], { documentClass });
  CONFIG.Dice.rolls.push(Roll);

  const lookups = { fromUuid, fromUuidSync, getDocumentClass };
  const operators = release.generation >= 14 && { operators: { ForcedDeletion, ForcedReplacement } };
  const CONST = strict("CONST", { ...SHARED_CONSTANTS, ...GENERATION_CONSTANTS[release.generation] });
  const foundry = strict("foundry", {
    abstract: strict("foundry.abstract", { DataModel, Document, TypeDataModel }),
    applications,
    CONST,
    data: strict("foundry.data", { fields, ...operators }),
    dice: strict("foundry.dice", { Roll }),
    documents: strict("foundry.documents", documents),
    utils: strict("foundry.utils", { ...publicUtils, ...lookups, Collection, parseUuid }),
  });
  Object.assign(globalThis, documents, lookups, { CONFIG, CONST, foundry, game, Hooks: strict("Hooks", Hooks), Roll });
  if (operators) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
}
