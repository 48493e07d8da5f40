name: Lightning Protection
type: spell
icon: lightning-shield
system:
  levels: { druid: 4 }
  description: >-
    <p>For 1 turn per CA, one creature takes no damage from ordinary electricity. Against magical electricity, the
    benefit depends on who bears the spell:</p> <ul><li>The caster ignores one such attack entirely, which ends the
    spell.</li><li>Anyone else saves against such attacks at +4.</li></ul>
  actions:
    - name: On the caster
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, against: [lightning] }
          endsAfter: { unit: hits, amount: "1", when: [magical, lightning] }
    - name: On another
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, when: [mundane], against: [lightning] }
            - { stat: save, value: "4", when: [magical], against: [lightning] }
