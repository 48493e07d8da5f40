name: Sorcery (Ranger)
type: ability
icon: falling-leaf
system:
  description: <p>Hedge wizards and wild spirits teach you a little magic, at a CA of your level − 6 and with no book. You gain a druid spell at levels 7, 9 and 11, and a magician spell at levels 8, 10 and 12, rising from spell level 1 to 3. Each choice is for good, and you can learn no others. You have no extra spells for Intelligence or Wisdom, and cannot use either school’s scrolls.</p>
