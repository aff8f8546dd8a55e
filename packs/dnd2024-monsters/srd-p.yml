# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Panther, fr: Panthère}
  icon: tiger-head
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 14, dex: 16, int: 3, wis: 14, cha: 7}, hitDice: 3, hitPoints: 13, speeds: {land: 50, climb: 40}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Nimble Escape, fr: Fuite agile}, type: ability, traits: [{kind: quickAction, actions: [disengage, hide]}]}
- name: {en: Pegasus, fr: Pégase}
  icon: pegasus
  alignment: Chaotic Good
  profile: {type: celestial, size: large, abilities: {str: 18, dex: 15, con: 16, wis: 15, cha: 13}, hitDice: 7, hitPoints: 38, speeds: {land: 60, fly: 90}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.dex, save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.perception], rank: expert}]}
  features:
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: damage, amount: 2d4, type: radiant}]}], icon: hoof}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Celestial, Common, Elvish, Sylvan", fr: "Céleste, Commun, Elfique, Sylvestre"}, mute: true}]}
- name: {en: Phase Spider, fr: Araignée de phase}
  icon: hanging-spider
  alignment: Unaligned
  profile: {type: monstrosity, size: large, abilities: {str: 15, dex: 16, con: 12, int: 6, cha: 6}, hitDice: 7, hitPoints: 38, speeds: {land: 30, climb: 30}, challenge: 3, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Ethereal Sight, fr: Vision éthérée}, type: ability, notes: {en: "Its sight crosses into the Ethereal Plane, out to 60 ft.", fr: "Sa vue porte dans le Plan Éthéré, jusqu’à 18 m."}, automated: false}
    - {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - {name: {en: Web Walker, fr: Marche dans les toiles}, type: ability, notes: {en: "Webs never hinder it, and it feels where anything touches the web that it is on.", fr: "Les toiles ne le gênent jamais, et il sent où l’on touche celle où il se tient."}, automated: false}
    - &f8 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d10+@mod, type: piercing}, {kind: damage, amount: 2d8, type: poison}, {kind: stabilize, when: [foe:state:atZero, "@foe.priorHp>=1"]}, {kind: condition, id: poisoned, also: [paralyzed], duration: 1 hour, when: [foe:state:atZero, "@foe.priorHp>=1"]}]}], icon: fangs}
    - {name: {en: Ethereal Jaunt, fr: Passage éthéré}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: either, test: [foe:ethereal], effects: [{kind: end, names: [ethereal]}], otherwise: [{kind: condition, id: ethereal}]}]}]}
- name: {en: Piranha, fr: Piranha}
  icon: shark-jaws
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}, hitDice: 1, hitPoints: 2, speeds: {land: 5, swim: 40}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Water Breathing, fr: Respiration aquatique}, type: ability, traits: [{kind: knack, id: gills}, {kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], traits: [{kind: advantage, to: [attack], when: [feature:bite, foe:state:hurt]}], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}]}], icon: fangs}
- name: {en: Pirate, fr: Pirate}
  icon: pirate-captain
  alignment: Neutral
  profile: {abilities: {dex: 16, con: 12, int: 8, wis: 12, cha: 14}, hitDice: 6, hitPoints: 27, challenge: 1, traits: [{kind: acFormula, base: 11}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.cha]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: dagger}, {feature: dagger}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: dagger}], effects: [{kind: useAction, feature: enthrallingPanache, name: {en: Enthralling Panache, fr: Panache envoûtant}}]}], icon: crossed-slashes}
    - {name: {en: Dagger, fr: Dague}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}]}
    - {name: {en: Enthralling Panache, fr: Panache envoûtant}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: wis, dc: 12}, needsSight: true, effects: [{kind: condition, id: charmed, until: userTurnStart}]}]}
    - &f1 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
    - {name: {en: Leather Armor, fr: Armure de cuir}, type: gear}
- name: {en: Pirate Captain, fr: Capitaine pirate}
  icon: pirate-captain
  alignment: Neutral
  profile: {abilities: {dex: 18, con: 14, wis: 14, cha: 17}, hitDice: 13, hitPoints: 58, challenge: 6, traits: [{kind: acFormula, base: 13}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.str, save.dex, save.wis, save.cha]}, {kind: proficiency, to: [skill.acrobatics, skill.perception]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rapier}, {feature: rapier}, {feature: rapier}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: pistol}, {feature: pistol}, {feature: pistol}]}], icon: crossed-slashes}
    - {name: {en: Rapier, fr: Rapière}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: buff, traits: [{kind: advantage, to: [attack]}], until: thisTurn, endsOn: [attackRoll], onSelf: true}]}]}
    - {name: {en: Pistol, fr: Pistolet}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 30, long: 90}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}]}]}
    - {name: {en: Captain's Charm, fr: Charme du capitaine}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: wis, dc: 14}, needsSight: true, effects: [{kind: condition, id: charmed, until: userTurnStart}]}]}
    - {name: {en: Riposte, fr: Parade-riposte}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: isHit, aim: subject, when: [melee]}, effects: [{kind: buff, endsOn: [attacked], traits: [{kind: modifier, to: ac, value: 3}]}, {kind: buff, name: {en: Ready to riposte, fr: Prêt à riposter}, traits: [], until: thisTurn, endsOn: [wound]}]}, {id: strikeBack, nature: ex, activation: free, trigger: {on: isMissed, when: [self:running:readyToRiposte]}, effects: [{kind: end, names: [readyToRiposte], onSelf: true}, {kind: useAction, feature: rapier, name: {en: Rapier, fr: Rapière}}]}], icon: shield-reflect}
    - *f1
