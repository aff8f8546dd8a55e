# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Sahuagin, fr: Sahuagin}
  alignment: Usually lawful evil
  profile: {type: monstrousHumanoid, subtypes: [aquatic], abilities: {str: 14, dex: 13, con: 12, int: 14, wis: 13, cha: 9}, hitDice: 2, hitPoints: 9, baseAttack: 2, saves: {fort: 2, ref: 3, will: 3}, skills: {handleAnimal: 5, hide: 5, listen: 5, professionHunter: 0, ride: 2, spot: 5, survival: 0}, speeds: {land: 30, swim: 60}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d10, type: piercing}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Trident, bite", fr: "Trident, morsure"}, activation: full, routine: [{feature: trident}, {feature: bite}]}, {id: use2, name: {en: "2 talons, bite", fr: "2 serres, morsure"}, activation: full, routine: [{feature: talon}, {feature: talon}, {feature: bite}]}]}
    - {name: {en: Blood Frenzy, fr: Frénésie sanglante}, type: ability, traits: [{kind: berserk, optional: true}], actions: [{when: [self:running:provoked], nature: ex, activation: free, range: {type: personal}, usesPerDay: 1, effects: [{kind: rage, traits: [{kind: modifier, to: con, value: 2}, {kind: modifier, to: str, value: 2}, {kind: modifier, to: ac, value: -2}]}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, notes: {en: "While it swims it also rakes with no hold: make those two attacks yourself.", fr: "À la nage, s’en sert aussi sans agripper : faites vous-même ces deux attaques."}, automated: false, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: -2}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 0.5}]}]}
    - &f4 {name: {en: Blindsense, fr: Perception aveugle}, type: ability, notes: {en: Under water only., fr: Seulement sous l’eau.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsense, feet: 30}]}
    - {name: {en: Freshwater Sensitivity, fr: Sensibilité à l’eau douce}, type: ability, notes: {en: "Every 10 minutes in fresh water, a DC 15 Fortitude save or it is fatigued.", fr: "Toutes les 10 minutes en eau douce, jet de Vigueur DD 15 ou fatigue."}, automated: false, nature: ex}
    - {name: {en: Light Blindness, fr: Aveuglé par la lumière}, type: ability, notes: {en: "Sudden bright light blinds it for 1 round, then dazzles it.", fr: "Une vive lumière soudaine l’aveugle 1 round, puis l’éblouit."}, automated: false, nature: ex}
    - {name: {en: Speak with Sharks, fr: Communication avec les requins}, type: ability, notes: {en: It gives sharks within 150 ft. simple orders by thought., fr: Donne par la pensée des ordres simples aux requins à 45 m.}, automated: false, nature: ex}
    - {name: {en: Water Dependent, fr: Besoin d’eau}, type: ability, notes: {en: It lasts an hour out of water for every 2 Constitution., fr: Tient hors de l’eau une heure par tranche de 2 en Constitution.}, automated: false, nature: ex}
    - &f5 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
- name: {en: Salt Mephit, fr: Méphite salin}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [earth, extraplanar], size: small, abilities: {str: 17, dex: 8, con: 13, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, listen: 6, diplomacy: 2, disguise: 0, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f1 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - &f20 {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "It can breathe every 1d4 rounds, as a standard action. Take the area, save and harm from your book.", fr: "Peut souffler tous les 1d4 rounds, par une action simple. Prenez la zone, la sauvegarde et l’effet dans votre livre."}, automated: false, nature: su}
    - &f21 {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Add those of its kind from your book. Their DC is 12 + the spell’s level., fr: Ajoutez ceux de son espèce d’après votre livre. Leur DD est de 12 + le niveau du sort.}, automated: false}
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: saltMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - &f22 {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: Only in or near its own element., fr: Seulement dans son élément ou à son contact.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - &f3 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Satyr, fr: Satyre}
  alignment: Usually chaotic neutral
  profile: {type: fey, abilities: {dex: 13, con: 12, int: 12, wis: 13, cha: 13}, hitDice: 5, hitPoints: 17, baseAttack: 2, saves: {fort: 1, ref: 4, will: 4}, skills: {bluff: 8, diplomacy: 2, disguise: 0, hide: 12, intimidate: 2, knowledgeNature: 8, listen: 14, moveSilently: 12, performWindInstruments: 8, spot: 14, survival: 0}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5, bypass: [[coldIron]]}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Head butt, fr: Coup de tête}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Shortbow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5, threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Head butt, dagger", fr: "Coup de tête, dague"}, activation: full, routine: [{feature: headButt}, {feature: dagger}]}]}
    - {name: {en: Pipes, fr: Flûte de Pan}, type: ability, notes: {en: Everyone within 60 ft. saves against the chosen tune’s spell; one who saves is safe from these pipes for a day., fr: "Tous, à 18 m, résistent au sort de l’air choisi ; qui réussit est à l’abri de cette flûte pour un jour."}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge}
    - &f25 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 10, dc: 12+@cha}]}
    - {from: spell.sleep, traits: [{kind: spellLike, casterLevel: 10, dc: 12+@cha}]}
    - {from: spell.fear, traits: [{kind: spellLike, casterLevel: 10, dc: 12+@cha}]}
