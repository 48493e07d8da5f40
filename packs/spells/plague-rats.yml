name: Plague Rats
type: spell
icon: rat
system:
  levels: { necromancer: 5 }
  description: >-
    <p>Calls 1d6 black rats and sets them on one victim. From the next round they attack until they or the victim are
    dead, leaving the caster free. A bite forces a death (poison) save against plague.</p> <p>The plague works as the
    reverse of @Link[spells/cure-disease]{Cure Disease}, but is likely to kill within four months. Anyone who has
    contact with a victim must make the same save. Within a week the victim starts to cough, and the referee may let
    it spread through the air or on things touched.</p>
  actions:
    - name: Call the rats
      range: { unit: feet, value: "60" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, name: Plague rat, slug: plague-rat, amount: 1d6, to: self }
    - name: Infect by bite or contact
      range: { unit: special }
      duration: { unit: permanent }
      save: { category: death }
      tags: [poison, disease]
      outcomes:
        - { type: effect, conditions: [disease], name: Plague }
      spends: "0"
