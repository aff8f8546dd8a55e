# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Nalfeshnee, fr: Nalfeshnie}
  icon: daemon-skull
  alignment: Chaotic Evil
  profile: {type: fiend, subtypes: [demon], size: large, abilities: {str: 21, con: 22, int: 19, wis: 12, cha: 15}, hitDice: 16, hitPoints: 88, speeds: {land: 20, fly: 30}, challenge: 13, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 5}, {kind: proficiency, to: [save.con, save.int, save.wis, save.cha]}, {kind: resistance, to: [cold, fire, lightning]}, {kind: immunity, to: [poison, frightened, poisoned]}, {kind: sense, sense: truesight, feet: 120}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Demonic Restoration, fr: Restauration démoniaque}, type: ability, traits: [{kind: knack, id: reborn}]}
    - &f1 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}, {kind: damage, amount: 2d10, type: force}]}], icon: claw-slashes}
    - {name: {en: Teleport, fr: Téléportation}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, effects: [{kind: extraMove, feet: 120, safely: true, teleport: true}]}], icon: teleport}
    - {name: {en: Horror Nimbus, fr: Nimbe d’horreur}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, area: {shape: emanation, feet: 15}, save: {type: wis, dc: 15}, rechargeOn: 5, immunity: 24 hours, effects: [{kind: damage, amount: 8d6, type: psychic}, {kind: condition, id: frightened, traits: [{kind: knack, id: endsOutOfSight}], duration: 1 minute, endsOn: [wound]}]}]}
    - {name: {en: Pursuit, fr: Poursuite}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: endsMove, subject: other, within: 120, aim: subject}, effects: [{kind: closeIn, feet: 120, within: 10}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Abyssal, fr: Abyssal}}]}
