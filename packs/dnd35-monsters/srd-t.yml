# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Tarrasque, fr: Tarasque}
  alignment: Always neutral
  profile: {type: magicalBeast, size: colossal, abilities: {str: 45, dex: 16, con: 35, int: 3, wis: 14, cha: 14}, hitDice: 48, hitPoints: 282, baseAttack: 48, saves: {fort: 26, ref: 26, will: 18}, skills: {listen: 15, search: 13, spot: 15, survival: 12}, speeds: {land: 20}, reach: 20, challenge: 20, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: damageReduction, amount: 15, bypass: [[epic]]}, {kind: immunity, to: [fire, poison, disease, energyDrain, abilityDamage]}, {kind: sense, sense: scent, feet: 30}, {kind: spellResistance, amount: 32}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, multiplier: 3}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab, largest: huge}]}]}
    - {name: {en: Horn, fr: Horn}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d10, type: piercing, strength: 0.5}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d12, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 horns, 2 claws, tail slap", fr: "Bite, 2 horns, 2 claws, tail slap"}, activation: full, routine: [{feature: bite}, {feature: horn}, {feature: horn}, {feature: claw}, {feature: claw}, {feature: tailSlap}]}]}
    - {name: {en: Augmented Critical, fr: Augmented Critical}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Frightful Presence, fr: Frightful Presence}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 60, affects: enemies}, save: {type: will, dc: 34+@cha}, immunity: 24 hours, effects: [{kind: condition, id: shaken}]}]}
    - &f1 {name: {en: Improved Grab, fr: Improved Grab}, type: ability, nature: ex}
    - {name: {en: Rush, fr: Rush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Swallow Whole, fr: Swallow Whole}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: recurringDamage, amount: 2d8+8, type: bludgeoning, rounds: 100}, {kind: recurringDamage, amount: 2d8+6, type: acid, rounds: 100}]}]}
    - {name: {en: Carapace, fr: Carapace}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Regeneration, fr: Regeneration}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: regeneration, amount: 40}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f10 {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f3 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f8 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f4 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.dodge, active: null, traits: null}
    - {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f11 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f5 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f6 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Toughness (6), fr: Robustesse (6)}, type: feat}
- name: {en: Temporal Filcher, fr: Temporal Filcher}
  alignment: Usually evil (any)
  profile: {type: aberration, subtypes: [psionic], size: large, abilities: {str: 13, dex: 17, con: 14, int: 7, wis: 12, cha: 14}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 2, will: 6}, skills: {listen: 6, spot: 6, tumble: 3}, speeds: {land: 40}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: grab, largest: large}]}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Horn, fr: Horn}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "4 claws, bite, horn", fr: "4 claws, bite, horn"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: bite}, {feature: horn}]}]}
    - *f1
    - {name: {en: Time Filch, fr: Time Filch}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge, active: null, traits: null}
    - *f2
    - {from: power.chameleon, traits: [{kind: psiLike, casterLevel: 8}]}
    - {from: power.distract, traits: [{kind: psiLike, casterLevel: 8, dc: 13}]}
    - {from: power.dimensionDoorPsionic, traits: [{kind: psiLike, casterLevel: 8}]}
    - {from: power.levitatePsionic, traits: [{kind: psiLike, casterLevel: 8}]}
    - {from: power.wallWalker, traits: [{kind: psiLike, casterLevel: 8}]}
    - {from: power.mentalBarrier, traits: [{kind: psiLike, casterLevel: 8, usesPerDay: 3}]}
