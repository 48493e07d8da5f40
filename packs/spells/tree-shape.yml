name: Tree Shape
type: spell
icon: oak
system:
  levels: { druid: 3 }
  description: >-
    <p>The caster, gear and all, becomes a small tree, bush, log or stump, stays aware of the surroundings, and can change
    back at will. Nothing short of @Link[spells/true-seeing]{True Seeing} exposes the disguise.</p>
  actions:
    - range: { unit: self }
      duration: { unit: hours, value: "@ca" }
      outcomes:
        - { type: effect, conditions: [transformed] }
