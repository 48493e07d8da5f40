import { releaseGestures, trackGesture } from "../activity.ts";
import { closestTo } from "../dom.ts";
import { Hooks, localize, track } from "../host.ts";
import { notifications } from "../shell/notifications.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { buildFrame, place, type Frame } from "./frame.ts";
import { baseOptions, layOptions } from "./options.ts";
import type {
  ApplicationOptions,
  Context,
  FormConfig,
  HeaderControl,
  Position,
  RenderOptions,
  TabGroup,
} from "./options.ts";
import { prepareTabs, showTab } from "./tabs.ts";

/** The open windows, by id. */
export const instances = new Map<string, ApplicationV2>();

let created = 0;
let topmost = 100;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: object = {};
  static TABS: Record<string, TabGroup> = {};

  declare ["constructor"]: typeof ApplicationV2;
  readonly options: ApplicationOptions;
  position: Position;
  tabGroups: Record<string, string | null> = {};

  #element: HTMLElement | null = null;
  #frame: Frame | null = null;
  #rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: object = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(this.constructor.TABS)) {
      this.tabGroups[group] = initial ?? null;
    }
  }

  /** This class and its ancestors, down to ApplicationV2. */
  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this === ApplicationV2) return;
    const parent: typeof ApplicationV2 = Object.getPrototypeOf(this);
    yield* parent.inheritanceChain();
  }

  _initializeApplicationOptions(options: object): ApplicationOptions {
    const merged = baseOptions(String(++created));
    for (const ancestor of [...this.constructor.inheritanceChain()].toReversed()) {
      if (Object.hasOwn(ancestor, "DEFAULT_OPTIONS")) layOptions(merged, ancestor.DEFAULT_OPTIONS);
    }
    layOptions(merged, options);
    merged.classes = [...new Set(merged.classes)];
    return merged;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return this.options.window.title && localize(this.options.window.title);
  }
  get element(): HTMLElement | null {
    return this.#element;
  }
  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }
  get form(): HTMLFormElement | null {
    const candidates = [this.#element, this.#frame?.content];
    return candidates.find((element) => element instanceof HTMLFormElement) ?? null;
  }
  get rendered(): boolean {
    return this.#rendered;
  }

  render(options: boolean | RenderOptions = {}, rest: RenderOptions = {}): Promise<this> {
    const all = typeof options === "boolean" ? { ...rest, force: options } : { ...options };
    return this.#enqueue(() => this.#render(all));
  }

  close(options: Context = {}): Promise<this> {
    return this.#enqueue(() => this.#close(options));
  }

  #enqueue(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => undefined);
    void track(this.#queue);
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = !this.#element;
    if (first && !options.force) return;
    options.isFirstRender = first;
    try {
      if (this._canRender(options) === false) return;
    } catch (refusal) {
      notifications.warn(refusal);
      return;
    }
    this._configureRenderOptions(options);
    const { tab = {} } = options;
    const [firstGroup = ""] = Object.keys(this.tabGroups);
    Object.assign(this.tabGroups, typeof tab === "string" ? { [firstGroup]: tab } : tab);

    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    try {
      const element = (this.#element ??= await this._renderFrame(options));
      const result = await this._renderHTML(context, options);
      this._replaceHTML(result, this.#frame?.content ?? element, options);
      if (first) this.#open(element);
    } catch (error) {
      if (first) this.#element = this.#frame = null;
      throw error;
    }
    const title = options.window?.title;
    if (this.#frame && title !== undefined) this.#frame.title.textContent = title;
    if (this.#frame && options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    this.#rendered = true;

    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
  }

  #open(element: HTMLElement): void {
    // A sidebar tab has no frame, and the sidebar places it.
    if (this.#frame) {
      // As in Foundry, a second window with the same id takes the place of the first.
      document.getElementById(element.id)?.remove();
      document.body.append(element);
      instances.set(this.id, this);
    }
    this._attachFrameListeners();
    releaseGestures();
  }

  async #close(options: Context): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this.#element.remove();
    this.#element = this.#frame = null;
    this.#rendered = false;
    if (instances.get(this.id) === this) instances.delete(this.id);
    this._onClose(options);
    this.#announce("close");
  }

  #announce(event: string, ...details: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.constructor.inheritanceChain()) {
      if (name) Hooks.callAll(`${event}${name}`, this, ...details);
    }
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (!options.isFirstRender) return;
    options.window = { title: this.title, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    this.#frame = buildFrame(this, element);
    return element;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  async _prepareContext(_options: RenderOptions): Promise<Context> {
    return {};
  }
  async _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  // Steps of the life cycle that are there for subclasses to fill.
  _canRender(_options: RenderOptions): boolean | void {}
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Context): Promise<void> {}
  _onClose(_options: Context): void {}

  setPosition(position: Position = {}): Position {
    const wanted = { ...this.position, ...position };
    this.position = this.#element ? place(this.#element, wanted) : wanted;
    return this.position;
  }

  bringToFront(): void {
    if (this.#frame && this.#element) this.#element.style.zIndex = String(++topmost);
  }

  _attachFrameListeners(): void {
    const { form } = this.options;
    this.#element?.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    this.#element?.addEventListener("click", (event) => this.#onClick(event));
    this.#element?.addEventListener("contextmenu", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => trackGesture(this._onSubmitForm(form, event)));
    this.form?.addEventListener("change", (event) => this._onChangeForm(form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closestTo(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons = [0] } = typeof entry === "object" ? entry : { handler: entry };
    if (!buttons.includes(event.button)) return;
    if (event.type === "contextmenu") event.preventDefault();
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) trackGesture(handler.call(this, event, target));
    else trackGesture(this._onClickAction(event, target));
  }

  /** Foundry ignores an action that nobody handles; here a dead control is a fault. */
  _onClickAction(_event: MouseEvent, target: HTMLElement): unknown {
    throw new Error(`${this.constructor.name} has no action "${target.dataset.action}".`);
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Context> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return prepareTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("Changing tab takes both a tab and its group.");
    if (!this.#frame || (this.tabGroups[group] === tab && !force)) return;
    showTab(this.#frame.content, tab, group);
    this.tabGroups[group] = tab;
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) trackGesture(this._onSubmitForm(config, event));
  }

  async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    if (!form) return;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error);
      console.error(error);
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }
}
