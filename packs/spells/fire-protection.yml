name: Fire Protection
type: spell
icon: fire-silhouette
system:
  levels: { druid: 3, pyromancer: 3 }
  description: >-
    <p>For 1 turn per CA, one creature takes no damage from ordinary fire. Against magical fire, the benefit depends
    on who bears the spell:</p> <ul><li>The caster ignores one such attack entirely, which ends the
    spell.</li><li>Anyone else saves against such attacks at +4.</li></ul>
  actions:
    - name: On the caster
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, against: [fire] }
          endsAfter: { unit: hits, amount: "1", when: [magical, fire] }
    - name: On another
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, when: [mundane], against: [fire] }
            - { stat: save, value: "4", when: [magical], against: [fire] }
