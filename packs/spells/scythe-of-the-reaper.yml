name: Scythe of the Reaper
type: spell
icon: reaper-scythe
system:
  levels: { necromancer: 2 }
  description: >-
    <p>A floating scythe attacks whichever foe in range the caster chooses, using the caster's FA and dealing 1d8. It
    adds +1 to attack and damage at CA 1–3, +2 at CA 4–6, +3 at CA 7–9 and +4 at CA 10–12.</p><p>Directing it leaves the
    caster free to act and cast, but the caster does not know when it will vanish. @Link[spells/dispel-magic]{Dispel Magic}
    ends it.</p>
  actions:
    - name: Conjure and strike
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: 1d6 }
      targets: { count: "1" }
      attack: { kind: melee, fa: "@fa", bonus: "min(4, ceil(@ca/3))" }
      outcomes:
        - { type: damage, amount: "1d8+min(4, ceil(@ca/3))" }
        - { type: effect, to: self, "on": always }
    - name: Strike again
      range: { unit: feet, value: "30" }
      targets: { count: "1" }
      attack: { kind: melee, fa: "@fa", bonus: "min(4, ceil(@ca/3))" }
      outcomes:
        - { type: damage, amount: "1d8+min(4, ceil(@ca/3))" }
      spends: "0"
    - name: Conjure only
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: 1d6 }
      targets: { side: self }
