# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Tarn Linnorm, fr: Linnorm des lacs}
  alignment: chaotic evil
  profile: {type: dragon, subtypes: [aquatic], size: colossal, abilities: {str: 42, dex: 26, con: 32, int: 7, wis: 25, cha: 27}, hitDice: 22, hitPoints: 143, baseAttack: 22, saves: {fort: 13, ref: 15, will: 13}, skills: {perception: 33, fly: 25, stealth: 25, swim: 33}, speeds: {land: 40, fly: 100, swim: 80}, reach: 30, challenge: 20, traits: [{kind: modifier, to: ac, value: 26, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: regeneration, amount: 15, except: [[coldIron]]}, {kind: damageReduction, amount: 20, bypass: [[coldIron]]}, {kind: spellResistance, amount: 31}, {kind: immunity, to: [acid]}, {kind: immunity, to: [curse]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [poison]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 3d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 21+@con, every: 1 round, times: 10, cure: 3, effects: [{kind: damage, amount: 6d6, type: acid}, {kind: abilityDrain, ability: con, amount: 1d8}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 bites, 2 claws, tail", fr: "2 morsures, 2 griffes, queue"}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: claw}, {feature: claw}, {feature: tail}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "Left to you: as a full-round action it breathes and bites, or breathes from both heads and then waits 2d4 rounds.", fr: "À vous : par une action complexe, souffle et mord, ou souffle des deux têtes puis attend 2d4 rounds."}, automated: false, nature: su, actions: [{nature: su, recharge: 1d4 rounds, descriptors: [breath, acid], area: {shape: cone, feet: 60}, save: {type: ref, dc: 21+@con, onSuccess: half}, variants: [{id: cone, name: {en: Cone, fr: Cône}}, {id: line, name: {en: Line, fr: Ligne}, area: {shape: line, feet: 120}}], effects: [{kind: damage, amount: 22d8, type: acid}, {kind: delayed, time: 1 round, effects: [{kind: save, type: fort, dc: 21+@con, descriptors: [poison], effects: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Death Curse, fr: Malédiction mortelle}, type: ability, notes: {en: Its slayer (Will DC 29) can no longer be healed by spell or rest., fr: Qui le tue (Volonté DD 29) ne peut plus guérir par les sorts ni le repos.}, automated: false, nature: su}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false}
    - {name: {en: All-Around Vision, fr: Vision à 360°}, type: ability, nature: ex, traits: [{kind: immunity, to: [flanking]}]}
    - {name: {en: True Seeing, fr: Vision lucide}, type: ability, nature: ex, traits: [{kind: sense, sense: truesight}]}
    - {name: {en: Immune flanking mind-affecting effects, fr: Immunités}, type: ability, traits: [{kind: immunity, to: [flanking, mindAffecting]}]}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: su}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.awesomeBlow}
    - &f1 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f2 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.improvedBullRush}
    - &f3 {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - &f4 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {from: feat.improvedOverrun}
    - {from: feat.improvedVitalStrike}
    - &f5 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - &f6 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: feat.vitalStrike}
    - {from: spell.freedomOfMovement, traits: [{kind: spellLike, constant: true}, {kind: immunity, to: [paralysis, hindering, entangled, pinned, grappled], nature: sp}]}
- name: {en: Tarrasque, fr: Tarasque}
  alignment: neutral
  profile: {type: magicalBeast, size: colossal, abilities: {str: 41, dex: 16, con: 34, int: 3, wis: 15, cha: 14}, hitDice: 30, hitPoints: 165, baseAttack: 30, saves: {fort: 19, ref: 19, will: 10}, skills: {perception: 41, acrobatics: 0}, speeds: {land: 40}, reach: 30, challenge: 25, traits: [{kind: modifier, to: ac, value: 35, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 15, bypass: [[epic]]}, {kind: spellResistance, amount: 36}, {kind: immunity, to: [abilityDamage]}, {kind: immunity, to: [acid]}, {kind: immunity, to: [bleed]}, {kind: immunity, to: [disease]}, {kind: immunity, to: [energyDrain]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [petrification]}, {kind: immunity, to: [poison]}, {kind: immunity, to: [polymorph]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 15, multiplier: 3}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d12, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: piercing, strength: 1}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach, feet: 30}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Spine, fr: Épine}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: fixed, feet: 30, increment: 120}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: 2d10, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, 2 gores, tail slap", fr: "Morsure, 2 griffes, 2 cornes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: gore}, {feature: gore}, {feature: tailSlap}]}, {id: use2, name: {en: 6 spines, fr: 6 épines}, activation: full, routine: [{feature: spine}, {feature: spine}, {feature: spine}, {feature: spine}, {feature: spine}, {feature: spine}]}]}
    - {name: {en: Rush, fr: Ruée}, type: ability, nature: ex, actions: [{nature: ex, range: {type: personal}, activation: free, recharge: 1 minute, effects: [{kind: buff, traits: [{kind: modifier, to: speed, value: 110}], duration: 1 round}]}]}
    - {name: {en: Spines, fr: Épines}, type: ability, notes: {en: "The six are one standard action, at targets within 30 ft. of each other.", fr: "Les six tiennent en une action simple, sur des cibles à 9 m l’une de l’autre."}, automated: false, nature: ex}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 6d6+22, type: bludgeoning}, {kind: damage, amount: 6d6, type: acid}], ac: 27, hitPoints: 52}]}]}
    - {name: {en: Carapace, fr: Carapace}, type: ability, notes: {en: "Rays, lines, cones and magic missiles fail against it, and 30% of them turn back on their caster.", fr: "Rayons, lignes, cônes et projectiles magiques échouent contre elle, et 30 % reviennent sur leur lanceur."}, automated: false, nature: su}
    - {name: {en: Powerful Leaper, fr: Sauteur puissant}, type: ability, notes: {en: "To jump, use its Strength and add +24.", fr: "Pour sauter, prenez sa Force et ajoutez +24."}, automated: false, nature: ex}
    - {name: {en: Frightful presence, fr: Présence terrifiante}, type: ability, traits: [{kind: onAttack}], actions: [{nature: ex, activation: free, affects: ["@foe.level<=@level-1"], descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 300, affects: enemies}, save: {type: will, dc: 25+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 5d6 rounds, when: ["@foe.level<=4"]}, {kind: condition, id: shaken, duration: 5d6 rounds, when: ["@foe.level>=5"]}]}]}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, notes: {en: Even death effects only fell it for a while. No ordinary means kills it for good., fr: Même les effets de mort ne l’abattent qu’un temps. Aucun moyen ordinaire ne la tue pour de bon.}, automated: false, nature: ex, traits: [{kind: regeneration, amount: 40}]}
    - {name: {en: Immune permanent wounds, fr: Immunité aux blessures permanentes}, type: ability, notes: {en: No wound of it is lasting., fr: Aucune de ses blessures n’est durable.}}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.awesomeBlow}
    - *f1
    - {from: feat.bleedingCritical}
    - {from: feat.cleave}
    - *f2
    - {from: feat.criticalFocus}
    - {from: feat.greatCleave}
    - &f10 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {from: feat.improvedBullRush}
    - *f3
    - *f4
    - *f5
    - *f6
    - {from: feat.run}
    - {from: feat.staggeringCritical}