- name: {en: Night Hag, fr: Guenaude nocturne}
  icon: witch-face
  alignment: Neutral Evil
  profile: {type: fiend, abilities: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}, hitDice: 15, hitPoints: 67, challenge: 5, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [skill.deception, skill.insight, skill.perception, skill.stealth]}, {kind: resistance, to: [cold, fire]}, {kind: immunity, to: [charmed]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: intMagic, ability: int}]}
  features:
    - {name: {en: Coven Magic, fr: Magie du cercle}, type: ability, traits: [{kind: coven, count: 2, feet: 30}]}
    - {from: spell.augury, key: covenAugury, classId: intMagic, traits: [{kind: innate, spell: covenAugury}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.findFamiliar, key: covenFindFamiliar, classId: intMagic, traits: [{kind: innate, spell: covenFindFamiliar}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.identify, key: covenIdentify, classId: intMagic, traits: [{kind: innate, spell: covenIdentify}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.locateObject, key: covenLocateObject, classId: intMagic, traits: [{kind: innate, spell: covenLocateObject}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.scrying, key: covenScrying, classId: intMagic, traits: [{kind: innate, spell: covenScrying}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.unseenServant, key: covenUnseenServant, classId: intMagic, traits: [{kind: innate, spell: covenUnseenServant}, {kind: knack, id: covenSpell}], actions: [{uses: {max: 1, per: long}}]}
    - *f1
    - {name: {en: Soul Bag, fr: Sac à âmes}, type: ability, notes: {en: "Needed for Nightmare Haunting. AC 15, 20 HP, resists everything; breaking it frees its souls. A new one takes a week.", fr: "Nécessaire à sa Hantise. CA 15, 20 pv, résiste à tout ; le briser libère ses âmes. En refaire un prend une semaine."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Nightmare Haunting, fr: Hantise cauchemardesque}, type: ability, notes: {en: "From the Ethereal Plane, with her bag: Dream, on a sleeper that she sees and that is not warded against evil. Its damage lowers maximum HP too, and a soul that it kills goes in the bag.", fr: "Depuis le Plan Éthéré, avec son sac : songe, sur un dormeur qu’elle voit et que rien ne protège du mal. Les dégâts réduisent aussi le maximum de pv, et l’âme d’un mort finit dans le sac."}, automated: false}
    - {from: spell.detectMagic, classId: intMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.etherealness, classId: intMagic, traits: [{kind: innate, spell: etherealness}]}
    - {from: spell.magicMissile, classId: intMagic, traits: [{kind: innate, spell: magicMissile, slot: 4}]}
    - {from: spell.phantasmalKiller, classId: intMagic, traits: [{kind: innate, spell: phantasmalKiller}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.planeShift, classId: intMagic, traits: [{kind: innate, spell: planeShift}], actions: [{range: {type: personal}, uses: {max: 2, per: long}}]}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, variants: [{id: humanoidSmall, name: {en: Humanoid, fr: Humanoïde}, effects: [{kind: changeShape, shape: humanoid, size: small}]}, {id: humanoidMedium, name: {en: Humanoid, fr: Humanoïde}, effects: [{kind: changeShape, shape: humanoid, size: medium}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Abyssal, Common, Infernal, Primordial", fr: "Abyssal, Commun, Infernal, Primordial"}}]}
- name: {en: Nightmare, fr: Horriflamme}
  icon: horse-head
  alignment: Neutral Evil
  profile: {type: fiend, size: large, abilities: {str: 18, dex: 15, con: 16, wis: 13, cha: 15}, hitDice: 8, hitPoints: 44, speeds: {land: 60, fly: 90}, challenge: 3, traits: [{kind: acFormula, base: 11}, {kind: immunity, to: [fire]}, {kind: quality, id: hover}]}
  features:
    - {name: {en: Confer Fire Resistance, fr: Don de Résistance au feu}, type: ability, actions: [{nature: ex, activation: free, range: {type: reach}, maxTargets: 1, effects: [{kind: buff, traits: [{kind: resistance, to: [fire]}, {kind: knack, id: whileAdjacent}]}]}], icon: magic-shield}
    - {name: {en: Illumination, fr: Illumination}, type: ability, traits: [{kind: light, bright: 10, dim: 20}]}
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: bludgeoning}, {kind: damage, amount: 3d6, type: fire}]}], icon: hoof}
    - {name: {en: Ethereal Stride, fr: Foulée éthérée}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, effects: [{kind: either, test: [foe:ethereal], effects: [{kind: end, names: [ethereal]}], otherwise: [{kind: condition, id: ethereal}]}]}, {id: withOthers, name: {en: Take others along, fr: Emmener des passagers}, nature: ex, activation: action, range: {type: fixed, feet: 5}, maxTargets: 3, willing: true, effects: [{kind: either, effects: [{kind: either, test: [foe:ethereal], effects: [{kind: end, names: [ethereal]}], otherwise: [{kind: condition, id: ethereal}]}]}, {kind: sequel, action: follow}]}, {id: follow, name: {en: Cross with them, fr: Passer avec eux}, nature: ex, activation: free, when: [running], range: {type: personal}, trigger: {on: endsTurn}, effects: [{kind: either, test: [foe:ethereal], effects: [{kind: end, names: [ethereal]}], otherwise: [{kind: condition, id: ethereal}]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Abyssal, Common, Infernal", fr: "Abyssal, Commun, Infernal"}, mute: true}]}
- name: {en: Noble, fr: Noble}
  icon: crown
  alignment: Neutral
  profile: {abilities: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}, hitDice: 2, hitPoints: 9, challenge: 0.125, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.deception, skill.insight, skill.persuasion]}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}]}
    - {name: {en: Parry, fr: Parade}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, aim: subject, when: [melee]}, effects: [{kind: buff, traits: [{kind: modifier, to: ac, value: 2}], endsOn: [attacked]}]}], icon: shield-reflect}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, two other languages", fr: "Commun, deux autres langues"}}]}
    - {name: {en: Breastplate, fr: Cuirasse}, type: gear}
