/** A button in running text, for an enricher. `icon` is a Font Awesome class. */
export function textButton(icon: string, text: string, data: DOMStringMap): HTMLButtonElement {
  const mark = document.createElement("i");
  mark.className = `fa-solid ${icon}`;
  mark.setAttribute("aria-hidden", "true");
  const button = document.createElement("button");
  button.type = "button";
  button.className = "boreal-ask";
  Object.assign(button.dataset, data);
  button.append(mark, text);
  return button;
}
