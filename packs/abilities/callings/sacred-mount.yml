name: Sacred Mount
type: ability
icon: pegasus
system:
  description: <p>A vision may show you a wild stallion to seek, catch and train. It is a heavy warhorse with the most hit points possible and morale 12. This seldom happens twice in a life, and never within 1 year.</p><p>If you wait until level 10 you may seek a pegasus instead, also with full hit points and morale 12. Lose that, and no sacred mount comes again.</p>
  uses: { max: "1", per: year }
  actions:
    - name: Seek the stallion
      range: { unit: self }
      note: The quest wins a heavy warhorse with full hit points and morale 12.
    - name: Seek the pegasus (level 10)
      range: { unit: self }
      targets: { requires: "@level >= 10" }
      note: The quest wins a pegasus with full hit points and morale 12.
