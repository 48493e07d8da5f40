import { describe, expect, test } from "vitest";
import { percentile } from "../../../src/rules/index.ts";
import { leadingForce, spendable } from "../../../src/rules/percentile/allegiance.ts";
import { Mind } from "../../../src/rules/percentile/mind.ts";
import { scripted } from "../../support/percentile.ts";

const [HOUR, DAY] = [3600, 86_400];

const pledge = (given = {}) => ({
  chaos: 0,
  balance: 0,
  law: 0,
  declared: null,
  chaosCalls: 0,
  balanceCalled: false,
  ...given,
});

/** INT 10 and POW 15: sanity 100, with its level at 50. Every total given has to be rolled. */
async function after(allegiance, infliction, totals: number[], work) {
  const scribe = scripted(...totals);
  const mind = new Mind(scribe, {
    allegiance: pledge(allegiance),
    infliction: { known: false, permanent: false, days: 0, due: 0, relapseEnds: 0, ...infliction },
    pow: 15,
    sanity: 100,
    now: 0,
  });
  const result = await work(mind);
  expect(scribe.formulas).toHaveLength(totals.length);
  return { ...mind.state.allegiance, ...mind.state.infliction, result, formulas: scribe.formulas };
}

const increase = (force: string) => (mind) => mind.rollIncrease(force);
const gain = (force: string, points: number) => (mind) => mind.shift(force, points);

describe("allegiance", () => {
  test("may be declared at a lead of 20", () => {
    expect([29, 30].map((law) => leadingForce({ chaos: 10, balance: 3, law }))).toEqual([undefined, "law"]);
  });

  test("rises on a roll over the score, by 1d8 for Chaos and 1d6 for the others, and stops at 100", async () => {
    expect(await after({ chaos: 30 }, {}, [30], increase("chaos"))).toMatchObject({ chaos: 30 });
    expect(await after({ chaos: 30 }, {}, [31, 8], increase("chaos"))).toMatchObject({
      chaos: 38,
      formulas: ["1d100", "1d8"],
    });
    expect(await after({ balance: 98 }, {}, [99, 6], increase("balance"))).toMatchObject({
      balance: 100,
      formulas: ["1d100", "1d6"],
    });
  });

  test("the sworn add POW − 12", async () => {
    expect(await after({ law: 30, declared: "law" }, {}, [28, 2], increase("law"))).toMatchObject({ law: 32 });
  });

  test("is lost when another force comes within 20", async () => {
    expect((await after({ law: 30, declared: "law" }, {}, [], gain("balance", 10))).declared).toBe("law");
    expect((await after({ law: 30, declared: "law" }, {}, [], gain("balance", 11))).declared).toBeNull();
  });

  test("denouncing it checks sanity", async () => {
    const denounce = (totals) => after({ law: 30, declared: "law" }, {}, totals, (mind) => mind.denounce());
    expect(await denounce([70])).toMatchObject({ declared: null, days: 0 });
    expect(await denounce([71, 4])).toMatchObject({ declared: null, days: 4 });
  });

  test("Chaos gives a tenth three times, and Law all, never below the threshold", async () => {
    const most = (given) => spendable(pledge(given));
    expect([0, 2, 3].map((chaosCalls) => most({ chaos: 45, declared: "chaos", chaosCalls }))).toEqual([4, 4, 0]);
    expect([most({ chaos: 45, law: 23, declared: "chaos" }), most({ chaos: 45 })]).toEqual([2, 0]);
    expect(await after({ chaos: 45, declared: "chaos" }, {}, [], (mind) => mind.spend(99))).toMatchObject({
      result: 4,
      chaos: 41,
      chaosCalls: 1,
    });
    expect(await after({ law: 45, chaos: 5, declared: "law" }, {}, [], (mind) => mind.spend(99))).toMatchObject({
      result: 20,
      law: 25,
      declared: "law",
    });
  });

  test("the Balance gives a fifth once, even past the threshold", async () => {
    const spent = await after({ balance: 30, law: 10, declared: "balance" }, {}, [], (mind) => mind.spend(99));
    expect(spent).toMatchObject({ result: 6, balance: 24, balanceCalled: true, declared: null });
    expect(spendable(pledge({ balance: 80, declared: "balance", balanceCalled: true }))).toBe(0);
  });

  test("chaotic plate adds a point unless the score is beaten, and then presses for a declaration", async () => {
    const day = (chaos, totals) => after({ chaos }, {}, totals, (mind) => mind.wearChaoticPlate());
    expect([await day(10, [11]), await day(10, [10])]).toMatchObject([{ chaos: 10 }, { chaos: 11 }]);
    expect([await day(19, [5, 75]), await day(19, [5, 76])]).toMatchObject([{ declared: null }, { declared: "chaos" }]);
  });
});

