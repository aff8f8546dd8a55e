# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Aboleth, fr: Aboleth}
  icon: kraken-tentacle
  alignment: Lawful Evil
  profile: {type: aberration, size: large, abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}, hitDice: 20, hitPoints: 110, speeds: {land: 10, swim: 40}, challenge: 10, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 8}, {kind: proficiency, to: [save.dex, save.con, save.int, save.wis]}, {kind: proficiency, to: [skill.history, skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 120}, {kind: telepathy, feet: 120}]}
  features:
    - &f1 {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Eldritch Restoration, fr: Restauration occulte}, type: ability, notes: {en: "Back at full health 5d10 days after its destruction, wherever the GM likes.", fr: "Revient indemne 5d10 jours après sa destruction, où le MJ le souhaite."}, automated: false}
    - &f2 {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, traits: [{kind: resource, id: legendaryResistance, max: 3}, {kind: resource, id: legendaryResistance, max: 1, when: [self:inLair]}], actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, spends: [{resource: legendaryResistance}], effects: [{kind: succeed}]}], icon: crown}
    - {name: {en: Mucus Cloud, fr: Nuage de mucus}, type: ability, actions: [{when: [self:underwater], nature: ex, activation: free, trigger: {on: endsTurn}, descriptors: [curse], range: {type: personal}, area: {shape: emanation, feet: 5}, save: {type: con, dc: 14}, effects: [{kind: condition, id: cursed, traits: [{kind: quality, id: breathless, when: [self:underwater]}, {kind: quality, id: noHealing, when: ["!self:underwater"]}, {kind: drying, effects: [{kind: damage, amount: 1d12, type: acid}]}]}]}]}
    - {name: {en: Probing Telepathy, fr: Télépathie inquisitrice}, type: ability, notes: {en: "Whoever speaks to it by telepathy, in its sight, gives away what they want most.", fr: "Qui lui parle par télépathie, sous ses yeux, lui livre ce qu’il désire le plus."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: tentacle}, {feature: tentacle}], effects: [{kind: useAction, feature: consumeMemories, name: {en: Consume Memories, fr: Assimilation de mémoire}}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: tentacle}, {feature: tentacle}], effects: [{kind: useAction, feature: dominateMind, name: {en: Dominate Mind, fr: Domination d’esprit}}]}], icon: crossed-slashes}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 4}], escape: 14, when: [foe:state:largeOrSmaller, hasRoom]}]}], icon: suckered-tentacle}
    - {name: {en: Consume Memories, fr: Assimilation de mémoire}, type: ability, actions: [{nature: ex, activation: action, affects: [holds:charmed|holds:grappled], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: int, dc: 16, onSuccess: partial}, effects: [{kind: damage, amount: 3d6, type: psychic}, {kind: halfOnSave}, {kind: learn, what: memories, when: [foe:type:humanoid, foe:state:atZero, "@foe.priorHp>=1"]}]}]}
    - {name: {en: Dominate Mind, fr: Domination d’esprit}, type: ability, notes: {en: "The victim obeys within 60 ft, and the two share thoughts at any range. New save after any damage, and after each day a mile or more away. Ends across planes.", fr: "La victime obéit à 18 m ou moins, et leurs pensées sont liées à toute distance. Nouveau JS après tout dégât, et après chaque jour passé à 1,5 km ou plus. Cesse d’un plan à l’autre."}, automated: false, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: wis, dc: 16}, uses: {max: 2, per: long}, needsSight: true, effects: [{kind: condition, id: charmed, traits: [{kind: knack, id: bound}]}]}]}
    - &f3 {name: {en: Legendary Actions, fr: Actions légendaires}, type: ability, traits: [{kind: legendary}, {kind: legendary, uses: 4, when: [self:inLair]}], icon: crown}
    - {name: {en: Lash, fr: Coup de tentacule}, type: ability, actions: [{nature: ex, activation: legendary, routine: [{feature: tentacle}]}]}
    - {name: {en: Psychic Drain, fr: Succion psychique}, type: ability, actions: [{nature: ex, activation: legendary, maxTargets: 1, affects: [holds:charmed|holds:grappled], effects: [{kind: heal, amount: 1d10, onSelf: true}, {kind: useAction, feature: consumeMemories, name: {en: Consume Memories, fr: Assimilation de mémoire}}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Deep Speech, fr: Profond}}]}
- name: {en: Adult Black Dragon, fr: Dragon noir adulte}
  icon: spiked-dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], size: huge, abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 19}, hitDice: 17, hitPoints: 110, speeds: {land: 40, fly: 80, swim: 40}, challenge: 14, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [acid]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - *f2
    - &f14 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: acidArrow, name: {en: Acid Arrow, fr: Flèche acide}}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 1d8, type: acid}]}], icon: claw-slashes}
    - &f8 {name: {en: Acid Breath, fr: Souffle d’acide}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 60, width: 5}, save: {type: dex, dc: 18, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 12d8, type: acid}]}], icon: dragon-breath}
    - {from: spell.acidArrow, classId: chaMagic, traits: [{kind: innate, spell: acidArrow, slot: 3}]}
    - &f4 {from: spell.detectMagic, classId: chaMagic, traits: [{kind: innate, spell: detectMagic}]}
    - &f15 {from: spell.fear, classId: chaMagic, traits: [{kind: innate, spell: fear}]}
    - &f16 {from: spell.speakWithDead, classId: chaMagic, traits: [{kind: innate, spell: speakWithDead}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.vitriolicSphere, classId: chaMagic, traits: [{kind: innate, spell: vitriolicSphere}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - {name: {en: Cloud of Insects, fr: Nuage d’insectes}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: dex, dc: 17}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: damage, amount: 4d10, type: poison}, {kind: buff, traits: [{kind: disadvantage, to: [concentration]}], until: targetTurnEnd}]}]}
    - &f13 {from: spell.fear, key: frightfulPresence, classId: chaMagic, traits: [{kind: innate, spell: frightfulPresence}], actions: [{activation: legendary, name: Frightful Presence, uses: {max: 1, per: turn}}]}
    - &f6 {name: {en: Pounce, fr: Assaut incisif}, type: ability, actions: [{nature: ex, activation: legendary, routine: [{feature: rend}], effects: [{kind: extraMove, share: 0.5}]}]}
    - &f5 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Draconic", fr: "Commun, Draconique"}}]}
