name: Berserk Rage
type: ability
icon: enrage
system:
  description: "<p>At any point in a fight you can go berserk for as many rounds as your Constitution. You can do so once a day at levels 1–4, twice at levels 5–8 and 3 times from level 9.</p><p>In melee you attack at 2/1 (5/2 with mastery), with +2 to hit and +2 damage. You gain half your Constitution, rounded up, in temporary hit points, and stay on your feet down to −3 until the fight ends. Ordinary fire cannot hurt you, and you always save against magical fire. Fear, charm and other attacks on the will fail. Your foes test morale at −2.</p><p>You cannot yield, fall back or do anything but attack. With no foe left you savage the fallen, and 1 time in 8 turn for 1d6 rounds on anything alive within 30 feet, friends included.</p><p>Afterwards you are spent for 1d3 turns: −2 to hit, −2 damage, and no running.</p>"
  uses: { max: ceil(@level/4), per: day }
  actions:
    - name: Rage
      range: { unit: self }
      duration: { unit: rounds, value: "@con" }
      outcomes:
        - type: effect
          name: Berserk rage
          conditions: [rage]
          amount: ceil(@con/2)
          modifiers:
            - { stat: rate, mode: set, value: "2", when: [melee] }
            - { stat: attack, value: "2", when: [melee] }
            - { stat: damage, value: "2", when: [melee] }
            - { stat: immune, when: [mundane], against: [fire] }
            - { stat: autoSave, against: [fire] }
            - { stat: immune, against: [fear, charm, willpower] }
            - { stat: fightsTo, value: "3" }
        - type: effect
          name: Exhaustion
          conditions: [exhaustion]
          afterwards: true
          duration: { unit: turns, value: 1d3 }
          modifiers:
            - { stat: attack, value: "-2" }
            - { stat: damage, value: "-2" }
      note: The berserker cannot yield or withdraw, nor run while exhausted.
    - name: No foes are left
      range: { unit: self }
      check: { dice: 1d8, chance: "1", success: The berserker turns on anything alive within 30 feet. }
      spends: "0"
      outcomes:
        - type: effect
          name: Attacking friends
          duration: { unit: rounds, value: 1d6 }
