# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Tarn Linnorm, fr: Linnorm des lacs}
  alignment: chaotic evil
  profile: {type: dragon, subtypes: [aquatic], size: colossal, abilities: {str: 42, dex: 26, con: 32, int: 7, wis: 25, cha: 27}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 13, ref: 15, will: 13}, skills: {perception: 33, fly: 25, stealth: 25, swim: 33}, speeds: {land: 40, fly: 100, swim: 80}, reach: 30, challenge: 20, traits: [{kind: modifier, to: ac, value: 26, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: regeneration, amount: 15, except: [[coldIron]]}, {kind: damageReduction, amount: 20, bypass: [[coldIron]]}, {kind: spellResistance, amount: 31}, {kind: immunity, to: [acid]}, {kind: immunity, to: [curse]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [poison]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 21+@con, every: 1 round, times: 10, cure: 3, effects: [{kind: damage, amount: 6d6, type: acid}, {kind: abilityDrain, ability: con, amount: 1d8}]}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Tail, fr: Tail}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 bites, 2 claws, tail", fr: "2 bites, 2 claws, tail"}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: claw}, {feature: claw}, {feature: tail}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, descriptors: [breath, acid], area: {shape: line, feet: 120}, save: {type: ref, dc: 21+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 22d8, type: acid}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Death Curse, fr: Death Curse}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Amphibious, fr: Amphibious}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: All-Around Vision, fr: All-Around Vision}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: True Seeing, fr: True Seeing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: sense, sense: truesight}]}
    - {name: {en: Freedom of Movement, fr: Freedom of Movement}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Immune flanking mind-affecting effects, fr: Immune flanking mind-affecting effects}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Poison, fr: Poison}, type: ability, nature: su}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - &f1 {name: {en: Awesome Blow, fr: Coup fabuleux}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f2 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f3 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f4 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f5 {name: {en: Improved Critical (bite), fr: Improved Critical (bite)}, type: feat}
    - &f6 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Improved Overrun, fr: Science du renversement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Vital Strike, fr: Science de la frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f7 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - &f8 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Vital Strike, fr: Frappe décisive}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Tarrasque, fr: Tarasque}
  alignment: neutral
  profile: {type: magicalBeast, size: colossal, abilities: {str: 41, dex: 16, con: 34, int: 3, wis: 15, cha: 14}, hitDice: 30, hitPoints: 165, baseAttack: 30, saves: {fort: 19, ref: 19, will: 10}, skills: {perception: 41, acrobatics: 0}, speeds: {land: 40}, reach: 30, challenge: 25, traits: [{kind: modifier, to: ac, value: 35, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 15, bypass: [[epic]]}, {kind: spellResistance, amount: 36}, {kind: immunity, to: [abilityDamage]}, {kind: immunity, to: [acid]}, {kind: immunity, to: [bleed]}, {kind: immunity, to: [disease]}, {kind: immunity, to: [energyDrain]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [petrification]}, {kind: immunity, to: [poison]}, {kind: immunity, to: [polymorph]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 15, multiplier: 3}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d12, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: piercing, strength: 1}]}]}
    - {name: {en: Tail slap, fr: Tail slap}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach, feet: 30}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Spine, fr: Spine}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: fixed, feet: 30, increment: 120}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: 2d10, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 gores, tail slap", fr: "Bite, 2 claws, 2 gores, tail slap"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: gore}, {feature: gore}, {feature: tailSlap}]}, {id: use2, name: {en: 6 spines, fr: 6 spines}, activation: full, routine: [{feature: spine}, {feature: spine}, {feature: spine}, {feature: spine}, {feature: spine}, {feature: spine}]}]}
    - {name: {en: Rush, fr: Rush}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Spines, fr: Spines}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 6d6+22, type: bludgeoning}, {kind: damage, amount: 6d6, type: acid}], ac: 27, hitPoints: 52}]}]}
    - {name: {en: Carapace, fr: Carapace}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Powerful Leaper, fr: Powerful Leaper}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Frightful presence, fr: Frightful presence}, type: ability, actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 300, affects: enemies}, save: {type: will, dc: 25+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 5d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 5d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Regeneration, fr: Regeneration}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: regeneration, amount: 40}]}
    - {name: {en: Immune permanent wounds, fr: Immune permanent wounds}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f1
    - *f2
    - &f16 {name: {en: Bleeding Critical, fr: Critique sanglant}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f15 {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
    - &f17 {name: {en: Critical Focus, fr: Don pour les critiques}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Great Cleave, fr: Succession d’enchaînements}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f12 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f4
    - *f5
    - *f6
    - *f7
    - *f8
    - &f13 {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Staggering Critical, fr: Critique ralentissant}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Tengu, fr: Tengu}
  alignment: neutral
  profile: {subtypes: [tengu], abilities: {str: 12, dex: 17, con: 12, wis: 15, cha: 8}, hitDice: 1, hitPoints: 8, saves: {fort: 0, ref: 2, will: 0}, skills: {perception: 6, acrobatics: 4, appraise: 4, bluff: 4, climb: 4, knowledgeLocal: 4, linguistics: 8, stealth: 6}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: sneakAttack, dice: 1}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Short bow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Dagger, bite", fr: "Dagger, bite"}, activation: full, routine: [{feature: dagger}, {feature: bite}]}]}
    - {name: {en: Gifted Linguist, fr: Gifted Linguist}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Swordtrained, fr: Swordtrained}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - &f9 {name: {en: Trapfinding, fr: Recherche des pièges}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f10 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Tiefling, fr: Tieffelin}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [native], abilities: {str: 13, dex: 17, con: 14, int: 12, wis: 12, cha: 6}, hitDice: 1, hitPoints: 8, saves: {fort: 0, ref: 2, will: 0}, skills: {perception: 4, acrobatics: 3, bluff: 6, disableDevice: 3, escapeArtist: 3, intimidate: 4, senseMotive: 4, sleightOfHand: 3, stealth: 5}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 3, type: armor}, {kind: sneakAttack, dice: 1}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: cold, amount: 5}, {kind: energyResistance, type: electricity, amount: 5}, {kind: energyResistance, type: fire, amount: 5}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Fiendish Sorcery, fr: Fiendish Sorcery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f9
    - *f10
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Tiger, fr: Tigre}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 23, dex: 15, con: 17, int: 2, wis: 12, cha: 6}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 7, acrobatics: 8, stealth: 9, swim: 5}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f6
    - &f11 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
    - {name: {en: Weapon Focus (claw), fr: Weapon Focus (claw)}, type: feat}
