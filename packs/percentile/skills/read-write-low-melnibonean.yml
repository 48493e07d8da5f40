name: Read/Write Low Melnibonean
type: percentileSkill
icon: scroll-unfurled
system:
  category: knowledge
  description: >-
    <p>Letters in the old empire’s everyday speech.</p>
