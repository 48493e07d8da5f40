export function registerTime(): void {}
