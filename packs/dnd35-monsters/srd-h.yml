# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: "Half-Giant, 1st-Level Warrior", fr: "Demi-géant, homme d’armes de niveau 1"}
  alignment: Usually neutral good
  profile: {type: giant, subtypes: [psionic], abilities: {str: 15, dex: 9, con: 14, wis: 9, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {listen: 2, spot: 2}, challenge: 1, traits: [{kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: 4}]}
  features:
    - {name: {en: Large greatsword, fr: Grande épée à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Large javelin, fr: Grande javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Scale mail, fr: Armure d’écailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Fire Acclimated, fr: Accoutumance au feu}, type: ability, nature: ex, traits: [{kind: modifier, to: save, value: 2, type: racial, when: [descriptor:fire]}]}
    - {name: {en: Powerful Build, fr: Carrure imposante}, type: ability, notes: {en: "It counts as Large in opposed checks, against grabs and for its weapons.", fr: "Compte comme de taille G aux tests opposés, contre les étreintes et pour ses armes."}, automated: false, nature: ex}
    - &f27 {name: {en: Weapon Focus (greatsword), fr: Arme de prédilection (épée à deux mains)}, type: feat}
    - {from: power.stomp, traits: [{kind: psiLike, casterLevel: "max(1,floor(@level/2))", usesPerDay: 1, dc: 10}]}
- name: {en: "Halfling, 1st-Level Warrior", fr: "Halfelin, homme d’armes de niveau 1"}
  alignment: Usually neutral
  profile: {subtypes: [halfling], size: small, abilities: {str: 11, dex: 13, con: 12, wis: 9, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 3, ref: 1, will: 1}, skills: {climb: 2, hide: -1, jump: -4, listen: 4, moveSilently: 0}, speeds: {land: 20}, challenge: 0.5}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - &f19 {name: {en: Studded leather, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - &f20 {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Halfling Traits, fr: Traits des halfelins}, type: ability, nature: ex, traits: [{kind: modifier, to: save, value: 2, type: morale, when: [descriptor:fear]}]}
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
- name: {en: Harpy, fr: Harpie}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, abilities: {dex: 15, int: 7, wis: 12, cha: 17}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 2, ref: 5, will: 5}, skills: {bluff: 8, intimidate: 4, listen: 6, performOratory: 2, spot: 2}, speeds: {land: 20, fly: 80}, challenge: 4, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Club, fr: Gourdin}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Club, 2 claws", fr: "Gourdin, 2 griffes"}, activation: full, routine: [{feature: club}, {feature: club, bonus: -5}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Captivating Song, fr: Chant captivant}, type: ability, notes: {en: "While it sings, the captivated walk to it and only defend themselves; a dangerous path gives a new save.", fr: "Tant qu’elle chante, les captivés marchent vers elle et ne font que se défendre ; un chemin dangereux donne un nouveau jet."}, automated: false, nature: su, actions: [{nature: su, descriptors: [sonic, mindAffecting, charm], range: {type: personal}, area: {shape: spread, feet: 300, affects: enemies}, save: {type: will, dc: 13+@cha}, immunity: 24 hours, effects: [{kind: condition, id: fascinated, duration: 1 minute}]}]}
    - {from: feat.dodge}
    - {from: feat.flybyAttack}
    - {name: {en: Persuasive, fr: Persuasion}, type: feat}