- name: {en: Sea Cat, fr: Félin marin}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 12, con: 17, int: 2, wis: 13}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 4}, skills: {listen: 7, spot: 6, swim: 8}, speeds: {land: 10, swim: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - &f16 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, nature: ex}
    - {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
    - &f2 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
- name: {en: Sea Hag, fr: Guenaude marine}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, subtypes: [aquatic], abilities: {str: 19, dex: 12, con: 12, wis: 13, cha: 14}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 1, ref: 3, will: 3}, skills: {hide: 3, listen: 5, spot: 5, swim: 8}, speeds: {land: 30, swim: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: spellResistance, amount: 14}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f1
    - {name: {en: Horrific Appearance, fr: Apparence horrible}, type: ability, nature: su, traits: [{kind: onSight}], actions: [{nature: su, activation: free, save: {type: fort, dc: 11+@cha}, immunity: 24 hours, effects: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}
    - {name: {en: Evil Eye, fr: Mauvais œil}, type: ability, notes: {en: Dispel evil ends the daze too., fr: Rejet du Mal met aussi fin à l’hébétement.}, automated: false, nature: su, actions: [{nature: su, usesPerDay: 3, descriptors: [fear, curse], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 11+@cha}, effects: [{kind: condition, id: dazed, duration: 3 days}, {kind: save, type: fort, dc: 11+@cha, effects: [{kind: death}]}]}]}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Seven-Headed Hydra, fr: "Hydre, sept têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 19, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 7, hitPoints: 42, baseAttack: 7, saves: {fort: 5, ref: 5, will: 4}, skills: {listen: 7, spot: 7, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f9 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d10, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 7 bites, fr: 7 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 17}]}
    - &f10 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f2
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - &f11 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Shadow, fr: Ombre}
  alignment: Always chaotic evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 14, con: null, int: 6, wis: 12, cha: 13}, hitDice: 3, hitPoints: 19, baseAttack: 1, saves: {fort: 1, ref: 1, will: 3}, skills: {hide: 6, listen: 6, search: 6, spot: 6}, speeds: {land: 0, fly: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: abilityDamage, ability: str, amount: 1d6, fatal: true, descriptors: [negative], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - &f15 {name: {en: Create Spawn, fr: Création de rejetons}, type: ability, notes: {en: "A humanoid that it kills rises as one of its kind, under its orders, in 1d4 rounds.", fr: "Un humanoïde qu’il tue se relève en 1d4 rounds, semblable à lui et à ses ordres."}, automated: false, nature: su}
    - {name: {en: Strength Damage, fr: Affaiblissement de Force}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge}
- name: {en: Shadow Mastiff, fr: Molosse d’ombre}
  alignment: Always neutral evil
  profile: {type: outsider, subtypes: [extraplanar], abilities: {str: 17, dex: 13, con: 17, int: 4, wis: 12, cha: 13}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 4, ref: 4, will: 4}, skills: {hide: 7, listen: 7, moveSilently: 7, spot: 7, survival: 7}, speeds: {land: 50}, challenge: 5, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Bay, fr: Aboiement}, type: ability, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear, sonic], range: {type: personal}, area: {shape: spread, feet: 300, affects: enemies}, save: {type: will, dc: 12+@cha}, immunity: 24 hours, effects: [{kind: onceIn, time: 24 hours, effects: [{kind: condition, id: panicked, duration: 2d4 rounds}]}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - {name: {en: Shadow Blend, fr: Fusion dans les ombres}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, effects: [{kind: buff, traits: [{kind: shadowBlend, hides: true}]}]}]}
    - {from: feat.dodge}
    - &f6 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: Shambling Mound, fr: Tertre errant}
  alignment: Usually neutral
  profile: {type: plant, size: large, abilities: {str: 21, con: 17, int: 7, cha: 9}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 2, will: 4}, skills: {hide: 7, listen: 8, moveSilently: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: afterHits, effects: [{kind: grab}]}]}]}
    - &f8 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - &f17 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Immunity to Electricity, fr: Immunité contre l’électricité}, type: ability, notes: {en: "Each electric attack gives it 1d4 Constitution, which fades by 1 an hour.", fr: "Chaque attaque électrique lui donne 1d4 en Constitution, qui s’estompe de 1 par heure."}, automated: false, nature: ex, traits: [{kind: immunity, to: [electricity]}]}
    - *f2
    - *f3
    - {name: {en: Weapon Focus (slam), fr: Arme de prédilection (coup)}, type: feat}
