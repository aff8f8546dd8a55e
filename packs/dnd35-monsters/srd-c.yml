# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Cachalot Whale, fr: Cachalot}
  profile: {type: animal, size: gargantuan, abilities: {str: 35, dex: 13, con: 24, int: 2, wis: 14, cha: 6}, hitDice: 12, hitPoints: 57, baseAttack: 9, saves: {fort: 8, ref: 8, will: 4}, skills: {listen: 13, spot: 12, swim: 8}, speeds: {land: 0, swim: 40}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail slap", fr: "Bite, tail slap"}, activation: full, routine: [{feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Blindsight, fr: Blindsight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 120, bySound: true}]}
    - &f20 {name: {en: Hold Breath, fr: Hold Breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Diehard, fr: Dur à cuire}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f1 {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Natural Attack (bite), fr: Improved Natural Attack (bite)}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Caller in Darkness, fr: Caller in Darkness}
  alignment: Always chaotic evil
  profile: {type: undead, subtypes: [incorporeal, psionic], size: large, abilities: {str: null, dex: 16, con: null, int: 14, wis: 14, cha: 15}, hitDice: 11, hitPoints: 71, baseAttack: 5, saves: {fort: 3, ref: 3, will: 7}, skills: {hide: 10, intimidate: 10, knowledgePsionics: 10, listen: 12, psicraft: 10, search: 10, senseMotive: 10, spot: 12}, speeds: {land: 30, fly: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Incorporeal touch, fr: Incorporeal touch}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: untyped}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 incorporeal touches, fr: 4 incorporeal touches}, activation: full, routine: [{feature: incorporealTouch}, {feature: incorporealTouch}, {feature: incorporealTouch}, {feature: incorporealTouch}]}]}
    - {name: {en: Steal Essence, fr: Steal Essence}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Incorporeal Traits, fr: Incorporeal Traits}, type: ability}
    - {name: {en: Undead Traits, fr: Undead Traits}, type: ability}
    - {name: {en: Unnatural Aura, fr: Unnatural Aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: will, dc: 15+@cha}, effects: [{kind: condition, id: panicked}]}]}
    - {name: {en: Vulnerability to Sunlight, fr: Vulnerability to Sunlight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f10 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f11 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f3 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f2 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: power.clairvoyantSense, traits: [{kind: psiLike, casterLevel: 7}]}
    - {from: power.concussionBlast, automated: false, traits: [{kind: psiLike, casterLevel: 7}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 7}]}
    - {from: power.egoWhip, traits: [{kind: psiLike, casterLevel: 7, dc: 16}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 7, dc: 16}]}
    - {from: power.deathUrge, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 3, dc: 16}]}
    - {from: power.psychicCrush, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 3, dc: 13}]}
    - {from: power.suggestionPsionic, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 3, dc: 14}]}
    - {from: power.coOptConcentration, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 1, dc: 18}]}
- name: {en: Camel, fr: Chameau}
  profile: {type: animal, size: large, abilities: {str: 18, dex: 16, con: 14, int: 2, wis: 11, cha: 4}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 5, spot: 5}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
