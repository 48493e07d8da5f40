name: Alter Self
type: spell
icon: double-face-mask
system:
  levels: { illusionist: 2, witch: 1 }
  description: >-
    <p>The caster takes the shape of a familiar kind of human, humanoid or other biped, up to 50% larger or smaller
    and heavier or lighter. The shape is partly real: gills breathe water, and wings fly at up to half the true
    creature's speed. It grants ways of moving and breathing only, never magic or keener senses.</p><p>The referee
    rolls the duration in secret.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: 1d6 }
      note: The referee keeps the duration secret.