- name: {en: "Harpy Archer, 7th-Level Fighter", fr: "Harpie archère, guerrière de niveau 7"}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, abilities: {str: 12, dex: 20, con: 14, int: 6, wis: 11, cha: 19}, hitDice: 14, hitPoints: 75, baseAttack: 14, saves: {fort: 9, ref: 9, will: 11}, skills: {bluff: 7, intimidate: 1, listen: 7, performOratory: 6, spot: 5}, speeds: {land: 20, fly: 80}, challenge: 11, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: modifier, to: ac, value: 1, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +1 frost composite longbow, fr: Arc long composite de froid +1}, type: weapon, enhancement: 1, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, bonus: 2, threat: 19, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "1d8+min(1,@str)+2", type: piercing}, {kind: damage, amount: 1d6, type: cold}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +1 frost composite longbow, fr: Arc long composite de froid +1}, activation: full, routine: [{feature: 1FrostCompositeLongbow}, {feature: 1FrostCompositeLongbow, bonus: -5}, {feature: 1FrostCompositeLongbow, bonus: -10}]}, {id: use2, name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: +3 studded leather, fr: Armure de cuir cloutée +3}, type: armor, traits: [{kind: modifier, to: ac, value: 6, type: armor}]}
    - {name: {en: Captivating Song, fr: Chant captivant}, type: ability, notes: {en: "While it sings, the captivated walk to it and only defend themselves; a dangerous path gives a new save.", fr: "Tant qu’elle chante, les captivés marchent vers elle et ne font que se défendre ; un chemin dangereux donne un nouveau jet."}, automated: false, nature: su, actions: [{nature: su, descriptors: [sonic, mindAffecting, charm], range: {type: personal}, area: {shape: spread, feet: 300, affects: enemies}, save: {type: will, dc: 17}, immunity: 24 hours, effects: [{kind: condition, id: fascinated, duration: 1 minute}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Critical (composite longbow), fr: Science du critique (arc long composite)}, type: feat}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f3 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {from: feat.manyshot}
    - {name: {en: Point Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - {from: feat.rapidShot}
    - {name: {en: Weapon Focus (composite longbow), fr: Arme de prédilection (arc long composite)}, type: feat}
    - {name: {en: Weapon Specialization (composite longbow), fr: Spécialisation martiale (arc long composite)}, type: feat}
- name: {en: Hawk, fr: Faucon}
  profile: {type: animal, size: tiny, abilities: {str: 6, dex: 17, int: 2, wis: 14, cha: 6}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {listen: 0, spot: 12}, speeds: {land: 10, fly: 60}, reach: 0, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Hellcat (Bezekira), fr: Chat d’enfer (bazorka)}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], size: large, abilities: {str: 23, dex: 21, con: 17, wis: 14}, hitDice: 8, hitPoints: 36, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {balance: 11, climb: 11, hide: 12, jump: 15, listen: 15, moveSilently: 15, spot: 11, swim: 11}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: damageReduction, amount: 5, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: fire, amount: 10}, {kind: sense, sense: scent, feet: 30}, {kind: spellResistance, amount: 19}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - &f18 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - &f4 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 0.5}]}]}
    - {name: {en: Invisible in Light, fr: Invisible à la lumière}, type: ability, nature: ex, traits: [{kind: condition, id: invisible}, {kind: faintGlow, feet: 30}]}
    - &f5 {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {from: feat.dodge}
    - *f1
    - &f2 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: Hellhound, fr: Molosse satanique}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, fire, lawful], abilities: {str: 13, dex: 13, con: 13, int: 6, cha: 6}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {hide: 12, jump: 11, listen: 7, moveSilently: 12, spot: 7, survival: 7}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 10}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 2d4 rounds, effects: [{kind: damage, amount: 2d6, type: fire}]}]}
    - {name: {en: Fiery Bite, fr: Morsure enflammée}, type: ability, nature: su}
    - *f1
    - {from: feat.run}
    - *f2
- name: {en: Hellwasp Swarm, fr: Nuée de guêpes infernales}
  alignment: Always lawful evil
  profile: {type: magicalBeast, subtypes: [extraplanar, evil, swarm], size: diminutive, abilities: {str: 1, dex: 22, con: 14, int: 6, wis: 13, cha: 9}, hitDice: 12, hitPoints: 69, baseAttack: 12, saves: {fort: 8, ref: 8, will: 6}, skills: {hide: 1, listen: 9, spot: 9}, speeds: {land: 5, fly: 40}, reach: 0, challenge: 8, traits: [{kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [weapons]}, {kind: energyResistance, type: fire, amount: 10}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse, magic, evil], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 16+@con, initial: [{kind: abilityDamage, ability: dex, amount: 1d6}], secondary: [{kind: abilityDamage, ability: dex, amount: 1d6}]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability, nature: ex, traits: [{kind: aura, feet: 0, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: nauseated, duration: 1 round}], trigger: turn, save: fort, dc: 16+@con, nature: ex}]}
    - {name: {en: Inhabit, fr: Possession}, type: ability, notes: {en: "In a minute it fills a helpless or dead body, and moves it. It takes half the damage dealt to the host.", fr: "En une minute, envahit un corps mort ou sans défense, et le fait bouger. Subit la moitié des dégâts de l’hôte."}, automated: false, nature: ex}
    - &f21 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Hive Mind, fr: Esprit de ruche}, type: ability, notes: {en: Below 12 hit points it is mindless., fr: "Sous 12 pv, elle perd toute intelligence."}, automated: false, nature: ex}
    - {name: {en: Ability Focus (poison), fr: Attaque spéciale renforcée (poison)}, type: feat}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - *f3
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Hezrou, fr: Hezrou}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: large, abilities: {str: 21, con: 29, int: 14, wis: 14, cha: 18}, hitDice: 10, hitPoints: 48, baseAttack: 10, saves: {fort: 7, ref: 7, will: 7}, skills: {climb: 13, concentration: 13, hide: 17, escapeArtist: 13, intimidate: 13, listen: 21, moveSilently: 13, search: 13, spellcraft: 13, spot: 21, survival: 0, useRope: 0}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 19}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}, {kind: afterHits, effects: [{kind: grab}]}]}]}
    - &f6 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Stench, fr: Puanteur}, type: ability, notes: {en: Keep either condition for as long as the victim is within 10 ft.; the 1d4 rounds of nausea count from when it leaves., fr: Gardez l’un ou l’autre état tant que la victime est à 3 m ; les 1d4 rounds de nausée comptent à partir de son départ.}, automated: false, nature: ex, traits: [{kind: quality, id: overpoweringSmell}, {kind: aura, nature: ex, feet: 10, affects: enemies, whom: ["!self:type:undead", "!self:type:construct"], descriptors: [poison], save: fort, dc: 15+@con, onSave: partial, immunity: 24 hours, effects: [{kind: condition, id: nauseated, duration: 1d4 rounds, when: ["!saved"]}, {kind: condition, id: sickened, duration: 1 round, when: [saved]}]}], actions: [{nature: ex, activation: free, descriptors: [poison], range: {type: fixed, feet: 10}, maxTargets: 1, save: {type: fort, dc: 15+@con}, immunity: 24 hours, effects: [{kind: condition, id: nauseated, duration: 1d4 rounds}]}]}
    - *f4
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: dretch, name: {en: Dretch, fr: Dretch}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: dretch, count: 4d10}], duration: 1 hour, when: ["@roll<=35"]}]}]}, {id: hezrou, name: {en: Hezrou, fr: Hezrou}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: hezrou, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}]}
    - *f5
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {from: feat.cleave}
    - &f7 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.chaosHammer, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 13}], actions: [{range: {type: personal}}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
    - {from: spell.blasphemy, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3, dc: 17+@cha}]}
    - {from: spell.gaseousForm, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
- name: {en: Hieracosphinx, fr: Hiéracosphinx}
  alignment: Always chaotic evil
  profile: {type: magicalBeast, size: large, abilities: {str: 21, dex: 14, con: 15, int: 6, wis: 15}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 3}, skills: {listen: 8, spot: 12}, speeds: {land: 30, fly: 90}, challenge: 5, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f6
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.flybyAttack}
    - *f7
