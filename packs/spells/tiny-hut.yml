name: Tiny Hut
type: spell
icon: igloo
system:
  levels: { magician: 3 }
  description: >-
    <p>A dome of force, 10 feet wide and 10 high, shelters the caster and up to six others. It is opaque from without
    and clear from within, and its ceiling glows on command. Companions come and go freely, but the spell ends if the
    caster steps out.</p><p>It keeps out rain, hail and snow, and stays near 70°F while the air outside is between −10°F
    and 110°F; beyond those limits it changes degree for degree. Wind above 50 mph or 6 points of damage destroys it.</p>
  actions:
    - range: { unit: self }
      duration: { unit: hours, value: 2*@ca }
      area: { shape: radius, size: "5" }
