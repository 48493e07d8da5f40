name: Wind Wall
type: spell
icon: wind-slap
system:
  levels: { magician: 3, druid: 4, witch: 3 }
  description: >-
    <p>An updraught 20 feet long, 10 thick and up to 50 high flings loose objects and creatures of 25 pounds or less into
    the air. It can break up clouds such as @Link[spells/stinking-cloud]{Stinking Cloud} and @Link[spells/cloudkill]{Cloudkill}.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "@ca" }
      area: { shape: line, size: "20", width: "10" }
      tags: [air]
