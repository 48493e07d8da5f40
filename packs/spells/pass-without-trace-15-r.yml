name: Pass without Trace, 15′ r.
type: spell
icon: footsteps
system:
  levels: { druid: 3 }
  description: >-
    <p>The recipient and everyone within 15 ft leave no tracks, scent or other sign in any wilderness, whatever armour
    is worn, and cannot be tracked. @Link[spells/detect-magic]{Detect Magic} shows a faint trail for 1 hour
    afterwards.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: "15" }
      targets: { side: allies }
      outcomes:
        - { type: effect }
      note: Companions benefit only while within 15 ft of the recipient.
