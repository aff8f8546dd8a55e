# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: 4th-Level Astral Construct, fr: Créature astrale de niveau 4}
  alignment: Always neutral
  profile: {type: construct, abilities: {str: 25, dex: 15, con: null, int: null, wis: 11}, hitDice: 5, hitPoints: 47, baseAttack: 5, saves: {fort: 1, ref: 1, will: 1}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: -2}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: One ability from Menu B, fr: Un pouvoir du menu B}, type: ability, notes: {en: "Its maker picks one ability of the second list, or two of the first.", fr: "Son créateur choisit un pouvoir de la deuxième liste, ou deux de la première."}, automated: false}
