export function registerBrowser(): void {}
