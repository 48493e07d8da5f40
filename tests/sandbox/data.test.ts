// The numbers in the titles are those of the list of behaviours in docs/sandbox.md.
import { beforeEach, expect, test } from "vitest";
import { zipFixtureSystem } from "../support/fixture-system.ts";
import { describeGenerations, shareTable } from "../support/table.ts";

const zip = zipFixtureSystem();

describeGenerations("data", (generation) => {
  const table = shareTable({ generation, zip });
  const run = (work, argument?) => table.referee.evaluate(work, argument);

  beforeEach(() =>
    run(async () => {
      globalThis.hero = await Actor.implementation.create({ name: "Hero", type: "hero" });
    }),
  );

  test("1: a write lands only after the round trip, as JSON", async () => {
    const seen = await run(async () => {
      const write = hero.update({ name: "Renamed", "flags.fixture": { when: new Date(0), nothing: undefined } });
      for (let tick = 0; tick < 100; tick++) await Promise.resolve();
      const early = hero.name;
      await write;
      return { early, late: hero.name, flags: Object.entries(hero.flags.fixture) };
    });
    expect(seen).toEqual({ early: "Hero", late: "Renamed", flags: [["when", "1970-01-01T00:00:00.000Z"]] });
  });

  test("2: unknown keys vanish, and are reported", async () => {
    table.expectProblem("dropped-key: system.luck");
    const system = await run(async () => (await hero.update({ system: { luck: 3, bonus: 2 } })).toObject().system);
    expect(system.bonus).toBe(2);
    expect(system).not.toHaveProperty("luck");
  });

  test("3: numbers are cast, rounded and clamped", async () => {
    const values = await run(async () => {
      const results = [];
      for (const value of ["7", 2.6, 500, -500])
        results.push((await hero.update({ "system.hp.value": value })).system.hp.value);
      return results;
    });
    expect(values).toEqual([7, 3, 99, -10]);
  });

  test("3: an empty diff causes no write and no render", async () => {
    await run(() => {
      globalThis.renders = [];
      hero.apps.spy = { render: (force, context) => renders.push(context.renderContext) };
    });
    expect(await table.countWrites(() => run(() => hero.update({ name: " Hero ", "system.hp.value": "5" })))).toBe(0);
    expect(await run(() => renders)).toEqual([]);
    expect(await table.countWrites(() => run(() => hero.update({ "system.hp.value": 4 }).then(() => {})))).toBe(1);
    expect(await run(() => renders)).toEqual(["updateActor"]);
  });

  test("an invalid update is refused and changes nothing", async () => {
    await expect(run(() => hero.update({ name: "Other", "system.bonus": null }))).rejects.toThrow(
      "system.bonus: may not be null",
    );
    expect(await run(() => hero.name)).toBe("Hero");
  });

  test("4: an invalid stored item disappears from its actor, and is not lost", async () => {
    const id = await run(async () => {
      const items = [2, 50].map((weight) => ({ name: `Weighs ${weight}`, type: "gear", system: { weight } }));
      await hero.createEmbeddedDocuments("Item", items);
      sessionStorage.setItem("heaviest", "10");
      return hero.id;
    });
    const names = () => run((id) => game.actors.get(id).items.map((item) => item.name), id);
    table.expectProblem(/invalid: The stored Item .* system.weight/);
    await table.reload();
    expect(await names()).toEqual(["Weighs 2"]);
    await run(async (id) => {
      await game.actors.get(id).update({ "system.bonus": 1 });
      sessionStorage.clear();
    }, id);
    await table.reload();
    expect(await names()).toEqual(["Weighs 2", "Weighs 50"]);
  });

  test("5: arrays are replaced whole, and sets are arrays in the source", async () => {
    const seen = await run(async () => {
      await hero.update({
        system: {
          rows: [
            { a: 1, b: 2 },
            { a: 3, b: 4 },
          ],
          tags: ["x", "y"],
        },
      });
      await hero.update({ "system.rows.0.a": 9, "system.tags": ["z"] });
      return { rows: hero.system.rows, isSet: hero.system.tags instanceof Set, tags: hero.toObject().system.tags };
    });
    expect(seen).toEqual({ rows: [{ a: 9, b: 0 }], isSet: true, tags: ["z"] });
  });

  test("6: objects merge, and only the generation's operator removes a key", async () => {
    table.expectProblem("system.skills.hide: is a new group without rank");
    const seen = await run(async () => {
      await hero.update({ "system.skills": { climb: { rank: 1 }, hide: {} } });
      await hero.update({ "system.skills": { swim: { rank: 3 } } });
      const merged = hero.toObject().system.skills;
      await hero.update(
        game.release.generation < 14 ? { "system.skills.-=hide": null } : { "system.skills.hide": _del },
      );
      const removed = Object.keys(hero.system.skills);
      const only = { ride: { rank: 2 } };
      await hero.update(
        game.release.generation < 14 ? { "system.==skills": only } : { "system.skills": _replace(only) },
      );
      return { merged, removed, replaced: hero.system.skills };
    });
    expect(seen).toEqual({
      merged: { climb: { rank: 1 }, hide: { rank: 0 }, swim: { rank: 3 } },
      removed: ["climb", "swim"],
      replaced: { ride: { rank: 2 } },
    });
  });

  test("6: flags merge, and can be unset", async () => {
    const flags = await run(async () => {
      await hero.setFlag("fixture", "ledger", { a: 1, b: 2 });
      await hero.setFlag("fixture", "ledger", { c: 3 });
      await hero.unsetFlag("fixture", "ledger.a");
      return hero.getFlag("fixture", "ledger");
    });
    expect(flags).toEqual({ b: 2, c: 3 });
  });

  test("7: migrateData receives update fragments", async () => {
    const seen = await run(async () => {
      fixture.migrations.length = 0;
      await hero.update({ "system.slogan": "Onward" });
      return { first: fixture.migrations[0], motto: hero.system.motto };
    });
    expect(seen).toEqual({ first: ["slogan"], motto: "Onward" });
  });

  test("8: assignments to prepared data are lost at reset, and toObject gives the source", async () => {
    const seen = await run(() => {
      hero.system.hp.value = 1;
      const source = hero.toObject().system;
      hero.reset();
      return { source: source.hp.value, derived: "attack" in source, afterReset: hero.system.hp.value };
    });
    expect(seen).toEqual({ source: 5, derived: false, afterReset: 5 });
  });

  test("9: effects apply after base data and before derived data", async () => {
    const seen = await run(async () => {
      const changes = ["armour", "bonus", "attack"].map((key) => ({ key: `system.${key}`, mode: 2, value: "2" }));
      await hero.createEmbeddedDocuments("Item", [
        { name: "Ring", type: "gear", effects: [{ name: "Ward", changes }] },
      ]);
      const read = () => [hero.system.armour, hero.system.bonus, hero.system.attack];
      const applied = read();
      await hero.items.getName("Ring").effects.getName("Ward").update({ disabled: true });
      return { applied, disabled: read() };
    });
    expect(seen).toEqual({ applied: [12, 2, 3], disabled: [10, 0, 1] });
  });

  test("10: only generation 14 needs super.prepareBaseData", async () => {
    if (generation === 14) table.expectProblem("prepareBaseData must call super");
    const bonus = await run(async () => {
      await hero.createEmbeddedDocuments("ActiveEffect", [
        { name: "Bless", changes: [{ key: "system.bonus", mode: 2, value: "2" }] },
      ]);
      fixture.skipSuper = true;
      hero.reset();
      fixture.skipSuper = false;
      return hero.system.bonus;
    });
    expect(bonus).toBe(generation === 14 ? 0 : 2);
  });

  if (generation === 14)
    test("10: the final phase follows derived data", async () => {
      const attack = await run(async () => {
        const changes = [{ key: "system.attack", type: "add", value: 4, phase: "final" }];
        await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Late", system: { changes } }]);
        return hero.system.attack;
      });
      expect(attack).toBe(5);
    });

  test("11: generation 14 reshapes effects and parses their values", async () => {
    const source = await run(async () => {
      const data = {
        name: "Bless",
        changes: [{ key: "system.bonus", mode: 5, value: "2" }],
        duration: { seconds: 60 },
      };
      return (await hero.createEmbeddedDocuments("ActiveEffect", [data]))[0].toObject();
    });
    const shapes = {
      13: { changes: [{ mode: 5, value: "2" }], duration: { seconds: 60 } },
      14: {
        system: { changes: [{ type: "override", value: 2, phase: "initial" }] },
        duration: { value: 60, units: "seconds" },
      },
    };
    expect(source).toMatchObject(shapes[generation]);
    expect("changes" in source).toBe(generation === 13);
  });

  test("one update upserts embedded documents, which keep their identity", async () => {
    await run(async () => {
      [globalThis.rope] = await hero.createEmbeddedDocuments(
        "Item",
        ["Rope", "Torch"].map((name) => ({ name, type: "gear" })),
      );
    });
    const writes = await table.countWrites(() =>
      run(async () => {
        const effects = [{ _id: "stunned000000000", name: "Stunned", statuses: ["stun"] }];
        await hero.update({ "system.hp.value": 1, items: [{ _id: rope.id, "system.weight": 8 }], effects });
      }),
    );
    expect(writes).toBe(1);
    const seen = await run(() => [rope.system.weight, hero.items.map((item) => item.name), [...hero.statuses]]);
    expect(seen).toEqual([8, ["Rope", "Torch"], ["stun"]]);
  });

  test("a status is toggled on once, and off", async () => {
    const counts = await run(async () => {
      const results = [];
      for (const active of [true, true, false]) {
        await hero.toggleStatusEffect("dead", { active });
        results.push([hero.effects.size, hero.statuses.has("dead")]);
      }
      return results;
    });
    expect(counts).toEqual([
      [1, true],
      [1, true],
      [0, false],
    ]);
  });

  test("17: synthetic actors share the base id, and keep their own changes", async () => {
    const ids = await run(async () => {
      await hero.createEmbeddedDocuments(
        "Item",
        ["Club", "Sack"].map((name) => ({ name, type: "gear" })),
      );
      const draft = await hero.getTokenDocument();
      const tokens = await game.scenes.active.createEmbeddedDocuments("Token", [draft, draft, draft]);
      const { actor } = tokens[1];
      await actor.update({ "system.hp.value": 2 });
      await actor.createEmbeddedDocuments("Item", [{ name: "Axe", type: "gear" }]);
      await actor.items.getName("Club").update({ name: "Broken club" });
      await actor.items.getName("Sack").delete();
      await hero.update({ "system.hp.max": 6 });
      return {
        base: hero.id,
        own: actor.id,
        uuid: actor.uuid,
        max: actor.system.hp.max,
        scene: tokens[1].parent.id,
        token: tokens[1].id,
      };
    });
    expect(ids).toMatchObject({
      own: ids.base,
      uuid: `Scene.${ids.scene}.Token.${ids.token}.Actor.${ids.base}`,
      max: 6,
    });
    await table.reload();
    const seen = await run(({ base, uuid }) => {
      const hero = game.actors.get(base);
      const names = (actor) => actor.items.map((item) => item.name);
      const hp = [hero, ...hero.getDependentTokens().map((token) => token.actor)].map((actor) => actor.system.hp.value);
      return { hp, base: names(hero), own: names(fromUuidSync(uuid)) };
    }, ids);
    expect(seen).toEqual({ hp: [5, 5, 2, 5], base: ["Club", "Sack"], own: ["Broken club", "Axe"] });
  });

  test("17: a token's delta can be set before it is created, in the same write", async () => {
    const hp = await run(async () => {
      Hooks.once("preCreateToken", (token) => {
        token.updateSource({ "delta.system.hp.max": token.actor.system.hp.max + 3 });
        token.delta.updateSource({ "system.hp.value": token.actor.system.hp.max });
      });
      const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [await hero.getTokenDocument()]);
      return [token.getBarAttribute("bar1").value, hero.system.hp.value];
    });
    expect(hp).toEqual([8, 5]);
  });

  test("20: a roll is asynchronous and single-use", async () => {
    const seen = await run(async () => {
      sandbox.rigDice([3, 6, 1]);
      const roll = new Roll("3d6kh2 + @bonus[luck]", { bonus: -1 });
      const evaluation = roll.evaluate();
      const early = roll.total;
      await evaluation;
      return { early, total: roll.total, again: await roll.evaluate().catch((error) => error.message) };
    });
    expect(seen).toEqual({ early: undefined, total: 8, again: expect.stringContaining("evaluated already") });
    await expect(run(() => new Roll("1d6").evaluateSync())).rejects.toThrow("synchronously");
  });

  test("20: a stored roll keeps its options, but not its data or added properties", async () => {
    const seen = await run(async () => {
      sandbox.rigDice([4]);
      const roll = await new Roll("1d6 + @bonus", { bonus: 2 }, { purpose: "damage" }).evaluate();
      roll.extra = true;
      const [stored] = (await roll.toMessage()).rolls;
      return {
        total: stored.total,
        face: stored.dice[0].total,
        options: stored.options,
        data: stored.data,
        extra: "extra" in stored,
      };
    });
    expect(seen).toEqual({ total: 6, face: 4, options: { purpose: "damage" }, data: {}, extra: false });
  });

  test("20: formulas follow the notation", async () => {
    const cases = [
      ["2 + 3 * 4 - -1", [], 15],
      ["floor((1d6 + 1) / 2)", [4], 2],
      ["max(1, 1d4 - 3)", [2], 1],
      ["4d6dl", [2, 5, 1, 6], 13],
      ["2d20kl", [17, 4], 4],
      ["1d6r1", [1, 1], 1],
      ["1d6x", [6, 6, 2], 14],
      ["(1d4)d6", [2, 3, 5], 8],
      ["0d6", [], 0],
    ];
    const totals = await run(async (cases) => {
      const results = [];
      for (const [formula, faces] of cases) {
        sandbox.rigDice(faces);
        results.push((await new Roll(formula).evaluate()).total);
      }
      return results;
    }, cases);
    expect(totals).toEqual(cases.map(([, , total]) => total));
    const valid = await run(() => ["1d6 + @a", "d%", "2 × 3", "1d", "(1", ""].map((formula) => Roll.validate(formula)));
    expect(valid).toEqual([true, false, false, false, false, false]);
  });

  test("a seed repeats its dice, and reaches every face", async () => {
    const [first, second] = await run(async () => {
      const series = async () => {
        sandbox.seed(7);
        return (await new Roll("200d6").evaluate()).dice[0].values;
      };
      return [await series(), await series()];
    });
    expect(second).toEqual(first);
    expect(new Set(first)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  test("a missing @path, a missing translation and an unimplemented member are all reported", async () => {
    for (const problem of [
      "missing-path: @luck",
      "missing-translation: No translation for FIXTURE.Absent",
      "unimplemented",
    ]) {
      table.expectProblem(problem);
    }
    expect(await run(() => [new Roll("1 + @luck").evaluateSync().total, game.i18n.localize("FIXTURE.Absent")])).toEqual(
      [1, "FIXTURE.Absent"],
    );
    await expect(run(() => game.playlists)).rejects.toThrow("does not implement game.playlists");
    await expect(run(() => hero.rollInitiative())).rejects.toThrow("does not implement Document.rollInitiative");
  });

  test("23: start-up runs in order, translating from i18nInit and with documents prepared before setup", async () => {
    await table.reload();
    expect(await run(() => fixture.startUp)).toEqual([
      { hook: "init", translates: false, prepared: false, ready: false },
      { hook: "i18nInit", translates: true, prepared: false, ready: false },
      { hook: "setup", translates: true, prepared: true, ready: false },
      { hook: "ready", translates: true, prepared: true, ready: true },
    ]);
    expect(await run(() => CONFIG.Actor.dataModels.hero.schema.getField("hp.value").label)).toBe("Hit points");
  });

  test("23: hooks are never awaited, so only a synchronous false cancels", async () => {
    const names = await run(async () => {
      Hooks.once("preUpdateActor", async () => false);
      await hero.update({ name: "First" });
      const first = hero.name;
      Hooks.once("preUpdateActor", () => false);
      await hero.update({ name: "Second" });
      return [first, hero.name];
    });
    expect(names).toEqual(["First", "First"]);
  });

  test("24: index entries are plain data, with only the fields asked for", async () => {
    const seen = await run(async () => {
      const pack = game.packs.get("fixture.gear");
      const entry = fromUuidSync("Compendium.fixture.gear.Item.sword00000000000");
      const before = { isItem: entry instanceof Item, keys: Object.keys(entry).sort() };
      const index = await pack.getIndex({ fields: ["system.weight"] });
      return { ...before, system: index.get(entry._id).system, folder: (await fromUuid(entry.uuid)).folder.name };
    });
    expect(seen).toEqual({
      isItem: false,
      keys: ["_id", "folder", "name", "type", "uuid"],
      system: { weight: 4 },
      folder: "Weapons",
    });
  });

  test("24: a pack document stamped by a newer Foundry fails to load", async () => {
    await expect(run(() => game.packs.get("fixture.gear").getDocument("future0000000000"))).rejects.toThrow(
      "newer than",
    );
  });

  test("a pack is locked, and its documents import with their items and their origin", async () => {
    const uuid = "Compendium.fixture.beasts.Actor.wolf000000000000";
    await expect(run(async (uuid) => (await fromUuid(uuid)).update({ name: "Dog" }), uuid)).rejects.toThrow("locked");
    const seen = await run(async () => {
      const wolf = await game.actors.importFromCompendium(game.packs.get("fixture.beasts"), "wolf000000000000");
      return [
        wolf.inCompendium,
        wolf._stats.compendiumSource,
        wolf.items.map((item) => item.name),
        wolf.prototypeToken.name,
      ];
    });
    expect(seen).toEqual([false, uuid, ["Bite"], "Wolf"]);
  });

  test("25: only the manifest's types can be created", async () => {
    await expect(run(() => Actor.create({ name: "Cart", type: "vehicle" }))).rejects.toThrow(
      '"vehicle" is not one of hero',
    );
  });
});