- name: {en: Hill Giant, fr: Géant des collines}
  alignment: Often chaotic evil
  profile: {type: giant, size: large, abilities: {str: 25, dex: 8, con: 19, int: 6, cha: 7}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 4, will: 4}, skills: {climb: 0, jump: 0, listen: 3, spot: 6}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - &f11 {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - &f12 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - &f13 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatclub, fr: Massue}, activation: full, routine: [{feature: greatclub}, {feature: greatclub, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - &f14 {name: {en: Hide armor, fr: Armure de peau}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Rock Throwing, fr: Jet de rochers}, type: ability, notes: {en: "Its range increment is not given, and 120 ft. stands in for it. Take it from your book.", fr: "Son facteur de portée n’est pas donné, et 36 m en tient lieu. Prenez-le dans votre livre."}, automated: false, nature: ex}
    - {name: {en: Rock Catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false, nature: ex}
    - {from: feat.cleave}
    - &f8 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - *f7
    - &f9 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - &f10 {name: {en: Weapon Focus (greatclub), fr: Arme de prédilection (massue)}, type: feat}
- name: {en: Hill Giant Dire Wereboar Dire Boar Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de sanglier-sanguinaire"}
  alignment: Always neutral
  profile: {type: giant, subtypes: [shapechanger], size: large, abilities: {str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7}, hitDice: 19, hitPoints: 52, baseAttack: 14, saves: {fort: 13, ref: 9, will: 11}, skills: {climb: 3, jump: 7, listen: 9, spot: 11}, speeds: {land: 40}, challenge: 11, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - &f17 {name: {en: Curse of Lycanthropy, fr: Transmission de la lycanthropie}, type: ability, notes: {en: "The save and the curse apply by themselves. What the victim becomes is yours: take it from your book.", fr: "Le jet et la malédiction s’appliquent seuls. Ce que devient la victime vous revient : voyez votre livre."}, automated: false, nature: su, traits: [{kind: attackEffects, when: [feature:bite, foe:type:humanoid|foe:type:giant], effects: [{kind: save, type: fort, dc: 15, descriptors: [curse], effects: [{kind: buff, name: {en: Lycanthropy, fr: Lycanthropie}, traits: []}], when: ["!foe:running:lycanthropy"]}]}]}
    - {name: {en: Alternate Form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, variants: [{id: hillGiantDireWereboarGiantForm, name: {en: Hill Giant Dire Wereboar Giant Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de géant"}, effects: [{kind: ownForm, name: {en: Hill Giant Dire Wereboar Giant Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de géant"}, body: {profile: {type: giant, subtypes: [shapechanger], size: large, abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 12, cha: 7}, hitDice: 19, hitPoints: 109, baseAttack: 14, saves: {fort: 13, ref: 9, will: 11}, skills: {climb: 3, jump: 3, listen: 9, spot: 11}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}, features: [{name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}, {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}, {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}, {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatclub, fr: Massue}, activation: full, routine: [{feature: greatclub}, {feature: greatclub, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}, {name: {en: Hide armor, fr: Armure de peau}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}, {name: {en: Rock throwing, fr: Jet de rochers}, type: ability, notes: {en: "Its range increment is not given, and 120 ft. stands in for it. Take it from your book.", fr: "Son facteur de portée n’est pas donné, et 36 m en tient lieu. Prenez-le dans votre livre."}, automated: false}, {name: {en: Boar Empathy, fr: Empathie avec les sangliers}, type: ability, notes: {en: "It talks with boars, at +4 to sway them.", fr: "Communique avec les sangliers, avec +4 pour les influencer."}, automated: false, nature: ex}, {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}, {name: {en: Rock catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false}]}}]}, {id: hillGiantDireWereboarHybridBoarForm, name: {en: Hill Giant Dire Wereboar Hybrid Boar Form, fr: "Géant des collines sanglier-garou, forme hybride"}, effects: [{kind: ownForm, name: {en: Hill Giant Dire Wereboar Hybrid Boar Form, fr: "Géant des collines sanglier-garou, forme hybride"}, body: {profile: {type: giant, subtypes: [shapechanger], size: large, abilities: {str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7}, hitDice: 19, hitPoints: 52, baseAttack: 14, saves: {fort: 13, ref: 9, will: 11}, skills: {climb: 3, jump: 7, listen: 9, spot: 11}, speeds: {land: 40}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}, features: [{name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}, {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}, {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 0.5}]}]}, {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Greatclub, gore", fr: "Massue, corne"}, activation: full, routine: [{feature: greatclub}, {feature: gore}]}, {id: use2, name: {en: "2 claws, gore", fr: "2 griffes, corne"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: gore}]}]}, {name: {en: Curse of Lycanthropy, fr: Transmission de la lycanthropie}, type: ability, notes: {en: "The save and the curse apply by themselves. What the victim becomes is yours: take it from your book.", fr: "Le jet et la malédiction s’appliquent seuls. Ce que devient la victime vous revient : voyez votre livre."}, automated: false, nature: su, traits: [{kind: attackEffects, when: [feature:bite, foe:type:humanoid|foe:type:giant], effects: [{kind: save, type: fort, dc: 15, descriptors: [curse], effects: [{kind: buff, name: {en: Lycanthropy, fr: Lycanthropie}, traits: []}], when: ["!foe:running:lycanthropy"]}]}]}, {name: {en: Boar Empathy, fr: Empathie avec les sangliers}, type: ability, notes: {en: "It talks with boars, at +4 to sway them.", fr: "Communique avec les sangliers, avec +4 pour les influencer."}, automated: false, nature: ex}, {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}]}}]}, {id: hillGiantDireWereboarDireBoarForm, name: {en: Hill Giant Dire Wereboar Dire Boar Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de sanglier-sanguinaire"}, effects: [{kind: ownForm}]}]}]}
    - &f15 {name: {en: Boar Empathy, fr: Empathie avec les sangliers}, type: ability, notes: {en: "It talks with boars, at +4 to sway them.", fr: "Communique avec les sangliers, avec +4 pour les influencer."}, automated: false, nature: ex}
    - &f16 {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.endurance}
    - *f8
    - *f9
    - *f3
    - *f7
    - *f10
- name: {en: Hill Giant Dire Wereboar Giant Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de géant"}
  alignment: Always neutral
  profile: {type: giant, subtypes: [shapechanger], size: large, abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 12, cha: 7}, hitDice: 19, hitPoints: 109, baseAttack: 14, saves: {fort: 13, ref: 9, will: 11}, skills: {climb: 3, jump: 3, listen: 9, spot: 11}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f11
    - *f12
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - *f13
    - *f14
    - {name: {en: Rock throwing, fr: Jet de rochers}, type: ability, notes: {en: "Its range increment is not given, and 120 ft. stands in for it. Take it from your book.", fr: "Son facteur de portée n’est pas donné, et 36 m en tient lieu. Prenez-le dans votre livre."}, automated: false}
    - {name: {en: Alternate Form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, variants: [{id: hillGiantDireWereboarDireBoarForm, name: {en: Hill Giant Dire Wereboar Dire Boar Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de sanglier-sanguinaire"}, effects: [{kind: ownForm, name: {en: Hill Giant Dire Wereboar Dire Boar Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de sanglier-sanguinaire"}, body: {profile: {type: giant, subtypes: [shapechanger], size: large, abilities: {str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7}, hitDice: 19, hitPoints: 52, baseAttack: 14, saves: {fort: 13, ref: 9, will: 11}, skills: {climb: 3, jump: 7, listen: 9, spot: 11}, speeds: {land: 40}, challenge: 11, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}, features: [{name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}, {name: {en: Curse of Lycanthropy, fr: Transmission de la lycanthropie}, type: ability, notes: {en: "The save and the curse apply by themselves. What the victim becomes is yours: take it from your book.", fr: "Le jet et la malédiction s’appliquent seuls. Ce que devient la victime vous revient : voyez votre livre."}, automated: false, nature: su, traits: [{kind: attackEffects, when: [feature:bite, foe:type:humanoid|foe:type:giant], effects: [{kind: save, type: fort, dc: 15, descriptors: [curse], effects: [{kind: buff, name: {en: Lycanthropy, fr: Lycanthropie}, traits: []}], when: ["!foe:running:lycanthropy"]}]}]}, {name: {en: Boar Empathy, fr: Empathie avec les sangliers}, type: ability, notes: {en: "It talks with boars, at +4 to sway them.", fr: "Communique avec les sangliers, avec +4 pour les influencer."}, automated: false, nature: ex}, {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}]}}]}, {id: hillGiantDireWereboarHybridBoarForm, name: {en: Hill Giant Dire Wereboar Hybrid Boar Form, fr: "Géant des collines sanglier-garou, forme hybride"}, effects: [{kind: ownForm, name: {en: Hill Giant Dire Wereboar Hybrid Boar Form, fr: "Géant des collines sanglier-garou, forme hybride"}, body: {profile: {type: giant, subtypes: [shapechanger], size: large, abilities: {str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7}, hitDice: 19, hitPoints: 52, baseAttack: 14, saves: {fort: 13, ref: 9, will: 11}, skills: {climb: 3, jump: 7, listen: 9, spot: 11}, speeds: {land: 40}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}, features: [{name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}, {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}, {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 0.5}]}]}, {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Greatclub, gore", fr: "Massue, corne"}, activation: full, routine: [{feature: greatclub}, {feature: gore}]}, {id: use2, name: {en: "2 claws, gore", fr: "2 griffes, corne"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: gore}]}]}, {name: {en: Curse of Lycanthropy, fr: Transmission de la lycanthropie}, type: ability, notes: {en: "The save and the curse apply by themselves. What the victim becomes is yours: take it from your book.", fr: "Le jet et la malédiction s’appliquent seuls. Ce que devient la victime vous revient : voyez votre livre."}, automated: false, nature: su, traits: [{kind: attackEffects, when: [feature:bite, foe:type:humanoid|foe:type:giant], effects: [{kind: save, type: fort, dc: 15, descriptors: [curse], effects: [{kind: buff, name: {en: Lycanthropy, fr: Lycanthropie}, traits: []}], when: ["!foe:running:lycanthropy"]}]}]}, {name: {en: Boar Empathy, fr: Empathie avec les sangliers}, type: ability, notes: {en: "It talks with boars, at +4 to sway them.", fr: "Communique avec les sangliers, avec +4 pour les influencer."}, automated: false, nature: ex}, {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}]}}]}, {id: hillGiantDireWereboarGiantForm, name: {en: Hill Giant Dire Wereboar Giant Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de géant"}, effects: [{kind: ownForm}]}]}]}
    - *f15
    - *f16
    - {name: {en: Rock catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.endurance}
    - *f8
    - *f9
    - *f3
    - *f7
    - *f10
- name: {en: Hill Giant Dire Wereboar Hybrid Boar Form, fr: "Géant des collines sanglier-garou, forme hybride"}
  alignment: Always neutral
  profile: {type: giant, subtypes: [shapechanger], size: large, abilities: {str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7}, hitDice: 19, hitPoints: 52, baseAttack: 14, saves: {fort: 13, ref: 9, will: 11}, skills: {climb: 3, jump: 7, listen: 9, spot: 11}, speeds: {land: 40}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Greatclub, gore", fr: "Massue, corne"}, activation: full, routine: [{feature: greatclub}, {feature: gore}]}, {id: use2, name: {en: "2 claws, gore", fr: "2 griffes, corne"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: gore}]}]}
    - *f17
    - {name: {en: Alternate Form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, variants: [{id: hillGiantDireWereboarDireBoarForm, name: {en: Hill Giant Dire Wereboar Dire Boar Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de sanglier-sanguinaire"}, effects: [{kind: ownForm, name: {en: Hill Giant Dire Wereboar Dire Boar Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de sanglier-sanguinaire"}, body: {profile: {type: giant, subtypes: [shapechanger], size: large, abilities: {str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7}, hitDice: 19, hitPoints: 52, baseAttack: 14, saves: {fort: 13, ref: 9, will: 11}, skills: {climb: 3, jump: 7, listen: 9, spot: 11}, speeds: {land: 40}, challenge: 11, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[silver]]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}, features: [{name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}, {name: {en: Curse of Lycanthropy, fr: Transmission de la lycanthropie}, type: ability, notes: {en: "The save and the curse apply by themselves. What the victim becomes is yours: take it from your book.", fr: "Le jet et la malédiction s’appliquent seuls. Ce que devient la victime vous revient : voyez votre livre."}, automated: false, nature: su, traits: [{kind: attackEffects, when: [feature:bite, foe:type:humanoid|foe:type:giant], effects: [{kind: save, type: fort, dc: 15, descriptors: [curse], effects: [{kind: buff, name: {en: Lycanthropy, fr: Lycanthropie}, traits: []}], when: ["!foe:running:lycanthropy"]}]}]}, {name: {en: Boar Empathy, fr: Empathie avec les sangliers}, type: ability, notes: {en: "It talks with boars, at +4 to sway them.", fr: "Communique avec les sangliers, avec +4 pour les influencer."}, automated: false, nature: ex}, {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}]}}]}, {id: hillGiantDireWereboarGiantForm, name: {en: Hill Giant Dire Wereboar Giant Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de géant"}, effects: [{kind: ownForm, name: {en: Hill Giant Dire Wereboar Giant Form, fr: "Sanglier-garou sanguinaire géant des collines, Forme de géant"}, body: {profile: {type: giant, subtypes: [shapechanger], size: large, abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 12, cha: 7}, hitDice: 19, hitPoints: 109, baseAttack: 14, saves: {fort: 13, ref: 9, will: 11}, skills: {climb: 3, jump: 3, listen: 9, spot: 11}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}, features: [{name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}, {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}, {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}, {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatclub, fr: Massue}, activation: full, routine: [{feature: greatclub}, {feature: greatclub, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}, {name: {en: Hide armor, fr: Armure de peau}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}, {name: {en: Rock throwing, fr: Jet de rochers}, type: ability, notes: {en: "Its range increment is not given, and 120 ft. stands in for it. Take it from your book.", fr: "Son facteur de portée n’est pas donné, et 36 m en tient lieu. Prenez-le dans votre livre."}, automated: false}, {name: {en: Boar Empathy, fr: Empathie avec les sangliers}, type: ability, notes: {en: "It talks with boars, at +4 to sway them.", fr: "Communique avec les sangliers, avec +4 pour les influencer."}, automated: false, nature: ex}, {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}, {name: {en: Rock catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false}]}}]}, {id: hillGiantDireWereboarHybridBoarForm, name: {en: Hill Giant Dire Wereboar Hybrid Boar Form, fr: "Géant des collines sanglier-garou, forme hybride"}, effects: [{kind: ownForm}]}]}]}
    - *f15
    - *f16
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.endurance}
    - *f8
    - *f9
    - *f3
    - *f7
    - *f10
- name: {en: Hippogriff, fr: Hippogriffe}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 3, spot: 7}, speeds: {land: 50, fly: 100}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f18
    - {from: feat.dodge}
    - {from: feat.wingover}
- name: {en: "Hobgoblin, 1st-Level Warrior", fr: "Hobgobelin, homme d’armes de niveau 1"}
  alignment: Usually lawful evil
  profile: {subtypes: [goblinoid], abilities: {str: 13, dex: 13, con: 14, wis: 9, cha: 8}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {hide: 2, listen: 3, moveSilently: 2, spot: 3}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - *f19
    - *f20
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Homunculus, fr: Homoncule}
  alignment: Any (same as creator)
  profile: {type: construct, size: tiny, abilities: {str: 8, dex: 15, con: null, wis: 12, cha: 7}, hitDice: 2, hitPoints: 11, baseAttack: 1, saves: {fort: 0, ref: 2, will: 0}, skills: {hide: 4, listen: 3, spot: 3}, speeds: {land: 20, fly: 50}, reach: 0, challenge: 1, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: condition, id: asleep, duration: 1 minute}], secondary: [{kind: condition, id: asleep, duration: 5d6 minutes}]}]}]}
    - *f21
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
- name: {en: Horned Devil (Cornugon), fr: Diable cornu (cornugon)}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], size: large, abilities: {str: 31, dex: 25, con: 25, int: 14, wis: 18, cha: 22}, hitDice: 15, hitPoints: 67, baseAttack: 15, saves: {fort: 9, ref: 9, will: 11}, skills: {bluff: 18, climb: 18, concentration: 17, diplomacy: 4, disguise: 0, hide: 18, intimidate: 20, listen: 18, moveSilently: 16, search: 18, senseMotive: 18, spot: 18, survival: 0}, speeds: {land: 20, fly: 50}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good, silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: spellResistance, amount: 28}]}
  features:
    - {name: {en: Spiked chain, fr: Chaîne cloutée}, type: weapon, tags: [twoHanded, finesse, trip, disarm2, evil, lawful], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5}, {kind: save, type: fort, dc: 17+@str, effects: [{kind: condition, id: stunned, duration: 1d4 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}, {id: use2, name: {en: Tail (2d6+5 + infernal wound), fr: Queue (2d6+5 + blessure infernale)}, activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Spiked chain, bite, tail", fr: "Chaîne cloutée, morsure, queue"}, activation: full, routine: [{feature: spikedChain}, {feature: spikedChain, bonus: -5}, {feature: spikedChain, bonus: -10}, {feature: bite}, {feature: tail, action: use2}]}, {id: use2, name: {en: "2 claws, bite, tail", fr: "2 griffes, morsure, queue"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}, {feature: tail, action: use2}]}]}
    - {name: {en: Fear Aura, fr: Aura de terreur}, type: ability, nature: su, traits: [{kind: aura, feet: 5, affects: enemies, effects: [{kind: condition, id: panicked, duration: 15 rounds, when: ["!saved"]}, {kind: condition, id: shaken, duration: 1 round, when: [saved]}], immunity: 24 hours, descriptors: [fear, mindAffecting], save: will, dc: 17+@cha, onSave: partial, nature: su}]}
    - {name: {en: Infernal Wound, fr: Blessure infernale}, type: ability, notes: {en: The wound bleeds 2 a round. Stopping it takes a DC 24 Heal or caster level check., fr: La plaie saigne de 2 par round. L’arrêter demande un test de Premiers secours ou de NLS DD 24.}, automated: false, nature: su}
    - {name: {en: Stun, fr: Étourdissement}, type: ability, nature: su}
    - {name: {en: Summon Devil, fr: Convocation de diables}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: lemure, name: {en: Lemure, fr: Lémure}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: lemure, count: 2d10}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: beardedDevilBarbazu, name: {en: Bearded Devil Barbazu, fr: Diable barbu (barbazu)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: beardedDevilBarbazu, count: 1d6}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: barbedDevilHamatula, name: {en: Barbed Devil Hamatula, fr: Diable barbelé (hamatula)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: barbedDevilHamatula, count: 1d6}], duration: 1 hour, when: ["@roll<=35"]}]}]}, {id: hornedDevilCornugon, name: {en: Horned Devil Cornugon, fr: Diable cornu (cornugon)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: hornedDevilCornugon, count: "1"}], duration: 1 hour, when: ["@roll<=20"]}]}]}]}]}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 5, except: [[good, silver], [good, untyped]]}]}
    - {name: {en: See in Darkness, fr: Vision dans les ténèbres}, type: ability, nature: su, traits: [{kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}]}
    - *f5
    - {name: {en: Devil Traits, fr: Traits des diables}, type: ability}
    - {from: feat.cleave}
    - *f9
    - *f3
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - *f7
    - {name: {en: Weapon Focus (spiked chain), fr: Arme de prédilection (chaîne cloutée)}, type: feat}
    - {from: spell.dispelChaos, traits: [{kind: spellLike, casterLevel: 15, dc: 15+@cha}]}
    - {from: spell.dispelGood, traits: [{kind: spellLike, casterLevel: 15, dc: 15+@cha}]}
    - {from: spell.magicCircleAgainstGood, traits: [{kind: spellLike, casterLevel: 15}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 15}], actions: [{range: {type: personal}}]}
    - {from: spell.persistentImage, traits: [{kind: spellLike, casterLevel: 15, dc: 15+@cha}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.lightningBolt, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 13+@cha}]}
