name: Black Hand
type: spell
icon: shadow-grasp
system:
  levels: { necromancer: 1 }
  description: >-
    <p>The caster's right hand blackens and guides harmful touch spells, such as @Link[spells/shocking-grasp]{Shocking
    Grasp} and @Link[spells/ghoul-touch]{Ghoul Touch}. Their attack rolls gain +1 at CA 1–4, +2 at CA 5–8 and +3 at CA
    9–12. Landing a touch does not use the bonus up.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: 3+@ca }
      outcomes:
        - { type: effect, modifiers: [{ stat: attack, value: "min(3, ceil(@ca/4))", when: [melee, spell] }] }
