export function registerBuilder(): void {}

export function createCharacter(): void {}
