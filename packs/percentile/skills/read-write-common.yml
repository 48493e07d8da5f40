name: Read/Write Common
type: percentileSkill
icon: quill-ink
system:
  category: knowledge
  description: >-
    <p>Letters in the common tongue.</p>