- name: {en: "Shark, Huge", fr: "Requin, très grand taille"}
  profile: {type: animal, subtypes: [aquatic], size: huge, abilities: {str: 21, dex: 15, con: 15, int: 1, wis: 12, cha: 2}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 9, ref: 7, will: 3}, skills: {listen: 9, spot: 9, swim: 8}, speeds: {land: 0, swim: 60}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f4
    - &f7 {name: {en: Keen Scent, fr: Odorat surdéveloppé}, type: ability, nature: ex, traits: [{kind: sense, sense: scent, feet: 180}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
    - *f6
    - *f2
- name: {en: "Shark, Large", fr: "Requin, grande taille"}
  profile: {type: animal, subtypes: [aquatic], size: large, abilities: {str: 17, dex: 15, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 7, ref: 5, will: 2}, skills: {listen: 7, spot: 6, swim: 8}, speeds: {land: 0, swim: 60}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f4
    - *f7
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
    - *f6
- name: {en: "Shark, Medium", fr: "Requin, taille moyenne"}
  profile: {type: animal, subtypes: [aquatic], abilities: {str: 13, dex: 15, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 5, spot: 5, swim: 8}, speeds: {land: 0, swim: 60}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f4
    - *f7
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f13 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Shield Guardian, fr: Garde animé}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 22, con: null, int: null, cha: 1}, hitDice: 15, hitPoints: 112, baseAttack: 11, saves: {fort: 5, ref: 5, will: 5}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 5}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - *f8
    - {name: {en: Find Master, fr: Localisation du maître}, type: ability, notes: {en: It finds its amulet anywhere on the plane., fr: Retrouve son amulette partout sur le plan.}, automated: false, nature: su}
    - {name: {en: Guard, fr: Garde}, type: ability, notes: {en: Attacks on its master are at −2 while it stands beside him., fr: Les attaques contre son maître sont à −2 tant qu’il se tient à côté.}, automated: false, nature: ex}
    - {name: {en: Shield Other, fr: Protection d’autrui}, type: ability, notes: {en: "Within 100 ft., it takes half its master’s damage.", fr: "À 30 m, subit la moitié des dégâts de son maître."}, automated: false, nature: sp}
    - {name: {en: Spell Storing, fr: Stockage de sort}, type: ability, notes: {en: "It holds one spell of up to 4th level, and casts it on command.", fr: "Garde un sort de niveau 4 au plus, et le lance sur ordre."}, automated: false, nature: sp}
- name: {en: Shocker Lizard, fr: Lézard voltaïque}
  alignment: Always neutral
  profile: {type: magicalBeast, size: small, abilities: {dex: 15, con: 13, int: 2, wis: 12, cha: 6}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {climb: 11, hide: 5, jump: 7, listen: 3, spot: 3, swim: 10}, speeds: {land: 40, climb: 20, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity]}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Stunning Shock, fr: Décharge étourdissante}, type: ability, nature: su, actions: [{nature: su, descriptors: [electricity], affects: [foe:state:living], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: ref, dc: 11+@con, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: electricity, nonlethal: true}]}]}
    - {name: {en: Lethal Shock, fr: Décharge mortelle}, type: ability, notes: {en: "Lizards within 20 ft. of each other shock all within 20 ft.: 2d8 each, to 12d8; Reflex DC 10 + their number halves.", fr: "Des lézards à 6 m l’un de l’autre foudroient tout à 6 m : 2d8 chacun, jusqu’à 12d8 ; Réflexes DD 10 + leur nombre pour moitié."}, automated: false, nature: su, actions: [{nature: su, descriptors: [electricity], range: {type: fixed, feet: 20}, area: {shape: burst, feet: 20}, save: {type: ref, dc: 10, onSuccess: half}, effects: [{kind: damage, amount: 2d8, type: electricity}]}]}
    - {name: {en: Electricity Sense, fr: Perception de l’électricité}, type: ability, notes: {en: It senses any discharge within 100 ft., fr: Perçoit toute décharge à 30 m.}, automated: false, nature: ex}
    - *f6
