import { describe, expect, test } from "vitest";
import { AWARDS, monsterXp, treasureXp } from "../../src/rules/campaign/awards.ts";
import { FEET_A_TURN, TASKS, TRAP_SPRINGS, bestOf } from "../../src/rules/campaign/exploring.ts";
import { milesPerDay } from "../../src/rules/campaign/overland.ts";
import { divide, divideCoins, usualShare } from "../../src/rules/campaign/shares.ts";
import { BARDING_MILES, TRANSPORT, haulOf, transportFor } from "../../src/rules/campaign/transport.ts";
import {
  COUNTRY,
  GROUNDS,
  bearingOf,
  deviation,
  drift,
  lostDie,
  milesOfHost,
  paceOf,
  slowest,
  turned,
} from "../../src/rules/campaign/travel.ts";
import { checksBetween, daysOfFood, feed, wagesDue } from "../../src/rules/campaign/upkeep.ts";
import { testInSix } from "../../src/rules/character/attributes.ts";
import { xpAward } from "../../src/rules/character/career/levels.ts";
import { COINS } from "../../src/rules/character/gear.ts";
import { emptyPurse, plus, worthOf } from "../../src/rules/character/money.ts";
import { naturalHealing } from "../../src/rules/character/rest.ts";
import { skillTerms } from "../../src/rules/character/skills.ts";
import { boundsOf } from "../../src/rules/core/amount.ts";
import { recordOf, sum } from "../../src/rules/core/records.ts";
import { term, total } from "../../src/rules/core/terms.ts";
import { SECONDS } from "../../src/rules/core/time.ts";

const AVERAGE = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
const walker = (mv) => ({ mv: [term("base", mv)], beast: false });
const purse = (coins) => ({ ...emptyPurse(), ...coins });

