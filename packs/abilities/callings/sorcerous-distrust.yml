name: Sorcerous Distrust
type: ability
icon: cancel
system:
  description: <p>Sorcery and its users make you uneasy, though you may respect a shaman or druid. You will take up an enchanted weapon or belt, but are unlikely to hang yourself about with magical trinkets. How far this goes is yours to play.</p>
