# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Lamia, fr: Lamie}
  icon: greek-sphinx
  alignment: Chaotic Evil
  profile: {type: fiend, size: large, abilities: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}, hitDice: 13, hitPoints: 71, speeds: {land: 40}, challenge: 4, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.insight]}, {kind: proficiency, to: [skill.deception, skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: claw}], effects: [{kind: useAction, feature: corruptingTouch, name: {en: Corrupting Touch, fr: Contact corrupteur}}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}, {kind: damage, amount: 2d6, type: psychic}]}], icon: claw-slashes}
    - {name: {en: Corrupting Touch, fr: Contact corrupteur}, type: ability, actions: [{nature: ex, activation: action, descriptors: [curse], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: wis, dc: 13}, needsSight: true, effects: [{kind: damage, amount: 3d8, type: psychic}, {kind: condition, id: cursed, also: [charmed, poisoned], duration: 1 hour}]}]}
    - {from: spell.disguiseSelf, classId: chaMagic, traits: [{kind: innate, spell: disguiseSelf}], notes: {en: It can pass for a Medium or Large biped., fr: Elle peut passer pour un bipède de taille M ou G.}}
    - {from: spell.minorIllusion, classId: chaMagic, traits: [{kind: innate, spell: minorIllusion}]}
    - {from: spell.geas, classId: chaMagic, traits: [{kind: innate, spell: geas}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.majorImage, classId: chaMagic, traits: [{kind: innate, spell: majorImage}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.scrying, classId: chaMagic, traits: [{kind: innate, spell: scrying}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Leap, fr: Bond}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, feet: 20}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Abyssal, Common", fr: "Abyssal, Commun"}}]}
- name: {en: Lemure, fr: Lémure}
  icon: devil-mask
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], abilities: {dex: 5, con: 11, int: 1, wis: 11, cha: 3}, hitDice: 2, hitPoints: 9, speeds: {land: 20}, challenge: 0, traits: [{kind: acFormula, base: 12}, {kind: resistance, to: [cold]}, {kind: immunity, to: [fire, poison, charmed, frightened, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: quality, id: devilsSight}]}
  features:
    - {name: {en: Hellish Restoration, fr: Restauration infernale}, type: ability, notes: {en: "Slain on its home plane, it is back 1d10 days later, unless its killer was blessed or holy water touches its remains.", fr: "Tué sur son plan natal, il revient 1d10 jours plus tard, sauf si son tueur était béni ou si de l’eau bénite touche ses restes."}, automated: false}
    - {name: {en: Vile Slime, fr: Bave infâme}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: poison}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Infernal, fr: Infernal}, mute: true}]}
