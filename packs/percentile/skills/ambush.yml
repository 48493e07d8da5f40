name: Ambush
type: percentileSkill
icon: cloak-dagger
system:
  category: stealth
  common: true
  description: >-
    <p>Choosing where to lie in wait.</p>