- name: {en: Shrieker, fr: Criard}
  alignment: Always neutral
  profile: {type: plant, abilities: {str: null, dex: null, con: 13, int: null, wis: 2, cha: 1}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, will: 0}, speeds: {land: 0}, reach: 0, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: ac, value: -5}, {kind: modifier, to: initiative, value: -5}, {kind: modifier, to: grapple, value: -5}]}
  features:
    - {name: {en: Shriek, fr: Hurlement}, type: ability, notes: {en: Movement or light within 10 ft. sets it screaming for 1d3 rounds., fr: Un mouvement ou une lumière à 3 m le fait hurler 1d3 rounds.}, automated: false, nature: ex}
- name: {en: Six-Headed Hydra, fr: "Hydre, six têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 17, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 6, hitPoints: 36, baseAttack: 6, saves: {fort: 5, ref: 5, will: 4}, skills: {listen: 6, spot: 7, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f9
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 6 bites, fr: 6 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 16}]}
    - *f10
    - *f2
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f11
- name: {en: Skum, fr: Amphibe}
  alignment: Usually lawful evil
  profile: {type: aberration, subtypes: [aquatic], abilities: {str: 19, dex: 13, con: 13, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, skills: {hide: 5, listen: 7, moveSilently: 5, spot: 7, swim: 8}, speeds: {land: 20, swim: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, notes: {en: "While it swims it also rakes with no hold: make those two attacks yourself.", fr: "À la nage, s’en sert aussi sans agripper : faites vous-même ces deux attaques."}, automated: false, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: "Snake, Huge Viper", fr: "Serpent venimeux, très grand"}
  profile: {type: animal, size: huge, abilities: {str: 16, dex: 15, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 5, will: 2}, skills: {balance: 8, climb: 8, hide: 9, listen: 6, spot: 6, swim: 8}, speeds: {land: 20, climb: 20, swim: 20}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: ac, value: -2, type: dodge}, {kind: modifier, to: ac, value: 2}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d6}], secondary: [{kind: abilityDamage, ability: con, amount: 1d6}]}]}]}
    - &f12 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - *f6
    - {from: feat.run}
    - *f11
- name: {en: "Snake, Large Viper", fr: "Serpent venimeux, grand"}
  profile: {type: animal, size: large, abilities: {dex: 17, con: 11, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {balance: 8, climb: 11, hide: 9, listen: 4, spot: 5, swim: 8}, speeds: {land: 20, climb: 20, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f14 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 11+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d6}], secondary: [{kind: abilityDamage, ability: con, amount: 1d6}]}]}]}
    - *f12
    - *f6
    - *f13
- name: {en: "Snake, Medium Viper", fr: "Serpent venimeux, taille moyenne"}
  profile: {type: animal, abilities: {str: 8, dex: 17, con: 11, int: 1, wis: 12, cha: 2}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {balance: 8, climb: 12, hide: 9, listen: 4, spot: 4, swim: 8}, speeds: {land: 20, climb: 20, swim: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f14
    - *f12
    - *f13
- name: {en: "Snake, Small Viper", fr: "Serpent venimeux, petit"}
  profile: {type: animal, size: small, abilities: {str: 6, dex: 17, con: 11, int: 1, wis: 12, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 13, hide: 4, listen: 6, spot: 6, swim: 8}, speeds: {land: 20, climb: 20, swim: 20}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 10+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d6}], secondary: [{kind: abilityDamage, ability: con, amount: 1d6}]}]}]}
    - *f12
    - *f13