- name: {en: Ten-Headed Hydra, fr: "Hydre, dix têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 21, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 10, hitPoints: 58, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {listen: 8, spot: 9, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d10, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 10 bites, fr: 10 bites}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Fast Healing}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 20}]}
    - *f3
    - *f4
    - *f5
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - &f9 {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Tendriculos, fr: Tendriculaire}
  alignment: Always neutral
  profile: {type: plant, size: huge, abilities: {str: 28, dex: 9, con: 22, int: 3, wis: 8, cha: 3}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 3, will: 5}, skills: {hide: 18, listen: 2, moveSilently: 2, spot: 2}, speeds: {land: 20}, reach: 15, challenge: 6, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab, largest: large}]}]}
    - {name: {en: Tendril, fr: Tendril}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 tendrils", fr: "Bite, 2 tendrils"}, activation: full, routine: [{feature: bite}, {feature: tendril}, {feature: tendril}]}]}
    - {name: {en: Improved Grab, fr: Improved Grab}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Swallow Whole/Paralysis, fr: Swallow Whole/Paralysis}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Regeneration, fr: Regeneration}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 10, except: [[bludgeoning], [acid]]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
    - *f6
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Thoqqua, fr: Thoqqua}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [earth, extraplanar, fire], abilities: {str: 15, dex: 13, con: 13, int: 6, wis: 12}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {listen: 4, moveSilently: 2, survival: 2}, speeds: {land: 30, burrow: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: sense, sense: tremorsense, feet: 60}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d6, type: fire}, {kind: save, type: ref, dc: 11+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}]}]}
    - {name: {en: Heat, fr: Heat}, type: ability, nature: ex}
    - {name: {en: Burn, fr: Combustion}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: backlash, effects: [{kind: save, type: ref, dc: 11+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}], when: [tag:natural|tag:unarmed]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f15 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: Thought Eater, fr: Thought Eater}
  alignment: Usually neutral
  profile: {type: aberration, subtypes: [psionic], size: small, abilities: {str: 12, dex: 18, con: 11, int: 7, wis: 12, cha: 14}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 1, will: 3}, skills: {hide: 2, listen: 4, spot: 4}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Touch, fr: Touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: abilityDamage, ability: int, amount: "1", when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Eat Thoughts, fr: Eat Thoughts}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f7 {name: {en: Ethereal Jaunt, fr: Ethereal Jaunt}, type: ability, nature: su, traits: [{kind: quality, id: phasing}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f2
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 3}]}
    - {from: power.distract, traits: [{kind: psiLike, casterLevel: 3, dc: 13}]}
    - {from: power.precognition, traits: [{kind: psiLike, casterLevel: 3}]}
    - {from: power.dazePsionic, traits: [{kind: psiLike, casterLevel: 3, dc: 13}]}
    - {from: power.thoughtShield, traits: [{kind: psiLike, casterLevel: 3, usesPerDay: 3}]}
- name: {en: Thought Slayer, fr: Thought Slayer}
  alignment: Often chaotic neutral
  profile: {type: aberration, subtypes: [psionic], size: huge, abilities: {str: 26, dex: 13, con: 21, int: 7, wis: 12, cha: 15}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 6, ref: 4, will: 9}, skills: {climb: 4, jump: 12, listen: 6, spot: 7}, speeds: {land: 50}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 21, psionic: true}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Mind-Consuming Gaze, fr: Mind-Consuming Gaze}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze, mindAffecting, death], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 17+@cha}, effects: [{kind: death}]}]}
    - *f7
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f8
    - &f13 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f6
    - *f9
    - {from: power.brainLock, automated: false, traits: [{kind: psiLike, casterLevel: 14, dc: 14}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.chameleon, traits: [{kind: psiLike, casterLevel: 14}]}
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 14}]}
    - {from: power.distract, traits: [{kind: psiLike, casterLevel: 14, dc: 13}]}
    - {from: power.bodyAdjustment, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: power.mentalBarrier, automated: false, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.mindTrap, automated: false, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {from: power.precognition, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: power.wallWalker, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: power.escapeDetection, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 1}]}
- name: {en: "Tiefling, 1st-Level Warrior", fr: "Tieffelin, homme d’armes de niveau 1"}
  alignment: Usually evil (any)
  profile: {type: outsider, subtypes: [native], abilities: {str: 13, dex: 13, con: 12, int: 12, wis: 9, cha: 6}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {bluff: 6, hide: 4, moveSilently: 0, sleightOfHand: 0}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: cold, amount: 5}, {kind: energyResistance, type: electricity, amount: 5}, {kind: energyResistance, type: fire, amount: 5}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Studded leather, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Darkness, fr: Darkness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Weapon Focus (rapier), fr: Arme de prédilection (rapière)}, type: feat}
