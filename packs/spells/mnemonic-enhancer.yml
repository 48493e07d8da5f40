name: Mnemonic Enhancer
type: spell
icon: brainstorm
system:
  levels: { magician: 4 }
  description: >-
    <p>A turn's ritual and a gem worth at least 100 gp let the caster either memorise extra spells or regain spells
    already cast that day. They fade if not used within 24 hours. Choose one set:</p> <ul><li>four of level
    1;</li><li>two of level 1 and one of level 2;</li><li>two of level 2;</li><li>one of level 1 and one of level
    3.</li></ul>
  actions:
    - range: { unit: self }
      duration: { unit: hours, value: "24" }
      costGp: "100"
      castingTime: 1 turn
