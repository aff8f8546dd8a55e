# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Unicorn, fr: Licorne}
  alignment: chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 17, con: 16, int: 11, wis: 21, cha: 24}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 5, acrobatics: 5, stealth: 9, survival: 2}, speeds: {land: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: modifier, to: save, value: 2, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [charm]}, {kind: immunity, to: [compulsion]}, {kind: immunity, to: [poison]}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1, when: ["!charge"]}, {kind: damage, amount: 2d8+8, type: piercing, when: [charge]}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, 2 hooves", fr: "Gore, 2 hooves"}, activation: full, routine: [{feature: gore}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Powerful charge, fr: Powerful charge}, type: ability}
    - {name: {en: Magical Strike, fr: Magical Strike}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Wild Empathy, fr: Wild Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Magic Circle against Evil, fr: Magic Circle against Evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Weapon Focus (horn), fr: Weapon Focus (horn)}, type: feat}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Light, fr: Light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Cure moderate wounds, fr: Cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Neutralize poison, fr: Neutralize poison}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