- name: {en: Tiger, fr: Tigre}
  profile: {type: animal, size: large, abilities: {str: 23, dex: 15, con: 17, int: 2, wis: 12, cha: 6}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 5, will: 2}, skills: {balance: 4, hide: 5, listen: 2, moveSilently: 7, spot: 2, swim: 5}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - &f14 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f1
    - {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Natural Weapon (bite), fr: Improved Natural Weapon (bite)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Natural Weapon (claw), fr: Improved Natural Weapon (claw)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Titan, fr: Titan}
  alignment: Always chaotic (any)
  profile: {type: outsider, subtypes: [chaotic, extraplanar], size: huge, abilities: {str: 43, dex: 12, con: 39, int: 21, wis: 28, cha: 24}, hitDice: 20, hitPoints: 90, baseAttack: 20, saves: {fort: 12, ref: 12, will: 12}, skills: {balance: 6, bluff: 12, climb: 6, concentration: 23, diplomacy: 4, disguise: 0, heal: 11, intimidate: 25, jump: 22, listen: 23, performOratory: 23, senseMotive: 23, search: 23, spellcraft: 12, spot: 23, survival: 0, swim: 0}, speeds: {land: 40}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: damageReduction, amount: 15, bypass: [[lawful]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 32}]}
  features:
    - {name: {en: Gargantuan +3 adamantine warhammer, fr: Gargantuan +3 adamantine warhammer}, type: weapon, enhancement: 3, tags: [adamantine, hafted, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: +3 javelin, fr: +3 javelin}, type: weapon, enhancement: 3, tags: [hafted, chaotic], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Gargantuan +3 adamantine warhammer, fr: Gargantuan +3 adamantine warhammer}, activation: full, routine: [{feature: gargantuan3AdamantineWarhammer}, {feature: gargantuan3AdamantineWarhammer, bonus: -5}, {feature: gargantuan3AdamantineWarhammer, bonus: -10}, {feature: gargantuan3AdamantineWarhammer, bonus: -15}]}, {id: use2, name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: +4 half-plate armor, fr: +4 half-plate armor}, type: armor, traits: [{kind: armor, category: heavy, bonus: 11, maxDex: 0}, {kind: quality, id: steadySpeed}]}
    - {name: {en: Oversized Weapon, fr: Oversized Weapon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f10
    - *f3
    - *f8
    - *f11
    - &f12 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - *f6
    - {name: {en: Quicken Spell-Like Ability (chain lightning), fr: Quicken Spell-Like Ability (chain lightning)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Chain lightning, fr: Chain lightning}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 16+@cha}], actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}], actions: [{nature: spell}]}
    - {from: spell.cureCriticalWounds, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {name: {en: Fire storm, fr: Fire storm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 17+@cha}], actions: [{nature: spell}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 20}]}
    - {name: {en: Hold monster, fr: Hold monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 15+@cha}], actions: [{nature: spell}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 20}]}
    - {name: {en: Invisibility purge, fr: Invisibility purge}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Levitate, fr: Levitate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{nature: spell}]}
    - {name: {en: Persistent image, fr: Persistent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, dc: 15+@cha}], actions: [{nature: spell}]}
    - {from: spell.polymorph, automated: false, traits: [{kind: spellLike, casterLevel: 20}], notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}}
    - {name: {en: Etherealness, fr: Etherealness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Word of chaos, fr: Word of chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Summon nature’s ally IX, fr: Summon nature’s ally IX}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Gate, fr: Gate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Maze, fr: Maze}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Meteor swarm, fr: Meteor swarm}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 19+@cha}], actions: [{nature: spell}]}
- name: {en: Toad, fr: Crapaud}
  profile: {type: animal, size: diminutive, abilities: {str: 1, dex: 12, con: 11, int: 1, wis: 14, cha: 4}, hitDice: 0.25, hitPoints: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {hide: 8, listen: 2, spot: 2}, speeds: {land: 5}, reach: 0, challenge: 0.1, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Amphibious, fr: Amphibious}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Treant, fr: Sylvanien}
  alignment: Usually neutral good
  profile: {type: plant, size: huge, abilities: {str: 29, dex: 8, con: 21, int: 12, wis: 16, cha: 12}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 4}, skills: {diplomacy: 2, hide: 0, intimidate: 5, knowledgeNature: 5, listen: 5, senseMotive: 5, spot: 5, survival: 5}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: damageReduction, amount: 10, bypass: [[slashing]]}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Animate Trees, fr: Animate Trees}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Double Damage against Objects, fr: Double Damage against Objects}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Trample, fr: Piétinement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 13+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f12
    - *f5
    - *f6
