name: Secret Chest
type: spell
icon: locked-chest
system:
  levels: { magician: 5 }
  description: >-
    <p>The spell needs a master-made chest of 2 × 2 × 3 feet and a miniature copy, together costing at least 5,000 gp.
    The chest takes 1 cubic foot of goods per CA, whatever its dimensions, and then vanishes into the Black Gulf. Anything
    alive inside spoils the spell.</p><p>While the miniature is safe, the caster can call the chest back at will. One
    not recalled in time is lost for ever. A caster may keep only one, and each casting needs a new pair.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: days, value: "120" }
      targets: { side: self }
      costGp: "5000"
      castingTime: 1 turn
