/** Manoeuvres that need no item: the unarmed forms, tricks with a shield or a pommel, and bombs. */
import type { Action, Outcome } from "../../action/action.ts";
import { actionOf, attackOf, outcomeOf } from "../../action/defaults.ts";
import { testInSix } from "../../character/attributes.ts";
import type { DeclaredModifier } from "../../core/modifiers.ts";
import { known, total, type Term } from "../../core/terms.ts";
import type { Condition } from "../../core/vocabulary.ts";
import { effectSlug, reason, sizeOf, type Contender, type Field } from "./clash.ts";
import type { Need } from "./needs.ts";
import { shift } from "./stances.ts";

export interface Bout {
  user: Contender;
  foe: Contender | null;
  legs: number;
  /** How often the foe has been hit by an overbearing attack this round. */
  earlierHits: number;
  /** The user is held too hard for a test of Strength, and needs a feat. */
  heldFast: boolean;
  say: Field["say"];
}

export interface Manoeuvre {
  icon: string;
  group: "unarmed" | "advanced" | "air";
  advanced?: string;
  needs?: readonly Need[];
  /** Circumstances that go without saying. */
  implies?: readonly string[];
  /** The target's legs help its save. */
  trips?: true;
  /** It only puts its user in phase zero, which the tracker does. */
  readies?: true;
  action?: (bout: Bout) => Partial<Action>;
  attack?: (bout: Bout) => Term[];
  save?: (bout: Bout) => Term[];
  /** A distance to roll after a hit. */
  feet?: string;
}

const rounds = (value: string) => ({ unit: "rounds" as const, value });
const UNTIL_ENDED = { unit: "special" as const, value: "" };
const ANYONE = actionOf({}).targets;

export const saving = (category: "avoidance" | "transformation", requires = ""): Action["save"] => ({
  category,
  onSave: "negates",
  bonus: "",
  requires,
});

export const chancing = (dice: string, chance: number, success: string): Action["check"] => ({
  dice,
  chance: String(chance),
  requires: "",
  secret: false,
  success,
});

export const marking = (name: string, duration: string | null, more: Partial<Outcome> = {}): Outcome =>
  outcomeOf({ type: "effect", name, duration: duration ? rounds(duration) : UNTIL_ENDED, ...more });

export const charging = (say: Field["say"]): Outcome =>
  marking(say("mark.charging"), "1", { to: "self", on: "always", modifiers: [shift("offGuard")] });

const holding = (name: string, condition: Condition) => marking(name, null, { conditions: [condition] });

const bySize = ({ user, foe }: Bout) => reason("size", foe ? sizeOf(foe) - sizeOf(user) : 0);
const byLegs = ({ legs }: Bout) => reason("legs", Math.max(0, legs - 2));

function stunning(amount: string, requires: string): Partial<Action> {
  const stun = marking("", "1d4", { conditions: ["stun"], requires, only: ["human", "humanoid"] });
  return {
    attack: attackOf("melee"),
    save: saving("transformation", requires),
    outcomes: [outcomeOf({ amount }), stun],
  };
}

const KNOCKOUT = "(@margin >= 7) + (@roll = 20)";

const bomb = (bonus: number, amount: string): Manoeuvre => ({
  icon: "falling-rocks",
  group: "air",
  action: () => ({ attack: attackOf("missile"), outcomes: [outcomeOf({ amount })] }),
  attack: () => [reason("altitude", bonus)],
});

const BIND_CHANCES = { fighter: 4, cleric: 3, thief: 3, magician: 2 };

function lentGuard({ shield, defenceAdjustment }: Contender): DeclaredModifier[] {
  const lent = (terms: readonly Term[]) => total(known(terms)) + Math.max(0, defenceAdjustment);
  return [shift("ac", lent(shield.melee), "melee"), shift("ac", lent(shield.missile), "missile")];
}

