name: Entertainer
type: percentileOrigin
icon: drama-masks
system:
  kind: duty
  grants:
    - { slug: dance, percent: "50" }
    - { slug: tumble, percent: "1d100" }
    - { slug: art, percent: "50", speciality: companionship }
    - { slug: juggle, percent: "1d100" }
    - { slug: play-instrument, percent: "1d100" }
  description: >-
    <p>Once kept to amuse a household.</p>
