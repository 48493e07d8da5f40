export function registerItemSheet(): void {}
