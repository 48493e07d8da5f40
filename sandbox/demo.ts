/** Fills a new demo world. Runs once, with a referee's rights, in the first tab that opens it. */
export async function seedDemo(): Promise<void> {}
