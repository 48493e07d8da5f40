name: Blade Barrier
type: spell
icon: spinning-blades
system:
  levels: { cleric: 6 }
  description: >-
    <p>Whirling blades fence in a square of the caster's choosing, from 5 to 50 feet on a side. Whatever tries to
    cross them takes 8d8 damage, with no save.</p>
  actions:
    - name: Raise the barrier
      range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "1" }
      area: { shape: square, size: "50" }
      outcomes:
        - { type: damage, amount: 8d8 }
      note: The damage is only for those who cross the blades. The square may be as small as 5 feet on a side.
    - name: Cut a creature that crosses
      range: { unit: special }
      outcomes:
        - { type: damage, amount: 8d8 }
      spends: "0"
