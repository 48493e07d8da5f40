import { unimplemented } from "../../common/strict.ts";
import { parseHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Context, RenderOptions } from "./options.ts";

interface Part {
  template: string;
  id?: string;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const find = (root: HTMLElement, selector: string): HTMLElement | null =>
  selector ? root.querySelector<HTMLElement>(selector) : root;

/** How to find the focused element again: only an id or a name will do. */
function focusSelector(root: HTMLElement): string | undefined {
  const focused = root.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return name ? `${focused?.localName}[name="${CSS.escape(name)}"]` : undefined;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    declare ["constructor"]: typeof HandlebarsApplication;
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone(this.constructor.PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #descriptor(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part) throw new Error(`${this.constructor.name} has no part "${partId}".`);
      for (const key of ["root", "forms"]) if (key in part) unimplemented(`the part option "${key}"`);
      return part;
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((partId) => this.#descriptor(partId));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<unknown> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#descriptor(partId);
        const partContext = await this._preparePartContext(partId, context, options);
        const roots = parseHTML(await renderTemplate(part.template, partContext)).children;
        const [root] = roots;
        if (roots.length !== 1 || !(root instanceof HTMLElement)) {
          throw new Error(`Part "${partId}" must have exactly one root; it has ${roots.length}.`);
        }
        root.dataset.applicationPart = partId;
        if (part.id) root.id = `${this.id}-${part.id}`;
        root.classList.add(...(part.classes ?? []));
        rendered[partId] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, next] of Object.entries(result)) {
        const prior = find(content, `[data-application-part="${partId}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(partId, next, prior, state);
          prior.replaceWith(next);
          this._syncPartState(partId, next, prior, state);
        } else content.append(next);
        this._attachPartListeners(partId, next, options);
        this.#parts[partId] = next;
      }
    }

    _preSyncPartState(id: string, _next: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focus = focusSelector(prior);
      if (focus) state.focus = focus;
      state.scrollPositions = (this.#descriptor(id).scrollable ?? []).map((selector) => {
        const area = find(prior, selector);
        return [selector, area?.scrollTop ?? 0, area?.scrollLeft ?? 0];
      });
    }

    _syncPartState(_id: string, next: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) find(next, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) {
        if (top || left) find(next, selector)?.scrollTo({ top, left });
      }
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
