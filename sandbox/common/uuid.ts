export interface ParsedUuid {
  uuid: string;
  /** The pack's id, as `system.pack`, for a compendium document. */
  pack: string | undefined;
  type: string;
  id: string;
  primaryType: string;
  primaryId: string;
  /** Alternating names and ids below the primary document. */
  embedded: string[];
}

export function splitUuid(uuid: string): ParsedUuid | null {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType, primaryId, ...embedded] = parts;
  const [type, id] = parts.slice(-2);
  if (!primaryType || !primaryId || !type || !id || parts.length % 2 !== 0) return null;
  return { uuid, pack, type, id, primaryType, primaryId, embedded };
}