- name: {en: Adult Blue Dragon, fr: Dragon bleu adulte}
  icon: spiked-dragon-head
  alignment: Lawful Evil
  profile: {type: dragon, subtypes: [chromatic], size: huge, abilities: {str: 25, con: 23, int: 16, wis: 15, cha: 20}, hitDice: 17, hitPoints: 110, speeds: {land: 40, burrow: 30, fly: 80}, challenge: 16, traits: [{kind: acFormula, base: 19}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [lightning]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f2
    - &f18 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: shatter, name: {en: Shatter, fr: Fracassement}}]}], icon: crossed-slashes}
    - &f7 {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 1d10, type: lightning}]}], icon: claw-slashes}
    - {name: {en: Lightning Breath, fr: Souffle de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 90, width: 5}, save: {type: dex, dc: 19, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 11d10, type: lightning}]}], icon: dragon-breath}
    - *f4
    - &f19 {from: spell.invisibility, classId: chaMagic, traits: [{kind: innate, spell: invisibility}]}
    - &f20 {from: spell.mageHand, classId: chaMagic, traits: [{kind: innate, spell: mageHand}]}
    - {from: spell.shatter, classId: chaMagic, traits: [{kind: innate, spell: shatter}]}
    - &f21 {from: spell.scrying, classId: chaMagic, traits: [{kind: innate, spell: scrying}], actions: [{uses: {max: 1, per: long}}]}
    - &f22 {from: spell.sending, classId: chaMagic, traits: [{kind: innate, spell: sending}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - &f23 {from: spell.invisibility, key: cloakedFlight, classId: chaMagic, traits: [{kind: innate, spell: cloakedFlight}], actions: [{activation: legendary, range: {type: personal}, effects: [{kind: condition, id: invisible, endsOn: [attack]}, {kind: extraMove, share: 0.5, mode: fly}], name: Cloaked Flight, uses: {max: 1, per: turn}}]}
    - {from: spell.shatter, key: sonicBoom, classId: chaMagic, traits: [{kind: innate, spell: sonicBoom}], actions: [{activation: legendary, name: Sonic Boom, uses: {max: 1, per: turn}}]}
    - &f24 {name: {en: Tail Swipe, fr: Balayage caudal}, type: ability, actions: [{nature: ex, activation: legendary, routine: [{feature: rend}]}], icon: spiked-tail}
    - *f5
- name: {en: Adult Brass Dragon, fr: Dragon d’airain adulte}
  icon: spiked-dragon-head
  alignment: Chaotic Good
  profile: {type: dragon, subtypes: [metallic], size: huge, abilities: {str: 23, con: 21, int: 14, wis: 13, cha: 17}, hitDice: 15, hitPoints: 97, speeds: {land: 40, burrow: 30, fly: 80}, challenge: 13, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.history, skill.persuasion, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f2
    - &f25 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: sleepBreath, name: {en: Sleep Breath, fr: Souffle soporifique}}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: scorchingRay, name: {en: Scorching Ray, fr: Rayon ardent}}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}, {kind: damage, amount: 1d8, type: fire}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 60, width: 5}, save: {type: dex, dc: 18, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 10d8, type: fire}]}], icon: dragon-breath}
    - {name: {en: Sleep Breath, fr: Souffle soporifique}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: con, dc: 18}, effects: [{kind: condition, id: incapacitated, traits: [{kind: repeatSave, save: con, dc: 18, effects: [{kind: condition, id: unconscious, traits: [{kind: relief}], duration: 10 minutes, endsOn: [wound]}], once: true}]}]}], icon: dragon-breath}
    - *f4
    - &f9 {from: spell.minorIllusion, classId: chaMagic, traits: [{kind: innate, spell: minorIllusion}]}
    - &f11 {from: spell.scorchingRay, classId: chaMagic, traits: [{kind: innate, spell: scorchingRay}]}
    - &f10 {from: spell.shapechange, classId: chaMagic, traits: [{kind: innate, spell: shapechange}], notes: {en: "A Beast or Humanoid only. It gives no Temporary Hit Points, and needs neither those nor Concentration.", fr: "Bête ou Humanoïde seulement. N’accorde pas de pv temporaires, et n’exige ni ceux-ci ni Concentration."}}
    - &f26 {from: spell.speakWithAnimals, classId: chaMagic, traits: [{kind: innate, spell: speakWithAnimals}]}
    - &f28 {from: spell.detectThoughts, classId: chaMagic, traits: [{kind: innate, spell: detectThoughts}], actions: [{uses: {max: 1, per: long}}]}
    - &f27 {from: spell.controlWeather, classId: chaMagic, traits: [{kind: innate, spell: controlWeather}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - {from: spell.scorchingRay, key: blazingLight, classId: chaMagic, traits: [{kind: innate, spell: blazingLight}], actions: [{activation: legendary, name: Blazing Light}]}
    - *f6
    - {name: {en: Scorching Sands, fr: Sables brûlants}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: dex, dc: 16}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: damage, amount: 6d8, type: fire}, {kind: buff, traits: [{kind: quality, id: halfSpeed}], until: targetTurnEnd}]}]}
    - *f5
- name: {en: Adult Bronze Dragon, fr: Dragon de bronze adulte}
  icon: spiked-dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], size: huge, abilities: {str: 25, con: 23, int: 16, wis: 15, cha: 20}, hitDice: 17, hitPoints: 110, speeds: {land: 40, fly: 80, swim: 40}, challenge: 15, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.insight, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [lightning]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - *f2
    - &f29 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: repulsionBreath, name: {en: Repulsion Breath, fr: Souffle répulsif}}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: guidingBolt, name: {en: Guiding Bolt, fr: Rayon traçant}}]}], icon: crossed-slashes}
    - *f7
    - {name: {en: Lightning Breath, fr: Souffle de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 90, width: 5}, save: {type: dex, dc: 19, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 10d10, type: lightning}]}], icon: dragon-breath}
    - {name: {en: Repulsion Breath, fr: Souffle répulsif}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: str, dc: 19}, effects: [{kind: push, feet: 60}, {kind: condition, id: prone}]}], icon: dragon-breath}
    - {from: spell.detectMagic, classId: chaMagic, traits: [{kind: innate, spell: detectMagic}, {kind: modifier, to: dc, value: -1, when: [feature:detectMagic]}]}
    - {from: spell.guidingBolt, classId: chaMagic, traits: [{kind: innate, spell: guidingBolt, slot: 2}, {kind: modifier, to: dc, value: -1, when: [feature:guidingBolt]}]}
    - {from: spell.shapechange, classId: chaMagic, traits: [{kind: innate, spell: shapechange}, {kind: modifier, to: dc, value: -1, when: [feature:shapechange]}], notes: {en: "A Beast or Humanoid only. It gives no Temporary Hit Points, and needs neither those nor Concentration.", fr: "Bête ou Humanoïde seulement. N’accorde pas de pv temporaires, et n’exige ni ceux-ci ni Concentration."}}
    - {from: spell.speakWithAnimals, classId: chaMagic, traits: [{kind: innate, spell: speakWithAnimals}, {kind: modifier, to: dc, value: -1, when: [feature:speakWithAnimals]}]}
    - {from: spell.thaumaturgy, classId: chaMagic, traits: [{kind: innate, spell: thaumaturgy}, {kind: modifier, to: dc, value: -1, when: [feature:thaumaturgy]}]}
    - {from: spell.detectThoughts, classId: chaMagic, traits: [{kind: innate, spell: detectThoughts}, {kind: modifier, to: dc, value: -1, when: [feature:detectThoughts]}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.waterBreathing, classId: chaMagic, traits: [{kind: innate, spell: waterBreathing}, {kind: modifier, to: dc, value: -1, when: [feature:waterBreathing]}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - {from: spell.guidingBolt, key: guidingLight, classId: chaMagic, traits: [{kind: innate, spell: guidingLight, slot: 2}, {kind: modifier, to: dc, value: -1, when: [feature:guidingLight]}], actions: [{activation: legendary, name: Guiding Light}]}
    - *f6
    - {name: {en: Thunderclap, fr: Coup de tonnerre}, type: ability, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 90}, area: {shape: sphere, feet: 20}, save: {type: con, dc: 17}, effects: [{kind: damage, amount: 3d6, type: thunder}, {kind: condition, id: deafened, until: targetTurnEnd}]}]}
    - *f5
