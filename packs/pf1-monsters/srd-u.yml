# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Unicorn, fr: Licorne}
  alignment: chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 17, con: 16, int: 11, wis: 21, cha: 24}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 5, acrobatics: 5, stealth: 9, survival: 2}, speeds: {land: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: modifier, to: save, value: 2, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [charm]}, {kind: immunity, to: [compulsion]}, {kind: immunity, to: [poison]}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1, when: ["!charge"]}, {kind: damage, amount: 2d8+8, type: piercing, when: [charge]}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, 2 hooves", fr: "Corne, 2 sabots"}, activation: full, routine: [{feature: gore}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Powerful charge, fr: Charge puissante}, type: ability}
    - {name: {en: Magical Strike, fr: Frappe magique}, type: ability, nature: ex, traits: [{kind: strikesAs, tags: [magic, good], when: [feature:gore]}]}
    - {name: {en: Wild Empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false, nature: su}
    - {name: {en: Magic Circle against Evil, fr: Cercle magique contre le Mal}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, nature: su, traits: [{kind: aura, feet: 10, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 2, type: resistance, when: [foe:alignment:evil]}]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Weapon Focus (horn), fr: Arme de prédilection (corne)}, type: feat}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 9}], notes: {en: It is a free action., fr: C’est une action libre.}}
    - {from: spell.light, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.cureLightWounds, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.cureModerateWounds, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], notes: {en: Only within its forest., fr: Seulement dans sa forêt.}}
    - {from: spell.neutralizePoison, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}]}