const TABLE = {
  pummel: { icon: "punch", group: "unarmed", action: () => stunning("1d2-1", KNOCKOUT) },
  gauntlets: { icon: "mailed-fist", group: "unarmed", action: () => stunning("1d2", KNOCKOUT) },
  grapple: {
    icon: "grab",
    group: "unarmed",
    action: ({ say }) => ({
      attack: attackOf("touch"),
      save: saving("avoidance"),
      outcomes: [holding("", "grappled")],
      note: say("note.grapple"),
    }),
    attack: ({ user }) => [reason("heavyArmour", user.worn === "heavy" ? -4 : 0)],
    save: (bout) => [bySize(bout)],
  },
  choke: {
    icon: "grab",
    group: "unarmed",
    needs: ["foeGrappled"],
    implies: ["defenceless"],
    action: () => ({ attack: attackOf("melee"), outcomes: [outcomeOf({ amount: "1d2-1" })] }),
  },
  overbear: {
    icon: "charging-bull",
    group: "unarmed",
    trips: true,
    action: ({ say }) => ({
      attack: attackOf("touch"),
      save: saving("avoidance"),
      // Each attacker leaves a hold of its own, since several are harder to throw off than one.
      outcomes: [{ ...holding(say("mark.overborne"), "restrain"), cumulative: true }, charging(say)],
    }),
    save: (bout) => [bySize(bout), byLegs(bout), reason("earlierHits", -bout.earlierHits)],
  },
  push: {
    icon: "push",
    group: "unarmed",
    trips: true,
    feet: "1d6+4",
    action: ({ user, say }) => ({
      attack: attackOf("touch"),
      targets: { ...ANYONE, except: (["medium", "large"] as const).slice(sizeOf(user)) },
      save: saving("avoidance"),
      outcomes: [marking(say("name.knockedDown"), "1")],
    }),
    save: (bout) => [bySize(bout), byLegs(bout)],
  },
  breakFree: {
    icon: "breaking-chain",
    group: "unarmed",
    needs: ["held"],
    action: ({ user, heldFast, say }) => ({
      targets: { ...ANYONE, side: "self" },
      check: heldFast ? chancing("1d100", user.feat ?? 0, "") : chancing("1d6", testInSix(user.scores?.str ?? 10), ""),
      outcomes: [outcomeOf({ type: "cure", slug: effectSlug("overbear"), conditions: ["grappled"] })],
      note: say(heldFast ? "note.feat" : "note.test"),
    }),
  },
  pommelStrike: {
    icon: "sword-hilt",
    group: "advanced",
    advanced: "pommelStrike",
    needs: ["meleeWeapon", "foeManlike", "foeUnaware"],
    implies: ["unaware"],
    action: ({ say }) => ({ ...stunning("1d2", "@roll >= 17"), note: say("note.pommelStrike") }),
  },
  shieldBind: {
    icon: "shield-bash",
    group: "advanced",
    advanced: "shieldBind",
    needs: ["shield", "foeShield", "adjacent"],
    action: ({ user, say }) => {
      const bound = marking(say("mark.shieldBound"), String(Math.max(1, user.fa)), { modifiers: [shift("noShield")] });
      return {
        check: chancing("1d6", BIND_CHANCES[user.group ?? "cleric"], ""),
        outcomes: [bound, { ...bound, to: "self" }],
        note: say("note.shieldBind"),
      };
    },
  },
  shieldCover: {
    icon: "surrounded-shield",
    group: "advanced",
    advanced: "shieldCover",
    needs: ["shield", "adjacent"],
    action: ({ user, say }) => ({
      outcomes: [
        marking(say("mark.covered"), "1", { modifiers: lentGuard(user) }),
        marking(say("mark.covering"), "1", { to: "self", modifiers: [shift("noShield"), shift("noDodge")] }),
      ],
    }),
  },
  readyShooter: {
    icon: "crossbow",
    group: "advanced",
    advanced: "readyShooter",
    needs: ["unsurprised", "firstRound"],
    readies: true,
  },
  throwAndAttack: {
    icon: "thrown-daggers",
    group: "advanced",
    advanced: "throwAndAttack",
    needs: ["fighter", "throwable", "unsurprised", "firstRound"],
    readies: true,
  },
  // Table III.28.
  bombLow: bomb(0, "1d6"),
  bombMiddle: bomb(-2, "1d6+2"),
  bombHigh: bomb(-5, "1d6+4"),
} satisfies Record<string, Manoeuvre>;

export type ManoeuvreId = keyof typeof TABLE;

export const MANOEUVRES: Record<ManoeuvreId, Manoeuvre> = TABLE;