- name: {en: Adult Copper Dragon, fr: Dragon de cuivre adulte}
  icon: spiked-dragon-head
  alignment: Chaotic Good
  profile: {type: dragon, subtypes: [metallic], size: huge, abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}, hitDice: 16, hitPoints: 104, speeds: {land: 40, climb: 40, fly: 80}, challenge: 14, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.deception, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [acid]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f2
    - &f32 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: slowingBreath, name: {en: Slowing Breath, fr: Souffle ralentissant}}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: mindSpike, name: {en: Mind Spike, fr: Épine mentale}}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}, {kind: damage, amount: 1d8, type: acid}]}], icon: claw-slashes}
    - *f8
    - {name: {en: Slowing Breath, fr: Souffle ralentissant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: con, dc: 18}, effects: [{kind: buff, traits: [{kind: quality, id: noReactions}, {kind: quality, id: halfSpeed}, {kind: knack, id: actionOrBonus}], until: targetTurnEnd}]}], icon: dragon-breath}
    - *f4
    - {from: spell.mindSpike, classId: chaMagic, traits: [{kind: innate, spell: mindSpike, slot: 4}]}
    - *f9
    - *f10
    - &f33 {from: spell.greaterRestoration, classId: chaMagic, traits: [{kind: innate, spell: greaterRestoration}], actions: [{uses: {max: 1, per: long}}]}
    - &f34 {from: spell.majorImage, classId: chaMagic, traits: [{kind: innate, spell: majorImage}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - {name: {en: Giggling Magic, fr: Gloussement magique}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 90}, maxTargets: 1, save: {type: cha, dc: 17}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: damage, amount: 7d6, type: psychic}, {kind: buff, traits: [{kind: bonusDie, to: [attack, check], sides: 6, subtract: true}], until: targetTurnEnd}]}]}
    - {from: spell.mindSpike, key: mindJolt, classId: chaMagic, traits: [{kind: innate, spell: mindJolt, slot: 4}], actions: [{activation: legendary, name: Mind Jolt, uses: {max: 1, per: turn}}]}
    - *f6
    - *f5
- name: {en: Adult Gold Dragon, fr: Dragon d’or adulte}
  icon: spiked-dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], size: huge, abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}, hitDice: 18, hitPoints: 117, speeds: {land: 40, fly: 80, swim: 40}, challenge: 17, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 12}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.insight, skill.persuasion, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - *f2
    - &f35 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: guidingBolt, name: {en: Guiding Bolt, fr: Rayon traçant}}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: weakeningBreath, name: {en: Weakening Breath, fr: Souffle affaiblissant}}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 1d8, type: fire}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: dex, dc: 21, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 12d10, type: fire}]}], icon: dragon-breath}
    - *f4
    - &f30 {from: spell.guidingBolt, classId: chaMagic, traits: [{kind: innate, spell: guidingBolt, slot: 2}]}
    - *f10
    - {from: spell.flameStrike, classId: chaMagic, traits: [{kind: innate, spell: flameStrike}], actions: [{uses: {max: 1, per: long}}]}
    - &f12 {from: spell.zoneOfTruth, classId: chaMagic, traits: [{kind: innate, spell: zoneOfTruth}], actions: [{uses: {max: 1, per: long}}]}
    - {name: {en: Weakening Breath, fr: Souffle affaiblissant}, type: ability, actions: [{nature: ex, activation: action, affects: ["!affected"], range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: str, dc: 21}, effects: [{kind: buff, traits: [{kind: disadvantage, to: [d20], when: [ability:str]}, {kind: weakened, sides: 6}], duration: 1 minute, repeatSave: true}]}], icon: dragon-breath}
    - *f3
    - {name: {en: Banish, fr: Bannissement}, type: ability, notes: {en: "When the victim comes back, put its token on any free space within 120 ft of the dragon.", fr: "Au retour de la victime, placez son pion sur un espace libre à 36 m ou moins du dragon."}, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: cha, dc: 21}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: damage, amount: 3d6, type: force}, {kind: buff, traits: [{kind: outOfReach}], until: userTurnStart}, {kind: condition, id: incapacitated, until: userTurnStart}]}]}
    - &f31 {from: spell.guidingBolt, key: guidingLight, classId: chaMagic, traits: [{kind: innate, spell: guidingLight, slot: 2}], actions: [{activation: legendary, name: Guiding Light}]}
    - *f6
    - *f5
- name: {en: Adult Green Dragon, fr: Dragon vert adulte}
  icon: spiked-dragon-head
  alignment: Lawful Evil
  profile: {type: dragon, subtypes: [chromatic], size: huge, abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}, hitDice: 18, hitPoints: 117, speeds: {land: 40, fly: 80, swim: 40}, challenge: 15, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.deception, skill.persuasion, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - *f2
    - &f36 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: mindSpike, name: {en: Mind Spike, fr: Épine mentale}}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 2d6, type: poison}]}], icon: claw-slashes}
    - {name: {en: Poison Breath, fr: Souffle empoisonné}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: con, dc: 18, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 16d6, type: poison}]}], icon: dragon-breath}
    - *f4
    - {from: spell.mindSpike, classId: chaMagic, traits: [{kind: innate, spell: mindSpike, slot: 3}]}
    - &f38 {from: spell.geas, classId: chaMagic, traits: [{kind: innate, spell: geas}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - {from: spell.mindSpike, key: mindInvasion, classId: chaMagic, traits: [{kind: innate, spell: mindInvasion, slot: 3}], actions: [{activation: legendary, name: Mind Invasion}]}
    - {name: {en: Noxious Miasma, fr: Miasmes nocifs}, type: ability, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 90}, area: {shape: sphere, feet: 20}, save: {type: con, dc: 17}, uses: {max: 1, per: turn}, effects: [{kind: damage, amount: 2d6, type: poison}, {kind: buff, traits: [{kind: modifier, to: ac, value: -2}], until: targetTurnEnd}]}]}
    - *f6
    - *f5
