name: Air-like Water
type: spell
icon: bubbles
system:
  levels: { magician: 5 }
  description: >-
    <p>Fresh or salt water in a sphere 30 feet across becomes a froth that air-breathers can breathe. The sphere
    travels with the caster, who may cast it on entering the water or when already under.</p><p>Water-breathers cannot
    breathe inside and shun it, though a predator may still snatch at prey within. The rules for fighting under water
    still apply.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: "15" }
      targets: { side: self }
      outcomes:
        - { type: effect }
