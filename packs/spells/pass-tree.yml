name: Pass Tree
type: spell
icon: tree-door
system:
  levels: { druid: 5 }
  description: >-
    <p>Opens a 2 × 5 ft doorway between two trees in range of each other, each at least 2½ ft thick. The caster and up
    to one companion per CA can pass through. It stays open as long as the caster wishes, up to 1 turn per CA. Between
    two oaks, range and duration are doubled.</p> <p>A caster who goes alone may linger in either tree and watch,
    hidden from everything but @Link[spells/true-seeing]{True Seeing}. One still inside when the spell ends is thrown
    out and takes 3d6 damage.</p>
  actions:
    - name: Between trees
      range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
    - name: Between oaks
      range: { unit: feet, value: "480" }
      duration: { unit: turns, value: 2*@ca }
      targets: { side: self }
    - name: Overstay
      range: { unit: feet, value: "240" }
      targets: { side: self }
      outcomes:
        - { type: damage, amount: 3d6 }
      spends: "0"
