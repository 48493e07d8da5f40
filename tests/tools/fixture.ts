import { TypeDataModel } from "../../sandbox/common/data-model.ts";
import { fields as f } from "../../sandbox/common/headless.ts";

const common = () => ({
  slug: new f.StringField({ required: true, initial: "" }),
  description: new f.HTMLField({ required: true, initial: "" }),
});
const count = (initial) => new f.NumberField({ required: true, nullable: false, integer: true, min: 0, initial });

class Weapon extends TypeDataModel {
  static defineSchema() {
    return {
      ...common(),
      cost: count(0),
      grip: new f.StringField({ required: true, choices: ["one", "two"], initial: "one" }),
      range: new f.SchemaField({ short: count(0), long: count(0) }),
      ammunition: new f.StringField({ required: true, initial: "" }),
    };
  }
}

class Monster extends TypeDataModel {
  static defineSchema() {
    return { ...common(), specials: new f.TypedObjectField(new f.SchemaField({ text: new f.HTMLField() })) };
  }
}

/** Small models, so that the tools' tests do not change with the game's. */
export const models = {
  dataModels: { Item: { weapon: Weapon }, Actor: { monster: Monster } },
  referencesOf: (system) => (system.ammunition ? [{ pack: "equipment", slug: system.ammunition }] : []),
};

export const manifest = {
  id: "boreal",
  version: "1.2.3",
  compatibility: { minimum: "13.351" },
  documentTypes: {
    Item: { weapon: { htmlFields: ["description"] } },
    Actor: { monster: { htmlFields: ["description", "specials.*.text"] } },
  },
  packs: [
    { name: "equipment", type: "Item", path: "packs/equipment" },
    { name: "bestiary", type: "Actor", path: "packs/bestiary" },
  ],
};
