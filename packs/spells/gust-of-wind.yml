name: Gust of Wind
type: spell
icon: wind-slap
system:
  levels: { magician: 2, druid: 2, pyromancer: 2 }
  description: >-
    <p>Wind blows ahead of the caster in a path 10 ft wide and 5 ft long per CA. It puts out small fires, fans large
    ones, and can fill a small boat's sail. It scatters and ends magical cloud, fog and smoke, such as
    @Link[spells/cloudkill]{Cloudkill}, @Link[spells/fog-cloud]{Fog Cloud} and @Link[spells/stinking-cloud]{Stinking
    Cloud}.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "1" }
      area: { shape: line, size: 5*@ca, width: "10" }
      note: Magical cloud, fog and smoke in its path are dispelled.
      tags: [air]
