name: Black Cloud
type: spell
icon: raining
system:
  levels: { magician: 3, druid: 3, witch: 3 }
  description: >-
    <p>From 30 to 60 feet overhead, a cloud drenches a circle 30 feet across. Anyone under it attacks at −4. The rain
    falls as sleet at freezing point and as heavy snow below it.</p><p>Ordinary fires go out. Magical ones are
    smothered until 1 turn after the spell ends, then relight if they have time left. A
    @Link[spells/fireball]{Fireball}, @Link[spells/flaming-sphere]{Flaming Sphere} or the like that enters the
    downpour is quenched and turns the rain to steam.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "1" }
      area: { shape: radius, size: "15" }
      outcomes:
        - { type: effect, modifiers: [{ stat: attack, value: "-4" }] }
      note: The penalty holds only while a creature is under the cloud.
