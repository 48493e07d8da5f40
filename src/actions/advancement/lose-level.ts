/** Takes a level back, for a mistake or by energy drain. Its card can put everything back as it was. */
import type { Character } from "../../data/actor/character.ts";
import type { CardMessage } from "../../data/card.ts";
import { listed, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { blowOf, partOf } from "../../rules/action/card.ts";
import { drainLevel, loseLevel } from "../../rules/character/career/levels.ts";
import { emptyPurse } from "../../rules/character/money.ts";
import { figureOf } from "../gather.ts";
import { Draft, plainLine } from "../post.ts";
import { inTurn } from "../queue.ts";
import { Refusal, requireOwner } from "../refusal.ts";
import { ownRow } from "../rows.ts";
import { classOf, gainedFrom, hitPointsLine, progressOf } from "./levels.ts";
import { spellsOverSlots } from "./memory.ts";
import { forgetting, progressEdits } from "./step.ts";

function post(actor: Character, level: number, drained: boolean): Promise<CardMessage> {
  requireOwner(actor);
  if (level !== actor.system.level) throw new Refusal("staleLevel", { name: actor.name });
  if (level <= 1 && !drained) throw new Refusal("lowestLevel");
  const before = progressOf(actor);
  const after = (drained ? drainLevel : loseLevel)(classOf(actor).system, before);
  const lost = gainedFrom(actor, after.level + 1);
  const names = listed(lost.map(({ name }) => name));
  const hitPoints = after.hp.max - before.hp.max;
  const edits = [
    ...progressEdits(before, after, hitPointsLine([], hitPoints)),
    ...forgetting(spellsOverSlots(actor, after.level, lost)),
  ];
  const transfer = { coins: emptyPurse(), gains: [], losses: lost.map(({ id }) => id ?? "") };
  // A drain goes the way of any other, so that Restoration can give it back.
  const changes = drained ? { blows: [blowOf({ parts: [partOf("drain", { flat: 1 })] })] } : { edits, transfer };
  const total = level > 1 ? t("advance.total", { xp: after.xp }) : t("advance.dies");
  const lines = [names && t("advance.loses", { names }), total];
  const draft = new Draft(figureOf(actor));
  return draft.post({
    title: t(drained ? "advance.drainedOf" : "advance.tookBack", { level }),
    img: iconPath("broken-skull"),
    lines: lines.filter(Boolean).map(plainLine),
    rows: [ownRow(draft.user, { ...changes })],
  });
}

/** The reverse of `levelUp`. `level` is the one to be lost, so that two windows cannot both take it. */
export const levelDown = (actor: Character, level: number, drained: boolean): Promise<CardMessage> =>
  inTurn(`level ${actor.uuid}`, async () => post(actor, level, drained));
