name: Control Lycanthrope
type: spell
icon: wolf-howl
system:
  levels: { witch: 6 }
  description: >-
    <p>One lycanthrope, with no save, accepts the caster as its master and defends them. Given a shared language, it
    carries out orders. An order flatly against its nature lets it make a sorcery save to break free.</p>
  actions:
    - name: Control
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1", only: [lycanthrope] }
      tags: [willpower, charm]
      outcomes:
        - { type: effect, conditions: [charm] }
    - name: Resist an order
      range: { unit: feet, value: "120" }
      targets: { count: "1" }
      save: { onSave: other }
      tags: [willpower, charm]
      outcomes:
        - { type: cure, slug: control-lycanthrope, on: save }
      spends: "0"
