import { faultText, t } from "../i18n/text.ts";
import { FormulaError } from "../rules/core/formula.ts";

/** Something that the user asked for cannot be done, and this is why. Nothing has changed. */
export class Refusal extends Error {
  constructor(key: string, data?: Record<string, string | number>) {
    super(t(`refusal.${key}`, data));
  }
}

/** Notifications are HTML, and names are whatever people typed. */
export function warn(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
}

export function inform(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text));
}

/** Runs what a click asked for, and tells the user if it is refused. */
export async function attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) warn(error.message);
    else if (error instanceof FormulaError) warn(faultText(error));
    else throw error;
    return undefined;
  }
}

export function requireOwner(document: Actor.Implementation | Item.Implementation): void {
  if (!document.isOwner) throw new Refusal("notOwner", { name: document.name });
  if (document.pack && game.packs.get(document.pack)?.locked) throw new Refusal("locked", { name: document.name });
}

/** `key` names a refusal that says more than the usual one. */
export function requireReferee(key = "refereeOnly"): void {
  if (!game.user.isGM) throw new Refusal(key);
}
