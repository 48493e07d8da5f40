name: Stone to Flesh
type: spell
icon: medusa-head
system:
  levels: { magician: 6, necromancer: 6 }
  description: >-
    <p>A petrified person returns to life, with all belongings, on passing a trauma survival check. Used on plain rock,
    the spell turns up to a 10-foot cube into flesh.</p><p><strong>Flesh to Stone</strong> (reverse) petrifies one creature
    that fails a transformation save.</p>
  actions:
    - name: Stone to Flesh
      range: { unit: feet, value: "120" }
      duration: { unit: permanent }
      targets: { count: "1" }
      table: { dice: 1d100 }
      outcomes:
        - { type: cure, conditions: [petrified] }
        - { type: kill, name: Dies of the shock, requires: "@roll > @trauma" }
      note: The d100 is the subject’s trauma survival check.
    - name: Flesh to Stone
      reverse: true
      range: { unit: feet, value: "120" }
      duration: { unit: permanent }
      targets: { count: "1" }
      save: { category: transformation }
      outcomes:
        - { type: effect, conditions: [petrified] }
