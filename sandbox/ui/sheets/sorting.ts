import { SHARED_CONSTANTS } from "../../common/constants.ts";
import type { Data } from "../../common/utils.ts";

interface Sortable {
  id: string | null;
  sort: number;
}

/** The updates that put `moved` in the place of `target`, within a list that holds both. */
export function sortUpdates(list: Sortable[], moved: Sortable, target: Sortable): Data[] {
  const order = list.toSorted((a, b) => a.sort - b.sort);
  const place = order.indexOf(target);
  return order
    .filter((entry) => entry !== moved)
    .toSpliced(place, 0, moved)
    .map(({ id }, index) => ({ _id: id, sort: (index + 1) * SHARED_CONSTANTS.SORT_INTEGER_DENSITY }));
}