- name: {en: Lich, fr: Liche}
  icon: crowned-skull
  alignment: Neutral Evil
  profile: {type: undead, subtypes: [wizard], abilities: {str: 11, dex: 16, con: 16, int: 21, wis: 14, cha: 16}, hitDice: 42, hitPoints: 189, challenge: 21, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.dex, save.con, save.int, save.wis]}, {kind: proficiency, to: [skill.history, skill.insight, skill.perception]}, {kind: proficiency, to: [skill.arcana], rank: expert}, {kind: resistance, to: [cold, lightning]}, {kind: immunity, to: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]}, {kind: sense, sense: truesight, feet: 120}, {kind: spellcasting, classId: intMagic, ability: int}]}
  features:
    - {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, traits: [{kind: resource, id: legendaryResistance, max: 4}, {kind: resource, id: legendaryResistance, max: 1, when: [self:inLair]}], actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, spends: [{resource: legendaryResistance}], effects: [{kind: succeed}]}], icon: crown}
    - {name: {en: Spirit Jar, fr: Réceptacle spirituel}, type: ability, notes: {en: "While its jar lasts, it is whole again in its lair 1d10 days after its destruction.", fr: "Tant que son réceptacle existe, elle renaît dans son antre 1d10 jours après sa destruction."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: eldritchBurst}, {feature: eldritchBurst}, {feature: eldritchBurst}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: paralyzingTouch}, {feature: paralyzingTouch}, {feature: paralyzingTouch}]}], icon: crossed-slashes}
    - {name: {en: Eldritch Burst, fr: Explosion occulte}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: int}, effects: [{kind: damage, amount: 4d12+@mod, type: force}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 120}, attack: {ranged: true, ability: int}, effects: [{kind: damage, amount: 4d12+@mod, type: force}]}]}
    - {name: {en: Paralyzing Touch, fr: Contact paralysant}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: int}, effects: [{kind: damage, amount: 3d6+@mod, type: cold}, {kind: condition, id: paralyzed, until: userTurnStart}]}]}
    - {from: spell.detectMagic, classId: intMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.detectThoughts, classId: intMagic, traits: [{kind: innate, spell: detectThoughts}]}
    - {from: spell.dispelMagic, classId: intMagic, traits: [{kind: innate, spell: dispelMagic}]}
    - {from: spell.fireball, classId: intMagic, traits: [{kind: innate, spell: fireball, slot: 5}]}
    - {from: spell.invisibility, classId: intMagic, traits: [{kind: innate, spell: invisibility}]}
    - {from: spell.lightningBolt, classId: intMagic, traits: [{kind: innate, spell: lightningBolt, slot: 5}]}
    - {from: spell.mageHand, classId: intMagic, traits: [{kind: innate, spell: mageHand}]}
    - {from: spell.prestidigitation, classId: intMagic, traits: [{kind: innate, spell: prestidigitation}]}
    - {from: spell.animateDead, classId: intMagic, traits: [{kind: innate, spell: animateDead}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.dimensionDoor, classId: intMagic, traits: [{kind: innate, spell: dimensionDoor}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.planeShift, classId: intMagic, traits: [{kind: innate, spell: planeShift}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.chainLightning, classId: intMagic, traits: [{kind: innate, spell: chainLightning}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.fingerOfDeath, classId: intMagic, traits: [{kind: innate, spell: fingerOfDeath}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.powerWordKill, classId: intMagic, traits: [{kind: innate, spell: powerWordKill}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.scrying, classId: intMagic, traits: [{kind: innate, spell: scrying}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.counterspell, key: protectiveMagic, classId: intMagic, traits: [{kind: innate, spell: protectiveMagic}]}
    - {from: spell.shield, key: protectiveMagicShield, classId: intMagic, traits: [{kind: innate, spell: protectiveMagicShield}]}
    - {name: {en: Legendary Actions, fr: Actions légendaires}, type: ability, traits: [{kind: legendary}, {kind: legendary, uses: 4, when: [self:inLair]}], icon: crown}
    - {name: {en: Deathly Teleport, fr: Téléportation funeste}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: personal}, area: {shape: emanation, feet: 10}, effects: [{kind: damage, amount: 2d10, type: necrotic}, {kind: extraMove, feet: 60, safely: true, teleport: true}]}]}
    - {name: {en: Disrupt Life, fr: Trouble vital}, type: ability, actions: [{nature: ex, activation: legendary, affects: ["!foe:type:undead"], range: {type: personal}, area: {shape: emanation, feet: 20}, save: {type: con, dc: 20, onSuccess: half}, uses: {max: 1, per: turn}, effects: [{kind: damage, amount: 9d6, type: necrotic}]}]}
    - {from: spell.fear, key: frighteningGaze, classId: intMagic, traits: [{kind: innate, spell: frighteningGaze}], actions: [{activation: legendary, name: Frightening Gaze, uses: {max: 1, per: turn}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: All, fr: Toutes}}]}
    - {name: {en: Component Pouch, fr: Sacoche à composantes}, type: gear}
- name: {en: Lion, fr: Lion}
  icon: lion
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 17, dex: 15, con: 11, int: 3, wis: 12, cha: 8}, hitDice: 4, hitPoints: 22, speeds: {land: 50}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - {name: {en: Running Leap, fr: Saut avec élan}, type: ability, traits: [{kind: modifier, to: longJump, value: 8}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}], effects: [{kind: useAction, feature: roar, name: {en: Roar, fr: Rugissement}}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Roar, fr: Rugissement}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 15}, maxTargets: 1, save: {type: wis, dc: 11}, effects: [{kind: condition, id: frightened, until: userTurnStart}]}]}
- name: {en: Lizard, fr: Lézard}
  icon: gecko
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 2, dex: 11, int: 1, wis: 8, cha: 3}, hitDice: 1, hitPoints: 2, speeds: {land: 20, climb: 20}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: sense, sense: darkvision, feet: 30}]}
  features:
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}]}], icon: fangs}
