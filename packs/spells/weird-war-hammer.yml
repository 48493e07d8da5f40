name: Weird War Hammer
type: spell
icon: warhammer
system:
  levels: { cleric: 2 }
  description: >-
    <p>A shining, floating hammer attacks whichever foe in range the caster chooses, using the caster's FA and dealing
    1d8. It adds +1 to attack and damage at CA 1–4, +2 at CA 5–8 and +3 at CA 9–12.</p><p>Directing it leaves the caster
    free to fight and cast. @Link[spells/dispel-magic]{Dispel Magic} ends it.</p>
  actions:
    - name: Conjure and strike
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: melee, fa: "@fa", bonus: "min(3, ceil(@ca/4))" }
      outcomes:
        - { type: damage, amount: "1d8+min(3, ceil(@ca/4))" }
        - { type: effect, to: self, "on": always }
    - name: Strike again
      range: { unit: feet, value: "30" }
      targets: { count: "1" }
      attack: { kind: melee, fa: "@fa", bonus: "min(3, ceil(@ca/4))" }
      outcomes:
        - { type: damage, amount: "1d8+min(3, ceil(@ca/4))" }
      spends: "0"
    - name: Conjure only
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
