# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Camel, fr: Chameau}
  icon: camel-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 15, dex: 8, con: 17, int: 2, wis: 11, cha: 5}, hitDice: 2, hitPoints: 11, speeds: {land: 50}, challenge: 0.125, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [save.con]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: bludgeoning}]}], icon: fangs}
- name: {en: Cat, fr: Chat}
  icon: cat
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 3, dex: 15, int: 3, wis: 12, cha: 7}, hitDice: 1, hitPoints: 2, speeds: {land: 40, climb: 40}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [save.dex]}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Jumper, fr: Sauteur}, type: ability, traits: [{kind: modifier, to: longJump, value: 12}, {kind: modifier, to: highJump, value: 5}]}
    - {name: {en: Scratch, fr: Éraflure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: slashing}]}], icon: claw-slashes}
- name: {en: Centaur Trooper, fr: Soldat centaure}
  icon: centaur
  alignment: Neutral Good
  profile: {type: fey, size: large, abilities: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}, hitDice: 6, hitPoints: 33, speeds: {land: 50}, challenge: 2, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.athletics, skill.perception]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: pike}, {feature: pike}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: longbow}, {feature: longbow}]}], icon: crossed-slashes}
    - {name: {en: Pike, fr: Pique}, type: weapon, actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: piercing}]}], icon: spears}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 150, long: 600}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}], icon: bow-arrow}
    - {name: {en: Trampling Charge, fr: Charge piétinante}, type: ability, actions: [{nature: ex, activation: bonus, rechargeOn: 5, range: {type: personal}, effects: [{kind: extraMove, share: 1, safely: true}, {kind: buff, traits: [], until: thisTurn}]}, {id: trample, name: {en: Trample a creature, fr: Piétiner une créature}, nature: ex, activation: free, when: [running], trigger: {on: entersSpace}, affects: [foe:state:mediumOrSmaller], save: {type: str, dc: 14}, effects: [{kind: damage, amount: 1d6+4, type: bludgeoning}, {kind: condition, id: prone}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Elvish, Sylvan", fr: "Elfique, Sylvestre"}}]}
    - {name: {en: Breastplate, fr: Cuirasse}, type: gear}
- name: {en: Chain Devil, fr: Diable des chaînes}
  icon: devil-mask
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], abilities: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}, hitDice: 10, hitPoints: 45, challenge: 8, traits: [{kind: acFormula, base: 13}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.con, save.wis]}, {kind: resistance, to: [bludgeoning, cold, piercing, slashing]}, {kind: immunity, to: [fire, poison, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: quality, id: devilsSight}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Diabolical Restoration, fr: Restauration diabolique}, type: ability, traits: [{kind: knack, id: reborn}]}
    - &f1 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: chain}, {feature: chain}], effects: [{kind: useAction, feature: conjureInfernalChain, name: {en: Conjure Infernal Chain, fr: Invocation de chaîne infernale}}]}], icon: crossed-slashes}
    - {name: {en: Chain, fr: Chaîne}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: condition, id: grappled, also: [restrained], traits: [{kind: gripLimit, most: 2}], escape: 14, when: [foe:state:largeOrSmaller, hasRoom]}]}]}
    - {name: {en: Conjure Infernal Chain, fr: Invocation de chaîne infernale}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 60}, maxTargets: 1, save: {type: dex, dc: 15}, needsSight: true, effects: [{kind: damage, amount: 2d4+4, type: fire}, {kind: condition, id: restrained, until: userTurnEnd}, {kind: push, feet: 30, pull: true, when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Unnerving Gaze, fr: Regard dérangeant}, type: ability, actions: [{nature: ex, activation: reaction, trigger: {on: startsTurn, subject: enemy, within: 30, aim: subject, when: [seenByFoe]}, maxTargets: 1, save: {type: wis, dc: 15}, immunity: 24 hours, effects: [{kind: condition, id: frightened, until: targetOwnTurn}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Infernal, fr: Infernal}}]}
