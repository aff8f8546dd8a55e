# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: 1st-Level Astral Construct, fr: Créature astrale de niveau 1}
  alignment: Always neutral
  profile: {type: construct, size: small, abilities: {str: 15, dex: 15, con: null, int: null, wis: 11}, hitDice: 1, hitPoints: 15, baseAttack: 2, saves: {fort: 0, ref: 0, will: 0}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: -1}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: One ability from Menu A, fr: Un pouvoir du menu A}, type: ability, notes: {en: Its maker picks one ability of the first list., fr: Son créateur choisit un pouvoir de la première liste.}, automated: false}
