name: Heroes’ Feast
type: spell
icon: hot-meal
system:
  levels: { cleric: 6 }
  description: >-
    <p>With a holy symbol, prayer beads or incense, the caster conjures a banquet, with table and chairs, for one
    diner per CA. Six unseen servants wait on it and do nothing else. The meal takes an hour and gives nothing if
    interrupted. Those who finish it:</p> <ul><li>heal 1d8+4 hp;</li><li>are immune to poison, disease and magical
    fear for 12 hours;</li><li>are under @Link[spells/bless]{Bless} for 1d8 hours (+1 to hit, on morale and on saves
    against fear).</li></ul>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: hours, value: "1" }
      targets: { side: allies, count: "@ca" }
      outcomes:
        - { type: heal, amount: 1d8+4 }
        - type: effect
          name: Fortified
          modifiers:
            - { stat: immune, against: [poison, disease] }
            - { stat: immune, when: [magical], against: [fear] }
          duration: { unit: hours, value: "12" }
        - type: effect
          name: Blessed
          modifiers:
            - { stat: attack, value: "1" }
            - { stat: morale, value: "1" }
            - { stat: save, value: "1", against: [fear] }
          duration: { unit: hours, value: 1d8 }
      note: The benefits come after the hour-long meal. Undo this card if it is interrupted.
