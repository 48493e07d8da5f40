name: Ice Javelin
type: spell
icon: ice-spear
system:
  levels: { magician: 4 }
  description: >-
    <p>The caster conjures a javelin of ice and throws it at once, at +3 to hit, for 6d6 damage. Dexterity modifies
    the attack and Strength the damage. A creature that is hit must make a sorcery save or be frozen in an inch of
    ice, which slows its body but does no harm. Heat, fire or @Link[spells/dispel-magic]{Dispel Magic} frees it.</p>
    <p>A javelin that misses shatters on 4 in 6. If it survives, the caster can recover it; it melts at anyone else's
    touch.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { count: "1" }
      attack: { kind: missile, bonus: "3", damage: (@str>=13)+(@str>=17)+(@str>=18)-(@str<=8)-(@str<=3) }
      save: {}
      outcomes:
        - { type: damage, amount: 6d6 }
        - { type: effect, conditions: [petrified], name: Frozen }
      note: Heat, fire or Dispel Magic frees a frozen victim. A miss shatters the javelin on 4 in 6.
