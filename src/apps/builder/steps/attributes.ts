import { tableRules } from "../../../actions/building/catalogue.ts";
import { OpenRolls } from "../../../actions/building/open-rolls.ts";
import { listed, t } from "../../../i18n/text.ts";
import { iconPath } from "../../../icons.ts";
import { attributeColumns } from "../../../rules/character/attributes.ts";
import { canTrade, formulasOf, setsFrom } from "../../../rules/character/career/scores.ts";
import { oneOf } from "../../../rules/core/records.ts";
import { ATTRIBUTES, type Attribute, type Scores } from "../../../rules/core/vocabulary.ts";
import { columnText } from "../../sheets/panels/attributes.ts";
import type { Build } from "../build.ts";
import { isChecked, type Step } from "./step.ts";

const scoresText = (scores: Scores) => listed(ATTRIBUTES.map((key) => `${t(`attribute.${key}`)} ${scores[key]}`));

function take(build: Build, set: number): void {
  build.set = set;
  build.placed = build.sets[set] ?? null;
  build.trades = [];
}

async function roll(build: Build): Promise<void> {
  const { method } = build;
  const rolls = new OpenRolls();
  const totals: number[] = [];
  for (const formula of formulasOf(method)) totals.push(await rolls.roll(formula));
  build.sets = setsFrom(method, totals);
  take(build, 0);
  const title = t("builder.rolledAttributes", { method: t(`builder.method.${method}`) });
  const lines = method === "method3" ? [listed(totals.map(String))] : build.sets.map(scoresText);
  await rolls.post(build.blank, { title, img: iconPath("rolling-dices"), lines });
}

/** From the first change by hand, the scores stay where they are. */
function pin(build: Build): Scores | null {
  if (build.suitsClass) build.placed = build.youthfulScores();
  build.suitsClass = false;
  return build.placed;
}

function swap(build: Build, one: Attribute, other: Attribute): void {
  const scores = pin(build);
  build.placed = scores && { ...scores, [one]: scores[other], [other]: scores[one] };
  build.trades = [];
}

function row(build: Build, scores: Scores, key: Attribute, place: number) {
  const name = t(`term.${key}`);
  const columns: Record<string, number | null> = attributeColumns(scores)[key];
  const moves = [
    { to: ATTRIBUTES[place - 1], icon: "fa-arrow-up" },
    { to: ATTRIBUTES[place + 1], icon: "fa-arrow-down" },
  ].map(({ to, icon }) => ({ to, icon, label: to && t("builder.swap", { one: name, other: t(`term.${to}`) }) }));
  const { raise, lower } = build.bargain;
  return {
    key,
    name,
    score: scores[key],
    columns: listed(Object.entries(columns).map(columnText)),
    moves: build.method === "method3" ? moves : [],
    raised: key === raise,
    lowered: key === lower,
  };
}

export const attributesStep: Step = {
  id: "attributes",
  dice: { due: ({ placed }) => !placed, roll },
  context(build) {
    const scores = build.youthfulScores();
    const option = (value: string, label: string, selected: boolean) => ({ value, label, selected });
    return {
      methods: tableRules().methods.map((method) =>
        option(method, t(`builder.method.${method}`), method === build.method),
      ),
      methodHint: t(`setting.${build.method}.hint`),
      sets:
        build.sets.length > 1 &&
        build.sets.map((set, index) => option(String(index), scoresText(set), index === build.set)),
      rows: scores && ATTRIBUTES.map((key, place) => row(build, scores, key, place)),
      arranges: build.method === "method3",
      suitsClass: build.suitsClass,
      canTrade: scores && canTrade(scores, build.bargain),
      hasTraded: build.trades.length > 0,
    };
  },
  input(build, control) {
    const { name, value } = control;
    const attribute = oneOf(ATTRIBUTES, value);
    if (name === "method") {
      build.method = oneOf(tableRules().methods, value) ?? build.method;
      build.sets = [];
      take(build, 0);
    }
    if (name === "set") take(build, Number(value));
    if (name === "suitsClass" && !isChecked(control)) pin(build);
    if (name === "suitsClass" && isChecked(control)) Object.assign(build, { suitsClass: true, trades: [] });
    if ((name === "raise" || name === "lower") && attribute) build.bargain[name] = attribute;
  },
  async press(build, { command, value, to }) {
    const [one, other] = [oneOf(ATTRIBUTES, value), oneOf(ATTRIBUTES, to)];
    const scores = build.youthfulScores();
    if (command === "reroll") await roll(build);
    if (command === "swap" && one && other) swap(build, one, other);
    if (command === "untrade") build.trades.pop();
    if (command === "trade" && scores && canTrade(scores, build.bargain)) {
      pin(build);
      build.trades.push({ ...build.bargain });
    }
  },
};
