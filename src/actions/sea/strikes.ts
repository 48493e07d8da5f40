/** Ballistas, catapults and rams. */
import type { Vessel } from "../../data/actor/vessel.ts";
import type { CardMessage } from "../../data/card.ts";
import { creatureOf } from "../../data/item/usage.ts";
import { counted, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { rollD20 } from "../../rules/action/blow.ts";
import { blowOf, partOf, rowOf, type Row } from "../../rules/action/card.ts";
import { adding, setting } from "../../rules/action/edits.ts";
import { rollTotal, rollWith } from "../../rules/action/request.ts";
import { hits, rangeTerms, toHit } from "../../rules/combat/attack.ts";
import { armourClass } from "../../rules/combat/defence.ts";
import { amountOf, combine, flat } from "../../rules/core/amount.ts";
import type { Reach } from "../../rules/core/creature.ts";
import { nonZero, term, total, type Term } from "../../rules/core/terms.ts";
import { SECONDS } from "../../rules/core/time.ts";
import {
  BALLISTA_BANDS,
  CATAPULT_REACH,
  RAM_DAMAGE,
  RAM_FA,
  SHOTS,
  roughSeas,
  roundsPerShot,
  type Shot,
} from "../../rules/sea/naval.ts";
import { isOn } from "../../settings.ts";
import { targetOf, type Figure } from "../gather.ts";
import { plainLine, warningLine, type Draft, type Line } from "../post.ts";
import { Refusal } from "../refusal.ts";
import {
  checkBlow,
  draftFor,
  forRounds,
  holedLines,
  hullDamage,
  rowOn,
  sinkingLines,
  targetsOf,
  theTargetOf,
} from "./log.ts";

interface Strike {
  shot: Shot;
  reach: Reach;
  fa: number;
  bonuses: Term[];
  damage: Term[];
}

/** One d20 serves for every target. */
async function strike(draft: Draft, targets: readonly Figure[], { shot, reach, fa, damage, ...given }: Strike) {
  const bonuses = nonZero(given.bonuses);
  const natural = await rollD20(draft.tray, "attack", bonuses);
  const attack = { natural, bonuses, fa, ac: null, automatic: false };
  const result: { rows: Row[]; lines: Line[]; hit: boolean } = {
    rows: targets.length > 0 ? [] : [rowOf({ blows: [blowOf({ attack })] })],
    lines: [],
    hit: false,
  };
  for (const target of targets) {
    const kind = target.actor.isType("vessel") ? "hull" : "flesh";
    const ac = total(armourClass(creatureOf(target.actor), reach));
    const hit = hits(natural, total(bonuses), toHit(fa, ac), isOn("naturalsDecide"));
    // A miss rolls its damage unseen, in case the referee overrules it.
    const roll = await rollWith(
      draft.tray,
      `${kind} ${hit}`,
      combine(amountOf(shot[kind]), "+", flat(total(damage))),
      !hit,
    );
    const harm = {
      primary: true,
      roll: roll.index,
      flat: roll.index === null ? roll.total : 0,
      terms: nonZero(damage),
    };
    const burns = shot.burns?.[kind];
    const parts = [
      kind === "hull"
        ? hullDamage(harm)
        : partOf("damage", { ...harm, tags: burns ? ["fire"] : [reach, "blow", "innate", "mundane", "ordinary"] }),
      ...(burns
        ? [forRounds(t("sea.burning"), burns.rounds, { tick: burns.tick, element: "fire", cumulative: true })]
        : []),
    ];
    result.rows.push(
      rowOn(target, {
        blows: [blowOf({ hostile: true, stop: hit ? null : "miss", attack: { ...attack, ac }, parts })],
      }),
    );
    if (hit) result.lines.push(...(await sinkingLines(draft, target, roll.total)));
    result.hit ||= hit;
  }
  return result;
}

function rangeAdvice(kind: string, yards: number | null): Line[] {
  const { least, most } = kind === "catapult" ? CATAPULT_REACH : { least: 0, most: Math.max(...BALLISTA_BANDS) };
  return yards === null || (yards >= least && yards <= most)
    ? []
    : [warningLine(t("sea.outOfReach", { yards: Math.round(yards), least, most }))];
}

/** A catapult throws a stone unless it is given `pitch`. */
export async function shoot(vessel: Vessel, id: string, pitch = false): Promise<CardMessage> {
  const draft = draftFor(vessel);
  const { system } = vessel;
  const engine = system.engines[id];
  if (!engine) throw new Refusal("noSuchAction", { name: vessel.name });
  const name = t(`sea.engine.${engine.kind}`);
  const rounds = roundsPerShot(engine.kind, engine.crew);
  if (rounds === null) throw new Refusal("engineCrew", { name });
  const isBallista = engine.kind === "ballista";
  const burns = pitch && !isBallista;
  const targets = targetsOf(vessel).slice(0, isBallista ? 1 : undefined);
  const feet = targets[0] ? targetOf(targets[0], draft.user).feet : null;
  const mastery = term("mastery", engine.mastered ? 1 : 0);
  const { rows, lines, hit } = await strike(draft, targets, {
    shot: isBallista ? SHOTS.bolt : burns ? SHOTS.pitch : SHOTS.stone,
    reach: "missile",
    fa: engine.fa,
    bonuses: [
      term("situation", engine.bonus),
      mastery,
      term("roughSeas", roughSeas(system.voyage.wind)),
      ...(isBallista ? rangeTerms({ bands: BALLISTA_BANDS, pointBlank: 0 }, feet, true) : []),
    ],
    damage: [mastery],
  });
  const now = game.time.worldTime;
  const wait = Math.ceil(((engine.readyAt ?? now) - now) / SECONDS.rounds);
  const catches =
    burns &&
    hit &&
    targets.some(({ actor }) => actor.isType("vessel") && actor.system.sails.round > 0) &&
    (await rollTotal(draft.tray, "sails", "1d6")) <= 2;
  const edits = [
    setting(`engines.${id}.readyAt`, Math.round(now + rounds * SECONDS.rounds)),
    ...(burns ? [adding("pitch", -1)] : []),
  ];
  return draft.post({
    title: burns ? t("card.titleMode", { name, mode: t("sea.pitch") }) : name,
    img: isBallista ? iconPath("ballista") : iconPath("catapult"),
    facts: [t("sea.rate", { rounds })],
    lines: [
      ...holedLines(vessel),
      ...(wait > 0 ? [warningLine(t("sea.reloading", { rounds: counted("time.rounds", wait) }))] : []),
      ...(burns && system.pitch === 0 ? [warningLine(t("sea.noPitch"))] : []),
      ...rangeAdvice(engine.kind, feet === null ? null : feet / 3),
      ...(burns && hit ? [plainLine(t("sea.dousing"))] : []),
      ...(catches
        ? [plainLine(t("sea.sailsCatch", { rounds: await rollTotal(draft.tray, "sails burn", "1d4+1") }))]
        : []),
      ...lines,
    ],
    rows: [...rows, rowOn(draft.user, { name: "", edits })],
  });
}

async function ownDamage(draft: Draft, dice: string): Promise<{ row: Row; lines: Line[] }> {
  const roll = await rollTotal(draft.tray, "strain", "1d6");
  const harm = await rollWith(draft.tray, "own", amountOf(dice), roll > 2);
  const parts = [hullDamage({ roll: harm.index, flat: harm.index === null ? harm.total : 0 })];
  const row = rowOn(draft.user, { blows: [{ ...checkBlow("1d6", roll, [term("chance", 2)], "strained"), parts }] });
  return { row, lines: roll > 2 ? [] : await sinkingLines(draft, draft.user, harm.total) };
}

export async function ram(vessel: Vessel): Promise<CardMessage> {
  const draft = draftFor(vessel);
  const { ram: kind, voyage } = vessel.system;
  if (kind === "none") throw new Refusal("noSuchAction", { name: vessel.name });
  const bonuses = [term("roughSeas", roughSeas(voyage.wind))];
  const { rows, lines, hit } = await strike(draft, [theTargetOf(vessel)], {
    shot: RAM_DAMAGE[kind],
    reach: "melee",
    fa: RAM_FA,
    bonuses,
    damage: [],
  });
  const own = hit ? await ownDamage(draft, RAM_DAMAGE[kind].own) : null;
  const dragged = lines.length > 0 && (await rollTotal(draft.tray, "dragged", "1d6")) <= 3;
  return draft.post({
    title: t("sea.ram"),
    img: iconPath("trireme"),
    lines: [
      ...holedLines(vessel),
      ...lines,
      ...(own?.lines ?? []),
      ...(dragged ? [warningLine(t("sea.backwater"))] : []),
    ],
    rows: [...rows, ...(own ? [own.row] : [])],
  });
}
