/** A RollTable's own fields, from its source. */
import { amountOf, boundsOf, faultIn } from "../../src/rules/core/amount.ts";
import { isRecord } from "../files.ts";
import { iconUrl } from "../icons.ts";
import type { Place } from "./faults.ts";
import { idFor } from "./ids.ts";
import { findEntry, resolveText, type Packs } from "./links.ts";
import type { Source } from "./read.ts";
import * as shape from "./shape.ts";

export interface TableResult {
  _id: string;
  _key: string;
  type: "text" | "document";
  name: string;
  description: string;
  img: string;
  documentUuid?: string;
  weight: number;
  range: [number, number];
}

const imageOf = (name: string) => iconUrl({ style: "icons", name });

/** Foundry rolls the formula itself, so it keeps to plain dice and sums. */
function formulaBounds(formula: string, place: Place): [number, number] | undefined {
  if (!/^[\dd+\-* ]+$/.test(formula) || faultIn(formula)) return place.fault("must be dice, such as 2d6 or 1d4+1");
  return boundsOf(amountOf(formula));
}

function linkedEntry(packs: Packs, link: unknown, place: Place) {
  const address = shape.text(link, place);
  const found = address ? findEntry(packs, address, place) : undefined;
  const data = found && isRecord(found.source.data) ? found.source.data : {};
  return found && { uuid: found.uuid, name: data.name, icon: data.icon };
}

function resultOf(packs: Packs, entry: unknown, icon: string, place: Place) {
  const fields = shape.mapping(entry, place, ["upTo", "name", "text", "link"]);
  if (!fields) return undefined;
  const upTo = shape.wholeNumber(fields.upTo, place.at("upTo"));
  const linked = "link" in fields ? linkedEntry(packs, fields.link, place.at("link")) : undefined;
  const name = fields.name ?? linked?.name;
  const needsText = "text" in fields || !("link" in fields || "name" in fields);
  const text = needsText ? shape.text(fields.text, place.at("text")) : "";
  if (upTo === undefined || text === undefined) return undefined;
  return {
    upTo,
    ...(linked ? { type: "document" as const, documentUuid: linked.uuid } : { type: "text" as const }),
    name: name === undefined ? "" : (shape.text(name, place.at("name")) ?? ""),
    description: resolveText(packs, text.trim(), place.at("text")),
    img: imageOf(typeof linked?.icon === "string" ? linked.icon : icon),
  };
}

export function tableOf(packs: Packs, { slug, data, place }: Source) {
  const fields = shape.mapping(data, place, ["name", "icon", "description", "formula", "results"]);
  if (!fields) return undefined;
  const name = shape.text(fields.name, place.at("name"));
  const icon = shape.icon(fields.icon, place.at("icon"));
  const description = "description" in fields ? shape.text(fields.description, place.at("description")) : "";
  const formula = shape.text(fields.formula, place.at("formula"));
  const bounds = formula && formulaBounds(formula, place.at("formula"));
  const entries = shape.list(fields.results, place.at("results"));
  if (!name || !icon || description === undefined || !formula || !bounds || !entries) return undefined;

  const results: TableResult[] = [];
  let from = bounds[0];
  for (const [index, entry] of entries.entries()) {
    const spot = place.at("results").at(index);
    const result = resultOf(packs, entry, icon, spot);
    if (!result) return undefined;
    const { upTo, ...body } = result;
    if (upTo < from) return spot.at("upTo").fault(`must be ${from} or more`);
    const _id = idFor(slug, String(index));
    const _key = `!tables.results!${idFor(slug)}.${_id}`;
    results.push({ ...body, _id, _key, weight: upTo - from + 1, range: [from, upTo] });
    from = upTo + 1;
  }
  if (from !== bounds[1] + 1)
    return place.at("results").fault(`must end at ${bounds[1]}, the most that ${formula} gives`);
  return {
    name,
    img: imageOf(icon),
    description: resolveText(packs, description.trim(), place.at("description")),
    formula,
    replacement: true,
    displayRoll: true,
    results,
  };
}
