# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: 8th-Level Astral Construct, fr: Créature astrale de niveau 8}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 39, dex: 13, con: null, int: null, wis: 11}, hitDice: 16, hitPoints: 118, baseAttack: 14, saves: {fort: 5, ref: 5, will: 5}, speeds: {land: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: -2}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: One ability from Menu C, fr: Un pouvoir du menu C}, type: ability, notes: {en: "Its maker picks one ability of the third list, or two of the second.", fr: "Son créateur choisit un pouvoir de la troisième liste, ou deux de la deuxième."}, automated: false}