- name: {en: Pit Fiend, fr: Diantrefosse}
  icon: devil-mask
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], size: large, abilities: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}, hitDice: 27, hitPoints: 148, speeds: {land: 30, fly: 60}, challenge: 20, traits: [{kind: acFormula, base: 19}, {kind: modifier, to: initiative, value: 12}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.persuasion], rank: expert}, {kind: resistance, to: [cold]}, {kind: immunity, to: [fire, poison, poisoned]}, {kind: sense, sense: truesight, feet: 120}, {kind: telepathy, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Diabolical Restoration, fr: Restauration diabolique}, type: ability, traits: [{kind: knack, id: reborn}]}
    - {name: {en: Fear Aura, fr: Aura de terreur}, type: ability, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: condition, id: frightened, until: targetTurnStart}], trigger: turn, immunity: 24 hours, save: wis, dc: 21, when: ["!self:incapacitated"], nature: ex}]}
    - {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, uses: {max: 4, per: long}, effects: [{kind: succeed}]}], icon: crown}
    - &f2 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: devilishClaw}, {feature: devilishClaw}, {feature: fieryMace}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}, {kind: save, type: con, dc: 21, effects: [{kind: condition, id: poisoned, traits: [{kind: quality, id: noHealing}, {kind: recurring, effects: [{kind: damage, amount: 6d6, type: poison}]}], duration: 1 minute, repeatSave: true}]}]}], icon: fangs}
    - {name: {en: Devilish Claw, fr: Griffe diabolique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 4d8+@mod, type: necrotic}]}]}
    - {name: {en: Fiery Mace, fr: Masse d’armes ardente}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 4d6+@mod, type: force}, {kind: damage, amount: 6d6, type: fire}]}]}
    - {from: spell.fireball, key: hellfireSpellcasting, classId: chaMagic, traits: [{kind: innate, spell: hellfireSpellcasting, slot: 5}, {kind: sharedRecharge, group: hellfireSpellcasting, name: Hellfire Spellcasting}, {kind: encore, spells: [hellfireSpellcasting, hellfireSpellcastingHoldMonster, hellfireSpellcastingWallOfFire]}], actions: [{rechargeOn: 4}]}
    - {from: spell.holdMonster, key: hellfireSpellcastingHoldMonster, classId: chaMagic, traits: [{kind: innate, spell: hellfireSpellcastingHoldMonster, slot: 7}, {kind: sharedRecharge, group: hellfireSpellcasting, name: Hellfire Spellcasting}, {kind: encore, spells: [hellfireSpellcasting]}], actions: [{rechargeOn: 4}]}
    - {from: spell.wallOfFire, key: hellfireSpellcastingWallOfFire, classId: chaMagic, traits: [{kind: innate, spell: hellfireSpellcastingWallOfFire}, {kind: sharedRecharge, group: hellfireSpellcasting, name: Hellfire Spellcasting}, {kind: encore, spells: [hellfireSpellcasting]}], actions: [{rechargeOn: 4}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Infernal, fr: Infernal}}]}
