name: Detect Silence
type: spell
icon: silence
system:
  levels: { magician: 2, cleric: 2, illusionist: 1, witch: 2 }
  description: >-
    <p>The caster hears whatever in range is magically silenced or moving silently, and catches sounds as faint as a
    whisper behind a door. In a deep trance the caster can even hear into neighbouring dimensions.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