- name: {en: Chimera, fr: Chimère}
  icon: lion
  alignment: Chaotic Evil
  profile: {type: monstrosity, size: large, abilities: {str: 19, dex: 11, con: 19, int: 3, wis: 14}, hitDice: 12, hitPoints: 66, speeds: {land: 30, fly: 60}, challenge: 6, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: ram}, {feature: bite}, {feature: claw}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: ram}, {feature: bite}], effects: [{kind: useAction, feature: fireBreath, name: {en: Fire Breath, fr: Souffle de feu}}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing, when: ["!advantage"]}, {kind: damage, amount: 4d6+@mod, type: piercing, when: [advantage]}]}], icon: fangs}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Ram, fr: Coup de bélier}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d12+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller]}]}], icon: bull-horns}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: dex, dc: 15, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 7d8, type: fire}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Draconic, fr: Draconique}, mute: true}]}
- name: {en: Chuul, fr: Chtuul}
  icon: sea-creature
  alignment: Chaotic Evil
  profile: {type: aberration, size: large, abilities: {str: 19, con: 16, int: 5, wis: 11, cha: 5}, hitDice: 9, hitPoints: 49, speeds: {land: 30, swim: 30}, challenge: 4, traits: [{kind: acFormula, base: 16}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f2 {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Sense Magic, fr: Perception de la magie}, type: ability, notes: {en: "Always aware of magic out to 120 ft, as by a nonmagical Detect Magic.", fr: "Sent toujours la magie jusqu’à 36 m, comme par une détection de la magie non magique."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: pincer}, {feature: pincer}], effects: [{kind: useAction, feature: paralyzingTentacles, name: {en: Paralyzing Tentacles, fr: Tentacules paralysants}}]}], icon: crossed-slashes}
    - {name: {en: Pincer, fr: Pince}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: bludgeoning}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 2}], escape: 14, when: [foe:state:largeOrSmaller, hasRoom]}]}]}
    - {name: {en: Paralyzing Tentacles, fr: Tentacules paralysants}, type: ability, actions: [{nature: ex, activation: action, affects: [holds:grappled], maxTargets: 1, save: {type: con, dc: 13}, effects: [{kind: condition, id: poisoned, also: [paralyzed], duration: 1 minute, repeatSave: true}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Deep Speech, fr: Profond}, mute: true}]}
