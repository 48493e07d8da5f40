import { createHash } from "node:crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Worlds refer to pack entries by these ids, so this function must never change. */
export function idFor(...slugs: string[]): string {
  const digest = createHash("sha256").update(slugs.join("/")).digest();
  return Array.from(digest.subarray(0, 16), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}
