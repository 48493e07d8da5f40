name: Obscure
type: spell
icon: dust-cloud
system:
  levels: { druid: 2, witch: 2 }
  description: >-
    <p>Mist fills a cube around the caster, 10 ft a side per CA. Sight inside reaches 5 ft, and infrared vision and
    similar spells are useless. A strong wind cuts the duration to 6 rounds.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "1" }
      area: { shape: square, size: 10*@ca }
      note: Sight within the mist is limited to 5 ft.
