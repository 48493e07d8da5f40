/** Short names for the field shapes that every model uses, with `required`, `nullable` and `initial` always stated. */
import { faultIn } from "../rules/core/amount.ts";

const f = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;
type AnyField = foundry.data.fields.DataField.Any;

export const LARGEST = 1_000_000_000;

export const integer = (initial = 0, min = -LARGEST, max = LARGEST) =>
  new f.NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const count = (initial = 0, max = LARGEST) => integer(initial, 0, max);

export const decimal = (initial = 0, min = 0, max = LARGEST) =>
  new f.NumberField({ required: true, nullable: false, initial, min, max });

/** Blank means "work it out". */
export const optionalInteger = (min = -LARGEST, max = LARGEST) =>
  new f.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });

export const flag = (initial = false) => new f.BooleanField({ required: true, nullable: false, initial });

export const text = (initial = "") => new f.StringField({ required: true, nullable: false, blank: true, initial });

export const html = () => new f.HTMLField({ required: true, nullable: false, blank: true, initial: "" });

export const choice = <const Name extends string>(
  choices: readonly Name[],
  initial: NoInfer<Name> | undefined = choices[0],
) =>
  new f.StringField<
    { required: true; nullable: false; choices: string[]; initial: string },
    Name | undefined,
    Name,
    Name
  >({
    required: true,
    nullable: false,
    choices: [...choices],
    initial: initial ?? "",
  });

export const optionalChoice = <const Name extends string>(choices: readonly Name[]) =>
  new f.StringField<
    { required: true; nullable: true; choices: string[]; initial: null },
    Name | null | undefined,
    Name | null,
    Name | null
  >({ required: true, nullable: true, choices: [...choices], initial: null });

export const group = <Schema extends DataSchema>(schema: Schema): foundry.data.fields.SchemaField<Schema> =>
  new f.SchemaField<Schema>(schema);

/** A part that most items leave out. */
export const optionalGroup = <Schema extends DataSchema>(
  schema: Schema,
): foundry.data.fields.SchemaField<Schema, { required: true; nullable: true; initial: null }> =>
  new f.SchemaField<Schema, { required: true; nullable: true; initial: null }>(schema, {
    required: true,
    nullable: true,
    initial: null,
  });

export const list = <Element extends AnyField>(element: Element): foundry.data.fields.ArrayField<Element> =>
  new f.ArrayField<Element>(element);

export const choices = <const Name extends string>(names: readonly Name[]) => list(choice(names));

/** Fields made by `formula`, and whether each must do without dice. Editors check input against this. */
export const formulaFields = new WeakMap<object, { fixed: boolean }>();

function formulaField(initial: string, fixed: boolean) {
  const field = new f.StringField({
    required: true,
    nullable: false,
    blank: true,
    initial,
    validate: (value: unknown) => {
      const fault = faultIn(String(value), { fixed });
      if (fault) throw fault;
      return true;
    },
  });
  formulaFields.set(field, { fixed });
  return field;
}

export const formula = (initial = "") => formulaField(initial, false);

export const fixedFormula = (initial = "") => formulaField(initial, true);
