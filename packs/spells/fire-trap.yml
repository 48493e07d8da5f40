name: Fire Trap
type: spell
icon: fire-bomb
system:
  levels: { magician: 4, druid: 2, pyromancer: 4 }
  description: >-
    <p>Wards anything that closes, such as a book, chest or door, provided that it bears no other enchantment. Opening
    it sets off a blast of 5 ft radius for 1d4 fire damage per CA (sorcery save for half). The object and the caster
    are never harmed.</p> <p>@Link[spells/knock]{Knock} can unfasten it without a blast, which waits until someone
    opens it by hand. A thief can find and remove the trap, but a failed removal sets it off. The caster or
    @Link[spells/dispel-magic]{Dispel Magic} can also lift it. A caster can keep one unsprung trap per CA.</p>
  actions:
    - name: Lay the trap
      range: { unit: touch }
      duration: { unit: permanent }
      area: { shape: radius, size: "5" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d4, element: fire }
      note: The blast waits until the object is opened; add its victims to this card then. The caster is immune.
    - name: Spring the trap
      range: { unit: special }
      area: { shape: radius, size: "5" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d4, element: fire }
      spends: "0"
      note: The caster is immune.
