/** How much of a rest or a march passes before something is met. The same button takes up the remainder. */
import type { Place } from "../../data/actor/party.ts";
import { t } from "../../i18n/text.ts";
import { adding, setting, type Edit } from "../../rules/action/edits.ts";
import { secondsDone } from "../../rules/campaign/upkeep.ts";
import { warningLine, type Line } from "../post.ts";
import type { Party } from "./members.ts";
import { rollChecks } from "./watch.ts";

export type Doing = "night" | "bed" | "march";

export interface Leg {
  /** Seconds that had passed before it, and that pass in it. */
  from: number;
  seconds: number;
  finishes: boolean;
  lines: Line[];
  /** For the party's own row. */
  edits: Edit[];
  /** Whispers the checks, once the leg's card is posted. */
  report(): Promise<unknown>;
}

export const doneOf = ({ system }: Party, doing: Doing): number => secondsDone(system.halt, doing, game.time.worldTime);

export async function legOf(party: Party, doing: Doing, whole: number, place: Place): Promise<Leg> {
  const { halt, watch } = party.system;
  const now = game.time.worldTime;
  const from = Math.min(doneOf(party, doing), whole);
  const end = now + whole - from;
  const checks = watch.halts ? await rollChecks(party, { before: now, now: end, place, untilMet: true }) : null;
  const seconds = (checks?.metAt ?? end) - now;
  const finishes = now + seconds === end;
  return {
    from,
    seconds,
    finishes,
    lines: finishes ? [] : [warningLine(t("party.halt.broken"))],
    edits: [
      adding("halt.done", (finishes ? 0 : from + seconds) - halt.done),
      ...(checks ? [adding("halt.at", now + seconds - halt.at, { min: null })] : []),
      ...(finishes || halt.doing === doing ? [] : [setting("halt.doing", doing)]),
    ],
    report: async () => checks?.report(),
  };
}
