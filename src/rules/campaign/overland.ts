/** Table III.10, apart from the rest of travel because it is part of the API and so loads at start-up. */
export const milesPerDay = (mv: number): number => (Math.max(0, mv) * 6) / 10;
