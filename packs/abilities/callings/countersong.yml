name: Countersong
type: ability
icon: musical-notes
system:
  description: <p>You know an enchanting song when you hear one, and can answer it with music or verse that smothers its magic. The singer’s level or HD must be no higher than your level.</p>
  actions:
    - targets: { requires: "@hd <= @level" }
      outcomes:
        - type: effect
          name: Song countered
          duration: { unit: concentration }
      note: The target’s magic of sound fails while the bard performs.