- name: {en: Planetar, fr: Planétar}
  icon: angel-wings
  alignment: Lawful Good
  profile: {type: celestial, subtypes: [angel], size: large, abilities: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}, hitDice: 21, hitPoints: 115, speeds: {land: 40, fly: 120}, challenge: 16, traits: [{kind: acFormula, base: 14}, {kind: modifier, to: initiative, value: 5}, {kind: proficiency, to: [save.str, save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.perception]}, {kind: resistance, to: [radiant]}, {kind: immunity, to: [charmed, exhaustion, frightened]}, {kind: sense, sense: truesight, feet: 120}, {kind: quality, id: hover}, {kind: telepathy, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Divine Awareness, fr: Vigilance divine}, type: ability, notes: {en: No spoken lie deceives it., fr: Aucun mensonge prononcé ne le trompe.}, automated: false}
    - {name: {en: Exalted Restoration, fr: Restauration exaltée}, type: ability, traits: [{kind: knack, id: reborn}]}
    - *f2
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: radiantSword}, {feature: radiantSword}, {feature: radiantSword}]}, {id: option2, nature: ex, activation: action, effects: [{kind: useAction, feature: holyBurst, name: {en: Holy Burst, fr: Éruption bénie}}, {kind: useAction, feature: holyBurst, name: {en: Holy Burst, fr: Éruption bénie}}]}], icon: crossed-slashes}
    - {name: {en: Radiant Sword, fr: Épée radiante}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 4d8, type: radiant}]}]}
    - {name: {en: Holy Burst, fr: Éruption bénie}, type: ability, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: action, range: {type: fixed, feet: 120}, area: {shape: sphere, feet: 20, affects: enemies}, save: {type: dex, dc: 20, onSuccess: half}, effects: [{kind: damage, amount: 7d6, type: radiant}]}]}
    - {from: spell.detectEvilAndGood, classId: chaMagic, traits: [{kind: innate, spell: detectEvilAndGood}]}
    - {from: spell.commune, classId: chaMagic, traits: [{kind: innate, spell: commune}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.controlWeather, classId: chaMagic, traits: [{kind: innate, spell: controlWeather}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.dispelEvilAndGood, classId: chaMagic, traits: [{kind: innate, spell: dispelEvilAndGood}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.raiseDead, classId: chaMagic, traits: [{kind: innate, spell: raiseDead}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.cureWounds, key: divineAid, classId: chaMagic, traits: [{kind: innate, spell: divineAid}, {kind: resource, id: bonusSpells, max: 2}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - {from: spell.invisibility, key: divineAidInvisibility, classId: chaMagic, traits: [{kind: innate, spell: divineAidInvisibility}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - {from: spell.lesserRestoration, key: divineAidLesserRestoration, classId: chaMagic, traits: [{kind: innate, spell: divineAidLesserRestoration}], actions: [{spends: [{resource: bonusSpells}]}]}
    - {from: spell.removeCurse, key: divineAidRemoveCurse, classId: chaMagic, traits: [{kind: innate, spell: divineAidRemoveCurse}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: All, fr: Toutes}}]}
- name: {en: Plesiosaurus, fr: Plésiosaure}
  icon: dinosaur-rex
  alignment: Unaligned
  profile: {type: beast, subtypes: [dinosaur], size: large, abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5}, hitDice: 8, hitPoints: 44, speeds: {land: 20, swim: 40}, challenge: 2, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.perception, skill.stealth]}]}
  features:
    - {name: {en: Hold Breath, fr: Apnée}, type: ability, traits: [{kind: heldBreath, time: 1 hour}], icon: dragon-breath}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}]}], icon: fangs}
- name: {en: Polar Bear, fr: Ours polaire}
  icon: bear-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 20, dex: 14, con: 16, int: 2, wis: 13, cha: 7}, hitDice: 5, hitPoints: 27, speeds: {land: 40, swim: 40}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: resistance, to: [cold]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}]}], icon: claw-slashes}
- name: {en: Pony, fr: Poney}
  icon: horse-head
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 15, con: 13, int: 2, wis: 11, cha: 7}, hitDice: 2, hitPoints: 9, speeds: {land: 40}, challenge: 0.125, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.str]}]}
  features:
    - {name: {en: Hooves, fr: Sabots}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: bludgeoning}]}], icon: hoof}
