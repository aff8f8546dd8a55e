# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Quasit, fr: Quasit}
  icon: imp
  alignment: Chaotic Evil
  profile: {type: fiend, subtypes: [demon], size: tiny, abilities: {str: 5, dex: 17, int: 7}, hitDice: 10, hitPoints: 25, speeds: {land: 40}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: resistance, to: [cold, fire, lightning]}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: condition, id: poisoned, until: userTurnStart}]}], icon: claw-slashes}
    - {from: spell.invisibility, classId: chaMagic, traits: [{kind: innate, spell: invisibility}], actions: [{components: null, range: {type: personal}}]}
    - {name: {en: Scare, fr: Frayeur}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 20}, maxTargets: 1, save: {type: wis, dc: 10}, uses: {max: 1, per: long}, effects: [{kind: condition, id: frightened, duration: 1 minute, repeatSave: true}]}]}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, variants: [{id: bat, name: {en: Bat, fr: Chauve-souris}, effects: [{kind: changeShape, shape: bat, speeds: {land: 10, fly: 40}}]}, {id: centipede, name: {en: Centipede, fr: Mille-pattes}, effects: [{kind: changeShape, shape: centipede, speeds: {land: 40, climb: 40}}]}, {id: toad, name: {en: Toad, fr: Crapaud}, effects: [{kind: changeShape, shape: toad, speeds: {land: 40, swim: 40}}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Abyssal, Common", fr: "Abyssal, Commun"}}]}