- name: {en: "Snake, Tiny Viper", fr: "Serpent venimeux, très petit"}
  profile: {type: animal, size: tiny, abilities: {str: 4, dex: 17, con: 11, int: 1, wis: 12, cha: 2}, hitDice: 0.25, hitPoints: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 14, hide: 4, listen: 5, spot: 5, swim: 8}, speeds: {land: 15, climb: 15, swim: 15}, reach: 0, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: "1", type: piercing, tags: [bludgeoning, slashing]}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 10+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d6}], secondary: [{kind: abilityDamage, ability: con, amount: 1d6}]}]}]}
    - *f12
    - *f13
- name: {en: Spectre, fr: Spectre}
  alignment: Always lawful evil
  profile: {type: undead, subtypes: [incorporeal], abilities: {str: null, dex: 16, con: null, int: 14, wis: 14, cha: 15}, hitDice: 7, hitPoints: 45, baseAttack: 3, saves: {fort: 2, ref: 2, will: 5}, skills: {hide: 10, intimidate: 10, knowledgeReligion: 10, listen: 12, search: 10, spot: 12, survival: 0}, speeds: {land: 40, fly: 80}, challenge: 7, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: turnResistance, amount: 2}, {kind: modifier, to: ac, value: -1, type: dodge}, {kind: modifier, to: ac, value: 1}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: untyped}, {kind: negativeLevels, amount: "2", dc: 13+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Energy Drain, fr: Absorption d’énergie}, type: ability, nature: su}
    - *f15
    - {name: {en: Sunlight Powerlessness, fr: Impuissance au soleil}, type: ability, notes: {en: "In sunlight it cannot attack, and has one action a round.", fr: "Au soleil, ne peut attaquer, et n’a qu’une action par round."}, automated: false, nature: ex}
    - {name: {en: Unnatural Aura, fr: Aura surnaturelle}, type: ability, nature: su, traits: [{kind: aura, feet: 30, affects: others, whom: [self:type:animal], conditions: [panicked], nature: su}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f6
- name: {en: Spider Eater, fr: Arachnophage}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 21, dex: 13, con: 21, int: 2, wis: 12}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {listen: 9, spot: 10}, speeds: {land: 30, fly: 60}, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 12+@con, initial: [], secondary: [{kind: condition, id: paralyzed, duration: 1d8+5 weeks}]}]}]}
    - *f16
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite", fr: "Dard, morsure"}, activation: full, routine: [{feature: sting}, {feature: bite}]}]}
    - {name: {en: Implant, fr: Implantation}, type: ability, notes: {en: "It lays eggs in a helpless creature, which the young later devour. Remove disease or surgery saves the host.", fr: "Pond dans une créature sans défense, que les petits dévorent plus tard. Guérison des maladies ou la chirurgie sauve l’hôte."}, automated: false, nature: ex}
    - *f12
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge}
    - &f24 {from: spell.freedomOfMovement, traits: [{kind: spellLike, constant: true}, {kind: immunity, to: [paralysis, hindering, entangled, pinned, grappling], nature: sp}]}
- name: {en: Spider Swarm, fr: Nuée d’araignées}
  alignment: Always neutral
  profile: {type: vermin, subtypes: [swarm], size: diminutive, abilities: {str: 1, dex: 17, int: null, cha: 2}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {climb: 16, listen: 4, spot: 4}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 1, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 30}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 11+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d3}], secondary: [{kind: abilityDamage, ability: str, amount: 1d3}]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability, nature: ex, traits: [{kind: aura, feet: 0, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: nauseated, duration: 1 round}], trigger: turn, save: fort, dc: 11+@con, nature: ex}]}
    - *f12