- name: {en: Tengu, fr: Tengu}
  alignment: neutral
  profile: {subtypes: [tengu], abilities: {str: 12, dex: 17, con: 12, wis: 15, cha: 8}, hitDice: 1, hitPoints: 8, saves: {fort: 0, ref: 2, will: 0}, skills: {perception: 6, acrobatics: 4, appraise: 4, bluff: 4, climb: 4, knowledgeLocal: 4, linguistics: 8, stealth: 6}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: sneakAttack, dice: 1}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Short bow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Dagger, bite", fr: "Dague, morsure"}, activation: full, routine: [{feature: dagger}, {feature: bite}]}]}
    - {name: {en: Gifted Linguist, fr: Linguiste doué}, type: ability, nature: ex}
    - {name: {en: Swordtrained, fr: Bretteur}, type: ability, nature: ex}
    - &f7 {name: {en: Trapfinding, fr: Recherche des pièges}, type: ability, notes: {en: "It can disarm magic traps, at +1 to find or disarm any.", fr: "Peut désamorcer les pièges magiques, avec +1 pour trouver ou désamorcer tout piège."}, automated: false}
    - &f8 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Tiefling, fr: Tieffelin}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [native], abilities: {str: 13, dex: 17, con: 14, int: 12, wis: 12, cha: 6}, hitDice: 1, hitPoints: 8, saves: {fort: 0, ref: 2, will: 0}, skills: {perception: 4, acrobatics: 3, bluff: 6, disableDevice: 3, escapeArtist: 3, intimidate: 4, senseMotive: 4, sleightOfHand: 3, stealth: 5}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 3, type: armor}, {kind: sneakAttack, dice: 1}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: cold, amount: 5}, {kind: energyResistance, type: electricity, amount: 5}, {kind: energyResistance, type: fire, amount: 5}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Fiendish Sorcery, fr: Sorcellerie fiélonne}, type: ability, notes: {en: "As a sorcerer of a fiendish bloodline, it counts 2 more Charisma.", fr: "Ensorceleur de lignage fiélon, il compte 2 de plus en Charisme."}, automated: false, nature: ex}
    - *f7
    - *f8
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
- name: {en: Tiger, fr: Tigre}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 23, dex: 15, con: 17, int: 2, wis: 12, cha: 6}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 5, will: 2}, skills: {perception: 7, acrobatics: 8, stealth: 9, swim: 5}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f4
    - &f9 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
    - {name: {en: Weapon Focus (claw), fr: Arme de prédilection (griffe)}, type: feat}
