import { describe, expect, test } from "vitest";
import { distanceBetween } from "../../src/rules/action/area.ts";
import { attackOf } from "../../src/rules/action/defaults.ts";
import { resolveAction } from "../../src/rules/action/resolve.ts";
import { NO_RULING, landedIn, woundOf } from "../../src/rules/action/verdict.ts";
import { attackRate, attacksInRound, weaponArms } from "../../src/rules/combat/arms.ts";
import { acStruck, attackBonuses, damageBonuses, hits, rangeBand, toHit } from "../../src/rules/combat/attack.ts";
import { sufferHarm } from "../../src/rules/combat/harm.ts";
import { hitPointRoll, parseHitDice } from "../../src/rules/combat/hit-dice.ts";
import { boundsOf } from "../../src/rules/core/amount.ts";
import { total } from "../../src/rules/core/terms.ts";
import { beast, character, gear, modifier, packEntry, requestFor, targetFor } from "../support/creatures.ts";

const mastery = (...weapons) => weapons.map((weapon) => ({ level: 1, kind: "mastery", weapon }));

function figures(user, slug, { feet = null, target = null, thrown = false, ...changes } = {}) {
  const arms = weaponArms(user, gear(slug, changes), { thrown });
  const attack = total(attackBonuses(user, arms, [arms.reach], { target, feet, outdoors: false }));
  return { attack, dice: arms.dice, damage: total(damageBonuses(user, arms, [arms.reach, ...(target?.tags ?? [])])) };
}

describe("the combat matrix", () => {
  test.each([
    [0, 9, 11],
    [1, 9, 10],
    [1, 0, 19],
    [0, -9, 29],
    [12, 9, -1],
    [15, 0, 8],
  ])("FA %i against AC %i needs %i", (fa, ac, needed) => {
    expect(toHit(fa, ac)).toBe(needed);
    expect(acStruck(fa, needed)).toBe(ac);
  });

  test("natural rolls decide only when the referee says so", () => {
    expect([hits(20, 0, 29, true), hits(20, 0, 29, false), hits(1, 0, -1, true), hits(1, 0, -1, false)]).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });
});

describe("monsters", () => {
  test.each([
    ["½", 0, 17],
    ["1/4", 0, 17],
    ["1-1", 1, 16],
    ["5+5", 5, 14],
    ["5 + 5", 5, 14],
    ["3D8−1", 3, 15],
    ["4 HD", 4, 15],
    ["17", 12, 8],
  ])("HD %s is FA %i and saves on %i", (hd, fa, sv) => expect(beast({ hd })).toMatchObject({ fa, sv }));

  test("hit dice that cannot be read are refused", () => {
    expect(["", "lots", "2+", "1/3", "9999"].map(parseHitDice)).toEqual([null, null, null, null, null]);
  });

  test("hit points are d8s, and at least 1", () => {
    expect(["2+2", "1-1", "½"].map((hd) => boundsOf(hitPointRoll(parseHitDice(hd))))).toEqual([
      [4, 18],
      [1, 7],
      [1, 4],
    ]);
  });
});

