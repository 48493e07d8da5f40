import { t } from "../i18n/text.ts";

/** Adds a button to a sidebar directory's footer, once. `icon` is a Font Awesome class, and `label` a key of ours. */
export function addFooterButton(directory: HTMLElement, id: string, icon: string, label: string, run: () => unknown) {
  if (directory.querySelector(`.boreal-${id}`)) return;
  const make = (tag: string, properties: object) =>
    Object.assign(directory.ownerDocument.createElement(tag), properties);
  const footer =
    directory.querySelector(".directory-footer") ??
    directory.appendChild(make("footer", { className: "directory-footer" }));
  const button = make("button", { type: "button", className: `boreal-${id}` });
  button.append(make("i", { className: `fa-solid ${icon}`, ariaHidden: "true" }), ` ${t(label)}`);
  button.addEventListener("click", () => void run());
  footer.append(button);
}
