import { trackGesture } from "../activity.ts";
import DOMPurify from "dompurify";
import { h, icon, parseHTML } from "../dom.ts";
import { localize } from "../host.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import type { ApplicationOptions, Context, RenderOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: "submit" | "button";
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  window?: { title?: string; icon?: string };
  position?: { width?: number };
}

type Preset<Names extends string> = DialogConfig & Partial<Record<Names, Partial<DialogButton>>>;

function sanitise(html: string): string {
  return DOMPurify.sanitize(html, {
    ADD_TAGS: ["prose-mirror"],
    ADD_ATTR: ["toggled", "autofocus"],
    // Fields called "name" or "action" are ordinary in a dialog.
    SANITIZE_DOM: false,
  });
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  declare readonly options: ApplicationOptions & DialogConfig;

  constructor(options: DialogConfig) {
    super(options);
    if (!this.options.buttons?.length) throw new Error("A dialog needs at least one button.");
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.options;
    // An element is trusted, but only its markup is kept: listeners belong in `render`.
    const html = typeof content === "string" ? sanitise(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      html && h("div", { class: "dialog-content standard-form" }, parseHTML(html)),
      h("footer", { class: "form-footer" }, ...buttons.map((b) => this.#button(b, b === preferred))),
    );
    form.addEventListener("submit", (event) => event.preventDefault());
    return form;
  }

  #button(config: DialogButton, autofocus: boolean): HTMLButtonElement {
    const { action, type = "submit", disabled } = config;
    const button = h(
      "button",
      { type, class: config.class, "data-action": action, disabled, autofocus },
      config.icon && icon(config.icon),
      h("span", {}, localize(config.label)),
    );
    button.addEventListener("click", (event) => {
      if (action in this.options.actions) return;
      event.preventDefault();
      event.stopPropagation();
      trackGesture(this.#choose(config, button, event));
    });
    return button;
  }

  async #choose(config: DialogButton, button: HTMLButtonElement, event: Event): Promise<void> {
    const result = (await config.callback?.(event, button, this)) ?? config.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    const { element } = this;
    if (!(element instanceof HTMLDialogElement)) return;
    element.ariaLabel = this.title;
    if (this.options.modal) element.showModal();
    else element.show();
  }

  /** Resolves to the chosen button's result, or to null when the dialog is dismissed. */
  static wait(config: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => config.render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = config.close?.(event, dialog);
        if (config.rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: Preset<"yes" | "no">): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      {
        action: "no",
        label: "No",
        icon: "fa-solid fa-xmark",
        default: true,
        callback: () => false,
        ...no,
      },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: Preset<"ok">): Promise<unknown> {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true };
    const all = [{ ...answer, ...ok }, ...buttons];
    return this.wait({ position: { width: 400 }, ...config, buttons: all });
  }

  static input({ ok, ...config }: Preset<"ok">): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