- name: {en: Triceratops, fr: Tricératops}
  alignment: Always neutral
  profile: {type: animal, size: huge, abilities: {str: 30, dex: 9, con: 25, int: 1, wis: 12, cha: 7}, hitDice: 16, hitPoints: 84, baseAttack: 12, saves: {fort: 12, ref: 10, will: 5}, skills: {listen: 12, spot: 11}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1.5, when: ["!charge"]}, {kind: damage, amount: 4d8+20, type: piercing, when: [charge]}]}]}
    - {name: {en: Powerful Charge, fr: Powerful Charge}, type: ability, nature: ex}
    - {name: {en: Trample, fr: Piétinement}, type: ability, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 18+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d12, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f13
    - {name: {en: Toughness (4), fr: Robustesse (4)}, type: feat}
- name: {en: Triton, fr: Triton}
  alignment: Usually neutral good
  profile: {type: outsider, subtypes: [native, water], abilities: {str: 12, con: 12, int: 13, wis: 13, cha: 11}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {diplomacy: 2, hide: 6, listen: 6, moveSilently: 6, ride: 6, search: 6, senseMotive: 6, spot: 6, survival: 6, swim: 8}, speeds: {land: 5, swim: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d10, type: piercing}]}]}
    - {name: {en: Mounted Combat, fr: Combat monté}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ride-By Attack, fr: Attaque au galop}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Summon nature’s ally IV, fr: Summon nature’s ally IV}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Troglodyte, fr: Troglodyte}
  alignment: Usually chaotic evil
  profile: {subtypes: [reptilian], abilities: {dex: 9, con: 14, int: 8}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {hide: 6, listen: 3}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 90}]}
  features:
    - {name: {en: Club, fr: Gourdin}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Club, claw, bite", fr: "Club, claw, bite"}, activation: full, routine: [{feature: club}, {feature: claw, bonus: -2}, {feature: bite}]}, {id: use2, name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Stench, fr: Stench}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: quality, id: overpoweringSmell}, {kind: aura, feet: 30, affects: enemies, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: sickened, duration: 10 rounds}], immunity: 24 hours, descriptors: [poison], save: fort, dc: 11+@con, nature: ex}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Weapon Focus (javelin), fr: Arme de prédilection (javeline)}, type: feat}
- name: {en: Troglodyte Zombie, fr: Zombi troglodyte}
  alignment: Always neutral evil
  profile: {type: undead, abilities: {str: 12, dex: 7, con: null, int: null, cha: 1}, hitDice: 4, hitPoints: 29, baseAttack: 2, saves: {fort: 1, ref: 1, will: 4}, challenge: 1, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Troll, fr: Troll}
  alignment: Usually chaotic evil
  profile: {type: giant, size: large, abilities: {str: 23, dex: 14, con: 23, int: 6, wis: 9, cha: 6}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 2, will: 4}, skills: {listen: 6, spot: 7}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 90}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - &f16 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f14
    - &f17 {name: {en: Rend, fr: Éventration}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f18 {name: {en: Regeneration, fr: Regeneration}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 5, except: [[fire], [acid]]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
    - *f15
- name: {en: "Troll Hunter, 6th-Level Ranger", fr: "Troll Hunter, 6th-Level Ranger"}
  alignment: Usually chaotic evil
  profile: {type: giant, size: large, abilities: {str: 25, dex: 12, con: 22, wis: 15}, hitDice: 12, hitPoints: 58, baseAttack: 10, saves: {fort: 10, ref: 7, will: 6}, skills: {knowledgeNature: 6, knowledgeDungeoneering: 6, listen: 11, moveSilently: 8, search: 6, spot: 11, survival: 9}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 90}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}, {id: use2, name: {en: Claw (1d6+3), fr: Claw (1d6+3)}, activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - {name: {en: +1 battleaxe, fr: +1 battleaxe}, type: weapon, enhancement: 1, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - *f16
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "+1 battleaxe, claw, bite", fr: "+1 battleaxe, claw, bite"}, activation: full, routine: [{feature: 1Battleaxe}, {feature: 1Battleaxe, bonus: -5}, {feature: claw, action: use2}, {feature: bite, bonus: 1}]}]}
    - {name: {en: +1 chain shirt, fr: +1 chain shirt}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - *f17
    - {name: {en: Favored enemy elves, fr: Favored enemy elves}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Favored enemy humans, fr: Favored enemy humans}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f18
    - {name: {en: Wild empathy, fr: Wild empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f8
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Natural Armor, fr: Armure naturelle supérieure}, type: feat}
    - {name: {en: Improved Two-Weapon Fighting, fr: Science du combat à deux armes}, type: feat}
    - *f5
    - *f6
    - *f15
    - {name: {en: Two-Weapon Fighting, fr: Combat à deux armes}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 6, slots: [[null, 1]]}]}
    - {name: {en: Entangle, fr: Entangle}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.resistEnergy, level: 1, classId: innate, prepared: 1}
- name: {en: Troll Skeleton, fr: Troll squelette}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 23, dex: 16, con: null, int: null, cha: 1}, hitDice: 6, hitPoints: 39, baseAttack: 3, saves: {fort: 2, ref: 2, will: 5}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f16
    - *f14
    - *f2
