# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Half-Dragon, fr: Demi-dragon}
  icon: dragon-head
  alignment: Neutral
  profile: {type: dragon, abilities: {str: 19, dex: 14, con: 16, wis: 15, cha: 14}, hitDice: 14, hitPoints: 63, speeds: {land: 40}, challenge: 5, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.athletics, skill.perception, skill.stealth]}, {kind: knack, id: resistsAffinity}, {kind: sense, sense: blindsight, feet: 10}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Draconic Origin, fr: Origine draconique}, type: ability, traits: [{kind: affinity, types: [acid, cold, fire, lightning, poison]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: damage, amount: 2d6, type: chosen}]}], icon: claw-slashes}
    - {name: {en: Dragon's Breath, fr: Souffle du dragon}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: dex, dc: 14, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 8d6, type: chosen}]}], icon: dragon-breath}
    - &f1 {name: {en: Leap, fr: Bond}, type: ability, actions: [{nature: ex, activation: bonus, range: {type: personal}, effects: [{kind: extraMove, feet: 20}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Draconic", fr: "Commun, Draconique"}}]}
- name: {en: Harpy, fr: Harpie}
  icon: harpy
  alignment: Chaotic Evil
  profile: {type: monstrosity, abilities: {str: 12, dex: 13, con: 12, int: 7, cha: 13}, hitDice: 7, hitPoints: 31, speeds: {land: 20, fly: 40}, challenge: 1, traits: [{kind: acFormula, base: 10}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Luring Song, fr: Chant captivant}, type: ability, notes: {en: "Lasts while it concentrates. Victims walk straight to it, heedless of Opportunity Attacks, and save again before dangerous ground or when hurt by another.", fr: "Dure tant qu’elle se concentre. Les victimes marchent droit vers elle, sans égard aux attaques d’Opportunité, et refont le JS avant un terrain dangereux ou si un tiers les blesse."}, automated: false, actions: [{nature: ex, activation: action, affects: [foe:type:humanoid|foe:type:giant], range: {type: personal}, area: {shape: emanation, feet: 300}, save: {type: wis, dc: 11}, immunity: 24 hours, effects: [{kind: condition, id: charmed, also: [incapacitated]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Common, fr: Commun}}]}
- name: {en: Hawk, fr: Faucon}
  icon: eagle-head
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6}, hitDice: 1, hitPoints: 2, speeds: {land: 10, fly: 60}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception], rank: expert}]}
  features:
    - {name: {en: Talons, fr: Serres}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: slashing}]}], icon: claw-slashes}
- name: {en: Hell Hound, fr: Molosse infernal}
  icon: wolf-head
  alignment: Lawful Evil
  profile: {type: fiend, abilities: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}, hitDice: 9, hitPoints: 40, speeds: {land: 50}, challenge: 3, traits: [{kind: acFormula, base: 14}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - &f3 {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - &f2 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: bite}, {feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: damage, amount: 1d6, type: fire}]}], icon: fangs}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 15}, save: {type: dex, dc: 12, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 5d6, type: fire}]}], icon: dragon-breath}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Infernal, fr: Infernal}, mute: true}]}
- name: {en: Hezrou, fr: Hezrou}
  icon: daemon-skull
  alignment: Chaotic Evil
  profile: {type: fiend, subtypes: [demon], size: large, abilities: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}, hitDice: 15, hitPoints: 82, challenge: 8, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.str, save.con, save.wis]}, {kind: resistance, to: [cold, fire, lightning]}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Demonic Restoration, fr: Restauration démoniaque}, type: ability, traits: [{kind: knack, id: reborn}]}
    - &f6 {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Stench, fr: Puanteur}, type: ability, traits: [{kind: aura, feet: 10, affects: others, effects: [{kind: condition, id: poisoned, until: targetTurnStart}], trigger: turn, save: con, dc: 16, nature: ex}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: slashing}, {kind: damage, amount: 2d8, type: poison}]}], icon: claw-slashes}
    - *f1
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Abyssal, fr: Abyssal}}]}
- name: {en: Hill Giant, fr: Géant des collines}
  icon: giant
  alignment: Chaotic Evil
  profile: {type: giant, size: huge, abilities: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}, hitDice: 10, hitPoints: 65, speeds: {land: 40}, challenge: 5, traits: [{kind: acFormula, base: 14}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [skill.perception]}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: treeClub}, {feature: treeClub}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: trashLob}, {feature: trashLob}]}], icon: crossed-slashes}
    - {name: {en: Tree Club, fr: Arbre-massue}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 3d8+@mod, type: bludgeoning}, {kind: condition, id: prone, when: [foe:state:largeOrSmaller]}]}]}
    - {name: {en: Trash Lob, fr: Lancer de détritus}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 60, long: 240}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: bludgeoning}, {kind: condition, id: poisoned, until: targetTurnEnd}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Giant, fr: Géant}}]}
