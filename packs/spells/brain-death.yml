name: Brain Death
type: spell
icon: brain-leak
system:
  levels: { necromancer: 4 }
  description: >-
    <p>The creature touched makes a death save. If it succeeds, it knows that foul magic was tried. If it fails, it
    gets a pounding headache, suspects nothing, and loses one memory that the caster describes: a single event,
    person, place, thing or conversation, say. Skills and abilities cannot be erased.</p><p>A natural 1 on the save
    costs a whole year of memories and 1 point of Intelligence, a gap that acquaintances are much likelier to
    notice.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: death }
      outcomes:
        - { type: effect, name: Lost memory }
      note: On a natural 1 the victim loses a year of memories and 1 point of Intelligence.
