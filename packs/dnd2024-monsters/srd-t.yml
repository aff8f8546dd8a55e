# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Tarrasque, fr: Tarasque}
  alignment: Unaligned
  profile: {type: monstrosity, subtypes: [titan], size: gargantuan, abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}, hitDice: 34, hitPoints: 357, speeds: {land: 60, burrow: 40, climb: 60}, challenge: 30, traits: [{kind: acFormula, base: 25}, {kind: modifier, to: initiative, value: 18}, {kind: proficiency, to: [save.dex, save.int, save.wis, save.cha]}, {kind: proficiency, to: [skill.perception]}, {kind: resistance, to: [bludgeoning, piercing, slashing]}, {kind: immunity, to: [fire, poison, charmed, deafened, frightened, paralyzed, poisoned]}, {kind: sense, sense: blindsight, feet: 120}]}
  features:
    - {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, uses: {max: 6, per: long}, effects: [{kind: succeed}]}], icon: crown}
    - {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Reflective Carapace, fr: Carapace réfléchissante}, type: ability, traits: [{kind: knack, id: reflectsSpells}]}
    - &f2 {name: {en: Siege Monster, fr: Monstre de siège}, type: ability, traits: [{kind: knack, id: siege}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: claw}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: bite}, {feature: tail}, {feature: tail}, {feature: tail}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 4d12+@mod, type: piercing}, {kind: condition, id: grappled, also: [restrained], traits: [{kind: knack, id: noTeleport}], escape: 20}]}], icon: fangs}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, effects: [{kind: damage, amount: 4d8+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 25}, attack: {ability: str}, effects: [{kind: damage, amount: 3d8+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:hugeOrSmaller]}]}], icon: spiked-tail}
    - {name: {en: Thunderous Bellow, fr: Mugissement tonitruant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 150}, save: {type: con, dc: 27, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 12d12, type: thunder}, {kind: condition, id: deafened, until: targetTurnEnd}, {kind: condition, id: frightened, until: targetTurnEnd}]}]}
    - {name: {en: Swallow, fr: Engloutissement}, type: ability, actions: [{nature: ex, activation: bonus, affects: [foe:state:largeOrSmaller, holds:grappled], maxTargets: 1, save: {type: str, dc: 27}, effects: [{kind: buff, traits: [{kind: swallowed, threshold: 60, dc: 20, most: 6}, {kind: knack, id: noTeleport}, {kind: sourceRecurring, on: turnStart, effects: [{kind: damage, amount: 16d6, type: acid}]}, {kind: condition, id: blinded}, {kind: condition, id: restrained}, {kind: condition, id: totalCover}]}, {kind: end, names: [grappled]}]}]}
    - {name: {en: Legendary Actions, fr: Actions légendaires}, type: ability, traits: [{kind: legendary}], icon: crown}
    - {name: {en: Onslaught, fr: Offensive}, type: ability, actions: [{nature: ex, activation: legendary, routine: [{feature: claw}], effects: [{kind: extraMove, share: 0.5}]}, {id: option2, nature: ex, activation: legendary, routine: [{feature: tail}], effects: [{kind: extraMove, share: 0.5}]}]}
    - {name: {en: World-Shaking Movement, fr: Déplacement sismique}, type: ability, actions: [{nature: ex, activation: legendary, uses: {max: 1, per: turn}, range: {type: personal}, effects: [{kind: extraMove, share: 1}, {kind: sequel, action: shock}]}, {id: shock, name: {en: Shock wave, fr: Onde de choc}, nature: ex, activation: free, when: [running], range: {type: personal}, area: {shape: emanation, feet: 60, affects: others}, effects: [{kind: end, names: [concentrating], when: [foe:concentrating]}, {kind: condition, id: prone, when: [foe:state:mediumOrSmaller]}]}]}
- name: {en: Tiger, fr: Tigre}
  icon: tiger-head
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 17, dex: 16, con: 14, int: 3, wis: 12, cha: 8}, hitDice: 4, hitPoints: 22, speeds: {land: 40}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: proficiency, to: [skill.stealth], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}], icon: claw-slashes}
    - {name: {en: Nimble Escape, fr: Fuite agile}, type: ability, traits: [{kind: quickAction, actions: [disengage, hide]}]}
- name: {en: Tough, fr: Gros-bras}
  icon: bandit
  alignment: Neutral
  profile: {abilities: {str: 15, dex: 12, con: 14, cha: 11}, hitDice: 5, hitPoints: 22, challenge: 0.5, traits: [{kind: acFormula, base: 11}]}
  features:
    - &f1 {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - {name: {en: Mace, fr: Masse d’armes}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: bludgeoning}]}]}
    - {name: {en: Heavy Crossbow, fr: Arbalète lourde}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 100, long: 400}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d10+@mod, type: piercing}]}], icon: bow-arrow}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}}]}
    - {name: {en: Leather Armor, fr: Armure de cuir}, type: gear}
