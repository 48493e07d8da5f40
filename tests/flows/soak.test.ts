/** Random play by five users. `npm run soak` makes it 10,000 moves; `BOREAL_SEED` plays another game. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { memorised } from "../support/magic.ts";
import { give, hero, monster, place, update } from "../support/play.ts";
import { installMoves } from "../support/soak.ts";
import { openTable } from "../support/table.ts";

const MOVES = process.env.npm_lifecycle_event === "soak" ? 10_000 : 100;
const SEED = Number(process.env.BOREAL_SEED ?? 1);
/** Fewer than a ledger holds, so that the first card of a bout can still be undone. */
const BOUT = 25;
const USERS = ["referee", "referee2", "player", "player2", "player3"] as const;
const MARKUP = '<img src="x" onerror="throw 1">';

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([kind, weight]) => ({ weight, arbitrary: fc.constant(kind) })));

const move = fc.record({
  user: fc.constantFrom(...USERS),
  kind: weighted({ use: 80, press: 70, give: 20, pay: 10, save: 10, edit: 12, leave: 2, reload: 1 }),
  picks: fc.array(
    fc.nat(999).map((pick) => pick / 1000),
    { minLength: 4, maxLength: 4 },
  ),
});

async function setUp({ referee }) {
  const party = [
    ["Player", "fighter", ["short-sword", "short-bow", "arrows"], []],
    ["Second Player", "magician", ["dagger"], ["magic-missile", "sleep", "fireball", "shield", "invisibility", "web"]],
    ["Third Player", "cleric", ["footmans-mace"], ["cure-light-wounds", "bless", "hold-person", "aid", "light"]],
  ];
  for (const [at, [owner, slug, gear, spells]] of party.entries()) {
    const name = `${slug} ${MARKUP}`;
    const actor = await place(referee, await hero(referee, { name, class: slug, level: 5, hp: 30, owners: [owner] }), [
      at,
      0,
    ]);
    await update(referee, actor, { "ownership.default": 2, "system.coins.gp": 10 });
    for (const one of gear) await give(referee, actor, `equipment/${one}`, { location: "readied" });
    for (const one of ["torch", "chalk"]) await give(referee, actor, `equipment/${one}`, { quantity: 5 });
    for (const one of spells) await memorised(referee, actor, one, 2);
  }
  const beast = await monster(referee, { name: `Beast ${MARKUP}`, hp: 12, dr: 1, kinds: ["humanoid"] });
  for (const at of [0, 1, 2]) await place(referee, beast, [at, 1]);
}

test(
  `${MOVES} random moves log no error, lose nothing, and are undone to the start`,
  { timeout: 120_000 + MOVES * 1000 },
  async () => {
    const table = await openTable({ generation: SEED % 2 ? 14 : 13, users: [...USERS] });
    await setUp(table);
    const away = new Set<(typeof USERS)[number]>();
    let seats = 0;
    const seat = async (user) => {
      if (away.delete(user)) await table.join(user);
      await table[user].evaluate(installMoves);
      await table[user].evaluate((seed) => sandbox.seed(seed), SEED * 10_000 + seats++);
    };
    for (const user of USERS) await seat(user);
    await table.idle();
    const start = await table.referee.evaluate("moves.state()");
    const script = fc.sample(fc.noBias(move), { seed: SEED, numRuns: MOVES });

    for (let first = 0; first < MOVES; first += BOUT) {
      const log = [`From move ${first}:`];
      if (first > 0 && first % 500 === 0) process.stdout.write(`${first} moves played\n`);
      for (const { user, kind, picks } of script.slice(first, first + BOUT)) {
        if (away.has(user)) await seat(user);
        if (kind === "leave" || kind === "reload") {
          await table.leave(user);
          away.add(user);
          if (kind === "reload") await seat(user);
          log.push(`${user}: ${kind}`);
        } else {
          log.push(`${user}: ${await table[user].evaluate(([name, given]) => moves[name](given), [kind, picks])}`);
        }
        await table.idle();
      }
      for (const user of away) await seat(user);
      const story = log.join("\n").replaceAll(MARKUP, "");
      expect(await table.referee.evaluate("moves.cargo()"), story).toEqual({ pieces: 30, gold: 30 });
      await table[first % 2 ? "referee" : "referee2"].evaluate("moves.undoAll()").catch((error) => {
        throw new Error(`${story}\n${error.message}`);
      });
      await table.check().catch((error) => {
        throw new Error(`${story}\n${error.message}`);
      });
      for (const page of table.pages) expect(await page.evaluate("moves.state()"), story).toEqual(start);
    }
  },
);
