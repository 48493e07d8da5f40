name: Necromantic Ventriloquism
type: spell
icon: chewed-skull
system:
  levels: { necromancer: 1 }
  description: >-
    <p>The caster's words come from a human corpse, a skeleton or a zombie, in a rasping or gurgling voice that suits
    it. In other ways this is like @Link[spells/ventriloquism]{Ventriloquism}.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
