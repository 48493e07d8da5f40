/** Uses every action in the packs and undoes it. The loop runs inside the page, for speed. */
import { expect, test } from "vitest";
import { give, hero, monster, place, update } from "../support/play.ts";
import { describeGenerations, shareTable } from "../support/table.ts";

/** Runs in the page. An item is lent to the user and used in every mode at each power; a creature uses its own. */
async function useEverything({ user: userAt, targets: targetsAt, pack, powers, stride, share }) {
  const [user, ...targets] = [userAt, ...targetsAt].map((uuid) => fromUuidSync(uuid));
  const scene = game.scenes.active;
  const withoutLedger = ({ flags: { boreal: { ledger: _ledger, ...boreal } = {}, ...flags }, _stats, ...data }) => ({
    ...data,
    flags: { ...flags, boreal },
  });
  /** Each document's source as text, with each actor's derived numbers. */
  const state = () => {
    const texts = {};
    for (const actor of new Set([...game.actors, ...targets])) {
      const { items, effects, ...source } = actor._source;
      texts[actor.uuid] = JSON.stringify([withoutLedger(source), actor.system.creature]);
      for (const part of [...items, ...effects]) texts[actor.uuid + part._id] = JSON.stringify(withoutLedger(part));
    }
    for (const token of scene.tokens) texts[token.uuid] = JSON.stringify({ ...token._source, delta: null });
    return texts;
  };
  const differences = (a, b) => Object.keys({ ...a, ...b }).filter((key) => a[key] !== b[key]);
  const press = async (card, command) => {
    const button = (await card.renderHTML()).querySelector(`[data-command="${command}"]`);
    button?.click();
    if (button) await sandbox.idle();
    return !!button;
  };

  const report = { faults: [], items: 0, uses: 0, changed: 0 };
  async function useAndUndo(item, action) {
    const before = state();
    // Each takes its turn at being first, and every other area is measured from one target.
    const turn = report.uses++;
    const aimed = targets.map((_, place) => targets[(place + turn) % targets.length]);
    if (item.system.actions[action]?.area && turn % 2) aimed.length = 1;
    const card = await item.use({ targets: aimed, action }).catch((error) => {
      // A mode that needs a higher level is refused, and must leave no trace.
      if (!item.system.actions[action]?.targets.requires || differences(before, state()).length > 0) throw error;
      if (!error.message.includes("nothing was spent")) throw error;
    });
    if (!card) return;
    const { rows } = card.system;
    if (rows.some(({ waits }) => waits)) await press(card, "confirm");
    if (rows.some(({ blows }) => blows.some(({ save }) => save?.natural === null))) while (await press(card, "save"));
    if (card.system.wild) {
      (await card.renderHTML()).querySelector(`[data-answer="${turn % 2 ? "risk" : "sacrifice"}"]`)?.click();
      await sandbox.idle();
    }
    if (differences(before, state()).length > 0) report.changed++;
    await card.undo();
    await card.delete();
    const after = state();
    const [left] = differences(before, after);
    if (left) throw new Error(`undoing left ${after[left]} in place of ${before[left]}`);
  }

  async function useEachMode(item, label) {
    const modes = item.type === "attack" ? 1 : Math.max(1, item.system.actions.length);
    for (let action = 0; action < modes; action++)
      await useAndUndo(item, action).catch((error) =>
        report.faults.push(`${label}, action ${action}: ${error.message}`),
      );
  }

  async function lend(entry) {
    const [item] = await user.createEmbeddedDocuments("Item", [entry.toObject()]);
    // Level 1 spells come at CA 1, level 2 at CA 3, and so on.
    const lowest = 2 * Math.min(...Object.values(entry.system.levels ?? { any: 1 }).filter(Boolean)) - 1;
    for (const power of powers) {
      const level = power === "lowest" ? lowest : power;
      await user.update({ system: { level, ca: level } });
      await useEachMode(item, `${entry.name}, level ${level}`);
    }
    await item.delete();
  }

  async function unleash(entry) {
    const creature = await Actor.implementation.create(entry.toObject());
    const unsaved = await creature.getTokenDocument({ x: 500, y: 400, width: 1, height: 1, actorLink: true });
    const [token] = await scene.createEmbeddedDocuments("Token", [unsaved.toObject()]);
    for (const item of creature.items.filter(isUsable)) await useEachMode(item, `${entry.name}: ${item.name}`);
    await token.delete();
    await creature.delete();
  }

  const isUsable = ({ type, system }) => system.actions?.length || ["spell", "weapon"].includes(type);
  const entries = await game.packs.get(`boreal.${pack}`).getDocuments();
  for (const entry of entries
    .filter((_, place) => place % stride === 0)
    .filter((_, place) => share.includes(place % 2))) {
    const isCreature = entry.documentName === "Actor";
    if (!(isCreature ? entry.items.some(isUsable) : isUsable(entry))) continue;
    await (isCreature ? unleash(entry) : lend(entry));
    report.items++;
  }
  return report;
}

describeGenerations("every action in the packs is used and undone", (generation) => {
  const table = shareTable({ generation });
  // Each generation takes every other entry, unless one is asked for.
  const share = process.env.BOREAL_GENERATION ? [0, 1] : [generation - 13];
  let cast;

  async function useAll(pack: string, powers: (number | "lowest")[], { wild = false, stride = 1 } = {}) {
    const { referee } = table;
    cast ??= await (async () => {
      const user = await place(referee, await hero(referee, { hp: 40 }), [5, 5]);
      const ally = await place(referee, await hero(referee, { name: "Ally", hp: 30 }), [4, 5]);
      await update(referee, ally, { "system.hp.value": 9 });
      await update(referee, user, { "system.hp.value": 33, "system.coins.gp": 100_000 });
      await give(referee, user, "equipment/dagger", { location: "readied" });
      const living = await monster(referee, { name: "Brigand", kinds: ["human"], hd: "2" });
      const undead = await monster(referee, { name: "Corpse", kinds: ["undead"], undeadType: 2, alignment: "CE" });
      return { user, targets: [await place(referee, living, [6, 5]), await place(referee, undead, [6, 6]), ally] };
    })();
    await update(referee, cast.user, { "flags.boreal.wild": wild });
    await referee.evaluate(() => sandbox.seed(1));
    // Cards are still drawn, but laying them out would take most of the time.
    await referee.addStyleTag({ content: "body { display: none !important }" });
    const report = await referee.evaluate(useEverything, { ...cast, pack, powers, stride, share });
    expect(report.faults).toEqual([]);
    expect(report.changed).toBeGreaterThan(report.uses / 4);
    return report;
  }

  test("all 421 spells, at their lowest CA and at CA 12", { timeout: 900_000 }, async () => {
    expect((await useAll("spells", ["lowest", 12])).items).toBe(
      share.reduce((count, half) => count + [211, 210][half], 0),
    );
  });

  test("a tenth of the spells, cast wildly and answered", { timeout: 300_000 }, () =>
    useAll("spells", [12], { wild: true, stride: 10 }),
  );

  test("abilities", { timeout: 300_000 }, () => useAll("abilities", [1, 12]));

  test("equipment", { timeout: 300_000 }, () => useAll("equipment", [5]));

  test("every bestiary creature uses each of its actions", { timeout: 900_000 }, async () => {
    expect((await useAll("bestiary", [])).items).toBeGreaterThan(75 * share.length);
  });
});