- name: {en: Clay Golem, fr: Golem d’argile}
  icon: rock-golem
  alignment: Unaligned
  profile: {type: construct, size: large, abilities: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}, hitDice: 13, hitPoints: 71, challenge: 9, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 4}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [acid, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Acid Absorption, fr: Absorption de l’acide}, type: ability, traits: [{kind: absorption, type: acid}]}
    - {name: {en: Berserk, fr: Folie furieuse}, type: ability, traits: [{kind: berserk}]}
    - {name: {en: Immutable Form, fr: Forme immuable}, type: ability, traits: [{kind: immunity, to: [polymorph]}]}
    - *f1
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: slam}, {feature: slam}]}, {id: hastened, nature: ex, activation: attack, when: [self:running:hasten], routine: [{feature: slam}, {feature: slam}, {feature: slam}]}], icon: crossed-slashes}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: bludgeoning}, {kind: damage, amount: 1d12, type: acid}, {kind: drainHp, amount: "@damage.acid"}]}], icon: punch}
    - {name: {en: Hasten, fr: Accélération}, type: ability, actions: [{nature: ex, activation: bonus, rechargeOn: 5, range: {type: personal}, effects: [{kind: extraMove, share: 1}, {kind: buff, traits: [{kind: quality, id: neverProvokes}], until: thisTurn}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
- name: {en: Cloaker, fr: Manteleur}
  icon: bat
  alignment: Chaotic Neutral
  profile: {type: aberration, size: large, abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 14, cha: 7}, hitDice: 14, hitPoints: 77, speeds: {land: 10, fly: 40}, challenge: 8, traits: [{kind: acFormula, base: 12}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [skill.stealth]}, {kind: immunity, to: [frightened]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - {name: {en: Light Sensitivity, fr: Sensibilité à la lumière}, type: ability, traits: [{kind: disadvantage, to: [attack], when: [inBrightLight]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: attach}, {feature: tail}, {feature: tail}]}], icon: crossed-slashes}
    - {name: {en: Attach, fr: Enveloppement}, type: weapon, notes: {en: "It clings to a Large or smaller victim, who is Blinded and takes half of the damage dealt to it, and attaches to no other. An action and DC 14 Athletics pull it off.", fr: "Il s’accroche à une victime de taille G au plus, Aveuglée, qui prend la moitié des dégâts qu’il reçoit, et à nulle autre. Une action et Athlétisme DD 14 l’arrachent."}, automated: false, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}, {kind: buff, traits: [{kind: knack, id: bound}, {kind: condition, id: blinded}, {kind: relief, skill: athletics, dc: 14}], when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}]}], icon: spiked-tail}
    - {name: {en: Moan, fr: Lamentation}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, area: {shape: emanation, feet: 60}, save: {type: wis, dc: 13}, immunity: 24 hours, effects: [{kind: condition, id: frightened, until: userTurnEnd}]}]}
    - {from: spell.mirrorImage, key: phantasms, classId: wisMagic, traits: [{kind: innate, spell: phantasms}, {kind: knack, id: fadesInLight}], actions: [{activation: bonus, components: null, name: Phantasms, uses: {max: 1, per: short}}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Deep Speech, Undercommon", fr: "Profond, Commun des profondeurs"}}]}
- name: {en: Cloud Giant, fr: Géant des nuages}
  icon: giant
  alignment: Neutral
  profile: {type: giant, size: huge, abilities: {str: 27, con: 22, int: 12, wis: 16, cha: 16}, hitDice: 16, hitPoints: 104, speeds: {land: 40, fly: 20}, challenge: 9, traits: [{kind: acFormula, base: 14}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.con, save.wis]}, {kind: proficiency, to: [skill.insight]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: quality, id: hover}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: thunderousMace}, {feature: thunderousMace}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: thundercloud}, {feature: thundercloud}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: thunderousMace}], effects: [{kind: useAction, feature: fogCloud, name: {en: Fog Cloud, fr: Nappe de brouillard}}]}, {id: option4, nature: ex, activation: attack, routine: [{feature: thundercloud}], effects: [{kind: useAction, feature: fogCloud, name: {en: Fog Cloud, fr: Nappe de brouillard}}]}], icon: crossed-slashes}
    - {name: {en: Thunderous Mace, fr: Masse tonitruante}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d8+@mod, type: bludgeoning}, {kind: damage, amount: 2d6, type: thunder}]}]}
    - {name: {en: Thundercloud, fr: Nuage d’orage}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 240}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: thunder}, {kind: condition, id: incapacitated, until: targetTurnEnd}]}]}
    - {from: spell.detectMagic, classId: chaMagic, traits: [{kind: innate, spell: detectMagic}]}
    - {from: spell.fogCloud, classId: chaMagic, traits: [{kind: innate, spell: fogCloud}]}
    - {from: spell.light, classId: chaMagic, traits: [{kind: innate, spell: light}]}
    - {from: spell.controlWeather, classId: chaMagic, traits: [{kind: innate, spell: controlWeather}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.gaseousForm, classId: chaMagic, traits: [{kind: innate, spell: gaseousForm}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.telekinesis, classId: chaMagic, traits: [{kind: innate, spell: telekinesis}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.mistyStep, classId: chaMagic, traits: [{kind: innate, spell: mistyStep}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Giant", fr: "Commun, gigant"}}]}
- name: {en: Cockatrice, fr: Cockatrice}
  icon: eagle-head
  alignment: Unaligned
  profile: {type: monstrosity, size: small, abilities: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}, hitDice: 5, hitPoints: 17, speeds: {land: 20, fly: 40}, challenge: 0.5, traits: [{kind: acFormula, base: 10}, {kind: immunity, to: [petrified]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Petrifying Bite, fr: Morsure pétrifiante}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: save, type: con, dc: 11, effects: [{kind: condition, id: restrained, traits: [{kind: repeatSave, save: con, dc: 11, effects: [{kind: condition, id: petrified, duration: 24 hours}], once: true}]}]}]}]}
- name: {en: Commoner, fr: Roturier}
  icon: farmer
  alignment: Neutral
  profile: {hitDice: 1, hitPoints: 4, challenge: 0, traits: [{kind: acFormula, base: 10}]}
  features:
    - {name: {en: Training, fr: Formation}, type: ability, actions: [{when: ["!running"], nature: ex, activation: free, range: {type: personal}, effects: [{kind: train}]}]}
    - {name: {en: Club, fr: Gourdin}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: bludgeoning}]}]}
    - &f3 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}}]}