- name: {en: Spirit Naga, fr: Naga corrupteur}
  alignment: Usually chaotic evil
  profile: {type: aberration, size: large, abilities: {str: 18, dex: 13, con: 18, int: 12, wis: 17, cha: 17}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 5, will: 6}, skills: {concentration: 9, listen: 11, spellcraft: 9, spot: 11}, speeds: {land: 40}, challenge: 9, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 14+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d8}], secondary: [{kind: abilityDamage, ability: con, amount: 1d8}]}]}]}
    - {name: {en: Charming Gaze, fr: Regard charmeur}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, affects: [foe:type:humanoid], descriptors: [gaze, mindAffecting, charm], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 16+@cha}, effects: [{kind: condition, id: charmed, duration: 9 hours}]}]}
    - *f12
    - {name: {en: Ability Focus (charming gaze), fr: Attaque spéciale renforcée (regard charmeur)}, type: feat}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.eschewMaterials}
    - {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[6, 6, 6, 4]]}]}
    - {from: spell.cureMinorWounds, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.openClose, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.charmPerson, classId: innate}
    - {from: spell.cureLightWounds, classId: innate}
    - {from: spell.divineFavor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.shieldOfFaith, classId: innate}
    - {from: spell.catsGrace, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.summonSwarm, classId: innate}
    - {from: spell.displacement, classId: innate}
    - {from: spell.fireball, classId: innate}
- name: {en: Squid, fr: Calmar}
  profile: {type: animal, subtypes: [aquatic], abilities: {str: 14, dex: 17, con: 11, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 6, spot: 6, swim: 8}, speeds: {land: 0, swim: 60}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: 4}]}
  features:
    - {name: {en: Arm, fr: Bras}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: grab, largest: colossal}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Arms, bite", fr: "Bras, morsure"}, activation: full, routine: [{feature: arm}, {feature: bite}]}]}
    - *f17
    - &f18 {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, notes: {en: "Once a minute, as a free action, it clouds the water around it: total concealment.", fr: "Une fois par minute, par une action libre, trouble l’eau autour de lui : camouflage total."}, automated: false, nature: ex}
    - &f19 {name: {en: Jet, fr: Propulsion}, type: ability, notes: {en: As a full-round action it shoots backwards in a straight line without provoking., fr: "Par une action complexe, file en arrière en ligne droite sans provoquer d’attaque."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
- name: {en: "Squid, Giant", fr: Calmar géant}
  profile: {type: animal, subtypes: [aquatic], size: huge, abilities: {str: 26, dex: 17, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 12, hitPoints: 60, baseAttack: 9, saves: {fort: 8, ref: 8, will: 4}, skills: {listen: 9, spot: 10, swim: 8}, speeds: {land: 0, swim: 80}, reach: 15, challenge: 9, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: 4}]}
  features:
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 15}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: grab, largest: colossal}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "10 tentacles, bite", fr: "10 tentacules, morsure"}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: bite}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}]}
    - *f17
    - *f18
    - *f19
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.diehard}
    - {from: feat.endurance}
    - {name: {en: Toughness (2), fr: Robustesse (2)}, type: feat}
- name: {en: Steam Mephit, fr: Méphite vaporeux}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [extraplanar, fire], size: small, abilities: {dex: 13, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, listen: 6, diplomacy: 2, disguise: 0, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: 1d4, type: fire}]}]}
    - *f1
    - *f20
    - *f21
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: steamMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - *f22
    - {from: feat.dodge}
    - *f6
