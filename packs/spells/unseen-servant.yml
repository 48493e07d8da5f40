name: Unseen Servant
type: spell
icon: magic-broom
system:
  levels: { magician: 1, illusionist: 1, witch: 1 }
  description: >-
    <p>The offering of a 50 gp gem calls an invisible @Link[bestiary/unseen-servant]{servant}, which cannot fight and vanishes
    if the caster goes out of range. It does chores, such as cleaning, mending, tying a simple knot or opening an unlocked
    door. It carries 10 pounds or drags 20.</p><p>It has MV 30 (no running), AC 5, 1 HD, 6 hit points and a save of 17.
    Only spells and magical weapons harm it.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "6" }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Unseen Servant, slug: unseen-servant }
      costGp: "50"
      castingTime: 1 turn
