name: Clairaudience
type: spell
icon: human-ear
system:
  levels: { magician: 3, witch: 3 }
  description: >-
    <p>The caster pictures a known place and hears every sound within 60 feet of its centre. Distance is no bar, but
    the place must be on the same world, plane and dimension. The far side of a nearby door counts as known, as does a
    cave mouth or thicket in view. With @Link[spells/clairvoyance]{Clairvoyance}, the caster sees it as well.</p>
  actions:
    - range: { unit: special }
      duration: { unit: rounds, value: 6*@ca }
      targets: { side: self }
