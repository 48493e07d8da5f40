name: Cause Lycanthropy
type: spell
icon: werewolf
system:
  levels: { witch: 5 }
  description: >-
    <p>The victim is tied to a tree or stone slab for a 24-hour rite, timed to the height of a full moon. After 3d8
    days of sickness and forgotten nightmares, with the rite itself half forgotten, the victim becomes a werewolf. It
    is not under the caster's control, but will not attack them.</p><p>@Link[spells/cure-disease]{Cure Disease} lifts
    the affliction when cast by a cleric, priest, shaman or witch of level 9.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1" }
      outcomes:
        - type: effect
          name: Fever and nightmares
          conditions: [lycanthropy]
          duration: { unit: days, value: 3d8 }
        - type: effect
          name: Lycanthropy
          conditions: [lycanthropy]
          afterwards: true
          duration: { unit: permanent }
      castingTime: 24 hours
      note: The victim must be bound, and the moon full.
