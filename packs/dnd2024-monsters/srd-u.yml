# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Unicorn, fr: Licorne}
  icon: unicorn
  alignment: Lawful Good
  profile: {type: celestial, size: large, abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}, hitDice: 13, hitPoints: 71, speeds: {land: 50}, challenge: 5, traits: [{kind: acFormula, base: 10}, {kind: modifier, to: initiative, value: 6}, {kind: immunity, to: [poison, charmed, paralyzed, poisoned]}, {kind: sense, sense: darkvision, feet: 60}, {kind: telepathy, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, uses: {max: 3, per: long}, effects: [{kind: succeed}]}], icon: crown}
    - {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: hooves}, {feature: radiantHorn}]}], icon: crossed-slashes}
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning}]}], icon: hoof}
    - {name: {en: Radiant Horn, fr: Corne radiante}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: radiant}]}]}
    - {from: spell.detectEvilAndGood, classId: chaMagic, traits: [{kind: innate, spell: detectEvilAndGood}], actions: [{components: null}]}
    - {from: spell.druidcraft, classId: chaMagic, traits: [{kind: innate, spell: druidcraft}], actions: [{components: null}]}
    - {from: spell.calmEmotions, classId: chaMagic, traits: [{kind: innate, spell: calmEmotions}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.dispelEvilAndGood, classId: chaMagic, traits: [{kind: innate, spell: dispelEvilAndGood}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.entangle, classId: chaMagic, traits: [{kind: innate, spell: entangle}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.passWithoutTrace, classId: chaMagic, traits: [{kind: innate, spell: passWithoutTrace}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.wordOfRecall, classId: chaMagic, traits: [{kind: innate, spell: wordOfRecall}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.cureWounds, key: unicornsBlessing, classId: chaMagic, traits: [{kind: innate, spell: unicornsBlessing}, {kind: resource, id: bonusSpells, max: 3}, {kind: knack, id: notOnSelf}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - {from: spell.lesserRestoration, key: unicornsBlessingLesserRestoration, classId: chaMagic, traits: [{kind: innate, spell: unicornsBlessingLesserRestoration}, {kind: knack, id: notOnSelf}], actions: [{spends: [{resource: bonusSpells}]}]}
    - {name: {en: Legendary Actions, fr: Actions légendaires}, type: ability, traits: [{kind: legendary}], icon: crown}
    - {name: {en: Charging Horn, fr: Charge de la corne}, type: ability, actions: [{nature: ex, activation: legendary, routine: [{feature: radiantHorn}], effects: [{kind: extraMove, share: 0.5, safely: true}]}]}
    - {name: {en: Shimmering Shield, fr: Bouclier scintillant}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 60}, maxTargets: 1, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: tempHp, amount: 3d6}, {kind: buff, traits: [{kind: modifier, to: ac, value: 2}], until: userTurnEnd}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Celestial, Elvish, Sylvan", fr: "Céleste, Elfique, Sylvestre"}}]}
