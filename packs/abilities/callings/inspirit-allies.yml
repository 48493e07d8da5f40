name: Inspirit Allies
type: ability
icon: sing
system:
  description: <p>Your battle verses give allies +1 to hit and +1 damage in melee. The bonus starts 2 rounds after you do, and lasts while you keep singing, for 1 turn at most. You can fight as you sing, but not cast.</p><p>You have 1 use a day at levels 1–3, 2 at levels 4–6, 3 at levels 7–9 and 4 from level 10.</p>
  uses: { max: ceil(@level/3), per: day }
  actions:
    - duration: { unit: turns, value: "1" }
      targets: { side: allies }
      outcomes:
        - type: effect
          delay: "2"
          modifiers:
            - { stat: attack, value: "1", when: [melee] }
            - { stat: damage, value: "1", when: [melee] }
      note: Ends early if the bard stops singing, and the bard cannot cast meanwhile.
