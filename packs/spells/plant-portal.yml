name: Plant Portal
type: spell
icon: forest-entrance
system:
  levels: { druid: 4 }
  description: >-
    <p>Opens a way up to 3 ft wide, 7 ft high and 100 ft long through any trees, vines or undergrowth, even enchanted
    growth. Up to one companion per CA whom the caster touches may follow behind.</p> <p>The caster can instead hide
    alone in a tree for up to 9 turns and watch from it, found by @Link[spells/true-seeing]{True Seeing} but not by
    @Link[spells/detect-magic]{Detect Magic}. A caster still inside at the end makes a transformation save, and is
    thrown out on a success or trapped for ever on a failure.</p>
  actions:
    - name: Open a way
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
    - name: Hide in a tree
      range: { unit: touch }
      duration: { unit: turns, value: "9" }
      targets: { side: self }
    - name: Overstay
      range: { unit: touch }
      targets: { side: self }
      save: { category: transformation }
      outcomes:
        - { type: effect, conditions: [restrain], name: Trapped in the tree, duration: { unit: permanent } }
      spends: "0"