- name: {en: Stirge, fr: Strige}
  alignment: Always neutral
  profile: {type: magicalBeast, size: tiny, abilities: {str: 3, dex: 19, int: 1, wis: 12, cha: 6}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {hide: 2, listen: 3, spot: 3}, speeds: {land: 10, fly: 40}, reach: 0, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Touch, fr: Contact}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: grab, largest: colossal, certain: true}]}]}
    - {name: {en: Attach, fr: Fixation}, type: ability, notes: {en: "It clings on after a hit, losing its Dexterity bonus to AC, until it is wrestled off.", fr: "Reste accroché après avoir touché, sans bonus de Dextérité à la CA, jusqu’à ce qu’on l’arrache en lutte."}, automated: false, nature: ex}
    - {name: {en: Blood Drain, fr: Absorption de sang}, type: ability, notes: {en: It lets go once it has taken 4 Constitution., fr: Lâche prise après avoir pris 4 points de Constitution.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: free, maxTargets: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f13
- name: {en: Stone Giant, fr: Géant des pierres}
  alignment: Usually neutral
  profile: {type: giant, subtypes: [earth], size: large, abilities: {str: 27, dex: 15, con: 19, wis: 12, cha: 11}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 9, ref: 4, will: 6}, skills: {climb: 3, hide: 8, jump: 3, spot: 11}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatclub, fr: Massue}, activation: full, routine: [{feature: greatclub}, {feature: greatclub, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Hide, fr: Discrétion}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Rock Throwing, fr: Jet de rochers}, type: ability, notes: {en: "Its range increment is not given, and 120 ft. stands in for it. Take it from your book.", fr: "Son facteur de portée n’est pas donné, et 36 m en tient lieu. Prenez-le dans votre livre."}, automated: false, nature: ex}
    - &f23 {name: {en: Rock Catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false, nature: ex}
    - *f10
    - *f2
    - {name: {en: Point Blank Shot, fr: Tir à bout portant}, type: feat, traits: [{kind: modifier, to: attack, value: 1, when: [ranged, pointBlank]}, {kind: modifier, to: damage, value: 1, when: [ranged, pointBlank]}]}
    - *f3
    - {name: {en: Precise Shot, fr: Tir de précision}, type: feat, traits: [{kind: quality, id: preciseShot}]}
- name: {en: Stone Golem, fr: Golem de pierre}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 29, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 14, hitPoints: 107, baseAttack: 10, saves: {fort: 4, ref: 4, will: 4}, speeds: {land: 20}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: damageReduction, amount: 10, bypass: [[adamantine]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f8
    - {name: {en: Slow, fr: Lenteur}, type: ability, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 10}, save: {type: will, dc: 17+@con}, recharge: 2 rounds, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 7 rounds}]}]}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "Even so: rock to mud slows it 2d6 rounds; mud to rock heals it fully; stone to flesh lifts its reduction and immunity for 1 round.", fr: "Toutefois : la transmutation de la pierre en boue le ralentit 2d6 rounds ; l’inverse le guérit ; celle de la pierre en chair lève sa RD et son immunité 1 round."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
- name: {en: Storm Giant, fr: Géant des tempêtes}
  alignment: Often chaotic good
  profile: {type: giant, size: huge, abilities: {str: 39, dex: 14, con: 23, int: 16, wis: 20, cha: 15}, hitDice: 19, hitPoints: 85, baseAttack: 14, saves: {fort: 11, ref: 6, will: 8}, skills: {climb: 6, concentration: 20, diplomacy: 2, intimidate: 10, jump: 10, listen: 10, performSing: 10, senseMotive: 10, spot: 20, swim: 4}, speeds: {land: 35, swim: 30}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: immunity, to: [electricity]}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 4d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Composite longbow, fr: Arc long composite}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: "3d6+min(14,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatsword, fr: Épée à deux mains}, activation: full, routine: [{feature: greatsword}, {feature: greatsword, bonus: -5}, {feature: greatsword, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}, {id: use3, name: {en: Composite longbow, fr: Arc long composite}, activation: full, routine: [{feature: compositeLongbow}, {feature: compositeLongbow, bonus: -5}, {feature: compositeLongbow, bonus: -10}]}]}
    - {name: {en: Breastplate, fr: Cuirasse}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - *f23
    - {name: {en: Water Breathing, fr: Respiration aquatique}, type: ability, notes: {en: "It breathes water, and all its powers work there.", fr: "Respire sous l’eau, où tous ses pouvoirs fonctionnent."}, automated: false, nature: ex}
    - {name: {en: Rock Throwing, fr: Jet de rochers}, type: ability, notes: {en: "It can hurl rocks at +1, up to five increments. Add the attack yourself.", fr: "Peut lancer des rochers à +1, jusqu’à cinq facteurs de portée. Ajoutez vous-même l’attaque."}, automated: false, nature: ex}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - *f10
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - *f2
    - *f3
    - {from: spell.callLightning, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1, dc: 13+@cha}]}
    - {from: spell.chainLightning, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1, dc: 16+@cha}]}
    - {from: spell.controlWeather, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 2}]}
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 2}]}
    - *f24
