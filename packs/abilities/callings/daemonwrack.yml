name: Dæmonwrack
type: ability
icon: devil-mask
system:
  description: <p>Knowing a dæmon’s true name, you can spend 6d6 hours and 6,000 gp (5,000 of it in rubies) inscribing vellum with ruby dust and the blood of a dæmon of class I to III. Then read it out within 90 feet of the named one.</p><p>The dæmon tests its spell resistance at −2, adjusted for your CA. If it resists, it flees 9 times in 10, and otherwise may attack. If not, it is held fast. After 6 rounds of reading it loses 1 hit point a round until half are gone, and 1 time in 4 offers to serve you.</p><p>Finish the reading, and it is shut in torment in its own realm for 1 year for each of your levels. After that it is free to seek revenge.</p>
  actions:
    - name: Bind the dæmon
      procedure: wrack
      range: { unit: feet, value: "90" }
      targets: { count: "1", only: [daemon] }
      outcomes:
        - type: effect
          name: Bound
          conditions: [restrain]
          duration: { unit: rounds, value: 6 + floor(@hp/2) }
        - type: effect
          name: Wracked
          delay: "6"
          tick: "1"
          duration: { unit: rounds, value: floor(@hp/2) }
    - name: Prepare the vellum
      range: { unit: self }
      table:
        dice: 6d6
        results:
          - { upTo: 36, text: The roll is the number of hours taken. }
      costGp: "6000"
    - name: "It resists: does it flee?"
      range: { unit: self }
      check: { dice: 1d10, chance: "9", success: The dæmon flees. }
    - name: "It suffers: does it submit?"
      range: { unit: self }
      check: { dice: 1d4, chance: "1", success: The dæmon swears to serve. }
    - name: Finish the reading
      range: { unit: feet, value: "90" }
      targets: { count: "1", only: [daemon] }
      duration: { unit: years, value: "@level" }
      outcomes:
        - { type: cure, slug: daemonwrack }
        - { type: effect, name: Imprisoned, conditions: [restrain] }
