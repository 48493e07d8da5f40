name: Danse Macabre
type: spell
icon: puppet
system:
  levels: { necromancer: 2 }
  description: >-
    <p>One human or humanoid corpse rises as a skeleton or zombie, worked like a puppet. It can move, pick things up
    and attack, but only while the caster keeps chanting and gesturing; it collapses once they stop. In either form it
    is turned as Undead Type 1.</p>
  actions:
    - name: Skeleton
      range: { unit: feet, value: "180" }
      duration: { unit: turns, value: "@ca" }
      outcomes:
        - { type: summon, name: Skeleton, slug: skeleton, amount: "1", to: self }
      note: It collapses as soon as the caster stops chanting and gesturing.
    - name: Zombie
      range: { unit: feet, value: "180" }
      duration: { unit: turns, value: "@ca" }
      outcomes:
        - { type: summon, name: Zombie, slug: zombie, amount: "1", to: self }
      note: It collapses as soon as the caster stops chanting and gesturing. It is turned as Undead Type 1.
