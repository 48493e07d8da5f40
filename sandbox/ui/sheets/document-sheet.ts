import { asData, asText, expandObject, getProperty, type Data } from "../../common/utils.ts";
import { OWNERSHIP } from "../../common/constants.ts";
import { trackGesture } from "../activity.ts";
import { ApplicationV2 } from "../api/application.ts";
import { DialogV2 } from "../api/dialog.ts";
import type { ApplicationOptions, Context, FormConfig, RenderOptions } from "../api/options.ts";
import { closestTo, h, parseHTML } from "../dom.ts";
import { formGroup } from "../handlebars/inputs.ts";
import { game, nameOf, typeLabel, type Document } from "../host.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

interface SheetOptions {
  document: Document;
  viewPermission: number;
  editPermission: number;
}

const CONTROLS = "button, fieldset, input, select, textarea, prose-mirror";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    actions: { editImage: DocumentSheetV2.#editImage },
    form: { handler: DocumentSheetV2.#submitForm },
  };

  declare readonly options: ApplicationOptions & SheetOptions;

  override _initializeApplicationOptions(options: object): ApplicationOptions {
    const merged = super._initializeApplicationOptions(options);
    const uuid = asText(getProperty(merged, "document.uuid"));
    return { ...merged, uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}` };
  }

  get document(): Document {
    return this.options.document;
  }
  override get title(): string {
    return `${typeLabel(this.document.documentName, asText(this.document._source.type))}: ${nameOf(this.document)}`;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender(_options: RenderOptions): boolean | void {
    if (!this.isVisible) throw new Error(`You may not view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("name" in asData(options.renderData)) options.window = { title: this.title };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Context): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.window.content?.querySelectorAll(CONTROLS) ?? []) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  override _onChangeForm(config: FormConfig, event: Event): void {
    const block = closestTo(event, "secret-block");
    const path = block?.closest("prose-mirror")?.getAttribute("name");
    if (!block || !path) return super._onChangeForm(config, event);
    const text = h("div", {}, parseHTML(asText(getProperty(this.document._source, path))));
    text.querySelector(`#${block.querySelector("section")?.id}`)?.classList.toggle("revealed");
    trackGesture(this.document.update({ [path]: text.innerHTML }));
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  /** Throws, before anything is sent, if the form would make the document invalid. */
  _prepareSubmitData(event: Event | null, form: HTMLFormElement, data: FormDataExtended): Data {
    const changes = this._processFormData(event, form, data);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }

  static async #submitForm(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
  ): Promise<void> {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
  }

  static async #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    if (!(target instanceof HTMLImageElement)) throw new Error("editImage works on an <img> only.");
    if (this.isEditable) await this.#askForImage(target);
  }

  async #askForImage(image: HTMLImageElement): Promise<void> {
    const value = asText(getProperty(this.document._source, image.dataset.edit ?? ""));
    const input = h("input", { type: "text", id: `${this.id}-image`, name: "path", value });
    const content = h("div", {}, formGroup("Path", input));
    const answer = await DialogV2.input({ window: { title: "Choose an image" }, content });
    const path = asText(asData(answer).path);
    if (!path) return;
    image.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
  }
}