- name: {en: Adult Red Dragon, fr: Dragon rouge adulte}
  icon: spiked-dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], size: huge, abilities: {str: 27, con: 25, int: 16, wis: 13, cha: 23}, hitDice: 19, hitPoints: 123, speeds: {land: 40, climb: 40, fly: 80}, challenge: 17, traits: [{kind: acFormula, base: 19}, {kind: modifier, to: initiative, value: 12}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f2
    - &f39 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: scorchingRay, name: {en: Scorching Ray, fr: Rayon ardent}}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}, {kind: damage, amount: 2d4, type: fire}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: dex, dc: 21, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 17d6, type: fire}]}], icon: dragon-breath}
    - &f40 {from: spell.command, classId: chaMagic, traits: [{kind: innate, spell: command, slot: 2}]}
    - *f4
    - *f11
    - {from: spell.fireball, classId: chaMagic, traits: [{kind: innate, spell: fireball}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - &f42 {from: spell.command, key: commandingPresence, classId: chaMagic, traits: [{kind: innate, spell: commandingPresence, slot: 2}], actions: [{activation: legendary, name: Commanding Presence, uses: {max: 1, per: turn}}]}
    - {from: spell.scorchingRay, key: fieryRays, classId: chaMagic, traits: [{kind: innate, spell: fieryRays}], actions: [{activation: legendary, name: Fiery Rays, uses: {max: 1, per: turn}}]}
    - *f6
    - *f5
- name: {en: Adult Silver Dragon, fr: Dragon d’argent adulte}
  icon: spiked-dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], size: huge, abilities: {str: 27, con: 25, int: 16, wis: 13, cha: 22}, hitDice: 16, hitPoints: 104, speeds: {land: 40, fly: 80}, challenge: 16, traits: [{kind: acFormula, base: 19}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.history, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [cold]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f2
    - &f43 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: paralyzingBreath, name: {en: Paralyzing Breath, fr: Souffle paralysant}}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: iceKnife, name: {en: Ice Knife, fr: Couteau de glace}}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 1d8, type: cold}]}], icon: claw-slashes}
    - {name: {en: Cold Breath, fr: Souffle glacial}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: con, dc: 20, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 12d8, type: cold}]}], icon: dragon-breath}
    - {name: {en: Paralyzing Breath, fr: Souffle paralysant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: con, dc: 20}, effects: [{kind: condition, id: incapacitated, traits: [{kind: repeatSave, save: con, dc: 20, effects: [{kind: condition, id: paralyzed, duration: 1 minute, repeatSave: true}], once: true}]}]}], icon: dragon-breath}
    - *f4
    - &f44 {from: spell.holdMonster, classId: chaMagic, traits: [{kind: innate, spell: holdMonster}]}
    - {from: spell.iceKnife, classId: chaMagic, traits: [{kind: innate, spell: iceKnife}]}
    - *f10
    - {from: spell.iceStorm, classId: chaMagic, traits: [{kind: innate, spell: iceStorm, slot: 5}], actions: [{uses: {max: 1, per: long}}]}
    - *f12
    - *f3
    - &f45 {from: spell.holdMonster, key: chill, classId: chaMagic, traits: [{kind: innate, spell: chill}], actions: [{activation: legendary, name: Chill, uses: {max: 1, per: turn}}]}
    - {name: {en: Cold Gale, fr: Rafale gelée}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: personal}, area: {shape: line, feet: 60, width: 10}, save: {type: dex, dc: 19, onSuccess: half}, uses: {max: 1, per: turn}, effects: [{kind: damage, amount: 4d6, type: cold}, {kind: push, feet: 30}]}]}
    - *f6
    - *f5
- name: {en: Adult White Dragon, fr: Dragon blanc adulte}
  icon: spiked-dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], size: huge, abilities: {str: 22, con: 22, int: 8, wis: 12, cha: 12}, hitDice: 16, hitPoints: 104, speeds: {land: 40, burrow: 30, fly: 80, swim: 40}, challenge: 13, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [cold]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - &f46 {name: {en: Ice Walk, fr: Marche sur la glace}, type: ability, traits: [{kind: knack, id: iceWalk}]}
    - *f2
    - &f47 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 1d8, type: cold}]}], icon: claw-slashes}
    - {name: {en: Cold Breath, fr: Souffle glacial}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 60}, save: {type: con, dc: 19, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 12d8, type: cold}]}], icon: dragon-breath}
    - *f3
    - {name: {en: Freezing Burst, fr: Décharge de gel}, type: ability, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, area: {shape: sphere, feet: 30}, save: {type: con, dc: 14}, uses: {max: 1, per: turn}, effects: [{kind: damage, amount: 2d6, type: cold}, {kind: buff, traits: [{kind: quality, id: immobile}], until: targetTurnEnd}]}]}
    - *f13
    - *f6
    - *f5
- name: {en: Air Elemental, fr: Élémentaire de l’air}
  icon: whirlwind
  alignment: Neutral
  profile: {type: elemental, size: large, abilities: {str: 14, dex: 20, con: 14, int: 6, cha: 6}, hitDice: 12, hitPoints: 66, speeds: {land: 10, fly: 90}, challenge: 5, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [bludgeoning, lightning, piercing, slashing]}, {kind: immunity, to: [poison, thunder, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]}, {kind: sense, sense: darkvision, feet: 60}, {kind: quality, id: hover}]}
  features:
    - {name: {en: Air Form, fr: Corps d’air}, type: ability, traits: [{kind: knack, id: seeps}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: thunderousSlam}, {feature: thunderousSlam}]}], icon: crossed-slashes}
    - {name: {en: Thunderous Slam, fr: Coup tonitruant}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: dex}, effects: [{kind: damage, amount: 2d8+@mod, type: thunder}]}]}
    - {name: {en: Whirlwind, fr: Tourbillon}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:mediumOrSmaller], range: {type: fixed, feet: 0}, maxTargets: 1, save: {type: str, dc: 13, onSuccess: half}, rechargeOn: 4, effects: [{kind: damage, amount: 4d10+2, type: thunder}, {kind: push, feet: 20}, {kind: condition, id: prone}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Auran), fr: Primordial (Aérien)}}]}
- name: {en: Allosaurus, fr: Allosaure}
  icon: dinosaur-rex
  alignment: Unaligned
  profile: {type: beast, subtypes: [dinosaur], size: large, abilities: {str: 19, dex: 13, con: 17, int: 2, wis: 12, cha: 5}, hitDice: 6, hitPoints: 33, speeds: {land: 60}, challenge: 2, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [skill.perception], rank: expert}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Claws, fr: Griffes}, type: weapon, notes: {en: "After such a charge, it also gets a Bite on that target.", fr: "Après une telle charge, il porte aussi une Morsure à cette cible."}, automated: false, tags: [natural], traits: [{kind: runUp, feet: 30}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller, charged]}]}], icon: claw-slashes}
