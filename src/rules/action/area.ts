/** Distances and areas on a square grid, in feet. */
import type { Shape } from "./action.ts";

/** A token's place and size. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Whole cells between two boxes on the longer axis, plus one: neighbours are one cell apart. */
export function distanceBetween(a: Box, b: Box, cell: number): number {
  const gapX = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const gapY = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  return (Math.max(0, Math.round(Math.max(gapX, gapY) / cell)) + 1) * cell;
}

export interface Area {
  shape: Shape;
  size: number;
  width: number;
  /** The user, and what it aims at: the same box if nothing is targeted. */
  user: Box;
  aim: Box;
  /** The area starts at the user, not at what it aims at. */
  fromUser: boolean;
}

type Point = [x: number, y: number];

const centreOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

/** The middle of each cell that a box covers. */
function cellsOf(box: Box, cell: number): Point[] {
  const across = (start: number, length: number) => {
    const count = Math.max(1, Math.round(length / cell));
    return Array.from({ length: count }, (_, index) => start + ((index + 0.5) * length) / count);
  };
  return across(box.x, box.width).flatMap((x) => across(box.y, box.height).map((y): Point => [x, y]));
}

const SLACK = 1e-6;

/**
 * A creature is inside if the middle of any of its cells is. Cones and lines point from the user to the aim, and
 * start at the user unless they would fall short of it.
 */
export function isInside(area: Area, box: Box, cell: number): boolean {
  const [userX, userY] = centreOf(area.user);
  const [aimX, aimY] = centreOf(area.aim);
  const directed = area.shape === "cone" || area.shape === "line";
  const reachesAim = directed && Math.hypot(aimX - userX, aimY - userY) <= area.size + cell;
  const [startX, startY] = area.fromUser || reachesAim ? [userX, userY] : [aimX, aimY];
  const bearing = Math.atan2(aimY - userY, aimX - userX);
  return cellsOf(box, cell).some(([x, y]) => {
    const [dx, dy] = [x - startX, y - startY];
    if (area.shape === "radius") return Math.hypot(dx, dy) <= area.size + SLACK;
    if (area.shape === "square") return Math.max(Math.abs(dx), Math.abs(dy)) <= area.size / 2 + SLACK;
    const along = dx * Math.cos(bearing) + dy * Math.sin(bearing);
    const aside = Math.abs(dy * Math.cos(bearing) - dx * Math.sin(bearing));
    const width = area.shape === "cone" ? ((area.width || area.size) * along) / area.size : area.width;
    return along >= -SLACK && along <= area.size + SLACK && aside <= Math.max(width, cell) / 2 + SLACK;
  });
}
