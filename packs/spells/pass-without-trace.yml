name: Pass without Trace
type: spell
icon: footprint
system:
  levels: { druid: 1 }
  description: >-
    <p>One creature leaves no tracks, scent or other sign in any wilderness, whatever armour is worn, and cannot be
    tracked. @Link[spells/detect-magic]{Detect Magic} shows a faint trail for 1 hour afterwards.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { side: allies, count: "1" }