/** Whole numbers below a limit, the same on every run. */
function seeded(seed) {
  let state = seed;
  return (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
}

describe("overland travel", () => {
  test("Table III.10, and the cleric in chain mail who makes 18 miles", () => {
    expect([60, 50, 40, 30, 20, 10].map(milesPerDay)).toEqual([36, 30, 24, 18, 12, 6]);
    expect(paceOf(walker(30), "plains").miles).toBe(18);
  });

  test("an army of 950 with heavy infantry makes 8 miles a day", () => {
    const troops = [40, 30, 20, 40].map((mv) => paceOf(walker(mv), "plains"));
    expect(slowest(troops).miles).toBe(12);
    expect(milesOfHost(slowest(troops).miles, 300 + 250 + 200 + 200)).toBe(8);
    expect([499, 500].map((persons) => milesOfHost(12, persons))).toEqual([12, 8]);
  });

  test("Table III.11: terrain takes 10 or 20 from MV, down to nothing", () => {
    const miles = (mv) => ["lowHills", "steepHills", "mountains"].map((ground) => paceOf(walker(mv), ground).miles);
    expect(miles(40)).toEqual([24, 18, 12]);
    expect(miles(10)).toEqual([6, 0, 0]);
    expect(total(paceOf(walker(10), "mountains").mv)).toBe(0);
    const counts = ["smooth", "rugged", "veryRugged"].map(
      (going) => GROUNDS.filter((ground) => COUNTRY[ground].going === going).length,
    );
    expect(counts).toEqual([9, 5, 7]);
  });

  test("a forced march adds 6 miles on foot, and up to 12 for beasts", () => {
    expect([10, 20].map((forced) => paceOf(walker(40), "plains", forced).miles)).toEqual([30, 30]);
    expect([10, 20].map((forced) => paceOf({ ...walker(40), beast: true }, "plains", forced).miles)).toEqual([30, 36]);
    expect(paceOf(walker(0), "plains", 10).miles).toBe(0);
  });

  test("Table III.12", () => {
    const at = (chance) => GROUNDS.filter((ground) => COUNTRY[ground].lost === chance).toSorted();
    expect(at(1)).toEqual(["grasslands", "lightForest", "lightSnow", "lowHills", "plains", "scrublands", "steppe"]);
    expect(at(2)).toEqual(["bluffs", "glacier", "moderateForest", "moderateSnow", "mountains", "steepHills", "tundra"]);
    expect(at(3)).toEqual(["heavyForest", "heavySnow", "sandyDesert", "swamp"]);
    expect(["barbarian", "ranger", "monk", "scout", "druid"].map((slug) => lostDie(["thief", slug]))).toEqual([
      8, 8, 8, 8, 6,
    ]);
  });

  test("Table III.13: bound northeast, a 5 sends the party east", () => {
    expect(turned("ne", deviation(5))).toBe("e");
    expect([1, 2, 3, 4, 5, 6].map((roll) => turned("n", deviation(roll)))).toEqual(["w", "nw", "nw", "ne", "ne", "e"]);
    expect(turned("nw", 90)).toBe("ne");
  });

  test("24 miles east in place of north ends 34 miles southeast of the mark", () => {
    expect(drift("n", "e", 24)).toEqual({ east: 24, north: -24 });
    expect(bearingOf(drift("n", "e", 24))).toEqual({ miles: 34, heading: "se" });
    expect(bearingOf(drift("s", "w", 24)).heading).toBe("nw");
  });
});

describe("Table III.14", () => {
  const miles = (transport, beasts, pounds) => milesPerDay(total(haulOf(transport, beasts, pounds).mv));

  test.each([
    ["bactrianCamel", 1, 450, 24],
    ["dromedary", 1, 350, 36],
    ["leaperCamel", 1, 500, 36],
    ["muleCart", 2, 1000, 18],
    ["horseCart", 2, 1500, 18],
    ["chariot", 2, 600, 24],
    ["dogSled", 7, 350, 30],
    ["wagon", 4, 3000, 18],
    ["greatWagon", 2, 6000, 12],
  ])("%s with %i beasts takes %i lb for %i miles, and more at 10 MV less", (transport, beasts, pounds, far) => {
    expect([miles(transport, beasts, pounds), miles(transport, beasts, pounds + 1)]).toEqual([far, far - 6]);
    expect([pounds, pounds + 1].map((load) => haulOf(transport, beasts, load).over)).toEqual([false, true]);
    expect(miles(transport, beasts, 3 * pounds + 1)).toBe(0);
  });

  test.each([
    ["donkey", 150, 24, 250, 12],
    ["draughtHorse", 400, 24, 600, 12],
    ["ridingHorse", 250, 36, 350, 18],
    ["heavyWarhorse", 300, 24, 450, 12],
    ["lightWarhorse", 200, 36, 300, 18],
    ["mammoth", 2000, 24, 4000, 12],
    ["mule", 200, 24, 300, 12],
    ["pony", 250, 24, 350, 12],
    ["thewWagon", 2000, 12, 4000, 6],
  ])("%s takes %i lb for %i miles, or %i lb for %i", (transport, light, far, heavy, near) => {
    const loads = [light, light + 1, heavy, heavy + 1];
    expect(loads.map((pounds) => miles(transport, 1, pounds))).toEqual([far, near, near, 0]);
  });

  test("barding costs 3 or 6 miles, and a thew wagon is at home in a swamp", () => {
    const horse = (barding) => ({ ...haulOf("heavyWarhorse", 1, 300), beast: true, barding: BARDING_MILES[barding] });
    expect(["none", "mail", "plate"].map((one) => paceOf(horse(one), "plains").miles)).toEqual([24, 21, 18]);
    const thew = { ...haulOf("thewWagon", 1, 0), beast: true, home: TRANSPORT.thewWagon.home };
    expect(["swamp", "steepHills"].map((ground) => paceOf(thew, ground).miles)).toEqual([12, 6]);
  });

  test("beasts and vehicles are known by their slugs", () => {
    expect(["mule", "coach", "cart", "chicken"].map(transportFor)).toEqual(["mule", "wagon", "horseCart", undefined]);
  });
});

describe("experience", () => {
  const levels = (...xp) => xp.map((needed) => ({ xp: needed }));

  test("5 PCs and a henchman make 11 shares: two for each PC and one for the henchman", () => {
    const shares = [null, null, null, null, null, "henchman", "hireling"].map(usualShare);
    expect(divide(11, shares)).toEqual({ parts: [2, 2, 2, 2, 2, 1, 0], left: 0 });
    expect(divide(1105, shares)).toEqual({ parts: [200, 200, 200, 200, 200, 100, 0], left: 5 });
  });

  test("a thief of 17 Dexterity who is awarded 550 gains 55 more; a subclass needs both primes", () => {
    const award = (primes) =>
      xpAward({ primes, levels: levels(0, 1500, 3000) }, { level: 1, xp: 0, scores: { ...AVERAGE, dex: 17 } }, 550);
    expect(award(["dex"])).toEqual({ bonus: 55, lost: 0, xp: 605 });
    expect(award(["dex", "int"]).bonus).toBe(0);
  });

  test("a magician who earns 6,000 on a first adventure stops at 4,999", () => {
    const magician = { primes: ["int"], levels: levels(0, 2500, 5000) };
    expect(xpAward(magician, { level: 1, xp: 0, scores: AVERAGE }, 6000).xp).toBe(4999);
  });

  test("Table III.27: a 1,000 gp diamond is 1,000 XP; escapes give half and flight a quarter", () => {
    expect(treasureXp(worthOf(purse({ gp: 1000 })))).toBe(1000);
    expect(["slain", "escaped", "fledFrom"].map((fate) => monsterXp(50, 2, fate))).toEqual([100, 50, 25]);
    expect(AWARDS).toMatchObject({
      cleverness: [25, 50],
      problem: [100, 500],
      goal: [500, 1000],
      attendance: [25, 50],
    });
  });
});

describe("coins", () => {
  test("pitfall 41: 100 gp in shares of 1, 1 and ½ is 40, 40 and 20", () => {
    const { parts, left } = divideCoins(purse({ gp: 100 }), [1, 1, 0.5]);
    expect([parts.map(({ gp }) => gp), left]).toEqual([[40, 40, 20], emptyPurse()]);
  });

  test("pitfall 41: an odd coin is left over, or broken into change", () => {
    expect(divideCoins(purse({ gp: 10 }), [1, 1, 1])).toEqual({
      parts: [1, 2, 3].map(() => purse({ gp: 3 })),
      left: purse({ gp: 1 }),
    });
    // 1 gp is 50 cp: 16 cp each, and 2 over.
    expect(divideCoins(purse({ gp: 10 }), [1, 1, 1], true)).toEqual({
      parts: [1, 2, 3].map(() => purse({ gp: 3, sp: 3, cp: 1 })),
      left: purse({ cp: 2 }),
    });
  });

  test("with no shares, all is left", () => {
    expect(divideCoins(purse({ pp: 3 }), [0, 0], true).left).toEqual(purse({ pp: 3 }));
    expect(divide(7, [])).toEqual({ parts: [], left: 7 });
  });

  test("pitfall 41: no coin is ever lost or made", () => {
    const below = seeded(41);
    for (let run = 0; run < 500; run++) {
      const hoard = recordOf(COINS, () => below(10 ** below(7)));
      const shares = Array.from({ length: 1 + below(9) }, () => [0, 0.1, 0.33, 0.5, 1, 2][below(6)]);
      const plain = divideCoins(hoard, shares);
      expect(plain.parts.reduce(plus, plain.left)).toEqual(hoard);
      const changed = divideCoins(hoard, shares, true);
      expect(sum([...changed.parts, changed.left].map(worthOf))).toBe(worthOf(hoard));
      const counts = [plain, changed].flatMap(({ parts, left }) => [...parts, left].flatMap(Object.values));
      expect(counts.every((count) => Number.isInteger(count) && count >= 0)).toBe(true);
    }
  });
});

describe("exploring", () => {
  const layman = { strength: 10, test: 2, armour: null, skills: {}, secretDoors: 0, pryBar: false };
  const skills = recordOf(["discernNoise", "manipulateTraps", "openLocks"], (skill) =>
    skillTerms(skill, 1, AVERAGE, null),
  );
  const thief = { ...layman, skills, secretDoors: 3 };
  const said = ({ chance, sides }) => `${total(chance)}:${sides}`;
  const odds = (task, explorer) => said(TASKS[task].odds({ ...layman, ...explorer }));

  test("a turn is 10 minutes and 120 feet; 6 turns are an hour and 6 rounds a minute", () => {
    expect([SECONDS.turns, FEET_A_TURN, 6 * SECONDS.turns, 6 * SECONDS.rounds]).toEqual([600, 120, 3600, 60]);
  });

  test("anybody's chances, and a thief's", () => {
    const tasks = ["listen", "secretDoors", "traps", "lock"];
    expect(tasks.map((task) => odds(task, {}))).toEqual(["1:6", "2:6", "1:6", "1:6"]);
    expect(tasks.map((task) => odds(task, thief))).toEqual(["4:12", "3:6", "3:12", "3:12"]);
    expect(said(TRAP_SPRINGS)).toBe("2:6");
    const trying = [layman, thief, { ...thief }].map((explorer) => ({ odds: TASKS.listen.odds(explorer) }));
    expect(bestOf(trying)).toBe(trying[1]);
  });

  test("both searches are secret and take a turn", () => {
    for (const task of [TASKS.secretDoors, TASKS.traps]) expect(task).toMatchObject({ secret: true, turns: 1 });
  });

  test("doors: a pry bar adds 1, and a barred one takes Strength 17", () => {
    expect([false, true].map((pryBar) => odds("stuckDoor", { test: testInSix(10), pryBar }))).toEqual(["2:6", "3:6"]);
    expect([16, 17, 18].map((strength) => odds("barredDoor", { strength }))).toEqual(["0:12", "1:12", "1:6"]);
  });

  test("a craggy slope is 5, 4 and 3 in 6 in leather, chain and plate", () => {
    expect(["light", "medium", "heavy"].map((armour) => odds("climb", { armour }))).toEqual(["5:6", "4:6", "3:6"]);
  });

  test("Table III.8: the cleric's idol is 4 in 6, the ranger's lotus 3, and a fighter's pickpocketing 1", () => {
    const difficulties = ["simple", "moderate", "challenging", "difficult", "veryDifficult"];
    expect(difficulties.map((task) => odds(task, {}))).toEqual(["5:6", "4:6", "3:6", "2:6", "1:6"]);
  });
});

describe("upkeep", () => {
  test("an hour has six checks at one a turn and three at one in two, however it is stepped through", () => {
    expect(checksBetween(0, 3600, 1)).toHaveLength(6);
    expect(checksBetween(0, 3600, 2)).toEqual([1200, 2400, 3600]);
    const below = seeded(19);
    for (let run = 0; run < 200; run++) {
      const [start, first, second] = [below(90_000) - 45_000, below(9000), below(9000)];
      const [middle, end] = [start + first, start + first + second];
      expect([...checksBetween(start, middle, 3), ...checksBetween(middle, end, 3)]).toEqual(
        checksBetween(start, end, 3),
      );
    }
  });

  test("stepping back checks nothing, nor does an interval of none; a year checks one day", () => {
    expect([checksBetween(3600, 0, 1), checksBetween(0, 3600, 0)]).toEqual([[], []]);
    expect(checksBetween(0, SECONDS.years, 12)).toHaveLength(12);
  });

  test("a ration feeds one for a week, and none is opened before it is needed", () => {
    expect(feed(4, 0, [2])).toEqual({ opened: [1], meals: 3, hungry: 0 });
    expect(feed(3, 3, [1])).toEqual({ opened: [0], meals: 0, hungry: 0 });
    expect(feed(9, 1, [1, 5])).toEqual({ opened: [1, 1], meals: 6, hungry: 0 });
    expect(feed(9, 1, [1])).toEqual({ opened: [1], meals: 0, hungry: 1 });
    expect(daysOfFood(4, 3, 2)).toBe(4);
  });

  test("wages are owed for each month begun, or each day where there is no monthly wage", () => {
    const guide = { wage: 400, dayWage: 15, paidUntil: 100 };
    const owed = [99, 100, 99 + SECONDS.months, 100 + SECONDS.months].map((now) => wagesDue(guide, now).copper);
    expect(owed).toEqual([0, 400, 400, 800]);
    expect(wagesDue({ ...guide, wage: 0 }, 100 + 2 * SECONDS.days)).toEqual({ periods: 3, unit: "days", copper: 45 });
  });

  test("a thief of 13 Constitution heals 1d6+1 a night, and 7 in bed", () => {
    expect(boundsOf(naturalHealing(6, 1, 3, false))).toEqual([2, 7]);
    expect(boundsOf(naturalHealing(6, 1, 3, true))).toEqual([7, 7]);
  });
});
