name: Read/Write Another Tongue
type: percentileSkill
icon: scroll-quill
system:
  category: knowledge
  description: >-
    <p>Take a copy for each language, and name it.</p>