- name: {en: Toad, fr: Crapaud}
  alignment: neutral
  profile: {type: animal, size: diminutive, abilities: {str: 1, dex: 12, con: 6, int: 1, wis: 15, cha: 4}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 3, stealth: 8}, speeds: {land: 5}, reach: 0, challenge: 0.125, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f9
- name: {en: Treant, fr: Sylvanien}
  alignment: neutral good
  profile: {type: plant, size: huge, abilities: {str: 29, dex: 8, con: 21, int: 12, wis: 16, cha: 13}, hitDice: 12, hitPoints: 54, baseAttack: 9, saves: {fort: 8, ref: 4, will: 6}, skills: {perception: 9, diplomacy: 8, intimidate: 8, knowledgeNature: 8, senseMotive: 6, stealth: 0}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}, {kind: damageReduction, amount: 10, bypass: [[slashing]]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 900, increment: 180}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Rock throwing, fr: Jet de rochers}, type: ability}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 16+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Animate Trees, fr: Animation des arbres}, type: ability, notes: {en: "Up to two trees within 180 ft. uproot in 1 round and fight as treants at speed 10 ft., while it is able and in range.", fr: "Jusqu’à deux arbres à 54 m se déracinent en 1 round et combattent en sylvaniens (vitesse 3 m), tant qu’il est valide et à portée."}, automated: false, nature: sp}
    - {name: {en: Double Damage Against Objects, fr: Dégâts doublés contre les objets}, type: ability, notes: {en: Its full attack deals double damage to objects and buildings., fr: Son attaque à outrance inflige le double de dégâts aux objets et aux bâtiments.}, automated: false, nature: ex}
    - {name: {en: Treespeech, fr: Langage des arbres}, type: ability, notes: {en: It talks with plants., fr: Parle aux plantes.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Critical (slam), fr: Science du critique (coup)}, type: feat}
    - {from: feat.improvedSunder}
    - &f11 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f6
    - {name: {en: Weapon Focus (slam), fr: Arme de prédilection (coup)}, type: feat}
