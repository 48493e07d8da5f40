/** The `data-<key>` of the nearest element that has one, from the target outwards. */
export const dataAt = (target: EventTarget | null, key: string): string | undefined =>
  target instanceof Element ? (target.closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? undefined) : undefined;