- name: {en: Hippogriff, fr: Hippogriffe}
  icon: griffin-symbol
  alignment: Unaligned
  profile: {type: monstrosity, size: large, abilities: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}, hitDice: 4, hitPoints: 22, speeds: {land: 40, fly: 60}, challenge: 1, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception], rank: expert}]}
  features:
    - {name: {en: Flyby, fr: Repli aérien}, type: ability, traits: [{kind: quality, id: neverProvokes, when: ["!self:prone"]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: slashing}]}], icon: claw-slashes}
- name: {en: Hippopotamus, fr: Hippopotame}
  icon: rhinoceros-horn
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 21, dex: 7, con: 15, int: 2, wis: 12, cha: 4}, hitDice: 11, hitPoints: 60, speeds: {land: 30, swim: 30}, challenge: 4, traits: [{kind: acFormula, base: 16}, {kind: proficiency, to: [save.str]}, {kind: proficiency, to: [skill.perception]}]}
  features:
    - {name: {en: Hold Breath, fr: Apnée}, type: ability, traits: [{kind: heldBreath, time: 10 minutes}], icon: dragon-breath}
    - *f2
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: piercing}]}], icon: fangs}
- name: {en: Hobgoblin Captain, fr: Capitaine hobgobelin}
  icon: goblin-head
  alignment: Lawful Evil
  profile: {type: fey, subtypes: [goblinoid], abilities: {str: 15, dex: 14, con: 14, int: 12, cha: 13}, hitDice: 9, hitPoints: 40, challenge: 3, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 2}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Aura of Authority, fr: Aura d’autorité}, type: ability, traits: [{kind: aura, feet: 10, affects: allies, traits: [{kind: advantage, to: [attack, save]}], when: ["!self:incapacitated"], nature: ex}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: greatsword}, {feature: greatsword}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: longbow}, {feature: longbow}]}], icon: crossed-slashes}
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 1d6, type: poison}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 150, long: 600}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: damage, amount: 2d4, type: poison}]}], icon: bow-arrow}
    - &f4 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Goblin", fr: "Commun, Gobelin"}}]}
    - &f5 {name: {en: Half Plate Armor, fr: Demi-plate}, type: gear}
- name: {en: Hobgoblin Warrior, fr: Combattant hobgobelin}
  icon: goblin-head
  alignment: Lawful Evil
  profile: {type: fey, subtypes: [goblinoid], abilities: {str: 13, dex: 12, con: 12, cha: 9}, hitDice: 2, hitPoints: 9, challenge: 0.5, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 2}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f3
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 150, long: 600}, attack: {ranged: true, ability: dex}, effects: [{kind: damage, amount: 1d8+@mod, type: piercing}, {kind: damage, amount: 3d4, type: poison}]}], icon: bow-arrow}
    - *f4
    - *f5
    - {name: {en: Shield, fr: Bouclier}, type: gear}
- name: {en: Homunculus, fr: Homoncule}
  icon: imp
  alignment: Neutral
  profile: {type: construct, size: tiny, abilities: {str: 4, dex: 15, con: 14, cha: 7}, hitDice: 1, hitPoints: 2, speeds: {land: 20, fly: 40}, challenge: 0, traits: [{kind: acFormula, base: 11}, {kind: proficiency, to: [save.wis, save.cha]}, {kind: immunity, to: [poison, charmed, poisoned]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Telepathic Bond, fr: Lien télépathique}, type: ability, notes: {en: Shares thoughts with its maker anywhere on one plane., fr: "Échange ses pensées avec son créateur, partout sur un même plan."}, automated: false}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1, type: piercing}, {kind: save, type: con, dc: 12, effects: [{kind: condition, id: poisoned, until: userTurnEnd, when: ["!failedBadly"]}, {kind: condition, id: poisoned, duration: 1 minute, when: [failedBadly]}, {kind: either, test: [foe:poisoned], effects: [{kind: condition, id: unconscious, traits: [{kind: lastsWhile, id: poisoned}], endsOn: [wound]}], when: [failedBadly]}]}]}], icon: fangs}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}, mute: true}]}
