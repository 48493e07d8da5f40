name: Witch’s Familiar
type: ability
icon: cat
system:
  description: <p>A lesser dæmon serves you in the shape of an animal of under 1 HD. It has morale 12 and always obeys, and at any distance you share its sight and hearing, though poorly.</p><p>If it is killed, save against death or take 3d6 damage; fail by 5 or more and you die. No other will come for at least 1 year.</p>
  actions:
    - name: Bat
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Bat, slug: bat }
      note: The familiar’s morale is 12.
    - name: Cat
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Cat, slug: cat }
      note: The familiar’s morale is 12.
    - name: Owl
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Owl, slug: owl }
      note: The familiar’s morale is 12.
    - name: Rat
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Rat, slug: rat }
      note: The familiar’s morale is 12.
    - name: Raven
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Raven, slug: raven }
      note: The familiar’s morale is 12.
    - name: The familiar dies
      range: { unit: self }
      save: { category: death, onSave: other }
      outcomes:
        - { type: damage, amount: 3d6 }
        - type: effect
          on: always
          name: Cannot call a familiar
          duration: { unit: years, value: "1" }
      note: If the save fails by 5 or more, the witch dies.
    - name: That save failed by 5 or more
      range: { unit: self }
      outcomes:
        - { type: kill }