- name: {en: Triceratops, fr: Tricératops}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 26, dex: 9, con: 19, int: 2, wis: 12, cha: 7}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 11, ref: 9, will: 4}, skills: {perception: 23}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d10, type: piercing, strength: 1.5, when: ["!charge"]}, {kind: damage, amount: 4d10+16, type: piercing, when: [charge]}]}]}
    - {name: {en: Powerful charge, fr: Charge puissante}, type: ability}
    - {name: {en: Trample, fr: Piétinement}, type: ability, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 17+@str, onSuccess: half}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - *f10
    - {from: feat.improvedBullRush}
    - {name: {en: Improved Critical, fr: Science du critique}, type: feat}
    - *f6
    - {from: feat.run}
    - *f9
    - {name: {en: Weapon Focus (gore), fr: Arme de prédilection (corne)}, type: feat}
- name: {en: Troglodyte, fr: Troglodyte}
  alignment: chaotic evil
  profile: {subtypes: [reptilian], abilities: {str: 12, dex: 9, con: 14, int: 8, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 5, ref: 0, will: 0}, skills: {perception: 0, stealth: 6}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 90}]}
  features:
    - {name: {en: Club, fr: Gourdin}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}, {id: use2, name: {en: Claw (1d4+1), fr: Griffe (1d4+1)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}, {id: use2, name: {en: Bite (1d4+1), fr: Morsure (1d4+1)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Club, claw, bite", fr: "Gourdin, griffe, morsure"}, activation: full, routine: [{feature: club}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw, action: use2}, {feature: claw, action: use2}, {feature: bite, action: use2}]}]}
    - {name: {en: Stench, fr: Puanteur}, type: ability, traits: [{kind: quality, id: overpoweringSmell}, {kind: aura, feet: 30, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: sickened, duration: 10 rounds}], immunity: 24 hours, descriptors: [poison], save: fort, dc: 11+@con, nature: ex}]}
    - *f10
- name: {en: Troll, fr: Troll}
  alignment: chaotic evil
  profile: {subtypes: [giant], size: large, abilities: {str: 21, dex: 14, con: 23, int: 6, wis: 9, cha: 6}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 2, will: 4}, skills: {perception: 9, intimidate: 11}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: regeneration, amount: 5, except: [[acid], [fire]]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, traits: [{kind: rend, feature: claw, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Intimidating Prowess, fr: Force intimidante}, type: feat}
    - *f11
    - *f9
- name: {en: Trumpet Archon, fr: Archon messager}
  alignment: lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], abilities: {str: 20, dex: 17, con: 25, int: 16, wis: 20, cha: 17}, hitDice: 14, hitPoints: 77, baseAttack: 14, saves: {fort: 9, ref: 6, will: 9}, skills: {perception: 17, diplomacy: 21, escapeArtist: 14, fly: 21, handleAnimal: 17, knowledgeReligion: 17, performWindInstruments: 17, senseMotive: 19, stealth: 17}, speeds: {land: 40, fly: 90}, challenge: 14, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 2, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: spellResistance, amount: 25}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +4 greatsword, fr: Épée à deux mains +4}, type: weapon, enhancement: 4, tags: [twoHanded, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +4 greatsword, fr: Épée à deux mains +4}, activation: full, routine: [{feature: 4Greatsword}, {feature: 4Greatsword, bonus: -5}, {feature: 4Greatsword, bonus: -10}]}]}
    - {name: {en: Trumpet, fr: Trompe}, type: ability, notes: {en: As a free action the trumpet becomes its greatsword., fr: "Par une action libre, la trompe devient son épée à deux mains."}, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 100, affects: enemies}, save: {type: fort, dc: 16+@cha}, effects: [{kind: condition, id: paralyzed, duration: 1d4 rounds}]}]}
    - {name: {en: Aura of menace, fr: Aura de menace}, type: ability, notes: {en: A foe sheds the penalty by hitting the archon., fr: Un adversaire se défait du malus en touchant l’archon.}, automated: false, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 19+@cha}]}
    - {name: {en: Magic circle against evil, fr: Cercle magique contre le Mal}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, traits: [{kind: aura, feet: 10, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 2, type: resistance, when: [foe:alignment:evil]}]}]}
    - *f1
    - {from: feat.cleave}
    - *f2
    - *f4
    - *f5
    - {name: {en: Persuasive, fr: Persuasion}, type: feat}
    - *f6
    - {from: spell.magicCircleAgainstEvil, traits: [{kind: spellLike, casterLevel: 14, constant: true}]}
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 14}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 14}], actions: [{range: {type: personal}}]}
    - {from: spell.message, traits: [{kind: spellLike, casterLevel: 14}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 14, slots: [[4, 5, 6, 4, 3, 3, 3, 2]]}]}
    - {from: spell.massCureSeriousWounds, classId: innate, prepared: 2}
    - {from: spell.banishment, level: 6, classId: innate, prepared: 1}
    - {from: spell.heal, classId: innate, prepared: 2}
    - {from: spell.dispelEvil, classId: innate, prepared: 1}
    - {from: spell.massCureLightWounds, classId: innate, prepared: 1}
    - {from: spell.planeShift, level: 5, classId: innate, prepared: 1}
    - {from: spell.raiseDead, classId: innate, prepared: 1}
    - {from: spell.dismissal, level: 4, classId: innate, prepared: 1}
    - {from: spell.divinePower, classId: innate, prepared: 1}
    - {from: spell.neutralizePoison, classId: innate, prepared: 1}
    - {from: spell.spellImmunity, classId: innate, prepared: 1}
    - {from: spell.cureSeriousWounds, classId: innate, prepared: 1}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {from: spell.invisibilityPurge, classId: innate, prepared: 1}
    - {from: spell.magicVestment, classId: innate, prepared: 1}
    - {from: spell.protectionFromEnergy, classId: innate, prepared: 1}
    - {from: spell.bullsStrength, classId: innate, prepared: 1}
    - {from: spell.consecrate, classId: innate, prepared: 1}
    - {from: spell.cureModerateWounds, classId: innate, prepared: 2}
    - {from: spell.lesserRestoration, classId: innate, prepared: 2}
    - {from: spell.owlsWisdom, classId: innate, prepared: 1}
    - {from: spell.bless, classId: innate, prepared: 1}
    - {from: spell.cureLightWounds, classId: innate, prepared: 3}
    - {from: spell.divineFavor, classId: innate, prepared: 1}
    - {from: spell.sanctuary, classId: innate, prepared: 1}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.purifyFoodAndDrink, classId: innate, prepared: 1}
    - {from: spell.stabilize, classId: innate, prepared: 1}
    - {from: spell.virtue, classId: innate, prepared: 1}
- name: {en: Tyrannosaurus, fr: Tyrannosaure}
  alignment: neutral
  profile: {type: animal, size: gargantuan, abilities: {str: 32, dex: 13, con: 19, int: 2, wis: 15}, hitDice: 18, hitPoints: 81, baseAttack: 13, saves: {fort: 11, ref: 11, will: 8}, skills: {perception: 35}, speeds: {land: 40}, reach: 20, challenge: 9, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 2}, {kind: grab}]}]}
    - {name: {en: Swallow whole, fr: Engloutissement}, type: ability, actions: [{when: [self:grappled], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+11, type: bludgeoning}], ac: 17, hitPoints: 15}]}]}
    - {name: {en: Powerful Bite, fr: Morsure puissante}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {from: feat.bleedingCritical}
    - {from: feat.criticalFocus}
    - {from: feat.diehard}
    - {from: feat.endurance}
    - *f3
    - *f4
    - *f11
    - {from: feat.run}
    - *f9