- name: {en: Horned Devil, fr: Diable cornu}
  icon: devil-mask
  alignment: Lawful Evil
  profile: {type: fiend, subtypes: [devil], size: large, abilities: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 18}, hitDice: 19, hitPoints: 104, speeds: {land: 30, fly: 60}, challenge: 11, traits: [{kind: acFormula, base: 15}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.str, save.dex, save.wis, save.cha]}, {kind: resistance, to: [cold]}, {kind: immunity, to: [fire, poison, poisoned]}, {kind: sense, sense: darkvision, feet: 150}, {kind: quality, id: devilsSight}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Diabolical Restoration, fr: Restauration diabolique}, type: ability, traits: [{kind: knack, id: reborn}]}
    - *f6
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: searingFork}, {feature: searingFork}, {feature: searingFork}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: hurlFlame}, {feature: hurlFlame}, {feature: hurlFlame}]}, {id: option3, nature: ex, activation: attack, routine: [{feature: searingFork}, {feature: searingFork}], effects: [{kind: useAction, feature: infernalTail, name: {en: Infernal Tail, fr: Queue infernale}}]}, {id: option4, nature: ex, activation: attack, routine: [{feature: hurlFlame}, {feature: hurlFlame}], effects: [{kind: useAction, feature: infernalTail, name: {en: Infernal Tail, fr: Queue infernale}}]}], icon: crossed-slashes}
    - {name: {en: Searing Fork, fr: Fourche incendiaire}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: piercing}, {kind: damage, amount: 2d8, type: fire}]}]}
    - {name: {en: Hurl Flame, fr: Jet de flammes}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: fixed, feet: 150}, attack: {ranged: true, ability: cha}, effects: [{kind: damage, amount: 5d8+@mod, type: fire}, {kind: condition, id: burning, when: [foe:type:object]}]}]}
    - {name: {en: Infernal Tail, fr: Queue infernale}, type: ability, actions: [{nature: ex, activation: action, range: {type: fixed, feet: 10}, maxTargets: 1, save: {type: dex, dc: 17}, needsSight: true, effects: [{kind: damage, amount: 1d8+6, type: necrotic}, {kind: buff, name: {en: Infernal wound, fr: Plaie infernale}, traits: [{kind: recurring, effects: [{kind: loseHp, amount: 3d6}]}, {kind: relief, skill: medicine, dc: 17}], duration: 1 minute, endsOn: [spellHealing], when: ["!foe:running:infernalWound"]}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Infernal, fr: Infernal}}]}
- name: {en: Hunter Shark, fr: Requin-chasseur}
  icon: shark-jaws
  alignment: Unaligned
  profile: {type: beast, size: large, abilities: {str: 18, dex: 14, con: 15, int: 1, cha: 4}, hitDice: 6, hitPoints: 33, speeds: {land: 5, swim: 40}, challenge: 2, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: blindsight, feet: 60}]}
  features:
    - {name: {en: Water Breathing, fr: Respiration aquatique}, type: ability, traits: [{kind: knack, id: gills}, {kind: quality, id: breathless, when: [self:underwater]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], traits: [{kind: advantage, to: [attack], when: [feature:bite, foe:state:hurt]}], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 3d6+@mod, type: piercing}]}], icon: fangs}
- name: {en: Hydra, fr: Hydre}
  icon: hydra
  alignment: Unaligned
  profile: {type: monstrosity, size: huge, abilities: {str: 20, dex: 12, con: 20, int: 2, cha: 7}, hitDice: 16, hitPoints: 104, speeds: {land: 40, swim: 40}, challenge: 8, traits: [{kind: acFormula, base: 14}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [blinded, charmed, deafened, frightened, stunned, unconscious]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Hold Breath, fr: Apnée}, type: ability, traits: [{kind: heldBreath, time: 1 hour}], icon: dragon-breath}
    - {name: {en: Multiple Heads, fr: Têtes multiples}, type: ability, traits: [{kind: heads, count: 5, threshold: 25, regrows: 2, amount: 20, stoppedBy: fire}]}
    - {name: {en: Reactive Heads, fr: Têtes réactives}, type: ability, traits: [{kind: knack, id: reactiveHeads}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, traits: [{kind: knack, id: attackPerHead}], actions: [{nature: ex, activation: attack, routine: [{feature: bite}]}], icon: crossed-slashes}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 1d10+@mod, type: piercing}]}], icon: fangs}
- name: {en: Hyena, fr: Hyène}
  icon: hyena-head
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5}, hitDice: 1, hitPoints: 4, speeds: {land: 50}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f3
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d6+@mod, type: piercing}]}], icon: fangs}
