/** One strike and all that comes of it: a shot that finds the wrong mark, a splash, a jam, a lost weapon. */
import { isShortRange } from "../combat/tactics/circumstances.ts";
import { sizeOf, type Field } from "../combat/tactics/clash.ts";
import { jams, sequelsOf, tollsOf, type Sequel } from "../combat/tactics/sequels.ts";
import { AttackRoll, clashOf } from "./attack-roll.ts";
import { blowOf, type Blow } from "./card.ts";
import { rollTotal, type Request, type Target } from "./request.ts";
import { resolveBlow } from "./resolver.ts";
import type { Strike } from "./targeting.ts";
import { checkPassed } from "./verdict.ts";

export interface Struck {
  target: Target | null;
  blow: Blow;
}

const STRAYS_UP_TO = 3;

const labelled = (label: string, blow: Blow): Blow => ({
  ...blow,
  label: [label, blow.label].filter(Boolean).join(" · "),
});

/** A Large creature counts as two. */
async function drawLots(request: Request, key: string, among: readonly Target[]): Promise<Target | undefined> {
  const lots = among.flatMap((one) => (sizeOf(one.creature) > 1 ? [one, one] : [one]));
  if (among.length < 2) return among[0];
  return lots[(await rollTotal(request, `${key}.lot`, `1d${lots.length}`)) - 1];
}

/** How far somebody is pushed, or a weapon flies. */
export async function distanceBlow(request: Request, { say }: Field, name: string, dice: string): Promise<Blow> {
  const rolled = await rollTotal(request, `${name}.feet`, dice);
  return blowOf({ table: { rolled, text: say(`distance.${name}`, { feet: rolled }) } });
}

async function follow(
  request: Request,
  strike: Strike,
  field: Field,
  sequel: Sequel,
  place: number,
): Promise<Struck[]> {
  const key = `${strike.key}.sequel${place}`;
  const target = sequel.onUser ? request.user : strike.target;
  const plain = { ...request, resistible: false, actions: [sequel.action] };
  const blow = await resolveBlow(plain, { action: sequel.action, target, key, actionKey: key }, false);
  const flies = sequel.feet && checkPassed(blow) ? [await distanceBlow(request, field, "weapon", sequel.feet)] : [];
  return [labelled(sequel.name && field.say(`name.${sequel.name}`), blow), ...flies].map((one) => ({
    target,
    blow: one,
  }));
}

async function sequels(request: Request, strike: Strike, { clash, held, result }: AttackRoll): Promise<Struck[]> {
  if (!result) return [];
  const needsStrength = held.has("disarm") && result.hit && !!clash.foe && !clash.foe.scores;
  const foeStrength = needsStrength
    ? await rollTotal(request, `${strike.target?.id}.strength`, "3d6", true)
    : (clash.foe?.scores?.str ?? 10);
  const due = [
    ...sequelsOf({ ...clash, ...result, held, foeStrength }),
    ...(strike.key === "s0" ? tollsOf(clash, held) : []),
  ];
  const struck = [];
  for (const [place, sequel] of due.entries())
    struck.push(...(await follow(request, strike, clash.field, sequel, place)));
  return struck;
}

/** The same shot at somebody else in the same press. Only a shot meant for the press takes its −2. */
async function astray(request: Request, strike: Strike, field: Field, victim: Target, threaded: boolean) {
  const calls = threaded ? { with: [...field.with, "intoMelee"] } : { without: [...field.without, "intoMelee"] };
  const target = { ...victim, feet: strike.target?.feet ?? null };
  const turned = { ...strike, target, key: `${strike.key}.stray` };
  const [first, ...rest] = await resolveStrike({ ...request, field: { ...field, ...calls } }, turned, false, false);
  return first ? [{ ...first, blow: labelled(field.say("strayShot"), first.blow) }, ...rest] : [];
}

/** The blow itself comes first. */
export async function resolveStrike(
  request: Request,
  strike: Strike,
  beyond: boolean,
  mayStray = true,
): Promise<Struck[]> {
  const { action, target, key } = strike;
  const clash = clashOf(request, action, target);
  if (!clash) return [{ target, blow: await resolveBlow(request, strike, beyond) }];
  const swing = new AttackRoll(request, clash, key);
  const { field, crowd } = clash;
  const crowded = mayStray && swing.held.has("intoMelee");
  if (crowded && target && !isShortRange(clash)) {
    const victim = await drawLots(request, key, [target, ...crowd.foes, ...crowd.friends]);
    if (victim && victim !== target) return astray(request, strike, field, victim, false);
  }
  const struck = [{ target, blow: await resolveBlow(request, strike, beyond, swing) }];
  struck.push(...(await sequels(request, strike, swing)));
  const { natural = 20, hit = true } = swing.result ?? {};
  if (!crowded || !isShortRange(clash) || hit || natural > STRAYS_UP_TO || jams(clash, natural)) return struck;
  const friend = await drawLots(request, key, crowd.friends);
  if (friend) return [...struck, ...(await astray(request, strike, field, friend, true))];
  return [...struck, { target, blow: blowOf({ table: { rolled: natural, text: field.say("strays") } }) }];
}
