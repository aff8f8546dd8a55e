# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: 2nd-Level Astral Construct, fr: Créature astrale de niveau 2}
  alignment: Always neutral
  profile: {type: construct, abilities: {str: 17, dex: 15, con: null, int: null, wis: 11}, hitDice: 2, hitPoints: 31, baseAttack: 3, saves: {fort: 0, ref: 0, will: 0}, speeds: {land: 40}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: -2}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
