const MARGIN = 8;
/** Windows narrower than this start at the bottom left, which leaves the top right for a sheet. */
const NARROW = 400;

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

const boxes = (selector: string, except: Element): DOMRect[] =>
  [...document.querySelectorAll(selector)]
    .filter((element) => element !== except)
    .map((element) => element.getBoundingClientRect());

/** Where a new window hides least of the other windows and the tokens. */
export function freeSpot(element: HTMLElement): { left: number; top: number } {
  const { offsetWidth: width, offsetHeight: height } = element;
  if (element instanceof HTMLDialogElement) {
    return { left: (innerWidth - width) / 2, top: (innerHeight - height) / 3 };
  }
  const stage = (document.getElementById("board") ?? document.body).getBoundingClientRect();
  const windows = boxes("body > .application", element);
  const tokens = boxes("#board .token", element);
  const [minLeft, minTop] = [stage.left + MARGIN, stage.top + MARGIN];
  const maxLeft = Math.max(minLeft, stage.right - MARGIN - width);
  const maxTop = Math.max(minTop, stage.bottom - MARGIN - height);
  const lefts = [maxLeft, ...windows.map((box) => box.left - MARGIN - width), minLeft];
  const tops = [minTop, ...windows.map((box) => box.bottom + MARGIN), maxTop];
  if (width < NARROW) for (const list of [lefts, tops]) list.reverse();

  let best = { left: maxLeft, top: minTop, cost: Infinity };
  for (const left of lefts.filter((value) => value >= minLeft && value <= maxLeft)) {
    for (const top of tops.filter((value) => value >= minTop && value <= maxTop)) {
      const box = new DOMRect(left, top, width, height);
      const cost = [...windows, ...tokens].reduce((sum, other) => sum + overlap(box, other), 0);
      if (cost < best.cost) best = { left, top, cost };
    }
  }
  return { left: best.left, top: best.top };
}