- name: {en: Cat, fr: Chat}
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 7}, hitDice: 0.5, hitPoints: 2, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 10, hide: 4, jump: 14, listen: 2, moveSilently: 4, spot: 2}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f2
- name: {en: "Celestial Charger, 7th-Level Cleric", fr: "Celestial Charger, 7th-Level Cleric"}
  alignment: Always chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 24, dex: 18, con: 20, int: 13, wis: 27, cha: 22}, hitDice: 15, hitPoints: 80, baseAttack: 13, saves: {fort: 11, ref: 8, will: 7}, skills: {concentration: 6, knowledgeNature: 8, knowledgeReligion: 7, listen: 7, moveSilently: 8, spellcraft: 4, spot: 7, survival: 7}, speeds: {land: 60}, challenge: 13, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison, charm, compulsion]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}, {kind: sense, sense: scent, feet: 30}, {kind: spellResistance, amount: 20}]}
  features:
    - {name: {en: Horn, fr: Horn}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 3}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}, {kind: damage, amount: "15", type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}, {kind: damage, amount: "15", type: untyped, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Horn, 2 hooves", fr: "Horn, 2 hooves"}, activation: full, routine: [{feature: horn}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Bracers of armor +5, fr: Bracers of armor +5}, type: gear, tags: [force], traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - {name: {en: Turn undead, fr: Renvoi des morts-vivants}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Smite Evil, fr: Smite Evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Magic Circle against Evil, fr: Magic Circle against Evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Wild Empathy, fr: Wild Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.extraTurning}
    - {from: feat.improvedTurning}
    - {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Skill Focus (Survival), fr: Talent (Survie)}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 7, slots: [[6, 5, 4, 3, 2]]}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Detect poison, fr: Detect poison}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 2, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.virtue, classId: innate, prepared: 2}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {name: {en: Calm animals, fr: Calm animals}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.removeFear, classId: innate, prepared: 1}
    - {name: {en: Sanctuary, fr: Sanctuary}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.aid, classId: innate, prepared: 2}
    - {name: {en: Animal messenger, fr: Animal messenger}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.lesserRestoration, classId: innate, prepared: 1}
    - {from: spell.removeParalysis, classId: innate, prepared: 1}
    - {name: {en: Shield other, fr: Shield other}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Prayer, fr: Prayer}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Protection from energy, fr: Protection from energy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Remove curse, fr: Remove curse}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Searing light, fr: Searing light}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Air walk, fr: Air walk}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Divine power, fr: Divine power}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Holy smite, fr: Holy smite}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.restoration, classId: innate, prepared: 1}
- name: {en: Centaur, fr: Centaure}
  alignment: Usually neutral good
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 18, dex: 14, con: 15, int: 8, wis: 13, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {listen: 2, moveSilently: 2, spot: 2, survival: 1}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Composite longbow, fr: Arc long composite}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "2d6+min(4,@str)", type: piercing}]}]}
    - {name: {en: Hoof, fr: Hoof}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Longsword, 2 hooves", fr: "Longsword, 2 hooves"}, activation: full, routine: [{feature: longsword}, {feature: hoof}, {feature: hoof}]}]}
    - {from: feat.dodge, active: null, traits: null}
    - {name: {en: Weapon Focus (hoof ), fr: Weapon Focus (hoof )}, type: feat}
- name: {en: Centipede Swarm, fr: Nuée de mille-pattes}
  alignment: Always neutral
  profile: {type: vermin, subtypes: [swarm], size: diminutive, abilities: {str: 1, dex: 19, con: 8, int: null, cha: 2}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 3, will: 3}, skills: {climb: 17, spot: 4}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 4, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [weapons]}, {kind: sense, sense: tremorsense, feet: 30}]}
  features:
    - {name: {en: Swarm, fr: Swarm}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 14+@con, initial: [{kind: abilityDamage, ability: dex, amount: 1d4}], secondary: [{kind: abilityDamage, ability: dex, amount: 1d4}]}, {kind: save, type: fort, dc: 14+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability, nature: ex}
    - &f15 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - *f2