- name: {en: "Horse, Heavy", fr: Cheval lourd}
  profile: {type: animal, size: large, abilities: {str: 16, dex: 13, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 3, spot: 3}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - &f22 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 hooves, fr: 2 sabots}, activation: full, routine: [{feature: hoof}, {feature: hoof}]}]}
    - {from: feat.endurance}
    - {from: feat.run}
- name: {en: "Horse, Light", fr: Cheval léger}
  profile: {type: animal, size: large, abilities: {str: 14, dex: 13, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 3, spot: 3}, speeds: {land: 60}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - *f22
    - {from: feat.endurance}
    - {from: feat.run}
- name: {en: Hound Archon, fr: Archon canin}
  alignment: Always lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], abilities: {str: 15, con: 13, wis: 13, cha: 12}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {concentration: 9, diplomacy: 2, hide: 9, jump: 13, listen: 9, moveSilently: 9, senseMotive: 9, spot: 9, survival: 9}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, petrification]}, {kind: sense, sense: scent, feet: 30}, {kind: spellResistance, amount: 16}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}, {id: use2, name: {en: Bite (1d8+1), fr: Morsure (1d8+1)}, activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, tags: [twoHanded, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - &f23 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, slam", fr: "Morsure, coup"}, activation: full, routine: [{feature: bite}, {feature: slam}]}, {id: use2, name: {en: "Greatsword, bite", fr: "Épée à deux mains, morsure"}, activation: full, routine: [{feature: greatsword}, {feature: greatsword, bonus: -5}, {feature: bite, action: use2}]}]}
    - {name: {en: Aura of Menace, fr: Aura de menace}, type: ability, notes: {en: A foe sheds the penalty by hitting the archon., fr: Un adversaire se défait du malus en touchant l’archon.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 16}]}
    - &f24 {name: {en: Change Shape, fr: Changement de forme}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, effects: [{kind: changeShape, types: [animal], only: [dog, dogRiding, wolf, direWolf, hyena], ownScores: true}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, nature: su, range: {type: personal}, when: [self:polymorphed], effects: [{kind: end, names: [polymorphed]}]}]}
    - &f25 {name: {en: Magic circle against evil, fr: Cercle magique contre le Mal}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, traits: [{kind: aura, feet: 10, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 2, type: resistance, when: [foe:alignment:evil]}]}]}
    - &f26 {name: {en: Tongues, fr: Don des langues}, type: ability, notes: {en: It speaks with anything that has a language., fr: Parle avec toute créature douée d’un langage.}, automated: false}
    - *f1
    - *f7
    - *f2
    - &f28 {from: spell.aid, traits: [{kind: spellLike, casterLevel: 6}]}
    - &f29 {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 6}]}
    - &f30 {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 6}]}
    - &f31 {from: spell.message, traits: [{kind: spellLike, casterLevel: 6}]}
    - &f32 {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 14}], actions: [{range: {type: personal}}]}