- name: {en: Succubus, fr: Succube}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], abilities: {str: 13, dex: 13, con: 13, int: 16, wis: 14, cha: 26}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {bluff: 11, concentration: 9, diplomacy: 4, disguise: 9, escapeArtist: 9, hide: 9, intimidate: 11, listen: 17, moveSilently: 9, search: 9, spot: 17, survival: 0, useRope: 0}, speeds: {land: 30, fly: 50}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: damageReduction, amount: 10, bypass: [[coldIron], [good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 18}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f1
    - {name: {en: Energy Drain, fr: Absorption d’énergie}, type: ability, nature: su, actions: [{nature: su, range: {type: reach}, maxTargets: 1, affects: [foe:grappling|foe:helpless|foe:running:anotherKiss], effects: [{kind: end, names: [anotherKiss], when: [foe:running:anotherKiss]}, {kind: negativeLevels, amount: 1, dc: 13+@cha}, {kind: save, type: will, dc: 13+@cha, descriptors: [mindAffecting, compulsion], effects: [{kind: buff, name: {en: Another kiss, fr: Un autre baiser}, traits: [], duration: "@level hours"}]}]}, {id: lured, name: {en: Kiss a willing victim, fr: Embrasser une victime consentante}, nature: su, range: {type: reach}, maxTargets: 1, willing: true, effects: [{kind: end, names: [anotherKiss], when: [foe:running:anotherKiss]}, {kind: negativeLevels, amount: 1, dc: 13+@cha}, {kind: save, type: will, dc: 13+@cha, descriptors: [mindAffecting, compulsion], effects: [{kind: buff, name: {en: Another kiss, fr: Un autre baiser}, traits: [], duration: "@level hours"}]}]}]}
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: vrock, count: "1"}], duration: 1 hour, when: ["@roll<=30"]}]}]}]}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {name: {en: Tongues, fr: Don des langues}, type: ability, notes: {en: It speaks with anything that has a language., fr: Parle avec toute créature douée d’un langage.}, automated: false, nature: su}
    - {from: feat.dodge}
    - *f25
    - {name: {en: Persuasive, fr: Persuasion}, type: feat}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 12, dc: 14+@cha}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 12, dc: 12+@cha}]}
    - {from: spell.etherealJaunt, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.polymorph, automated: false, traits: [{kind: spellLike, casterLevel: 12}], notes: {en: "Humanoid shapes only, for as long as it likes.", fr: "Formes humanoïdes seulement, sans limite de durée."}}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
- name: {en: "Svirfneblin, 1st-Level Warrior", fr: "Svirfnebelin, homme d’armes de niveau 1"}
  alignment: Usually neutral
  profile: {subtypes: [gnome], size: small, abilities: {str: 11, dex: 13, con: 12, wis: 11, cha: 4}, hitDice: 1, hitPoints: 7, baseAttack: 1, saves: {fort: 4, ref: 2, will: 2}, skills: {hide: -3, listen: 2, spot: 2}, speeds: {land: 15}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: dodge}, {kind: spellResistance, amount: 12}]}
  features:
    - {name: {en: Heavy pick, fr: Pic de guerre lourd}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 4}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Banded mail, fr: Crevice}, type: armor, traits: [{kind: modifier, to: ac, value: 6, type: armor}]}
    - {name: {en: Buckler, fr: Targe}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Gnome Traits, fr: Traits des gnomes}, type: ability, nature: ex, traits: [{kind: sense, sense: lowLight}, {kind: modifier, to: attack, value: 1, type: racial, when: [foe:subtype:reptilian|foe:subtype:goblinoid]}]}
    - {name: {en: Svirfneblin Traits, fr: Traits des svirfnebelins}, type: ability, notes: {en: "Nondetection always guards it, and it has +2 to notice odd stonework.", fr: "Antidétection le protège en permanence, et il a +2 pour remarquer une maçonnerie insolite."}, automated: false, nature: ex, traits: [{kind: sense, sense: darkvision, feet: 120}]}
    - {name: {en: Stonecunning, fr: Connaissance de la pierre}, type: ability, notes: {en: "+2 to notice odd stonework, which it checks for just by passing.", fr: "+2 pour remarquer une maçonnerie insolite, qu’il repère rien qu’en passant."}, automated: false}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.blindnessDeafness, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1, dc: 16+@cha}]}
    - {from: spell.blur, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
    - {from: spell.nondetection, traits: [{kind: spellLike, casterLevel: 1, constant: true}]}