describe("weapons", () => {
  test("a grand master of the longbow at level 4, as in the book's example", () => {
    const archer = character({ level: 4, training: mastery("long-bow", "long-bow") });
    expect(figures(archer, "long-bow", { feet: 31 })).toMatchObject({ attack: 2, damage: 2 });
    expect(figures(archer, "long-bow", { feet: 30 })).toMatchObject({ attack: 3, damage: 2 });
    expect(attackRate(archer, gear("long-bow"))).toBe("2/1");
  });

  test("the unskilled penalty, until the weapon is learnt", () => {
    const learnt = [{ level: 4, kind: "skill", weapon: "long-sword" }];
    expect(figures(character({ class: "magician" }), "long-sword").attack).toBe(-4);
    expect(figures(character({ class: "magician", level: 4, training: learnt }), "long-sword").attack).toBe(0);
    expect(["great-axe", "quarterstaff"].map((slug) => figures(character({ class: "monk" }), slug).attack)).toEqual([
      -2, 0,
    ]);
  });

  test("two hands take the larger die, unless a shield is held or the weapon is thrown", () => {
    expect(figures(character(), "short-spear").dice).toBe("1d8");
    expect(figures(character({ shield: "small-shield" }), "short-spear").dice).toBe("1d6");
    expect(figures(character(), "short-spear", { thrown: true }).dice).toBe("1d6");
  });

  test("Strength helps melee and thrown damage, and a bow only if it was built for it", () => {
    const strong = character({ attributes: { str: 18, dex: 13 } });
    expect(figures(strong, "dagger")).toMatchObject({ attack: 2, damage: 3 });
    expect(figures(strong, "dagger", { thrown: true })).toMatchObject({ attack: 1, damage: 3 });
    expect([
      figures(strong, "long-bow").damage,
      figures(strong, "long-bow", { properties: ["strengthBow"] }).damage,
    ]).toEqual([0, 3]);
  });

  test("a pick is +1 against plate, and a load helps attackers", () => {
    expect(figures(character(), "war-pick", { target: character({ armour: "plate-mail" }) }).attack).toBe(1);
    expect([51, 101].map((pounds) => figures(character(), "dagger", { target: character({ pounds }) }).attack)).toEqual(
      [1, 2],
    );
  });

  test("a ranger adds his level against the otherworldly", () => {
    const ranger = character({ class: "ranger", level: 5 });
    expect(
      [beast({ kinds: ["otherworldly"] }), beast()].map((target) => figures(ranger, "dagger", { target }).damage),
    ).toEqual([5, 0]);
  });

  test("Table I.39", () => {
    const rate = (slug, level, master, thrown) =>
      attackRate(character({ level, training: master ? mastery(slug) : [] }), gear(slug), thrown);
    const row = (slug, thrown = false) => [
      rate(slug, 1, false, thrown),
      rate(slug, 6, true, thrown),
      rate(slug, 7, true, thrown),
    ];
    expect([...row("dagger"), rate("dagger", 7, false)]).toEqual(["1/1", "3/2", "2/1", "3/2"]);
    expect(row("dagger", true)).toEqual(["3/2", "2/1", "5/2"]);
    expect(row("heavy-crossbow")).toEqual(["1/2", "1/2", "1/1"]);
    expect(row("repeating-crossbow")).toEqual(["3/1", "3/1", "3/1"]);
  });

  test("rates alternate", () => {
    const rounds = (rate) => [1, 2, 3, 4].map((round) => attacksInRound(rate, round));
    expect(["3/2", "5/2", "1/2"].map(rounds)).toEqual([
      [1, 2, 1, 2],
      [2, 3, 2, 3],
      [0, 1, 0, 1],
    ]);
  });

  test("range is feet indoors and yards outdoors, from whole cells", () => {
    expect([50, 55, 150, 155].map((feet) => rangeBand([50, 100, 150], feet, false))).toEqual([
      "short",
      "medium",
      "long",
      "beyond",
    ]);
    expect([150, 155].map((feet) => rangeBand([50, 100, 150], feet, true))).toEqual(["short", "medium"]);
    const box = (x, y, size = 5) => ({ x, y, width: size, height: size });
    expect([box(5, 5), box(20, 5), box(-10, 0, 10)].map((other) => distanceBetween(box(0, 0), other, 5))).toEqual([
      5, 20, 5,
    ]);
  });
});

describe("damage", () => {
  const lost = (target, amount, tags, halved = false) => sufferHarm(target, { amount, dice: 1, tags, halved }).lost;

  test("a hit deals at least 1, which DR can stop; DR is for blows only", () => {
    expect([
      lost(beast(), -1, ["blow"]),
      lost(beast({ dr: 1 }), -1, ["blow"]),
      lost(beast({ dr: 2 }), 7, ["blow"]),
    ]).toEqual([1, 0, 5]);
    expect(lost(beast({ dr: 2 }), 7, ["fire"])).toBe(7);
  });

  test("immunity, resistance and a save for half", () => {
    const warded = (stat) => beast({ sources: [{ label: "", modifiers: [modifier(stat, 0, { against: ["fire"] })] }] });
    expect(["immune", "resist", "vulnerable"].map((stat) => lost(warded(stat), 9, ["fire"]))).toEqual([0, 4, 18]);
    expect([lost(warded("immune"), 9, ["cold"]), lost(warded("resist"), 9, ["fire"], true)]).toEqual([9, 2]);
  });

  async function blow(user, slug, actions, target, faces) {
    const { request, totals } = requestFor(user, actions, [targetFor(target)], faces, {
      arms: weaponArms(user, gear(slug)),
    });
    const { rows } = await resolveAction(request);
    return rows.map((row) => woundOf(landedIn(row, NO_RULING), totals, "full", target));
  }

  test("a flail reaches round a shield", async () => {
    const attack = (slug) =>
      blow(character(), slug, [{ attack: attackOf("weapon") }], character({ shield: "small-shield" }), [10, 4]);
    expect([(await attack("horsemans-flail"))[0].harm, (await attack("short-sword"))[0].harm]).toEqual([4, 0]);
  });

  test("a sleeper is hit without fail", async () => {
    const [wound] = await blow(
      character(),
      "dagger",
      [{ attack: attackOf("weapon") }],
      beast({ conditions: ["sleep"] }),
      [1, 3],
    );
    expect(wound.harm).toBe(3);
  });

  test("Table I.30: an assassin of level 1 has 5 in 20 against 1 HD, and no save follows a natural 19", async () => {
    const { actions } = packEntry("abilities", "assassinate").system;
    const kills = async (...faces) =>
      (await blow(character({ class: "assassin" }), "dagger", actions.slice(0, 1), beast(), faces))[0].kill;
    // The dice are the attack, two of damage, the attempt and the save.
    expect([
      await kills(15, 1, 1, 5, 15),
      await kills(15, 1, 1, 6, 15),
      await kills(15, 1, 1, 5, 16),
      await kills(19, 1, 1, 5, 20),
    ]).toEqual([true, false, false, true]);
  });
});