- name: {en: Ancient Black Dragon, fr: Dragon noir vénérable}
  icon: spiked-dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], size: gargantuan, abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 22}, hitDice: 21, hitPoints: 220, speeds: {land: 40, fly: 80, swim: 40}, challenge: 21, traits: [{kind: acFormula, base: 20}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [acid]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - &f17 {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, traits: [{kind: resource, id: legendaryResistance, max: 4}, {kind: resource, id: legendaryResistance, max: 1, when: [self:inLair]}], actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, spends: [{resource: legendaryResistance}], effects: [{kind: succeed}]}], icon: crown}
    - *f14
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 2d8, type: acid}]}], icon: claw-slashes}
    - {name: {en: Acid Breath, fr: Souffle d’acide}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 90, width: 10}, save: {type: dex, dc: 22, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 15d8, type: acid}]}], icon: dragon-breath}
    - {from: spell.acidArrow, classId: chaMagic, traits: [{kind: innate, spell: acidArrow, slot: 4}]}
    - *f4
    - *f15
    - {from: spell.createUndead, classId: chaMagic, traits: [{kind: innate, spell: createUndead}], actions: [{uses: {max: 1, per: long}}]}
    - *f16
    - {from: spell.vitriolicSphere, classId: chaMagic, traits: [{kind: innate, spell: vitriolicSphere, slot: 5}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - {name: {en: Cloud of Insects, fr: Nuage d’insectes}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: dex, dc: 21}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: damage, amount: 6d10, type: poison}, {kind: buff, traits: [{kind: disadvantage, to: [concentration]}], until: targetTurnEnd}]}]}
    - *f13
    - *f6
    - *f5
- name: {en: Ancient Blue Dragon, fr: Dragon bleu vénérable}
  icon: spiked-dragon-head
  alignment: Lawful Evil
  profile: {type: dragon, subtypes: [chromatic], size: gargantuan, abilities: {str: 29, con: 27, int: 18, wis: 17, cha: 25}, hitDice: 26, hitPoints: 273, speeds: {land: 40, burrow: 40, fly: 80}, challenge: 23, traits: [{kind: acFormula, base: 22}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [lightning]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f17
    - *f18
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 2d10, type: lightning}]}], icon: claw-slashes}
    - {name: {en: Lightning Breath, fr: Souffle de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 120, width: 10}, save: {type: dex, dc: 23, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 16d10, type: lightning}]}], icon: dragon-breath}
    - *f4
    - *f19
    - *f20
    - {from: spell.shatter, classId: chaMagic, traits: [{kind: innate, spell: shatter, slot: 3}]}
    - *f21
    - *f22
    - *f3
    - *f23
    - {from: spell.shatter, key: sonicBoom, classId: chaMagic, traits: [{kind: innate, spell: sonicBoom, slot: 3}], actions: [{activation: legendary, name: Sonic Boom, uses: {max: 1, per: turn}}]}
    - *f24
    - *f5
- name: {en: Ancient Brass Dragon, fr: Dragon d’airain vénérable}
  icon: spiked-dragon-head
  alignment: Chaotic Good
  profile: {type: dragon, subtypes: [metallic], size: gargantuan, abilities: {str: 27, con: 25, int: 16, wis: 15, cha: 22}, hitDice: 19, hitPoints: 199, speeds: {land: 40, burrow: 40, fly: 80}, challenge: 20, traits: [{kind: acFormula, base: 20}, {kind: modifier, to: initiative, value: 12}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.history, skill.persuasion, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f17
    - *f25
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}, {kind: damage, amount: 2d6, type: fire}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 90, width: 5}, save: {type: dex, dc: 21, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 13d8, type: fire}]}], icon: dragon-breath}
    - {name: {en: Sleep Breath, fr: Souffle soporifique}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 90}, save: {type: con, dc: 21}, effects: [{kind: condition, id: incapacitated, traits: [{kind: repeatSave, save: con, dc: 21, effects: [{kind: condition, id: unconscious, traits: [{kind: relief}], duration: 10 minutes, endsOn: [wound]}], once: true}]}]}], icon: dragon-breath}
    - *f4
    - *f9
    - &f41 {from: spell.scorchingRay, classId: chaMagic, traits: [{kind: innate, spell: scorchingRay, slot: 3}]}
    - *f10
    - *f26
    - *f27
    - *f28
    - *f3
    - {from: spell.scorchingRay, key: blazingLight, classId: chaMagic, traits: [{kind: innate, spell: blazingLight, slot: 3}], actions: [{activation: legendary, name: Blazing Light}]}
    - *f6
    - {name: {en: Scorching Sands, fr: Sables brûlants}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: dex, dc: 20}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: damage, amount: 8d8, type: fire}, {kind: buff, traits: [{kind: quality, id: halfSpeed}], until: targetTurnEnd}]}]}
    - *f5
- name: {en: Ancient Bronze Dragon, fr: Dragon de bronze vénérable}
  icon: spiked-dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], size: gargantuan, abilities: {str: 29, con: 27, int: 18, wis: 17, cha: 25}, hitDice: 24, hitPoints: 252, speeds: {land: 40, fly: 80, swim: 40}, challenge: 22, traits: [{kind: acFormula, base: 22}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.insight, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [lightning]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - *f17
    - *f29
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 2d8, type: lightning}]}], icon: claw-slashes}
    - {name: {en: Lightning Breath, fr: Souffle de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 120, width: 10}, save: {type: dex, dc: 23, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 15d10, type: lightning}]}], icon: dragon-breath}
    - {name: {en: Repulsion Breath, fr: Souffle répulsif}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: str, dc: 23}, effects: [{kind: push, feet: 60}, {kind: condition, id: prone}]}], icon: dragon-breath}
    - *f4
    - *f30
    - *f10
    - *f26
    - {from: spell.thaumaturgy, classId: chaMagic, traits: [{kind: innate, spell: thaumaturgy}]}
    - *f28
    - {from: spell.controlWater, classId: chaMagic, traits: [{kind: innate, spell: controlWater}], actions: [{uses: {max: 1, per: long}}]}
    - *f21
    - {from: spell.waterBreathing, classId: chaMagic, traits: [{kind: innate, spell: waterBreathing}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - *f31
    - *f6
    - {name: {en: Thunderclap, fr: Coup de tonnerre}, type: ability, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, area: {shape: sphere, feet: 20}, save: {type: con, dc: 22}, effects: [{kind: damage, amount: 3d8, type: thunder}, {kind: condition, id: deafened, until: targetTurnEnd}]}]}
    - *f5
- name: {en: Ancient Copper Dragon, fr: Dragon de cuivre vénérable}
  icon: spiked-dragon-head
  alignment: Chaotic Good
  profile: {type: dragon, subtypes: [metallic], size: gargantuan, abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}, hitDice: 21, hitPoints: 220, speeds: {land: 40, climb: 40, fly: 80}, challenge: 21, traits: [{kind: acFormula, base: 20}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.deception, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [acid]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f17
    - *f32
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}, {kind: damage, amount: 2d8, type: acid}]}], icon: claw-slashes}
    - {name: {en: Acid Breath, fr: Souffle d’acide}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 90, width: 10}, save: {type: dex, dc: 22, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 14d8, type: acid}]}], icon: dragon-breath}
    - {name: {en: Slowing Breath, fr: Souffle ralentissant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 90}, save: {type: con, dc: 22}, effects: [{kind: buff, traits: [{kind: quality, id: noReactions}, {kind: quality, id: halfSpeed}, {kind: knack, id: actionOrBonus}], until: targetTurnEnd}]}], icon: dragon-breath}
    - *f4
    - &f37 {from: spell.mindSpike, classId: chaMagic, traits: [{kind: innate, spell: mindSpike, slot: 5}]}
    - *f9
    - *f10
    - *f33
    - *f34
    - {from: spell.projectImage, classId: chaMagic, traits: [{kind: innate, spell: projectImage}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - {name: {en: Giggling Magic, fr: Gloussement magique}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: cha, dc: 21}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: damage, amount: 9d6, type: psychic}, {kind: buff, traits: [{kind: bonusDie, to: [attack, check], sides: 8, subtract: true}], until: targetTurnEnd}]}]}
    - {from: spell.mindSpike, key: mindJolt, classId: chaMagic, traits: [{kind: innate, spell: mindJolt, slot: 5}], actions: [{activation: legendary, name: Mind Jolt, uses: {max: 1, per: turn}}]}
    - *f6
    - *f5
