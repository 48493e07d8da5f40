import { h, icon } from "../dom.ts";

/** The rich-text field, reduced to its enriched preview and a box for the HTML behind it. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #preview = h("div", { class: "editor-content" });
  #source = h("textarea", { class: "editor-source", "aria-label": "Text, as HTML" });
  #toggle = h("button", { type: "button", class: "icon toggle" });

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get value(): string {
    return this.#source.value;
  }
  set value(html: string) {
    this.#source.value = html;
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.contains(this.#source)) return;
    this.value = this.getAttribute("value") ?? "";
    this.#preview.append(...this.childNodes);
    this.append(this.#preview, this.#source, this.#toggle);
    this.classList.add("editor", "prosemirror");
    this.#toggle.hidden = !this.hasAttribute("toggled");
    this.#show(this.#toggle.hidden);

    // The form hears of a change from this element, once the text is saved.
    this.#source.addEventListener("change", (event) => {
      event.stopPropagation();
      if (this.#toggle.hidden) this.#save();
    });
    this.#toggle.addEventListener("click", () => {
      const opening = !this.classList.contains("active");
      this.#show(opening);
      if (opening) this.#source.focus();
      else this.#save();
    });
  }

  formDisabledCallback(disabled: boolean): void {
    this.#toggle.disabled = this.#source.disabled = disabled;
  }

  #show(editing: boolean): void {
    this.classList.toggle("active", editing);
    this.#preview.hidden = editing;
    this.#source.hidden = !editing;
    this.#toggle.ariaLabel = editing ? "Save text" : "Edit text";
    this.#toggle.replaceChildren(icon(`fa-solid ${editing ? "fa-floppy-disk" : "fa-pen"}`));
  }

  #save(): void {
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
