# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Xorn, fr: Xorn}
  icon: rock-golem
  alignment: Neutral
  profile: {type: elemental, abilities: {str: 17, con: 22, int: 11, cha: 11}, hitDice: 8, hitPoints: 36, speeds: {land: 20, burrow: 20}, challenge: 5, traits: [{kind: acFormula, base: 19}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: immunity, to: [poison, paralyzed, petrified, poisoned]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Earth Glide, fr: Déplacement tellurique}, type: ability, notes: {en: "Burrows through raw, mundane soil and rock, and leaves no trace.", fr: "Traverse terre et roche brutes, non magiques, sans laisser de trace."}, automated: false}
    - {name: {en: Treasure Sense, fr: Perception des trésors}, type: ability, notes: {en: "Smells exactly where gems and precious metal are, out to 60 ft.", fr: "Flaire l’emplacement exact des gemmes et métaux précieux, jusqu’à 18 m."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: claw}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Charge, fr: Charge}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, share: 1, toward: true}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Terran), fr: Primordial (Terreux)}}]}
