name: Phantasmal Wind
type: spell
icon: whirlwind
system:
  levels: { illusionist: 3 }
  description: >-
    <p>A wind that cannot be seen or felt travels at MV 30 where the caster points, dying out at the limit of the
    range. It snuffs torches, fans flames, stirs flags, can fill a small boat's sail, and scatters spells such as
    @Link[spells/cloudkill]{Cloudkill} and @Link[spells/fog-cloud]{Fog Cloud}.</p>
  actions:
    - range: { unit: feet, value: "180" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