describe("sanity", () => {
  test("is INT + POW four times, less Chaos and Law, plus Balance, and never above the original", () => {
    expect(percentile.sanity({ int: 13, pow: 14 }, { chaos: 30, law: 10, balance: 5 })).toEqual({
      original: 108,
      current: 73,
    });
    expect(percentile.sanity({ int: 13, pow: 14 }, { chaos: 2, law: 0, balance: 50 }).current).toBe(108);
  });

  test("below half, an infliction lasts 1d6 days", async () => {
    expect(await after({ chaos: 45 }, {}, [], gain("chaos", 5))).toMatchObject({ days: 0, known: false });
    expect(await after({ chaos: 45 }, {}, [3], gain("chaos", 6))).toMatchObject({ days: 3, due: 3 * DAY, known: true });
  });

  const IN_A_BOUT = { known: true, days: 3 };
  const check = (totals) => after({ chaos: 60 }, IN_A_BOUT, totals, (mind) => mind.checkSanity());

  test("its check ends it, or is tried daily; 99 and 00 double it", async () => {
    expect([await check([40]), await check([41]), await check([99])]).toMatchObject([
      { days: 0 },
      { days: 3, due: DAY },
      { days: 6, due: 3 * DAY },
    ]);
  });

  test("a check under a tenth earns a roll for Balance", async () => {
    expect([await check([4]), await check([3, 50, 2])]).toMatchObject([{ balance: 0 }, { balance: 2, days: 0 }]);
  });

  test("after recovery, each further loss is checked", async () => {
    const loss = (totals) => after({ chaos: 59 }, { known: true }, totals, gain("chaos", 1));
    expect([await loss([40, 90]), await loss([41, 5]), await loss([100, 5])]).toMatchObject([
      { days: 0 },
      { days: 5 },
      { days: 10 },
    ]);
  });

  test("Balance lifts a bout outright above the level, and allows a check below it", async () => {
    expect((await after({ chaos: 52 }, IN_A_BOUT, [], gain("balance", 3))).days).toBe(0);
    const low = (roll) => after({ chaos: 60 }, IN_A_BOUT, [roll], gain("balance", 3));
    expect([await low(43), await low(44)]).toMatchObject([{ days: 0 }, { days: 3 }]);
  });

  test("at zero the infliction is permanent, whatever comes after", async () => {
    const state = await after({ chaos: 60, law: 38 }, IN_A_BOUT, [], async (mind) => {
      await mind.shift("law", 2);
      await mind.shift("balance", 90);
    });
    expect(state).toMatchObject({ permanent: true, days: 0 });
  });

  test("Chaos or Law gained risks a relapse of 3d6 hours; the sworn add all their POW", async () => {
    const hours = async (declared, totals) =>
      (await after({ law: 29, declared }, { known: true }, totals, gain("law", 1))).relapseEnds / HOUR;
    expect([await hours(null, [28]), await hours(null, [27, 9]), await hours(null, [99, 9])]).toEqual([0, 9, 18]);
    expect([await hours("law", [16]), await hours("law", [15, 9])]).toEqual([0, 9]);
  });
});