- name: {en: Priest, fr: Prêtre}
  icon: pope-crown
  alignment: Neutral
  profile: {subtypes: [cleric], abilities: {str: 16, con: 12, int: 13, wis: 16, cha: 13}, hitDice: 7, hitPoints: 31, challenge: 2, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.medicine, skill.religion], rank: expert}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: mace}, {feature: mace}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: radiantFlame}, {feature: radiantFlame}]}], icon: crossed-slashes}
    - {name: {en: Mace, fr: Masse d’armes}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: damage, amount: 2d4, type: radiant}]}]}
    - {name: {en: Radiant Flame, fr: Flamme radiante}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d10, type: radiant}]}]}
    - &f3 {from: spell.light, classId: wisMagic, traits: [{kind: innate, spell: light}]}
    - &f4 {from: spell.thaumaturgy, classId: wisMagic, traits: [{kind: innate, spell: thaumaturgy}]}
    - {from: spell.spiritGuardians, classId: wisMagic, traits: [{kind: innate, spell: spiritGuardians}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.bless, key: divineAid, classId: wisMagic, traits: [{kind: innate, spell: divineAid}, {kind: resource, id: bonusSpells, max: 3}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - {from: spell.dispelMagic, key: divineAidDispelMagic, classId: wisMagic, traits: [{kind: innate, spell: divineAidDispelMagic}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - &f5 {from: spell.healingWord, key: divineAidHealingWord, classId: wisMagic, traits: [{kind: innate, spell: divineAidHealingWord}], actions: [{spends: [{resource: bonusSpells}]}]}
    - {from: spell.lesserRestoration, key: divineAidLesserRestoration, classId: wisMagic, traits: [{kind: innate, spell: divineAidLesserRestoration}], actions: [{spends: [{resource: bonusSpells}]}]}
    - *f1
    - &f6 {name: {en: Chain Shirt, fr: Chemise de mailles}, type: gear}
    - &f7 {name: {en: Holy Symbol, fr: Symbole sacré}, type: gear}
- name: {en: Priest Acolyte, fr: Acolyte}
  icon: pope-crown
  alignment: Neutral
  profile: {subtypes: [cleric], abilities: {str: 14, con: 12, wis: 14, cha: 11}, hitDice: 2, hitPoints: 9, challenge: 0.25, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [skill.medicine, skill.religion]}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - {name: {en: Mace, fr: Masse d’armes}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}, {kind: damage, amount: 1d4, type: radiant}]}]}
    - {name: {en: Radiant Flame, fr: Flamme radiante}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d6, type: radiant}]}]}
    - *f3
    - *f4
    - {from: spell.bless, key: divineAid, classId: wisMagic, traits: [{kind: innate, spell: divineAid}, {kind: resource, id: bonusSpells, max: 1}], actions: [{activation: bonus, spends: [{resource: bonusSpells}]}]}
    - *f5
    - {from: spell.sanctuary, key: divineAidSanctuary, classId: wisMagic, traits: [{kind: innate, spell: divineAidSanctuary}], actions: [{spends: [{resource: bonusSpells}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}}]}
    - *f6
    - *f7
- name: {en: Pseudodragon, fr: Pseudodragon}
  icon: wyvern
  alignment: Neutral Good
  profile: {type: dragon, size: tiny, abilities: {str: 6, dex: 15, con: 13, wis: 12}, hitDice: 3, hitPoints: 7, speeds: {land: 15, fly: 60}, challenge: 0.25, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f2
    - *f8
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Sting, fr: Dard}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: con, dc: 12}, needsSight: true, effects: [{kind: damage, amount: 2d4, type: poison}, {kind: condition, id: poisoned, duration: 1 hour}, {kind: either, test: [foe:poisoned], effects: [{kind: condition, id: unconscious, traits: [{kind: lastsWhile, id: poisoned}, {kind: relief}], endsOn: [wound]}], when: [failedBadly]}]}], icon: scorpion-tail}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Draconic", fr: "Commun, Draconique"}, mute: true}]}
- name: {en: Pteranodon, fr: Ptéranodon}
  icon: pterodactylus
  alignment: Unaligned
  profile: {type: beast, subtypes: [dinosaur], abilities: {str: 12, dex: 15, int: 2, wis: 9, cha: 5}, hitDice: 3, hitPoints: 13, speeds: {land: 10, fly: 60}, challenge: 0.25, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.perception]}]}
  features:
    - {name: {en: Flyby, fr: Repli aérien}, type: ability, traits: [{kind: quality, id: neverProvokes, when: ["!self:prone"]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}], icon: fangs}
- name: {en: Purple Worm, fr: Ver pourpre}
  icon: worm-mouth
  alignment: Unaligned
  profile: {type: monstrosity, size: gargantuan, abilities: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}, hitDice: 15, hitPoints: 157, speeds: {land: 50, burrow: 50}, challenge: 15, traits: [{kind: acFormula, base: 20}, {kind: modifier, to: initiative, value: 5}, {kind: proficiency, to: [save.con, save.wis]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Tunneler, fr: Fouisseur}, type: ability, notes: {en: "Digs even rock, at half its burrowing pace. A tunnel 10 ft across stays open behind it.", fr: "Creuse même le roc, à mi-vitesse de fouissement. Une galerie de 3 m reste ouverte derrière."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: tailStinger}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d8+@mod, type: piercing}, {kind: condition, id: grappled, also: [restrained], escape: 19, when: [foe:state:largeOrSmaller]}]}], icon: fangs}
    - {name: {en: Tail Stinger, fr: Dard caudal}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: damage, amount: 10d6, type: poison}]}], icon: spiked-tail}
    - {name: {en: Swallow, fr: Engloutissement}, type: ability, actions: [{nature: ex, activation: bonus, affects: [foe:state:largeOrSmaller, holds:grappled], maxTargets: 1, save: {type: str, dc: 19}, effects: [{kind: buff, traits: [{kind: swallowed, threshold: 30, dc: 21, most: 3}, {kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 5d6, type: acid}]}, {kind: condition, id: blinded}, {kind: condition, id: restrained}, {kind: condition, id: totalCover}]}, {kind: end, names: [grappled]}]}]}
