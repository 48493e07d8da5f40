name: Unknown Kingdoms
type: percentileSkill
icon: treasure-map
system:
  category: knowledge
  description: >-
    <p>Sound knowledge, as against rumour, of one far region. Take a copy for each, and name it: Tanelorn; Org; Nihrain’s chasm; the Sighing Desert; the Silent Lands; Eshmir and the east; the jungles round R’lin K’ren A’a; Sorcerer’s Isle.</p>
