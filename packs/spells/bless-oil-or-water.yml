name: Bless Oil or Water
type: spell
icon: holy-water
system:
  levels: { cleric: 1 }
  description: >-
    <p>A Good cleric or priest turns eight ounces of vegetable oil or fresh water into one dose of holy oil or holy
    water. The rite takes an hour and needs hallowed ground, such as a @Link[spells/ceremony-of-consecration]{Ceremony
    of Consecration} makes. It can be performed once a month at CA 1–4, twice at CA 5–8 and three times at CA
    9–12.</p><p>Thrown in a glass vessel, a dose that hits an undead creature deals 1d8 damage a round for 2
    rounds.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: permanent }
      outcomes:
        - { type: item, slug: holy-water, amount: "1", to: self }
      castingTime: 1 hour
      note: Only for a Good caster on hallowed ground.
