# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Young Black Dragon, fr: Jeune dragon noir}
  icon: dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], size: large, abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}, hitDice: 15, hitPoints: 82, speeds: {land: 40, fly: 80, swim: 40}, challenge: 7, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [acid]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - &f3 {name: {en: Amphibious, fr: Amphibie}, type: ability, traits: [{kind: quality, id: breathless, when: [self:underwater]}]}
    - &f1 {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: slashing}, {kind: damage, amount: 1d6, type: acid}]}], icon: claw-slashes}
    - {name: {en: Acid Breath, fr: Souffle d’acide}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 30, width: 5}, save: {type: dex, dc: 14, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 14d6, type: acid}]}], icon: dragon-breath}
    - &f2 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, Draconic", fr: "Commun, Draconique"}}]}
- name: {en: Young Blue Dragon, fr: Jeune dragon bleu}
  icon: dragon-head
  alignment: Lawful Evil
  profile: {type: dragon, subtypes: [chromatic], size: large, abilities: {str: 21, con: 19, int: 14, wis: 13, cha: 17}, hitDice: 16, hitPoints: 88, speeds: {land: 40, burrow: 20, fly: 80}, challenge: 9, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [lightning]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - *f1
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 1d10, type: lightning}]}], icon: claw-slashes}
    - {name: {en: Lightning Breath, fr: Souffle de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 60, width: 5}, save: {type: dex, dc: 16, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 10d10, type: lightning}]}], icon: dragon-breath}
    - *f2
- name: {en: Young Brass Dragon, fr: Jeune dragon d’airain}
  icon: dragon-head
  alignment: Chaotic Good
  profile: {type: dragon, subtypes: [metallic], size: large, abilities: {str: 19, con: 17, int: 12, wis: 11, cha: 15}, hitDice: 13, hitPoints: 71, speeds: {land: 40, burrow: 20, fly: 80}, challenge: 6, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.persuasion, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}], effects: [{kind: useAction, feature: sleepBreath, name: {en: Sleep Breath, fr: Souffle soporifique}}]}], icon: crossed-slashes}
    - &f4 {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d10+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 40, width: 5}, save: {type: dex, dc: 14, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 11d6, type: fire}]}], icon: dragon-breath}
    - {name: {en: Sleep Breath, fr: Souffle soporifique}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: con, dc: 14}, effects: [{kind: condition, id: incapacitated, traits: [{kind: repeatSave, save: con, dc: 14, effects: [{kind: condition, id: unconscious, traits: [{kind: relief}], duration: 1 minute, endsOn: [wound]}], once: true}]}]}], icon: dragon-breath}
    - *f2
- name: {en: Young Bronze Dragon, fr: Jeune dragon de bronze}
  icon: dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], size: large, abilities: {str: 21, con: 19, int: 14, wis: 13, cha: 17}, hitDice: 15, hitPoints: 82, speeds: {land: 40, fly: 80, swim: 40}, challenge: 8, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.insight, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [lightning]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - *f3
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: repulsionBreath, name: {en: Repulsion Breath, fr: Souffle répulsif}}]}], icon: crossed-slashes}
    - *f4
    - {name: {en: Lightning Breath, fr: Souffle de foudre}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 60, width: 5}, save: {type: dex, dc: 15, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 9d10, type: lightning}]}], icon: dragon-breath}
    - {name: {en: Repulsion Breath, fr: Souffle répulsif}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: str, dc: 15}, effects: [{kind: push, feet: 40}, {kind: condition, id: prone}]}], icon: dragon-breath}
    - *f2
- name: {en: Young Copper Dragon, fr: Jeune dragon de cuivre}
  icon: dragon-head
  alignment: Chaotic Good
  profile: {type: dragon, subtypes: [metallic], size: large, abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}, hitDice: 14, hitPoints: 77, speeds: {land: 40, climb: 40, fly: 80}, challenge: 7, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.deception, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [acid]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: slowingBreath, name: {en: Slowing Breath, fr: Souffle ralentissant}}]}], icon: crossed-slashes}
    - *f4
    - {name: {en: Acid Breath, fr: Souffle d’acide}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: line, feet: 40, width: 5}, save: {type: dex, dc: 14, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 9d8, type: acid}]}], icon: dragon-breath}
    - {name: {en: Slowing Breath, fr: Souffle ralentissant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: con, dc: 14}, effects: [{kind: buff, traits: [{kind: quality, id: noReactions}, {kind: quality, id: halfSpeed}, {kind: knack, id: actionOrBonus}], until: targetTurnEnd}]}], icon: dragon-breath}
    - *f2
