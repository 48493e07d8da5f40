import { addFooterButton } from "../footer.ts";

export function registerForecast(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.isGM)
      addFooterButton(element, "open-forecast", "fa-chart-column", "forecast.open", async () =>
        (await import("./window.ts")).openForecast(),
      );
  });
}