- name: {en: Toad, fr: Crapaud}
  alignment: neutral
  profile: {type: animal, size: diminutive, abilities: {str: 1, dex: 12, con: 6, int: 1, wis: 15, cha: 4}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 3, stealth: 8}, speeds: {land: 5}, reach: 0, challenge: 0.125, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f11
- name: {en: Treant, fr: Sylvanien}
  alignment: neutral good
  profile: {type: plant, size: huge, abilities: {str: 29, dex: 8, con: 21, int: 12, wis: 16, cha: 13}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 4, will: 6}, skills: {perception: 9, diplomacy: 8, intimidate: 8, knowledgeNature: 8, senseMotive: 6, stealth: 0}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 10, bypass: [[slashing]]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rock}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 900, increment: 180}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Rock throwing, fr: Rock throwing}, type: ability}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 16+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Animate Trees, fr: Animate Trees}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Double Damage Against Objects, fr: Double Damage Against Objects}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Treespeech, fr: Treespeech}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Critical (slam), fr: Improved Critical (slam)}, type: feat}
    - {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f14 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f8
    - {name: {en: Weapon Focus (slam), fr: Weapon Focus (slam)}, type: feat}
- name: {en: Triceratops, fr: Tricératops}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 26, dex: 9, con: 19, int: 2, wis: 12, cha: 7}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 11, ref: 9, will: 4}, skills: {perception: 23}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d10, type: piercing, strength: 1.5, when: ["!charge"]}, {kind: damage, amount: 4d10+16, type: piercing, when: [charge]}]}]}
    - {name: {en: Powerful charge, fr: Powerful charge}, type: ability}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 17+@str, onSuccess: half}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f12
    - *f4
    - {name: {en: Improved Critical, fr: Science du critique}, type: feat}
    - *f8
    - *f13
    - *f11
    - {name: {en: Weapon Focus (gore), fr: Weapon Focus (gore)}, type: feat}
- name: {en: Troglodyte, fr: Troglodyte}
  alignment: chaotic evil
  profile: {subtypes: [reptilian], abilities: {str: 12, dex: 9, con: 14, int: 8, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 5, ref: 0, will: 0}, skills: {perception: 0, stealth: 6}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 90}]}
  features:
    - {name: {en: Club, fr: Gourdin}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}, {id: use2, name: {en: Claw (1d4+1), fr: Claw (1d4+1)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}, {id: use2, name: {en: Bite (1d4+1), fr: Bite (1d4+1)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Club, claw, bite", fr: "Club, claw, bite"}, activation: full, routine: [{feature: club}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw, action: use2}, {feature: claw, action: use2}, {feature: bite, action: use2}]}]}
    - {name: {en: Stench, fr: Stench}, type: ability, traits: [{kind: quality, id: overpoweringSmell}, {kind: aura, feet: 30, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: sickened, duration: 10 rounds}], immunity: 24 hours, descriptors: [poison], save: fort, dc: 11+@con, nature: ex}]}
    - *f12
- name: {en: Troll, fr: Troll}
  alignment: chaotic evil
  profile: {subtypes: [giant], size: large, abilities: {str: 21, dex: 14, con: 23, int: 6, wis: 9, cha: 6}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 2, will: 4}, skills: {perception: 9, intimidate: 11}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: regeneration, amount: 5, except: [[acid], [fire]]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Intimidating Prowess, fr: Force intimidante}, type: feat}
    - *f14
    - *f11