- name: {en: Cerebrilith, fr: Cerebrilith}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, evil, extraplanar, psionic], size: large, abilities: {str: 22, dex: 13, con: 25, int: 15, wis: 18, cha: 21}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {concentration: 10, hide: 10, jump: 10, knowledgeArcana: 10, knowledgePsionics: 10, knowledgePlanes: 10, listen: 18, moveSilently: 10, psicraft: 10, search: 10, senseMotive: 10, spot: 18}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 20, psionic: true}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f4 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Summon Demon, fr: Summon Demon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Outsider Traits, fr: Outsider Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Psionic traits, fr: Psionic traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f13 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: feat.psionicMeditation}
    - {from: feat.psionicFist}
    - {from: feat.unavoidableStrike}
    - {from: feat.wildTalent, traits: null}
    - {from: power.brainLock, automated: false, traits: [{kind: psiLike, casterLevel: 9, dc: 17}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 9}]}
    - {from: power.egoWhip, traits: [{kind: psiLike, casterLevel: 9, dc: 19}]}
    - {from: power.idInsinuation, traits: [{kind: psiLike, casterLevel: 9, dc: 20}]}
    - {from: power.mindTrap, automated: false, traits: [{kind: psiLike, casterLevel: 9}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.dominatePsionic, automated: false, traits: [{kind: psiLike, casterLevel: 9, usesPerDay: 3, dc: 20}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.ectoplasmicForm, traits: [{kind: psiLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: power.mindProbe, traits: [{kind: psiLike, casterLevel: 9, usesPerDay: 3, dc: 20}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 9, usesPerDay: 1, dc: 20}]}
    - {name: {en: Deeper darkness, fr: Deeper darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Desecrate, fr: Desecrate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Detect good, fr: Detect good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Dispel good, fr: Dispel good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Magic circle against good, fr: Magic circle against good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 13+@cha}], actions: [{nature: spell}]}
    - {name: {en: Unholy blight, fr: Unholy blight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, dc: 14+@cha}], actions: [{nature: spell}]}
- name: {en: Chain Devil (Kyton), fr: Diable à chaînes (kyton)}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], abilities: {str: 15, dex: 15, con: 15, int: 6, cha: 12}, hitDice: 8, hitPoints: 36, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {climb: 11, craftBlacksmithing: 19, escapeArtist: 11, intimidate: 11, listen: 13, spot: 13, useRope: 0}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 5, bypass: [[silver], [good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: spellResistance, amount: 18}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Chain, fr: Chain}, type: weapon, tags: [twoHanded, finesse, trip, disarm2, evil, lawful], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 chains, fr: 2 chains}, activation: full, routine: [{feature: chain}, {feature: chain}]}]}
    - {name: {en: Dancing Chains, fr: Dancing Chains}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Unnerving Gaze, fr: Unnerving Gaze}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 14+@cha}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}], duration: 1d3 rounds}]}]}
    - {name: {en: Regeneration, fr: Regeneration}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 2, except: [[silver], [good]]}]}
    - {name: {en: Devil Traits, fr: Devil Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: See in Darkness, fr: See in Darkness}, type: ability, nature: su}
    - {name: {en: Summon, fr: Summon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Critical (chain), fr: Improved Critical (chain)}, type: feat}
    - *f3