- name: {en: "Hound Archon Hero, 11th-Level Paladin", fr: "Héros archon canin, paladin de niveau 11"}
  alignment: Always lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], abilities: {str: 21, con: 16, int: 8, wis: 14, cha: 16}, hitDice: 17, hitPoints: 92, baseAttack: 17, saves: {fort: 15, ref: 11, will: 11}, skills: {concentration: 17, diplomacy: 16, hide: 2, jump: -5, listen: 8, ride: 14, senseMotive: 17, spot: 8, survival: 0}, challenge: 16, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, petrification]}, {kind: sense, sense: scent, feet: 30}, {kind: spellResistance, amount: 27}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +2 cold iron greatsword, fr: Épée à deux mains en fer froid +2}, type: weapon, enhancement: 2, tags: [coldIron, twoHanded, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}, {id: use2, name: {en: Bite (1d8+2), fr: Morsure (1d8+2)}, activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f23
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+2 cold iron greatsword, bite", fr: "Épée à deux mains en fer froid +2, morsure"}, activation: full, routine: [{feature: 2ColdIronGreatsword}, {feature: 2ColdIronGreatsword, bonus: -5}, {feature: 2ColdIronGreatsword, bonus: -10}, {feature: 2ColdIronGreatsword, bonus: -15}, {feature: bite, action: use2}]}, {id: use2, name: {en: "Bite, slam", fr: "Morsure, coup"}, activation: full, routine: [{feature: bite}, {feature: slam}]}]}
    - {name: {en: +3 full plate armor, fr: Harnois +3}, type: armor, traits: [{kind: modifier, to: ac, value: 11, type: armor}]}
    - {name: {en: Smite Evil, fr: Châtiment du Mal}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, activation: free, usesPerDay: 3, effects: [{kind: nextAttack, on: [melee], traits: [{kind: modifier, to: attack, value: 3, when: [foe:alignment:evil]}, {kind: modifier, to: damage, value: 11, when: [foe:alignment:evil]}]}]}]}
    - {name: {en: Turn undead, fr: Renvoi des morts-vivants}, type: ability, traits: [{kind: turning, level: 8}], actions: [{nature: su, descriptors: [positive], range: {type: personal}, area: {shape: burst, feet: 60}, effects: [{kind: turn}]}]}
    - {name: {en: Aura of Menace, fr: Aura de menace}, type: ability, notes: {en: A foe sheds the penalty by hitting the archon., fr: Un adversaire se défait du malus en touchant l’archon.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 18}]}
    - *f24
    - *f25
    - {name: {en: Paladin Abilities, fr: Aptitudes de paladin}, type: ability, notes: {en: "It heals 33 points a day by touch, removes disease twice a week, and rides a juvenile bronze dragon.", fr: "Soigne 33 pv par jour par imposition des mains, guérit les maladies deux fois par semaine, et monte un jeune dragon de bronze."}, automated: false, traits: [{kind: immunity, to: [fear, disease]}]}
    - *f26
    - *f1
    - {from: feat.leadership}
    - {from: feat.mountedCombat}
    - {from: feat.rideByAttack}
    - *f2
    - *f27
    - *f28
    - *f29
    - *f30
    - *f31
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 17, slots: [[null, 1, 1]]}]}
    - {from: spell.divineFavor, classId: innate, prepared: 1}
    - {from: spell.protectionFromEvil, classId: innate, prepared: 1}
    - {from: spell.bullsStrength, classId: innate, prepared: 1}
    - {from: spell.eaglesSplendor, classId: innate, prepared: 1}
    - *f32