- name: {en: Ancient Gold Dragon, fr: Dragon d’or vénérable}
  icon: spiked-dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], size: gargantuan, abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}, hitDice: 28, hitPoints: 294, speeds: {land: 40, fly: 80, swim: 40}, challenge: 24, traits: [{kind: acFormula, base: 20}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.insight, skill.persuasion, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - *f17
    - *f35
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 2d8, type: fire}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 90}, save: {type: dex, dc: 24, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 13d10, type: fire}]}], icon: dragon-breath}
    - *f4
    - {from: spell.guidingBolt, classId: chaMagic, traits: [{kind: innate, spell: guidingBolt, slot: 4}]}
    - *f10
    - {from: spell.flameStrike, classId: chaMagic, traits: [{kind: innate, spell: flameStrike, slot: 6}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.wordOfRecall, classId: chaMagic, traits: [{kind: innate, spell: wordOfRecall}], actions: [{uses: {max: 1, per: long}}]}
    - *f12
    - {name: {en: Weakening Breath, fr: Souffle affaiblissant}, type: ability, actions: [{nature: ex, activation: action, affects: ["!affected"], range: {type: personal}, area: {shape: cone, feet: 90}, save: {type: str, dc: 24}, effects: [{kind: buff, traits: [{kind: disadvantage, to: [d20], when: [ability:str]}, {kind: weakened, sides: 10}], duration: 1 minute, repeatSave: true}]}], icon: dragon-breath}
    - *f3
    - {name: {en: Banish, fr: Bannissement}, type: ability, notes: {en: "When the victim comes back, put its token on any free space within 120 ft of the dragon.", fr: "Au retour de la victime, placez son pion sur un espace libre à 36 m ou moins du dragon."}, actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, maxTargets: 1, save: {type: cha, dc: 24}, uses: {max: 1, per: turn}, needsSight: true, effects: [{kind: damage, amount: 7d6, type: force}, {kind: buff, traits: [{kind: outOfReach}], until: userTurnStart}, {kind: condition, id: incapacitated, until: userTurnStart}]}]}
    - {from: spell.guidingBolt, key: guidingLight, classId: chaMagic, traits: [{kind: innate, spell: guidingLight, slot: 4}], actions: [{activation: legendary, name: Guiding Light}]}
    - *f6
    - *f5
- name: {en: Ancient Green Dragon, fr: Dragon vert vénérable}
  icon: spiked-dragon-head
  alignment: Lawful Evil
  profile: {type: dragon, subtypes: [chromatic], size: gargantuan, abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}, hitDice: 23, hitPoints: 241, speeds: {land: 40, fly: 80, swim: 40}, challenge: 22, traits: [{kind: acFormula, base: 20}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.deception, skill.persuasion, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f1
    - *f17
    - *f36
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 3d6, type: poison}]}], icon: claw-slashes}
    - {name: {en: Poison Breath, fr: Souffle empoisonné}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 90}, save: {type: con, dc: 22, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 22d6, type: poison}]}], icon: dragon-breath}
    - *f4
    - *f37
    - *f38
    - {from: spell.modifyMemory, classId: chaMagic, traits: [{kind: innate, spell: modifyMemory}], actions: [{uses: {max: 1, per: long}}]}
    - *f3
    - {from: spell.mindSpike, key: mindInvasion, classId: chaMagic, traits: [{kind: innate, spell: mindInvasion, slot: 5}], actions: [{activation: legendary, name: Mind Invasion}]}
    - {name: {en: Noxious Miasma, fr: Miasmes nocifs}, type: ability, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 90}, area: {shape: sphere, feet: 30}, save: {type: con, dc: 21}, uses: {max: 1, per: turn}, effects: [{kind: damage, amount: 5d6, type: poison}, {kind: buff, traits: [{kind: modifier, to: ac, value: -2}], until: targetTurnEnd}]}]}
    - *f6
    - *f5
- name: {en: Ancient Red Dragon, fr: Dragon rouge vénérable}
  icon: spiked-dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], size: gargantuan, abilities: {str: 30, con: 29, int: 18, wis: 15, cha: 27}, hitDice: 26, hitPoints: 273, speeds: {land: 40, climb: 40, fly: 80}, challenge: 24, traits: [{kind: acFormula, base: 22}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f17
    - *f39
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 3d6, type: fire}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 90}, save: {type: dex, dc: 24, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 26d6, type: fire}]}], icon: dragon-breath}
    - *f40
    - *f4
    - *f41
    - {from: spell.fireball, classId: chaMagic, traits: [{kind: innate, spell: fireball, slot: 6}], actions: [{uses: {max: 1, per: long}}]}
    - *f21
    - *f3
    - *f42
    - {from: spell.scorchingRay, key: fieryRays, classId: chaMagic, traits: [{kind: innate, spell: fieryRays, slot: 3}], actions: [{activation: legendary, name: Fiery Rays, uses: {max: 1, per: turn}}]}
    - *f6
    - *f5
