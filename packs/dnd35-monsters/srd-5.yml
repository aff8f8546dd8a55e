# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: 5th-Level Astral Construct, fr: Créature astrale de niveau 5}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 29, dex: 13, con: null, int: null, wis: 11}, hitDice: 7, hitPoints: 68, baseAttack: 7, saves: {fort: 2, ref: 2, will: 2}, speeds: {land: 40}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: -2}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: One ability from Menu B, fr: Un pouvoir du menu B}, type: ability, notes: {en: "Its maker picks one ability of the second list, or two of the first.", fr: "Son créateur choisit un pouvoir de la deuxième liste, ou deux de la première."}, automated: false}