- name: {en: Trumpet Archon, fr: Archon messager}
  alignment: Always lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], abilities: {str: 20, dex: 17, con: 23, int: 16, wis: 16, cha: 16}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {concentration: 15, diplomacy: 17, escapeArtist: 15, handleAnimal: 15, listen: 15, moveSilently: 15, performWindInstruments: 15, ride: 17, senseMotive: 15, spot: 15, useRope: 0}, speeds: {land: 40, fly: 90}, challenge: 14, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 29}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +4 greatsword, fr: +4 greatsword}, type: weapon, enhancement: 4, tags: [twoHanded, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +4 greatsword, fr: +4 greatsword}, activation: full, routine: [{feature: 4Greatsword}, {feature: 4Greatsword, bonus: -5}, {feature: 4Greatsword, bonus: -10}]}]}
    - {name: {en: Trumpet, fr: Trumpet}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 100}, save: {type: fort, dc: 16+@cha}, effects: [{kind: condition, id: paralyzed, duration: 1d4 rounds}]}]}
    - {name: {en: Aura of Menace, fr: Aura of Menace}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 21}]}
    - {name: {en: Immunity to electricity and petrification, fr: Immunity to electricity and petrification}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Magic Circle against Evil, fr: Magic Circle against Evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Teleport, fr: Teleport}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Tongues, fr: Tongues}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Archon Traits, fr: Archon Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
    - *f8
    - *f4
    - *f2
    - *f6
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 12}]}
    - {name: {en: Message, fr: Message}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 12}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 14, slots: [[6, 6, 6, 5, 5, 4, 4, 3]]}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate, prepared: 1}
    - {name: {en: Purify food and drink, fr: Purify food and drink}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.resistance, classId: innate, prepared: 2}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.divineFavor, classId: innate, prepared: 2}
    - {name: {en: Protection from chaos, fr: Protection from chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Sanctuary, fr: Sanctuary}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.aid, classId: innate, prepared: 1}
    - {from: spell.bullsStrength, classId: innate, prepared: 2}
    - {name: {en: Consecrate, fr: Consecrate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.lesserRestoration, classId: innate, prepared: 1}
    - {from: spell.owlsWisdom, classId: innate, prepared: 2}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {name: {en: Invisibility purge, fr: Invisibility purge}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Magic circle against chaos, fr: Magic circle against chaos}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Magic vestment, fr: Magic vestment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Protection from energy, fr: Protection from energy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Dismissal, fr: Dismissal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Divine power, fr: Divine power}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Holy smite, fr: Holy smite}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.neutralizePoison, classId: innate, prepared: 1}
    - {name: {en: Spell immunity, fr: Spell immunity}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dispel evil, fr: Dispel evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mass cure light wounds, fr: Mass cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.raiseDead, classId: innate, prepared: 1}
    - {name: {en: Blade barrier, fr: Blade barrier}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Banishment, fr: Banishment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Undeath to death, fr: Undeath to death}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dictum, fr: Dictum}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Holy word, fr: Holy word}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mass cure serious wounds, fr: Mass cure serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 1, actions: [{nature: spell}]}
- name: {en: Twelve-Headed Hydra, fr: Twelve-Headed Hydra}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 23, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 12, hitPoints: 69, baseAttack: 12, saves: {fort: 8, ref: 8, will: 6}, skills: {listen: 9, spot: 10, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 12 bites, fr: 12 bites}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Fast Healing}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 22}]}
    - *f3
    - *f4
    - &f19 {name: {en: Improved Natural Attack (bite), fr: Improved Natural Attack (bite)}, type: feat}
    - *f5
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f9
- name: {en: Tyrannosaurus, fr: Tyrannosaure}
  alignment: Always neutral
  profile: {type: animal, size: huge, abilities: {str: 28, dex: 12, con: 21, int: 2, wis: 15}, hitDice: 18, hitPoints: 90, baseAttack: 13, saves: {fort: 11, ref: 11, will: 6}, skills: {hide: 5, listen: 12, spot: 12}, speeds: {land: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab, largest: large}]}]}
    - *f1
    - {name: {en: Swallow Whole, fr: Swallow Whole}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: recurringDamage, amount: 2d8+8, type: bludgeoning, rounds: 100}, {kind: recurringDamage, amount: "8", type: acid, rounds: 100}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f19
    - {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Toughness (3), fr: Robustesse (3)}, type: feat}
    - *f15
