/** Fields that hold one value. Those that hold other fields are in container-fields.ts. */
import { messageOf, report, type Problem } from "./problems.ts";
import { unimplemented } from "./strict.ts";
import { deepClone, isData, isList, type Data } from "./utils.ts";

type Choices = readonly unknown[] | Data;

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  /** A value, or a function of the surrounding source. */
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?: (value: unknown, options: Data) => unknown;
  validationError?: string;
  choices?: Choices | (() => Choices);
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
  categories?: string[];
  validateKey?: (key: string) => unknown;
}

/** Where a value sits while it is cleaned or validated. */
export interface Place {
  path: string;
  /** The object that holds the value. */
  source: Data;
  /** Cleaned embedded documents by their input, so that unchanged ones are not cleaned again. */
  cache?: WeakMap<Data, Data> | undefined;
}

export function within(place: Place, key: string | number, source = place.source): Place {
  return { path: place.path ? `${place.path}.${key}` : String(key), source, cache: place.cache };
}

export const invalid = (message: string, { path }: Place): Problem[] => [{ kind: "invalid", message, path }];

export class DataField {
  readonly options: FieldOptions;
  name = "";
  parent: DataField | undefined;
  required = false;
  nullable = false;
  initial: unknown;
  label = "";
  hint = "";
  declare choices?: Choices | (() => Choices);

  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    if ("persisted" in options) unimplemented("non-persisted fields, which only generation 14 has");
    this.options = { ...defaults, ...options };
    const { validate: _validate, ...settings } = this.options;
    Object.assign(this, settings);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.emptyValue() : undefined;
  }

  /** Fills in, casts and clamps, always into a copy. What cannot be mended is left for `faults`. */
  clean(value: unknown, place: Place = { path: this.fieldPath, source: {} }): unknown {
    const given = value === undefined ? this.getInitialValue(place.source) : value;
    if (given === undefined || given === null) return given;
    const result = this.cast(given, place);
    if (typeof result !== "object" && !Object.is(result, given)) {
      report("coerced", `${JSON.stringify(given)} became ${JSON.stringify(result)}`, place.path);
    }
    return result;
  }

  /** Why a cleaned value is invalid; empty when it is valid. */
  faults(value: unknown, place: Place): Problem[] {
    if (value === undefined) return this.required ? invalid("is required", place) : [];
    if (value === null) return this.nullable ? [] : invalid("may not be null", place);
    const found = this.typeFaults(value, place);
    if (found.length > 0) return found;
    try {
      const refused = this.options.validate?.call(this, value, { source: place.source }) === false;
      return refused ? invalid(this.options.validationError ?? "is not a valid value", place) : [];
    } catch (error) {
      return invalid(messageOf(error), place);
    }
  }

  /** The prepared form of a source value. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  /** Gives a model the prepared form of this field. */
  install(model: object, value: unknown): void {
    if (Reflect.set(model, this.name, this.initialize(value, model))) return;
    throw new Error(`${model.constructor.name} has both a field and a getter called "${this.name}"`);
  }

  /** Runs nested models' `migrateData` over a whole value or a fragment, in place. */
  migrate(_value: unknown, _source: Data): void {}

  /** The field that holds the given key of this one's value. */
  child(_key: string): DataField | undefined {
    return undefined;
  }

  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected cast(value: unknown, _place: Place): unknown {
    return deepClone(value);
  }

  protected typeFaults(_value: unknown, _place: Place): Problem[] {
    return [];
  }

  protected choiceFaults(value: string | number, place: Place): Problem[] {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return [];
    const allowed = isData(choices) ? Object.keys(choices) : choices.map(String);
    return allowed.includes(String(value)) ? [] : invalid(`"${value}" is not one of ${allowed.join(", ")}`, place);
  }
}

export class BooleanField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, initial: false });
  }

  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer?: boolean;
  declare positive?: boolean;

  constructor(options?: FieldOptions) {
    super(options, { nullable: !options?.choices });
  }

  protected override cast(value: unknown): number | null {
    if (value === "") return null;
    let number = Number(value);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    if (this.integer) number = Math.round(number);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override typeFaults(value: unknown, place: Place): Problem[] {
    if (typeof value !== "number" || !Number.isFinite(value)) return invalid("must be a finite number", place);
    if (this.positive && value <= 0) return invalid("must be positive", place);
    return this.choiceFaults(value, place);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options?: FieldOptions, defaults?: FieldOptions) {
    super(options, { blank: !options?.choices, trim: true, ...defaults });
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  protected override cast(value: unknown): unknown {
    if (typeof value === "number" || typeof value === "boolean") return String(value);
    if (isList(value)) return value.join(",");
    if (typeof value !== "string") return value;
    const text = this.trim ? value.trim() : value;
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override typeFaults(value: unknown, place: Place): Problem[] {
    if (typeof value !== "string") return invalid("must be a string", place);
    if (value === "") return this.blank ? [] : invalid("may not be blank", place);
    return this.choiceFaults(value, place);
  }
}

export class HTMLField extends StringField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }
}

const EXTENSIONS: Record<string, string[]> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class FilePathField extends StringField {
  declare categories: string[];

  constructor(options: FieldOptions = {}) {
    super(options, { nullable: true, blank: false, initial: null });
    if (!options.categories?.length) throw new Error("A FilePathField needs at least one category");
  }

  protected override typeFaults(value: unknown, place: Place): Problem[] {
    if (typeof value !== "string" || value === "") return super.typeFaults(value, place);
    const extension = /\.(\w+)(?:\?.*)?$/.exec(value)?.[1]?.toLowerCase() ?? "";
    const fits = this.categories.some((category) => EXTENSIONS[category]?.includes(extension));
    return fits ? [] : invalid(`"${value}" is not a file of type ${this.categories.join(" or ")}`, place);
  }
}

export class ObjectField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override typeFaults(value: unknown, place: Place): Problem[] {
    return isData(value) ? [] : invalid("must be an object", place);
  }
}
