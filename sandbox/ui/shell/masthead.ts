import { SEATS, userIdOf } from "../../common/protocol.ts";
import { release } from "../../common/release.ts";
import { h } from "../dom.ts";
import { game } from "../host.ts";
import { iconButton } from "./widgets.ts";

function addressWith(name: string, value: string): string {
  const query = new URLSearchParams(location.search);
  query.set(name, value);
  return `?${query}`;
}

function setTheme(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

export function applyTheme(): void {
  const asked = new URLSearchParams(location.search).get("theme");
  setTheme(asked ? asked === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
}

function links(): HTMLElement[] {
  const link = (href: string, label: string): HTMLElement => h("a", { href, target: "_blank" }, label);
  const generation = release.generation === 13 ? "14" : "13";
  return [
    ...SEATS.flatMap((seat) => {
      const user = game.users.get(userIdOf(seat));
      return user && !user.isSelf ? [link(addressWith("user", seat), user.name)] : [];
    }),
    link(addressWith("generation", generation), `Generation ${generation}`),
  ];
}

export function buildMasthead(): HTMLElement {
  const others = h("nav", { "aria-label": "Open in a new tab" }, "New tab:", ...links());
  const toggle = iconButton("Switch theme", "fa-solid fa-circle-half-stroke", () => {
    const dark = !document.body.classList.contains("theme-dark");
    setTheme(dark);
    history.replaceState(null, "", addressWith("theme", dark ? "dark" : "light"));
    others.replaceChildren("New tab:", ...links());
  });
  return h(
    "header",
    { id: "masthead" },
    h("h1", {}, `${game.system.title} sandbox`),
    h("p", { class: "hint" }, "A stand-in for trying the system. This is not Foundry VTT."),
    others,
    h("span", { class: "whoami" }, `${game.user.name} · generation ${release.generation}`),
    toggle,
  );
}
