import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEDGER_LENGTH, afterWound, emptyLedger, entryFor, isTooOld, replay } from "../../src/rules/action/ledger.ts";
import { NO_WOUND } from "../../src/rules/action/verdict.ts";

const DEAD_AT = -10;
const start = (value = 10, max = 10) => ({ ledger: emptyLedger("actor"), hp: { value, max, temp: 0 } });

function set({ ledger, hp }, card, wound) {
  const shielded = entryFor(ledger, `${card}`)?.shielded ?? hp.temp > 0;
  return replay(
    ledger,
    { card: `${card}`, time: card + 1, wound: { ...NO_WOUND, ...wound }, shielded, value: 0, temp: 0 },
    hp,
    DEAD_AT,
  );
}

const play = (wounds, from = start()) => wounds.reduce((state, wound, card) => set(state, card, wound), from);

describe("the ledger", () => {
  test("undoing capped healing takes back only what it gave", () => {
    expect(set(play([{ heal: 8 }], start(7)), 0, {}).hp.value).toBe(7);
  });

  test("undoing a wound that was healed since does not leave the healing owed", () => {
    const undone = set(play([{ harm: 5 }, { heal: 8 }]), 0, {});
    expect([undone.hp.value, set(undone, 1, {}).hp.value]).toEqual([10, 10]);
  });

  test("temporary hit points go first, and come back with an undo", () => {
    const hurt = play([{ temp: 6 }, { harm: 8 }]);
    expect(hurt.hp).toMatchObject({ value: 8, temp: 0 });
    expect(set(hurt, 1, {}).hp).toMatchObject({ value: 10, temp: 6 });
    expect(set(hurt, 0, {}).hp).toMatchObject({ value: 2, temp: 0 });
  });

  test("healing does not raise the dead", () => {
    expect(play([{ kill: true }, { heal: 30 }]).hp.value).toBe(DEAD_AT);
    expect(play([{ kill: true }, { revive: 1 }]).hp.value).toBe(1);
  });

  test("a card that has dropped off the end is too old", () => {
    const { ledger } = play(Array.from({ length: LEDGER_LENGTH + 1 }, () => ({ heal: 1 })));
    expect(ledger.entries).toHaveLength(LEDGER_LENGTH);
    expect([0, 1, 99].map((card) => isTooOld(ledger, { card: `${card}`, time: card + 1 }))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("undoing any cards in any order gives what the rest alone would have", () => {
    const amount = fc.integer({ min: 1, max: 12 });
    const wounds = fc.array(
      fc.oneof(fc.record({ harm: amount }), fc.record({ heal: amount }), fc.constant({ kill: true })),
      { minLength: 1, maxLength: 12 },
    );
    const cases = wounds.chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray([...list.keys()])));
    const property = fc.property(cases, ([list, undone]) => {
      const state = undone.reduce((now, card) => set(now, card, {}), play(list));
      const rest = list.filter((_, card) => !undone.includes(card));
      expect(state.hp).toEqual(
        rest.reduce((hp, wound) => afterWound(hp, { ...NO_WOUND, ...wound }, DEAD_AT), start().hp),
      );
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
});