- name: {en: Constrictor Snake, fr: Serpent constricteur}
  icon: snake
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 15, dex: 14, con: 12, int: 1, cha: 3}, hitDice: 2, hitPoints: 11, speeds: {land: 30, swim: 30}, challenge: 0.25, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: sense, sense: blindsight, feet: 10}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}]}], icon: fangs}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:mediumOrSmaller], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: str, dc: 12}, needsSight: true, effects: [{kind: damage, amount: 3d4, type: bludgeoning}, {kind: condition, id: grappled, escape: 12}]}]}
- name: {en: Copper Dragon Wyrmling, fr: Dragonnet de cuivre}
  icon: dragon-head
  alignment: Chaotic Good
  profile: {type: dragon, subtypes: [metallic], abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}, hitDice: 4, hitPoints: 18, speeds: {land: 30, climb: 30, fly: 60}, challenge: 1, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [acid]}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Acid Breath, fr: Souffle d’acide}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 20, width: 5}, save: {type: dex, dc: 11, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 4d8, type: acid}]}], icon: dragon-breath}
    - {name: {en: Slowing Breath, fr: Souffle ralentissant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: con, dc: 11}, effects: [{kind: buff, traits: [{kind: quality, id: noReactions}, {kind: quality, id: halfSpeed}, {kind: knack, id: actionOrBonus}], until: targetTurnEnd}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Draconic, fr: Draconique}}]}
- name: {en: Couatl, fr: Couatl}
  icon: snake
  alignment: Lawful Good
  profile: {type: celestial, abilities: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}, hitDice: 8, hitPoints: 36, speeds: {land: 30, fly: 90}, challenge: 4, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [save.con, save.wis]}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [psychic, radiant]}, {kind: sense, sense: truesight, feet: 120}, {kind: telepathy, feet: 120}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - {name: {en: Shielded Mind, fr: Esprit protégé}, type: ability, notes: {en: "No mind reading works on it, and telepathy only by its leave.", fr: "On ne peut lire son esprit, ni l’atteindre par télépathie sans son accord."}, automated: false}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d12+@mod, type: piercing}, {kind: condition, id: poisoned, until: userTurnEnd}]}], icon: fangs}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:state:mediumOrSmaller], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: str, dc: 15}, needsSight: true, effects: [{kind: damage, amount: 1d6+5, type: bludgeoning}, {kind: condition, id: grappled, also: [restrained], escape: 13}]}]}
    - {from: spell.detectEvilAndGood, classId: wisMagic, traits: [{kind: innate, spell: detectEvilAndGood}], actions: [{components: null}]}
    - {from: spell.detectMagic, classId: wisMagic, traits: [{kind: innate, spell: detectMagic}], actions: [{components: null}]}
    - {from: spell.detectThoughts, classId: wisMagic, traits: [{kind: innate, spell: detectThoughts}], actions: [{components: null}]}
    - {from: spell.shapechange, classId: wisMagic, traits: [{kind: innate, spell: shapechange}], actions: [{components: null}], notes: {en: "A Beast or Humanoid only. It gives no Temporary Hit Points, and needs neither those nor Concentration.", fr: "Bête ou Humanoïde seulement. N’accorde pas de pv temporaires, et n’exige ni ceux-ci ni Concentration."}}
    - {from: spell.createFoodAndWater, classId: wisMagic, traits: [{kind: innate, spell: createFoodAndWater}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.dream, classId: wisMagic, traits: [{kind: innate, spell: dream}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.greaterRestoration, classId: wisMagic, traits: [{kind: innate, spell: greaterRestoration}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.scrying, classId: wisMagic, traits: [{kind: innate, spell: scrying}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.sleep, classId: wisMagic, traits: [{kind: innate, spell: sleep}], actions: [{components: null, uses: {max: 1, per: long}}]}
    - {from: spell.bless, key: divineAid, classId: wisMagic, traits: [{kind: innate, spell: divineAid}, {kind: resource, id: bonusSpells, max: 2}], actions: [{activation: bonus, components: null, spends: [{resource: bonusSpells}]}]}
    - {from: spell.lesserRestoration, key: divineAidLesserRestoration, classId: wisMagic, traits: [{kind: innate, spell: divineAidLesserRestoration}], actions: [{components: null, spends: [{resource: bonusSpells}]}]}
    - {from: spell.sanctuary, key: divineAidSanctuary, classId: wisMagic, traits: [{kind: innate, spell: divineAidSanctuary}], actions: [{components: null, spends: [{resource: bonusSpells}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: All, fr: Toutes}}]}
- name: {en: Crab, fr: Crabe}
  icon: crab
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 6, dex: 11, con: 12, int: 1, wis: 8, cha: 2}, hitDice: 1, hitPoints: 2, speeds: {land: 20, swim: 20}, challenge: 0, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [skill.stealth]}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - *f2
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: bludgeoning}]}], icon: claw-slashes}
- name: {en: Crocodile, fr: Crocodile}
  icon: croc-jaws
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 15, con: 13, int: 2, cha: 5}, hitDice: 2, hitPoints: 11, speeds: {land: 20, swim: 30}, challenge: 0.5, traits: [{kind: acFormula, base: 12}, {kind: proficiency, to: [save.con]}, {kind: proficiency, to: [skill.stealth]}]}
  features:
    - {name: {en: Hold Breath, fr: Apnée}, type: ability, traits: [{kind: heldBreath, time: 1 hour}], icon: dragon-breath}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: condition, id: grappled, also: [restrained], escape: 12, when: [foe:state:mediumOrSmaller]}]}], icon: fangs}
