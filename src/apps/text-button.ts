/**
 * A button in running text, for an enricher. `icon` is a Font Awesome class.
 * It is a link, because core disables the buttons of a read-only sheet, such as a locked pack's journal.
 */
export function textButton(icon: string, text: string, data: DOMStringMap): HTMLElement {
  const mark = document.createElement("i");
  mark.className = `fa-solid ${icon}`;
  mark.setAttribute("aria-hidden", "true");
  const button = document.createElement("a");
  button.setAttribute("role", "button");
  button.tabIndex = 0;
  button.className = "boreal-ask";
  Object.assign(button.dataset, data);
  button.append(mark, text);
  return button;
}