- name: {en: Chaos Beast, fr: Chaosien}
  alignment: Always chaotic neutral
  profile: {type: outsider, subtypes: [chaotic, extraplanar], abilities: {str: 14, dex: 13, con: 13}, hitDice: 8, hitPoints: 36, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {climb: 11, escapeArtist: 11, hide: 11, jump: 7, listen: 11, search: 11, spot: 11, survival: 0, tumble: 13, useRope: 0}, speeds: {land: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [critical, polymorph]}, {kind: spellResistance, amount: 15}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f8 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Corporeal Instability, fr: Corporeal Instability}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Immunity to Transformation, fr: Immunity to Transformation}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {from: feat.dodge, active: null, traits: null}
    - *f3
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
- name: {en: Cheetah, fr: Cheetah}
  profile: {type: animal, abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {hide: 2, listen: 3, moveSilently: 2, spot: 3}, speeds: {land: 50}, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: trip}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 0.5}, {kind: trip}]}]}
    - *f4
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - {name: {en: Sprint, fr: Sprint}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f2
- name: {en: Chimera, fr: Chimère}
  alignment: Usually chaotic evil
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 13, con: 17, int: 4, wis: 13}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {hide: 4, listen: 8, spot: 8}, speeds: {land: 30, fly: 50}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f5 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}, {id: use2, name: {en: Bite (1d8+4), fr: Bite (1d8+4)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f6 {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f7 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, bite, gore, 2 claws", fr: "Bite, bite, gore, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: bite, action: use2}, {feature: gore}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [breath], save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 3d8, type: untyped}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f16 {name: {en: Hover, fr: Vol stationnaire}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f12 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
- name: {en: Chimera Skeleton, fr: Chimera Skeleton}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 19, dex: 15, con: null, int: null, cha: 1}, hitDice: 9, hitPoints: 58, baseAttack: 4, saves: {fort: 3, ref: 3, will: 6}, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f5
    - *f6
    - &f17 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f7
    - *f3
- name: {en: Choker, fr: Étrangleur}
  alignment: Usually chaotic evil
  profile: {type: aberration, size: small, abilities: {str: 16, dex: 14, con: 13, int: 4, wis: 13, cha: 7}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 3, will: 3}, skills: {climb: 10, hide: 4, moveSilently: 4}, speeds: {land: 20, climb: 10}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: grapple, value: 4}]}
  features:
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1}, {kind: grab, largest: large}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 tentacles, fr: 2 tentacles}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}]}]}
    - &f9 {name: {en: Improved Grab, fr: Improved Grab}, type: ability, nature: ex}
    - {name: {en: Constrict, fr: Constrict}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Quickness, fr: Quickness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f3
    - &f23 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Chuul, fr: Cthuul}
  alignment: Usually chaotic evil
  profile: {type: aberration, subtypes: [aquatic], size: large, abilities: {str: 20, dex: 16, con: 18, wis: 14, cha: 5}, hitDice: 11, hitPoints: 49, baseAttack: 8, saves: {fort: 3, ref: 3, will: 7}, skills: {hide: 14, listen: 9, spot: 9, swim: 8}, speeds: {land: 30, swim: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - *f8
    - {name: {en: Constrict, fr: Constrict}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1}]}]}]}
    - *f9
    - {name: {en: Paralytic Tentacles, fr: Paralytic Tentacles}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Amphibious, fr: Amphibious}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f10
    - *f11
    - *f3
- name: {en: Clay Golem, fr: Golem d’argile}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 25, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 11, hitPoints: 90, baseAttack: 8, saves: {fort: 3, ref: 3, will: 3}, speeds: {land: 20}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: damageReduction, amount: 10, bypass: [[adamantine, bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Berserk, fr: Berserk}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Cursed Wound, fr: Cursed Wound}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Haste, fr: Haste}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Immunity to Magic, fr: Immunity to Magic}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Cloaker, fr: Manteleur}
  alignment: Usually chaotic neutral
  profile: {type: aberration, size: large, abilities: {str: 21, dex: 16, con: 17, int: 14, wis: 15, cha: 15}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {hide: 9, listen: 11, moveSilently: 9, spot: 11}, speeds: {land: 10, fly: 40}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 5}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Tail slap, bite", fr: "Tail slap, bite"}, activation: full, routine: [{feature: tailSlap}, {feature: bite}]}]}
    - {name: {en: Moan, fr: Moan}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Engulf, fr: Engulf}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Shadow Shift, fr: Shadow Shift}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Unnerve, fr: Unnerve}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Fear, fr: Terreur}, type: ability, actions: [{nature: ex, descriptors: [fear, mindAffecting], range: {type: personal}, area: {shape: spread, feet: 30}, save: {type: will, dc: 15}, effects: [{kind: condition, id: panicked, duration: 2 rounds}]}]}
    - {name: {en: Nausea, fr: Nausea}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, actions: [{nature: ex, area: {shape: cone, feet: 30}, save: {type: fort, dc: 15}, effects: [{kind: condition, id: nauseated}]}]}
    - {name: {en: Stupor, fr: Stupor}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Obscure Vision, fr: Obscure Vision}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Dancing Images, fr: Dancing Images}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Silent Image, fr: Silent Image}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f11
    - *f3