- name: {en: Cultist, fr: Sectateur}
  icon: cultist
  alignment: Neutral
  profile: {abilities: {str: 11, dex: 12, wis: 11}, hitDice: 2, hitPoints: 9, challenge: 0.125, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [save.wis]}, {kind: proficiency, to: [skill.deception, skill.religion]}]}
  features:
    - {name: {en: Ritual Sickle, fr: Serpe rituelle}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: damage, amount: 1, type: necrotic}]}]}
    - *f3
    - &f4 {name: {en: Leather Armor, fr: Armure de cuir}, type: gear}
    - {name: {en: Sickle, fr: Serpe}, type: gear}
- name: {en: Cultist Fanatic, fr: Fanatique de secte}
  icon: cultist
  alignment: Neutral
  profile: {abilities: {str: 11, dex: 14, con: 12, wis: 14, cha: 13}, hitDice: 8, hitPoints: 36, challenge: 2, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [save.wis]}, {kind: proficiency, to: [skill.deception, skill.persuasion, skill.religion]}, {kind: spellcasting, classId: wisMagic, ability: wis}]}
  features:
    - {name: {en: Pact Blade, fr: Lame de pacte}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}, {kind: damage, amount: 2d6, type: necrotic}]}]}
    - {from: spell.light, classId: wisMagic, traits: [{kind: innate, spell: light}]}
    - {from: spell.thaumaturgy, classId: wisMagic, traits: [{kind: innate, spell: thaumaturgy}]}
    - {from: spell.command, classId: wisMagic, traits: [{kind: innate, spell: command}], actions: [{uses: {max: 2, per: long}}]}
    - {from: spell.holdPerson, classId: wisMagic, traits: [{kind: innate, spell: holdPerson}], actions: [{uses: {max: 1, per: long}}]}
    - {from: spell.spiritualWeapon, classId: wisMagic, traits: [{kind: innate, spell: spiritualWeapon}], actions: [{uses: {max: 2, per: long}}]}
    - *f3
    - {name: {en: Holy Symbol, fr: Symbole sacré}, type: gear}
    - *f4
