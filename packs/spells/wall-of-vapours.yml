name: Wall of Vapours
type: spell
icon: fluffy-cloud
system:
  levels: { illusionist: 1 }
  description: >-
    <p>A bank of mist up to 30 feet long, 30 high and 10 thick blocks both normal and infrared sight. @Link[spells/gust-of-wind]{Gust
    of Wind} or a breeze of 10 mph scatters it.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      area: { shape: line, size: "30", width: "10" }