- name: {en: Howler, fr: Hurleur}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, evil, extraplanar], size: large, abilities: {str: 21, dex: 17, con: 15, int: 6, wis: 14, cha: 8}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {climb: 9, hide: 9, listen: 11, moveSilently: 9, search: 9, spot: 11, survival: 0}, speeds: {land: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Quill, fr: Piquant}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, quills", fr: "Morsure, piquants"}, activation: full, routine: [{feature: bite}, {feature: quill}]}]}
    - {name: {en: Quills, fr: Piquants}, type: ability, notes: {en: "A quill lodges on a failed DC 16 Reflex save: −1 to attacks, saves and checks each. Pulling one deals 1d6 without a DC 20 Heal check.", fr: "Un piquant se fiche sur un jet de Réflexes DD 16 raté : −1 chacun à l’attaque, aux sauvegardes et aux tests. L’arracher inflige 1d6 sans un test de Premiers secours DD 20."}, automated: false, nature: ex}
    - {name: {en: Howl, fr: Hurlement}, type: ability, notes: {en: "Each full hour of hearing it: a DC 12 Will save or 1 Wisdom damage.", fr: "Chaque heure passée à l’entendre : jet de Volonté DD 12 ou 1 point de Sagesse en moins."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f1
- name: {en: Human Commoner Zombie, fr: Zombi homme du peuple humain}
  alignment: Always neutral evil
  profile: {type: undead, abilities: {str: 12, dex: 8, con: null, int: null, cha: 1}, hitDice: 2, hitPoints: 16, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Club, fr: Gourdin}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Hyena, fr: Hyène}
  profile: {type: animal, abilities: {str: 14, dex: 15, con: 15, int: 2, wis: 13, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {hide: 1, listen: 5, spot: 3}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