- name: {en: Tough Boss, fr: Chef gros-bras}
  icon: bandit
  alignment: Neutral
  profile: {abilities: {str: 17, dex: 14, con: 16, int: 11, cha: 11}, hitDice: 11, hitPoints: 49, challenge: 4, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [save.str, save.con, save.cha]}]}
  features:
    - *f1
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: warhammer}, {feature: warhammer}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: heavyCrossbow}, {feature: heavyCrossbow}]}], icon: crossed-slashes}
    - {name: {en: Warhammer, fr: Marteau de guerre}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: bludgeoning}, {kind: push, feet: 10, when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Heavy Crossbow, fr: Arbalète lourde}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 100, long: 400}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}]}], icon: bow-arrow}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
    - {name: {en: Chain Mail, fr: Cotte de mailles}, type: gear}
- name: {en: Treant, fr: Sylvanien}
  icon: evil-tree
  alignment: Chaotic Good
  profile: {type: plant, size: huge, abilities: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}, hitDice: 12, hitPoints: 78, challenge: 9, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 4}, {kind: resistance, to: [bludgeoning, piercing]}, {kind: vulnerability, to: [fire]}]}
  features:
    - *f2
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: slam}, {feature: slam}]}], icon: crossed-slashes}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: bludgeoning}]}], icon: punch}
    - {name: {en: Hail of Bark, fr: Pluie d’écorce}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 180}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 4d10+@mod, type: piercing}]}]}
    - {name: {en: Animate Trees, fr: Animation des arbres}, type: ability, notes: {en: "Two trees within 60 ft serve as mute treants (Int and Cha 1, without this action) for a day, while it lives and stays within 120 ft. They act just after it.", fr: "Deux arbres à 18 m au plus servent de sylvaniens muets (Int et Cha 1, sans cette action) pour un jour, tant qu’il vit et reste à 36 m. Ils agissent juste après lui."}, automated: false}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Druidic, Elvish, Sylvan", fr: "Commun, Druidique, Elfique, Sylvestre"}}]}
- name: {en: Triceratops, fr: Tricératops}
  icon: triceratops-head
  alignment: Unaligned
  profile: {type: beast, subtypes: [dinosaur], size: huge, abilities: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}, hitDice: 12, hitPoints: 78, speeds: {land: 50}, challenge: 5, traits: [{kind: acFormula, base: 15}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: gore}, {feature: gore}]}], icon: crossed-slashes}
    - {name: {en: Gore, fr: Coup de défense}, type: weapon, tags: [natural], traits: [{kind: runUp, feet: 20}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d12+@mod, type: piercing}, {kind: damage, amount: 2d8, type: piercing, when: [foe:state:hugeOrSmaller, charged]}, {kind: condition, id: prone, when: [foe:state:hugeOrSmaller, charged]}]}], icon: bull-horns}
- name: {en: Troll, fr: Troll}
  icon: troll
  alignment: Chaotic Evil
  profile: {type: giant, size: large, abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}, hitDice: 9, hitPoints: 49, challenge: 5, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Loathsome Limbs, fr: Membres répugnants}, type: ability, traits: [{kind: limbs, threshold: 15, type: slashing, key: trollLimb, uses: 4}]}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, traits: [{kind: regeneration, amount: 15, stoppedBy: [acid, fire], survives: true}], icon: heart-plus}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Charge, fr: Charge}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, share: 0.5, toward: true}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Giant, fr: Géant}}]}
- name: {en: Troll Limb, fr: Abattis de troll}
  icon: troll
  alignment: Chaotic Evil
  profile: {type: giant, size: small, abilities: {str: 18, dex: 12, int: 1, wis: 9, cha: 1}, hitDice: 4, hitPoints: 14, speeds: {land: 20}, challenge: 0.5, traits: [{kind: acFormula, base: 12}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Regeneration, fr: Régénération}, type: ability, traits: [{kind: regeneration, amount: 5, stoppedBy: [acid, fire], survives: true}], icon: heart-plus}
    - {name: {en: Troll Spawn, fr: Trollesquerie}, type: ability, notes: {en: "After a day, roll a d12: on a 12 it is a whole troll, otherwise it withers.", fr: "Au bout d’un jour, lancez un d12 : sur un 12 c’est un troll entier, sinon il se flétrit."}, automated: false}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: slashing}]}], icon: claw-slashes}
- name: {en: Tyrannosaurus Rex, fr: Tyrannosaure}
  icon: dinosaur-rex
  alignment: Unaligned
  profile: {type: beast, subtypes: [dinosaur], size: huge, abilities: {str: 25, con: 19, int: 2, wis: 12, cha: 9}, hitDice: 13, hitPoints: 84, speeds: {land: 50}, challenge: 8, traits: [{kind: acFormula, base: 13}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.str, save.wis]}, {kind: proficiency, to: [skill.perception]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: tail}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 4d12+@mod, type: piercing}, {kind: condition, id: grappled, also: [restrained], escape: 17, when: [foe:state:largeOrSmaller]}]}], icon: fangs}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {ability: str}, affects: ["!holds:grappled"], effects: [{kind: damage, amount: 4d8+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:hugeOrSmaller]}]}], icon: spiked-tail}