- name: {en: Ancient Silver Dragon, fr: Dragon d’argent vénérable}
  icon: spiked-dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], size: gargantuan, abilities: {str: 30, con: 29, int: 18, wis: 15, cha: 26}, hitDice: 24, hitPoints: 252, speeds: {land: 40, fly: 80}, challenge: 23, traits: [{kind: acFormula, base: 22}, {kind: modifier, to: initiative, value: 14}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.history, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [cold]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f17
    - *f43
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 2d8, type: cold}]}], icon: claw-slashes}
    - {name: {en: Cold Breath, fr: Souffle glacial}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 90}, save: {type: con, dc: 24, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 15d8, type: cold}]}], icon: dragon-breath}
    - {name: {en: Paralyzing Breath, fr: Souffle paralysant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 90}, save: {type: con, dc: 24}, effects: [{kind: condition, id: incapacitated, traits: [{kind: repeatSave, save: con, dc: 24, effects: [{kind: condition, id: paralyzed, duration: 1 minute, repeatSave: true}], once: true}]}]}], icon: dragon-breath}
    - *f4
    - *f44
    - {from: spell.iceKnife, classId: chaMagic, traits: [{kind: innate, spell: iceKnife, slot: 2}]}
    - *f10
    - *f27
    - {from: spell.iceStorm, classId: chaMagic, traits: [{kind: innate, spell: iceStorm, slot: 7}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.teleport, classId: chaMagic, traits: [{kind: innate, spell: teleport}], actions: [{uses: {max: 1, per: long}}]}
    - *f12
    - *f3
    - *f45
    - {name: {en: Cold Gale, fr: Rafale gelée}, type: ability, actions: [{nature: ex, activation: legendary, range: {type: personal}, area: {shape: line, feet: 60, width: 10}, save: {type: dex, dc: 23, onSuccess: half}, uses: {max: 1, per: turn}, effects: [{kind: damage, amount: 4d6, type: cold}, {kind: push, feet: 30}]}]}
    - *f6
    - *f5
- name: {en: Ancient White Dragon, fr: Dragon blanc vénérable}
  icon: spiked-dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], size: gargantuan, abilities: {str: 26, con: 26, wis: 13, cha: 18}, hitDice: 18, hitPoints: 189, speeds: {land: 40, burrow: 40, fly: 80, swim: 40}, challenge: 20, traits: [{kind: acFormula, base: 20}, {kind: modifier, to: initiative, value: 12}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [cold]}, {kind: sense, sense: blindsight, feet: 60}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - *f46
    - *f17
    - *f47
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}, {kind: damage, amount: 2d6, type: cold}]}], icon: claw-slashes}
    - {name: {en: Cold Breath, fr: Souffle glacial}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 90}, save: {type: con, dc: 22, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 14d8, type: cold}]}], icon: dragon-breath}
    - *f3
    - {name: {en: Freezing Burst, fr: Décharge de gel}, type: ability, traits: [{kind: knack, id: aimsBySight}], actions: [{nature: ex, activation: legendary, range: {type: fixed, feet: 120}, area: {shape: sphere, feet: 30}, save: {type: con, dc: 20}, uses: {max: 1, per: turn}, effects: [{kind: damage, amount: 4d6, type: cold}, {kind: buff, traits: [{kind: quality, id: immobile}], until: targetTurnEnd}]}]}
    - *f13
    - *f6
    - *f5
- name: {en: Animated Armor, fr: Armure animée}
  icon: metal-golem-head
  alignment: Unaligned
  profile: {type: construct, abilities: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}, hitDice: 6, hitPoints: 27, speeds: {land: 25}, challenge: 1, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 2}, {kind: immunity, to: [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: slam}, {feature: slam}]}], icon: crossed-slashes}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}]}], icon: punch}
- name: {en: Animated Flying Sword, fr: Épée volante}
  icon: winged-sword
  alignment: Unaligned
  profile: {type: construct, size: small, abilities: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}, hitDice: 4, hitPoints: 14, speeds: {land: 5, fly: 50}, challenge: 0.25, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex]}, {kind: immunity, to: [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]}, {kind: sense, sense: blindsight, feet: 60}, {kind: quality, id: hover}]}
  features:
    - {name: {en: Slash, fr: Taillade}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}]}]}
- name: {en: Animated Rug of Smothering, fr: Tapis étrangleur}
  alignment: Unaligned
  profile: {type: construct, size: large, abilities: {str: 17, dex: 14, int: 1, wis: 3, cha: 1}, hitDice: 5, hitPoints: 27, speeds: {land: 10}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: modifier, to: initiative, value: 2}, {kind: immunity, to: [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Smother, fr: Étouffement}, type: weapon, notes: {en: "In place of damage, it may wrap one Medium or smaller victim (escape DC 13): Grappled, Blinded, Restrained, suffocating, 2d6+3 bludgeoning a turn. Meanwhile it cannot attack, and it and the victim each take half of the damage dealt to it.", fr: "Au lieu des dégâts, peut envelopper une victime de taille M au plus (évasion DD 13) : Agrippée, Aveuglée, Entravée, asphyxiée, 2d6+3 contondants par tour. Il n’attaque plus alors, et partage à parts égales avec elle les dégâts qu’il reçoit."}, automated: false, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning}]}]}
- name: {en: Ankheg, fr: Ankheg}
  icon: worm-mouth
  alignment: Unaligned
  profile: {type: monstrosity, size: large, abilities: {str: 17, dex: 11, con: 14, int: 1, wis: 13, cha: 6}, hitDice: 6, hitPoints: 33, speeds: {land: 30, burrow: 10}, challenge: 2, traits: [{kind: acFormula, base: 14}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Tunneler, fr: Fouisseur}, type: ability, notes: {en: "Digs even rock, at half its burrowing pace. A tunnel 10 ft across stays open behind it.", fr: "Creuse même le roc, à mi-vitesse de fouissement. Une galerie de 3 m reste ouverte derrière."}, automated: false}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], traits: [{kind: advantage, to: [attack], when: [feature:bite, holds:grappled]}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 1d6, type: acid}, {kind: condition, id: grappled, escape: 13, when: [foe:state:largeOrSmaller]}]}], icon: fangs}
    - {name: {en: Acid Spray, fr: Jet d’acide}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 30, width: 5}, save: {type: dex, dc: 12, onSuccess: half}, rechargeOn: 6, effects: [{kind: damage, amount: 4d6, type: acid}]}]}
- name: {en: Ankylosaurus, fr: Ankylosaure}
  icon: triceratops-head
  alignment: Unaligned
  profile: {type: beast, subtypes: [dinosaur], size: huge, abilities: {str: 19, dex: 11, con: 15, int: 2, wis: 12, cha: 5}, hitDice: 8, hitPoints: 52, challenge: 3, traits: [{kind: acFormula, base: 15}, {kind: proficiency, to: [save.str]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: tail}, {feature: tail}]}], icon: crossed-slashes}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:hugeOrSmaller]}]}], icon: spiked-tail}
- name: {en: Ape, fr: Grand singe}
  icon: gorilla
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}, hitDice: 3, hitPoints: 13, speeds: {land: 30, climb: 30}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.athletics, skill.perception]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: fist}, {feature: fist}]}], icon: crossed-slashes}
    - {name: {en: Fist, fr: Poing}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: bludgeoning}]}], icon: punch}
    - {name: {en: Rock, fr: Rocher}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 25, long: 50}, attack: {ranged: true, ability: str}, rechargeOn: 6, effects: [{kind: damage, amount: 2d6+@mod, type: bludgeoning}]}], icon: thrown-charcoal}
