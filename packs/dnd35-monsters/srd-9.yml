# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: 9th-Level Astral Construct, fr: Créature astrale de niveau 9}
  alignment: Always neutral
  profile: {type: construct, size: huge, abilities: {str: 43, dex: 11, con: null, int: null, wis: 11}, hitDice: 19, hitPoints: 144, baseAttack: 16, saves: {fort: 6, ref: 6, will: 6}, speeds: {land: 50}, reach: 15, challenge: 10, traits: [{kind: modifier, to: ac, value: 25, type: natural}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: -2}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Two abilities from Menu C, fr: Deux pouvoirs du menu C}, type: ability, notes: {en: Its maker picks two abilities of the third list., fr: Son créateur choisit deux pouvoirs de la troisième liste.}, automated: false}
