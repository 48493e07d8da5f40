import { applyChanges, changesBetween, fromOperators, toOperators } from "./changes.ts";
import { SchemaField, type Schema } from "./container-fields.ts";
import type { Place } from "./fields.ts";
import { describeProblem, type Problem } from "./problems.ts";
import { asData, deepClone, expandObject, isData, mapValues, type Data } from "./utils.ts";

export class DataModelValidationError extends Error {
  readonly problems: Problem[];

  constructor(subject: string, problems: Problem[]) {
    super(`${subject} is invalid: ${problems.map(describeProblem).join("; ")}`);
    this.problems = problems;
  }
}

export interface ModelOptions {
  parent?: DataModel | null;
  /** For the sandbox only: the data is clean and valid already, and becomes the source without a copy. */
  trusted?: boolean;
}

export interface SourceOptions {
  dryRun?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare ["constructor"]: typeof DataModel;
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data | DataModel = {}, options: ModelOptions = {}) {
    const given = data instanceof DataModel ? data._source : data;
    const source = options.trusted ? given : new.target.cleanData(expandObject(given));
    if (!options.trusted) new.target.assertValid(source);
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: options.parent ?? null },
    });
    this._configure(options);
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** Migrates a whole source or an update fragment, in place. `whole` is the source that a fragment belongs to. */
  static migrate(data: Data, whole: Data = data): void {
    if (!this.migrateData(data)) throw new Error(`${this.name}.migrateData must return the source`);
    this.schema.migrate(data, whole);
  }

  /** Migrates the data, which it may alter, and returns a cleaned copy. */
  static cleanData(data: Data = {}, place: Place = { path: "", source: data }): Data {
    this.migrate(data);
    return asData(this.schema.clean(data, place));
  }

  static assertValid(source: Data, place: Place = { path: "", source }): void {
    const faults = this.schema.faults(source, place);
    if (faults.length > 0) throw new DataModelValidationError(this.name, faults);
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  /** Sets up state that `_initialize` needs: a subclass's own fields do not exist until the constructor returns. */
  protected _configure(_options: ModelOptions): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) field.install(this, this._source[name]);
  }

  reset(): void {
    this._initialize();
  }

  toObject(source = true): Data {
    return source
      ? deepClone(this._source)
      : mapValues(this.schema.fields, (_, key) => unprepare(Reflect.get(this, key)));
  }

  toJSON(): Data {
    return this.toObject();
  }

  /** Changes the source locally, with no write, and returns what differed. Throws if the result is invalid. */
  updateSource(changes: Data = {}, options: SourceOptions = {}): Data {
    const { source, diff } = this._revise(changes, options);
    if (!options.dryRun) {
      // In place, because the parent's source holds this same object.
      for (const key of Object.keys(this._source)) delete this._source[key];
      Object.assign(this._source, source);
      this.reset();
    }
    return toOperators(deepClone(diff));
  }

  /** The source that some changes would give, and its difference from the present one. */
  _revise(changes: Data, { recursive = true }: SourceOptions = {}): { source: Data; diff: Data } {
    const expanded = expandObject(changes);
    this.constructor.migrate(expanded, this._source);
    const entries = Object.entries(fromOperators(expanded));
    const fragment = Object.fromEntries(entries.map(([key, value]) => [recursive ? key : `==${key}`, value]));
    const place: Place = { path: "", source: this._source, cache: this._cleanParts() };
    const source = asData(this.schema.clean(this._merge(fragment), place));
    this.constructor.assertValid(source, place);
    return { source, diff: this._diff(source) };
  }

  protected _merge(changes: Data): Data {
    return applyChanges(this._source, changes);
  }

  protected _diff(source: Data): Data {
    return changesBetween(this._source, source);
  }

  /** Parts of the source that need no second cleaning. */
  protected _cleanParts(): Place["cache"] {
    return undefined;
  }
}

function unprepare(value: unknown): unknown {
  if (value instanceof DataModel) return value.toObject(false);
  if (isData(value)) return mapValues(value, unprepare);
  return isIterable(value) ? Array.from(value, unprepare) : value;
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/** The `system` of a document. Its document calls these methods. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
