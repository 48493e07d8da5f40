import { attempt } from "../actions/refusal.ts";
import { pressByKey } from "./sheets/form.ts";

interface Links {
  linkFor(match: RegExpMatchArray): HTMLElement | null;
  followLink(data: DOMStringMap): unknown;
}

/** Turns `pattern` in any text into a `textButton`. Its code loads when the first one is met. */
export function registerLinks(id: string, pattern: RegExp, load: () => Promise<Links>): void {
  const links = {
    id,
    pattern,
    enricher: async (match: RegExpMatchArray) => (await load()).linkFor(match),
    onRender(element: HTMLElement) {
      const link = element.querySelector("a");
      if (!link) return;
      // Assigned and not added, since this runs again whenever the text rejoins the page. A double click counts once.
      link.onclick = ({ detail }) => detail < 2 && attempt(async () => (await load()).followLink(link.dataset));
      link.onkeydown = pressByKey;
    },
  };
  CONFIG.TextEditor.enrichers.push(links);
}
