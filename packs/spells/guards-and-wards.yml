name: Guards and Wards
type: spell
icon: locked-fortress
system:
  levels: { magician: 6, illusionist: 6 }
  description: >-
    <p>Defends a stronghold that fits in a cube of 10 ft a side per CA:</p> <ul><li>Green mist in the corridors cuts
    sight to 10 ft.</li><li>Every door and gate is under @Link[spells/sorcerer-lock]{Sorcerer Lock}.</li><li>A
    @Link[spells/phantasm]{Phantasm} disguises one door per CA as wall.</li><li>@Link[spells/web]{Web} chokes the
    stairs.</li><li>At every junction, intruders take a turning that they did not mean to.</li></ul> <p>The caster may
    add one of these: @Link[spells/dancing-lights]{Dancing Lights} in up to four corridors,
    @Link[spells/magic-mouth]{Magic Mouth} in two places, @Link[spells/stinking-cloud]{Stinking Cloud} in two places,
    or @Link[spells/suggestion]{Suggestion} in one.</p> <p>The whole area shows as strongly magical. Each effect has
    to be dispelled separately.</p>
  actions:
    - range: { unit: self }
      duration: { unit: hours, value: "@ca" }
      area: { shape: square, size: 10*@ca }
      targets: { side: self }