- name: {en: Archelon, fr: Archélon}
  icon: turtle
  alignment: Unaligned
  profile: {type: beast, subtypes: [dinosaur], size: huge, abilities: {str: 18, dex: 16, con: 13, int: 4, wis: 14, cha: 6}, hitDice: 12, hitPoints: 78, speeds: {land: 20, swim: 80}, challenge: 4, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.stealth]}]}
  features:
    - *f1
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}]}], icon: fangs}
- name: {en: Archmage, fr: Archimage}
  icon: wizard-face
  alignment: Neutral
  profile: {subtypes: [wizard], abilities: {dex: 14, con: 12, int: 20, wis: 15, cha: 16}, hitDice: 31, hitPoints: 139, challenge: 12, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 5}, {kind: proficiency, to: [save.int, save.wis]}, {kind: proficiency, to: [skill.history, skill.perception]}, {kind: proficiency, to: [skill.arcana], rank: expert}, {kind: immunity, to: [psychic, charmed]}, {kind: spellcasting, classId: intMagic, ability: int}]}
  features:
    - {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: arcaneBurst}, {feature: arcaneBurst}, {feature: arcaneBurst}, {feature: arcaneBurst}]}], icon: crossed-slashes}
    - {name: {en: Arcane Burst, fr: Jaillissement arcanique}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: int}, effects: [{kind: damage, amount: 4d10+@mod, type: force}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 150}, attack: {ranged: true, ability: int}, effects: [{kind: damage, amount: 4d10+@mod, type: force}]}]}
    - {from: spell.detectMagic, classId: intMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.detectThoughts, classId: intMagic, traits: [{kind: innate, spell: detectThoughts}]}
    - {from: spell.disguiseSelf, classId: intMagic, traits: [{kind: innate, spell: disguiseSelf}]}
    - {from: spell.invisibility, classId: intMagic, traits: [{kind: innate, spell: invisibility}]}
    - {from: spell.light, classId: intMagic, traits: [{kind: innate, spell: light}]}
    - {from: spell.mageArmor, classId: intMagic, traits: [{kind: innate, spell: mageArmor}]}
    - {from: spell.mageHand, classId: intMagic, traits: [{kind: innate, spell: mageHand}]}
    - {from: spell.prestidigitation, classId: intMagic, traits: [{kind: innate, spell: prestidigitation}]}
    - {from: spell.fly, classId: intMagic, traits: [{kind: innate, spell: fly}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.lightningBolt, classId: intMagic, traits: [{kind: innate, spell: lightningBolt, slot: 7}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.coneOfCold, classId: intMagic, traits: [{kind: innate, spell: coneOfCold, slot: 9}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.mindBlank, classId: intMagic, traits: [{kind: innate, spell: mindBlank}], actions: [{uses: {max: 1, per: long}}], notes: {en: Already in force when a fight starts., fr: Déjà actif au début d’un combat.}}
    - {from: spell.scrying, classId: intMagic, traits: [{kind: innate, spell: scrying}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.teleport, classId: intMagic, traits: [{kind: innate, spell: teleport}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.mistyStep, classId: intMagic, traits: [{kind: innate, spell: mistyStep}], actions: [{uses: {max: 3, per: long}}]}
    - {from: spell.counterspell, key: protectiveMagic, classId: intMagic, traits: [{kind: innate, spell: protectiveMagic}, {kind: resource, id: reactionSpells, max: 3}], actions: [{spends: [{resource: reactionSpells}]}]}
    - {from: spell.shield, key: protectiveMagicShield, classId: intMagic, traits: [{kind: innate, spell: protectiveMagicShield}], actions: [{spends: [{resource: reactionSpells}]}]}
    - {name: {en: Immunities, fr: Immunités}, type: ability, notes: {en: It can be Charmed once its Mind Blank is gone., fr: Peut être Charmé dès que son esprit impénétrable cesse.}, automated: false}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, five other languages", fr: "Commun, cinq autres langues"}}]}
    - {name: {en: Wand, fr: Baguette}, type: gear}
- name: {en: Assassin, fr: Assassin}
  icon: hooded-assassin
  alignment: Neutral
  profile: {abilities: {str: 11, dex: 18, con: 14, int: 16, wis: 11}, hitDice: 15, hitPoints: 67, challenge: 8, traits: [{kind: acFormula, base: 12}, {kind: modifier, to: initiative, value: 6}, {kind: proficiency, to: [save.dex, save.int]}, {kind: proficiency, to: [skill.acrobatics]}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: resistance, to: [poison]}]}
  features:
    - {name: {en: Evasion, fr: Esquive totale}, type: ability, traits: [{kind: quality, id: evasion, when: ["!self:incapacitated"]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: shortsword}, {feature: shortsword}, {feature: shortsword}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: lightCrossbow}, {feature: lightCrossbow}, {feature: lightCrossbow}]}], icon: crossed-slashes}
    - {name: {en: Shortsword, fr: Épée courte}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}, {kind: damage, amount: 5d6, type: poison}, {kind: condition, id: poisoned, until: userTurnStart}]}]}
    - {name: {en: Light Crossbow, fr: Arbalète légère}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 80, long: 320}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: damage, amount: 6d6, type: poison}]}], icon: bow-arrow}
    - {name: {en: Cunning Action, fr: Ruse}, type: ability, traits: [{kind: quickAction, actions: [dash, disengage, hide]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Thieves' Cant", fr: "Commun, Argot des voleurs"}}]}
    - {name: {en: Studded Leather Armor, fr: Armure de cuir clouté}, type: gear}
- name: {en: Awakened Shrub, fr: Arbuste éveillé}
  icon: evil-tree
  alignment: Neutral
  profile: {type: plant, size: small, abilities: {str: 3, dex: 8, con: 11, cha: 6}, hitDice: 3, hitPoints: 10, speeds: {land: 20}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: resistance, to: [piercing]}, {kind: vulnerability, to: [fire]}]}
  features:
    - {name: {en: Rake, fr: Ratissage}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: slashing}]}], icon: claw-slashes}
    - &f48 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
- name: {en: Awakened Tree, fr: Arbre éveillé}
  icon: evil-tree
  alignment: Neutral
  profile: {type: plant, size: huge, abilities: {str: 19, dex: 6, con: 15, cha: 7}, hitDice: 7, hitPoints: 45, speeds: {land: 20}, challenge: 2, traits: [{kind: acFormula, base: 15}, {kind: resistance, to: [bludgeoning, piercing]}, {kind: vulnerability, to: [fire]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: bludgeoning}]}], icon: punch}
    - *f48
- name: {en: Axe Beak, fr: Autrache}
  icon: eagle-head
  alignment: Unaligned
  profile: {type: monstrosity, size: large, abilities: {str: 14, dex: 12, con: 12, int: 2, cha: 5}, hitDice: 3, hitPoints: 16, speeds: {land: 50}, challenge: 0.25, traits: [{kind: acFormula, base: 10}]}
  features:
    - {name: {en: Beak, fr: Bec}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}]}]}
- name: {en: Azer Sentinel, fr: Sentinelle azer}
  icon: fire-silhouette
  alignment: Lawful Neutral
  profile: {type: elemental, abilities: {str: 17, dex: 12, con: 15, int: 12, wis: 13}, hitDice: 6, hitPoints: 27, challenge: 2, traits: [{kind: acFormula, base: 16}, {kind: proficiency, to: [save.con]}, {kind: immunity, to: [fire, poison, poisoned]}]}
  features:
    - {name: {en: Fire Aura, fr: Aura de feu}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: endsTurn, when: ["!self:incapacitated"]}, range: {type: personal}, area: {shape: emanation, feet: 5, affects: enemies}, effects: [{kind: damage, amount: 1d10, type: fire}]}]}
    - {name: {en: Illumination, fr: Illumination}, type: ability, traits: [{kind: light, bright: 10, dim: 20}]}
    - {name: {en: Burning Hammer, fr: Marteau ardent}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: bludgeoning}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Primordial (Ignan), fr: Primordial (Igné)}}]}
