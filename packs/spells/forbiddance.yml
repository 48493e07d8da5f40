name: Forbiddance
type: spell
icon: closed-doors
system:
  levels: { cleric: 6 }
  description: >-
    <p>Seals a place hallowed by @Link[spells/ceremony-of-consecration]{Ceremony of Consecration}. The rite takes 12
    turns, and holy oil or water is sprinkled along the boundary.</p> <ul><li>Those who share the caster's alignment
    or faith can be taught a prayer or password that admits them. Without it, entry takes a sorcery
    save.</li><li>Those of opposed alignment or faith need the save even if they know the words. Failure keeps them
    out and deals 4d6 damage; success lets them in, though deeply uneasy.</li></ul>
  actions:
    - name: Seal the place
      range: { unit: feet, value: "30" }
      duration: { unit: permanent }
      targets: { side: self }
      castingTime: 12 turns
    - name: Bar an opposed intruder
      range: { unit: special }
      save: {}
      outcomes:
        - { type: damage, amount: 4d6 }
      spends: "0"
      note: Only those who save can enter.
    - name: Bar one without the password
      range: { unit: special }
      save: {}
      spends: "0"
      note: Only those who save can enter.