- name: {en: Cloud Giant, fr: Géant des nuages}
  alignment: Usually neutral good or neutral evil
  profile: {type: giant, subtypes: [air], size: huge, abilities: {str: 35, dex: 13, con: 23, int: 12, wis: 16, cha: 13}, hitDice: 17, hitPoints: 76, baseAttack: 12, saves: {fort: 10, ref: 5, will: 7}, skills: {climb: 7, diplomacy: 2, intimidate: 10, listen: 12, performStringedInstruments: 1, senseMotive: 6, spot: 12}, speeds: {land: 50}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f14 {name: {en: Gargantuan morningstar, fr: Gargantuan morningstar}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, tags: [piercing], strength: 1.5}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Gargantuan morningstar, fr: Gargantuan morningstar}, activation: full, routine: [{feature: gargantuanMorningstar}, {feature: gargantuanMorningstar, bonus: -5}, {feature: gargantuanMorningstar, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Rock Throwing, fr: Rock Throwing}, type: ability, nature: ex}
    - {name: {en: Oversized Weapon, fr: Oversized Weapon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Rock Catching, fr: Rock Catching}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f18 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f12
    - *f13
    - {name: {en: Levitate, fr: Levitate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Fog cloud, fr: Fog cloud}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Cloud Giant Skeleton, fr: Géant des nuages squelette}
  alignment: Always neutral evil
  profile: {type: undead, size: huge, abilities: {str: 35, dex: 15, con: null, int: null, cha: 1}, hitDice: 17, hitPoints: 110, baseAttack: 8, saves: {fort: 5, ref: 5, will: 10}, speeds: {land: 50}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f14
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Gargantuan morningstar, fr: Gargantuan morningstar}, activation: full, routine: [{feature: gargantuanMorningstar}, {feature: gargantuanMorningstar, bonus: -5}]}, {id: use2, name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Oversize weapon, fr: Oversize weapon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
- name: {en: Cockatrice, fr: Cockatrice}
  alignment: Always neutral
  profile: {type: magicalBeast, size: small, abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 13, cha: 9}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 4, will: 1}, skills: {listen: 6, spot: 6}, speeds: {land: 20, fly: 60}, challenge: 3, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: save, type: fort, dc: 12+@con, effects: [{kind: condition, id: petrified}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Petrification, fr: Petrification}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge, active: null, traits: null}
    - *f2
