# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: 4th-Level Astral Construct, fr: 4th-Level Astral Construct}
  alignment: Always neutral
  profile: {type: construct, abilities: {str: 25, dex: 15, con: null, int: null, wis: 11}, hitDice: 5, hitPoints: 47, baseAttack: 5, saves: {fort: 1, ref: 1, will: 1}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: -2}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: One ability from Menu B, fr: One ability from Menu B}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