- name: {en: Young Gold Dragon, fr: Jeune dragon d’or}
  icon: dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], size: large, abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}, hitDice: 17, hitPoints: 93, speeds: {land: 40, fly: 80, swim: 40}, challenge: 10, traits: [{kind: acFormula, base: 16}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.insight, skill.persuasion, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - *f3
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: weakeningBreath, name: {en: Weakening Breath, fr: Souffle affaiblissant}}]}], icon: crossed-slashes}
    - *f4
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: dex, dc: 17, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 10d10, type: fire}]}], icon: dragon-breath}
    - {name: {en: Weakening Breath, fr: Souffle affaiblissant}, type: ability, actions: [{nature: ex, activation: action, affects: ["!affected"], range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: str, dc: 17}, effects: [{kind: buff, traits: [{kind: disadvantage, to: [d20], when: [ability:str]}, {kind: weakened, sides: 6}], duration: 1 minute, repeatSave: true}]}], icon: dragon-breath}
    - *f2
- name: {en: Young Green Dragon, fr: Jeune dragon vert}
  icon: dragon-head
  alignment: Lawful Evil
  profile: {type: dragon, subtypes: [chromatic], size: large, abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}, hitDice: 16, hitPoints: 88, speeds: {land: 40, fly: 80, swim: 40}, challenge: 8, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.deception, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - *f3
    - *f1
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 2d6, type: poison}]}], icon: claw-slashes}
    - {name: {en: Poison Breath, fr: Souffle empoisonné}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: con, dc: 14, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 12d6, type: poison}]}], icon: dragon-breath}
    - *f2
- name: {en: Young Red Dragon, fr: Jeune dragon rouge}
  icon: dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], size: large, abilities: {str: 23, con: 21, int: 14, wis: 11, cha: 19}, hitDice: 17, hitPoints: 93, speeds: {land: 40, climb: 40, fly: 80}, challenge: 10, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [fire]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - *f1
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: slashing}, {kind: damage, amount: 1d6, type: fire}]}], icon: claw-slashes}
    - {name: {en: Fire Breath, fr: Souffle de feu}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: dex, dc: 17, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 16d6, type: fire}]}], icon: dragon-breath}
    - *f2
- name: {en: Young Silver Dragon, fr: Jeune dragon d’argent}
  icon: dragon-head
  alignment: Lawful Good
  profile: {type: dragon, subtypes: [metallic], size: large, abilities: {str: 23, con: 21, int: 14, wis: 11, cha: 19}, hitDice: 16, hitPoints: 88, speeds: {land: 40, fly: 80}, challenge: 9, traits: [{kind: acFormula, base: 18}, {kind: modifier, to: initiative, value: 4}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.history, skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [cold]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}, {feature: rend}]}, {id: option2, nature: ex, activation: attack, routine: [{feature: rend}, {feature: rend}], effects: [{kind: useAction, feature: paralyzingBreath, name: {en: Paralyzing Breath, fr: Souffle paralysant}}]}], icon: crossed-slashes}
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d8+@mod, type: slashing}]}], icon: claw-slashes}
    - {name: {en: Cold Breath, fr: Souffle glacial}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: con, dc: 17, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 11d8, type: cold}]}], icon: dragon-breath}
    - {name: {en: Paralyzing Breath, fr: Souffle paralysant}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: con, dc: 17}, effects: [{kind: condition, id: incapacitated, traits: [{kind: repeatSave, save: con, dc: 17, effects: [{kind: condition, id: paralyzed, duration: 1 minute, repeatSave: true}], once: true}]}]}], icon: dragon-breath}
    - *f2
- name: {en: Young White Dragon, fr: Jeune dragon blanc}
  icon: dragon-head
  alignment: Chaotic Evil
  profile: {type: dragon, subtypes: [chromatic], size: large, abilities: {str: 18, con: 18, int: 6, wis: 11, cha: 12}, hitDice: 13, hitPoints: 71, saves: {int: 4}, speeds: {land: 40, burrow: 20, fly: 80, swim: 40}, challenge: 6, traits: [{kind: acFormula, base: 17}, {kind: modifier, to: initiative, value: 3}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.stealth]}, {kind: proficiency, to: [skill.perception], rank: expert}, {kind: immunity, to: [cold]}, {kind: sense, sense: blindsight, feet: 30}, {kind: sense, sense: darkvision, feet: 120}]}
  features:
    - {name: {en: Ice Walk, fr: Marche sur la glace}, type: ability, traits: [{kind: knack, id: iceWalk}]}
    - *f1
    - {name: {en: Rend, fr: Saignée}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: slashing}, {kind: damage, amount: 1d4, type: cold}]}], icon: claw-slashes}
    - {name: {en: Cold Breath, fr: Souffle glacial}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: cone, feet: 30}, save: {type: con, dc: 15, onSuccess: half}, rechargeOn: 5, effects: [{kind: damage, amount: 9d8, type: cold}]}], icon: dragon-breath}
    - *f2
