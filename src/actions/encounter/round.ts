/** Moves a fight through its rounds. A step costs one write, however many take part. */
import { updatePaths } from "../../compat.ts";
import { t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { DECLARING, ENDING } from "../../rules/encounter/declaration.ts";
import { bandOf, type Step } from "../../rules/encounter/order.ts";
import { isOn } from "../../settings.ts";
import { plainLine, secretLine } from "../post.ts";
import { inTurn } from "../queue.ts";
import { requireReferee } from "../refusal.ts";
import { Notice } from "./cards.ts";
import { Roster, type Side } from "./roster.ts";
import { inDexOrder, recordOf, roundIn, type Fight, type RoundRecord } from "./state.ts";

/** A second click must see where the first one left the round. */
export function asReferee<Result>(fight: Fight, work: () => Promise<Result>): Promise<Result> {
  requireReferee("refereeRunsFight");
  return inTurn(fight.uuid, work);
}

/** Core's turn marker goes to whoever acts first in the step, unless that would give away a hidden one. */
function turnIn(roster: Roster): number | null {
  const first = roster.current && roster.actorsIn(roster.current).find(({ hidden }) => !hidden);
  return first ? roster.fight.turns.indexOf(first.fighter) : null;
}

export async function placeMarker(fight: Fight): Promise<void> {
  if (inDexOrder(fight)) return;
  const turn = turnIn(new Roster(fight));
  if (turn !== fight.turn) await updatePaths(fight, { turn });
}

async function save(fight: Fight, changes: Partial<RoundRecord>): Promise<void> {
  const turn = turnIn(new Roster(fight, changes));
  await updatePaths(fight, { turn, [`flags.boreal.rounds.${roundIn(fight)}`]: changes });
  // New dice reorder the combatants, which `turn` counts along.
  if (changes.rolls) await placeMarker(fight);
}

const liveSteps = (roster: Roster): Step[] => roster.steps.filter((step) => roster.actorsIn(step).length > 0);

function arrivalAt(roster: Roster, at: number): Partial<RoundRecord> {
  if (bandOf(at) === bandOf(roster.record.at)) return { at };
  const together = roster.steps.filter((step) => bandOf(step.at) === bandOf(at));
  const isExchange = new Set(together.flatMap(({ sides }) => sides)).size > 1;
  return { at, upright: isExchange ? together.flatMap((step) => roster.actorsIn(step).map(({ id }) => id)) : [] };
}

/** Fixes the declarations, and goes to the first step. */
function opening(fight: Fight, rolls: RoundRecord["rolls"]): Partial<RoundRecord> {
  const roster = new Roster(fight, { rolls, at: DECLARING });
  const commitments = [...roster.members.values()].map(({ id, declaration, delay, ready }) => ({
    id,
    declaration,
    delay,
    ready,
  }));
  return { rolls, commitments, ...arrivalAt(roster, liveSteps(roster)[0]?.at ?? ENDING) };
}

/** The sides that have somebody to act, and no die yet. */
export const awaitingDice = ({ sides }: Roster): Side[] =>
  sides.filter(({ roll, members }) => roll === null && members.some(({ able, surprised }) => able && !surprised));

async function setRolls(fight: Fight, values: ReadonlyMap<string, number>): Promise<void> {
  const before = recordOf(fight);
  const kept = before.rolls.filter(({ side }) => !values.has(side));
  const rolls = [...kept, ...[...values].map(([side, value]) => ({ side, value }))];
  // A changed die changes the order, so the steps start again. A newcomer's first die does not.
  const opens =
    before.at === DECLARING
      ? fight.started && awaitingDice(new Roster(fight, { rolls })).length === 0
      : kept.length < before.rolls.length;
  await save(fight, opens ? opening(fight, rolls) : { rolls });
}

async function roll(fight: Fight, sides: readonly Side[]): Promise<void> {
  const notice = new Notice();
  const values = new Map<string, number>();
  for (const { key, hidden } of sides) values.set(key, await notice.roll(`initiative.${key}`, "1d6", hidden));
  await setRolls(fight, values);
  if (sides.length === 0) return;
  const known = new Roster(fight).sides.filter((side) => side.roll !== null && !side.hidden);
  const isTied = new Set(known.map((side) => side.roll)).size < known.length;
  const ranked = sides.toSorted((a, b) => (values.get(b.key) ?? 0) - (values.get(a.key) ?? 0));
  await notice.post({
    title: t("encounter.initiative.title", { round: roundIn(fight) }),
    img: iconPath("rolling-dices"),
    lines: [
      ...ranked.map(({ key, name, hidden }) =>
        secretLine(t("encounter.initiative.rolled", { name, roll: values.get(key) ?? 0 }), hidden),
      ),
      ...(isTied ? [plainLine(t(`encounter.initiative.${isOn("tiesByDexterity") ? "byDexterity" : "together"}`))] : []),
    ],
  });
}

/** Rolls, or rolls again, for these sides alone. */
export function rollSides(fight: Fight, keys: readonly string[]): Promise<void> {
  const wanted = new Set(keys);
  return asReferee(fight, () =>
    roll(
      fight,
      new Roster(fight).sides.filter(({ key }) => wanted.has(key)),
    ),
  );
}

/** Rolls for the sides that have no die yet. */
export function rollMissing(fight: Fight, except?: string): Promise<void> {
  return asReferee(fight, () =>
    roll(
      fight,
      awaitingDice(new Roster(fight)).filter(({ key }) => key !== except),
    ),
  );
}

/** For a die rolled on the table. */
export const setRoll = (fight: Fight, side: string, value: number): Promise<void> =>
  asReferee(fight, () => setRolls(fight, new Map([[side, value]])));

const REOPENED = { at: DECLARING, commitments: [], upright: [] };

export const clearRolls = (fight: Fight): Promise<void> =>
  asReferee(fight, () => save(fight, { ...REOPENED, rolls: [] }));

/** Dice rolled before the fight began still count. */
export async function afterStart(fight: Fight): Promise<void> {
  if (recordOf(fight).rolls.length > 0) await setRolls(fight, new Map());
  await placeMarker(fight);
}

export function stepForward(fight: Fight): Promise<unknown> {
  return asReferee(fight, async () => {
    if (!fight.started) return fight.startCombat();
    const roster = new Roster(fight);
    const { at } = roster.record;
    if (at === DECLARING) return roll(fight, awaitingDice(roster));
    if (at >= ENDING) return fight.nextRound();
    return save(fight, arrivalAt(roster, liveSteps(roster).find((step) => step.at > at)?.at ?? ENDING));
  });
}

/** Dice stay as they fell, so going forward again loses nothing. */
export function stepBack(fight: Fight): Promise<unknown> {
  return asReferee(fight, async () => {
    const roster = new Roster(fight);
    const { at } = roster.record;
    if (at === DECLARING) return fight.started ? fight.previousRound() : null;
    const earlier = liveSteps(roster).findLast((step) => step.at < at);
    return save(fight, earlier ? arrivalAt(roster, earlier.at) : REOPENED);
  });
}
