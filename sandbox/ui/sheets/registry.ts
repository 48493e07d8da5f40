import { unimplemented } from "../../common/strict.ts";
import { asText } from "../../common/utils.ts";
import type { Document } from "../host.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { ActiveEffectConfig } from "./effect-sheet.ts";
import { JournalReader, TableReader } from "./readers.ts";

type SheetClass = typeof DocumentSheetV2;

interface SheetConfig {
  types?: string[];
  makeDefault?: boolean;
}

const registered: (SheetConfig & { documentName: string; sheet: SheetClass })[] = [];

export function registerSheet(
  { documentName }: { documentName: string },
  _scope: string,
  sheet: SheetClass,
  config: SheetConfig = {},
): void {
  if (!(sheet.prototype instanceof DocumentSheetV2)) {
    throw new Error(`${sheet.name} cannot be a sheet: it does not extend DocumentSheetV2.`);
  }
  registered.push({ ...config, documentName, sheet });
}

export function sheetClassFor({ documentName, _source }: Document): SheetClass {
  const type = asText(_source.type);
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  const choice = fitting.findLast((entry) => entry.makeDefault) ?? fitting.at(-1);
  if (choice) return choice.sheet;
  if (documentName === "ActiveEffect") return ActiveEffectConfig;
  if (documentName === "RollTable") return TableReader;
  if (documentName === "JournalEntry" || documentName === "JournalEntryPage") return JournalReader;
  return unimplemented(`a sheet for the ${documentName} type "${type}"; none is registered`);
}