- name: {en: Trumpet Archon, fr: Archon messager}
  alignment: lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], abilities: {str: 20, dex: 17, con: 25, int: 16, wis: 20, cha: 17}, hitDice: 14, hitPoints: 77, baseAttack: 14, saves: {fort: 9, ref: 6, will: 9}, skills: {perception: 17, diplomacy: 21, escapeArtist: 14, fly: 21, handleAnimal: 17, knowledgeReligion: 17, performWindInstruments: 17, senseMotive: 19, stealth: 17}, speeds: {land: 40, fly: 90}, challenge: 14, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 2, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: spellResistance, amount: 25}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +4 greatsword, fr: +4 greatsword}, type: weapon, enhancement: 4, tags: [twoHanded, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +4 greatsword, fr: +4 greatsword}, activation: full, routine: [{feature: 4Greatsword}, {feature: 4Greatsword, bonus: -5}, {feature: 4Greatsword, bonus: -10}]}]}
    - {name: {en: Trumpet, fr: Trumpet}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 100}, save: {type: fort, dc: 16+@cha}, effects: [{kind: condition, id: paralyzed, duration: 1d4 rounds}]}]}
    - {name: {en: Aura of menace, fr: Aura of menace}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 19+@cha}]}
    - {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - *f15
    - *f3
    - *f6
    - *f7
    - {name: {en: Persuasive, fr: Persuasion}, type: feat}
    - *f8
    - {name: {en: Magic circle against evil, fr: Magic circle against evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Aid, fr: Aid}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Continual flame, fr: Continual flame}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Detect evil, fr: Detect evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Greater teleport, fr: Greater teleport}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {name: {en: Message, fr: Message}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 14}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 14, slots: [[4, 5, 6, 4, 3, 3, 3, 2]]}]}
    - {name: {en: Mass cure serious wounds, fr: Mass cure serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 7, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Banishment, fr: Banishment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Heal, fr: Premiers secours}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 6, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Dispel evil, fr: Dispel evil}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Mass cure light wounds, fr: Mass cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Raise dead, fr: Raise dead}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 5, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Dismissal, fr: Dismissal}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Divine power, fr: Divine power}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Neutralize poison, fr: Neutralize poison}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Spell immunity, fr: Spell immunity}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 4, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure serious wounds, fr: Cure serious wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Daylight, fr: Daylight}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Invisibility purge, fr: Invisibility purge}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Magic vestment, fr: Magic vestment}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Protection from energy, fr: Protection from energy}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 3, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Bull's strength, fr: Bull's strength}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Consecrate, fr: Consecrate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure moderate wounds, fr: Cure moderate wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Lesser restoration, fr: Lesser restoration}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 2, actions: [{nature: spell}]}
    - {name: {en: Owl's wisdom, fr: Owl's wisdom}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Bless, fr: Bless}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Cure light wounds, fr: Cure light wounds}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 3, actions: [{nature: spell}]}
    - {name: {en: Divine favor, fr: Divine favor}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Sanctuary, fr: Sanctuary}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Shield of faith, fr: Shield of faith}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Purify food and drink, fr: Purify food and drink}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Stabilize, fr: Stabilize}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
    - {name: {en: Virtue, fr: Virtue}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, prepared: 1, actions: [{nature: spell}]}
- name: {en: Tyrannosaurus, fr: Tyrannosaure}
  alignment: neutral
  profile: {type: animal, size: gargantuan, abilities: {str: 32, dex: 13, con: 19, int: 2, wis: 15}, hitDice: 18, hitPoints: 81, baseAttack: 13, saves: {fort: 11, ref: 11, will: 8}, skills: {perception: 35}, speeds: {land: 40}, reach: 20, challenge: 9, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 4d6+6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Swallow whole, fr: Swallow whole}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+11, type: bludgeoning}], ac: 17, hitPoints: 15}]}]}
    - {name: {en: Powerful Bite, fr: Powerful Bite}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f16
    - *f17
    - {name: {en: Diehard, fr: Dur à cuire}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
    - *f6
    - *f14
    - *f13
    - *f11