- name: {en: Constrictor Snake, fr: Serpent constricteur}
  profile: {type: animal, abilities: {str: 17, dex: 17, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {balance: 8, climb: 11, hide: 7, listen: 6, spot: 6, swim: 8}, speeds: {land: 20, climb: 20, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1.5}]}]}]}
    - *f9
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: "Constrictor Snake, Giant", fr: Serpent constricteur géant}
  profile: {type: animal, size: huge, abilities: {str: 25, dex: 17, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 11, hitPoints: 52, baseAttack: 8, saves: {fort: 7, ref: 7, will: 3}, skills: {balance: 8, climb: 10, hide: 15, listen: 8, spot: 8, swim: 9}, speeds: {land: 20, climb: 20, swim: 20}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f19 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}]}
    - *f9
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - &f21 {name: {en: Skill Focus (Hide), fr: Talent (Discrétion)}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Couatl, fr: Couatl}
  alignment: Always lawful good
  profile: {type: outsider, subtypes: [native], size: large, abilities: {str: 18, dex: 16, con: 14, int: 17, wis: 19, cha: 17}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {concentration: 12, diplomacy: 14, jump: -4, listen: 12, search: 12, senseMotive: 12, spellcraft: 12, spot: 12, survival: 0, tumble: 12, useMagicDevice: 12}, speeds: {land: 20, fly: 60}, challenge: 10, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 14+@con, initial: [{kind: abilityDamage, ability: str, amount: 2d4}], secondary: [{kind: abilityDamage, ability: str, amount: 4d4}]}, {kind: grab, largest: gargantuan}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}]}
    - *f9
    - *f15
    - {name: {en: Ethereal Jaunt, fr: Ethereal Jaunt}, type: ability, nature: su, traits: [{kind: quality, id: phasing}]}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {from: feat.dodge, active: null, traits: null}
    - {name: {en: Empower Spell, fr: Extension d’effet}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f16
    - *f3
    - {name: {en: Detect chaos, fr: Detect chaos}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 9}], actions: [{nature: power}]}
    - {name: {en: Detect evil, fr: Detect evil}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 9}], actions: [{nature: power}]}
    - {name: {en: Detect good, fr: Detect good}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 9}], actions: [{nature: power}]}
    - {name: {en: Detect law, fr: Detect law}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 9}], actions: [{nature: power}]}
    - {name: {en: Detect thoughts, fr: Detect thoughts}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 9, dc: 15}], actions: [{nature: power}]}
    - {from: spell.invisibility, type: power, traits: [{kind: psiLike, casterLevel: 9}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 9, dc: 20}], actions: [{nature: power}]}
    - {from: spell.polymorph, type: power, traits: [{kind: psiLike, casterLevel: 9}], actions: [{range: {type: personal}}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 9, slots: [[6, 6, 6, 6, 4]]}]}
    - {name: {en: Cure minor wounds, fr: Cure minor wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.daze, classId: innate}
    - {from: spell.disruptUndead, classId: innate}
    - {from: spell.light, classId: innate}
    - {name: {en: Obscuring mist, fr: Obscuring mist}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.rayOfFrost, classId: innate}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.resistance, classId: innate}
    - {name: {en: Endure elements, fr: Endure elements}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {from: spell.mageArmor, classId: innate}
    - {name: {en: Protection from chaos, fr: Protection from chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: True strike, fr: True strike}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {name: {en: Wind wall, fr: Wind wall}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {from: spell.cureModerateWounds, classId: innate}
    - {from: spell.eaglesSplendor, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {name: {en: Silence, fr: Silence}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {from: spell.gaseousForm, classId: innate}
    - {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Summon monster III, fr: Summon monster III}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
    - {name: {en: Freedom of movement, fr: Freedom of movement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, actions: [{nature: spell}]}
- name: {en: Criosphinx, fr: Criocéphale}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 23, con: 17, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {intimidate: 8, listen: 11, spot: 1}, speeds: {land: 30, fly: 60}, challenge: 7, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1}]}]}
    - *f17
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, 2 claws", fr: "Gore, 2 claws"}, activation: full, routine: [{feature: gore}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f18
    - {name: {en: Flyby Attack, fr: Attaque en vol}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f13
- name: {en: Crocodile, fr: Crocodile}
  profile: {type: animal, abilities: {str: 19, dex: 12, con: 17, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {hide: 6, listen: 3, spot: 3, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - *f19
    - &f22 {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d12, type: bludgeoning, strength: 1.5}]}]}
    - *f9
    - *f20
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f21
- name: {en: "Crocodile, Giant", fr: Crocodile géant}
  profile: {type: animal, size: huge, abilities: {str: 27, dex: 12, con: 19, int: 1, wis: 12, cha: 2}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 5, will: 2}, skills: {hide: 8, listen: 4, spot: 4, swim: 8}, speeds: {land: 20, swim: 30}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f22
    - {name: {en: Improved grab, fr: Improved grab}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Hold breath, fr: Hold breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - *f21
- name: {en: Crysmal, fr: Crysmal}
  alignment: Any lawful
  profile: {type: elemental, subtypes: [earth, psionic], size: small, abilities: {str: 15, dex: 14, con: 12, int: 6, cha: 14}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 7, ref: 4, will: 2}, skills: {appraise: 11, climb: 3, jump: 3, listen: 2, spot: 10}, speeds: {land: 30, burrow: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: immunity, to: [fire, cold]}, {kind: energyResistance, type: electricity, amount: 15}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f23
    - {from: power.controlObject, traits: [{kind: psiLike, casterLevel: 2}]}
    - {from: power.controlSound, traits: [{kind: psiLike, casterLevel: 2}]}
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 2}]}
    - {from: power.emptyMind, traits: [{kind: psiLike, casterLevel: 2}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 2, dc: 13}]}
    - {from: power.dimensionDoorPsionic, traits: [{kind: psiLike, casterLevel: 2, usesPerDay: 3}]}
