# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Cat, fr: Chat}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, con: 8, int: 2, wis: 12, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 4, climb: 10, stealth: 4}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - &f2 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Cauchemar, fr: Cauchemar}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], size: huge, abilities: {str: 31, dex: 15, con: 21, int: 16, wis: 12, cha: 12}, hitDice: 14, hitPoints: 77, baseAttack: 14, saves: {fort: 9, ref: 9, will: 6}, skills: {perception: 21, acrobatics: 17, bluff: 17, fly: 21, intimidate: 17, knowledgeArcana: 17, knowledgePlanes: 17, senseMotive: 21, stealth: 17}, speeds: {land: 40, fly: 90}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 hooves", fr: "Morsure, 2 sabots"}, activation: full, routine: [{feature: bite}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Smoke, fr: Fumée}, type: ability, notes: {en: The smoke also conceals it., fr: La fumée lui donne aussi un camouflage.}, automated: false, nature: su, actions: [{nature: su, activation: free, area: {shape: cone, feet: 15}, save: {type: fort, dc: 17+@con}, effects: [{kind: condition, id: sickened, duration: 1d6 minutes}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {from: feat.improvedOverrun}
    - &f3 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f7 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: feat.run}
    - {from: spell.etherealJaunt, traits: [{kind: spellLike, casterLevel: 15, every: 1 hour}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 15, every: 1 hour}]}
- name: {en: Cave Fisher, fr: Pêcheur des grottes}
  alignment: neutral
  profile: {type: vermin, abilities: {str: 17, dex: 12, con: 17, int: null, cha: 4}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {perception: 0, climb: 8}, speeds: {land: 20, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Filament, fr: Filament}, type: weapon, notes: {en: "One hit is stuck until a DC 20 Strength or DC 25 Escape Artist check, or the thread is cut (AC 14, 5 hp).", fr: "Qui est touché reste collé jusqu’à un test de Force DD 20 ou d’Évasion DD 25, ou que le fil soit coupé (CA 14, 5 pv)."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 60}, attack: {ranged: true}, effects: [{kind: shove, feet: 10, pull: true}]}]}
    - &f4 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Pull, fr: Attraction}, type: ability, notes: {en: Add +4 to the check that pulls., fr: Ajoutez +4 au test d’attraction.}, automated: false, nature: ex}
    - {name: {en: Filament, fr: Filament}, type: ability, notes: {en: "One hit is stuck until a DC 20 Strength or DC 25 Escape Artist check, or the thread is cut (AC 14, 5 hp).", fr: "Qui est touché reste collé jusqu’à un test de Force DD 20 ou d’Évasion DD 25, ou que le fil soit coupé (CA 14, 5 pv)."}, automated: false, nature: ex}
    - {name: {en: Drag, fr: Traction}, type: ability, notes: {en: One that it hits is drawn 10 ft. nearer each round until it breaks or cuts the strand., fr: "Celui qu’il touche est tiré de 3 m par round, jusqu’à rompre ou couper le filament."}, automated: false}
- name: {en: Centaur, fr: Centaure}
  alignment: neutral
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 15, dex: 14, con: 15, int: 11, wis: 14, cha: 12}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {perception: 5, diplomacy: 4, intimidate: 5, knowledgeNature: 4, survival: 7}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: armor}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: modifier, to: ac, value: 2, type: shield}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: fixed, feet: 100, increment: 20}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Longsword, 2 hooves", fr: "Épée longue, 2 sabots"}, activation: full, routine: [{feature: longsword}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Undersized Weapons, fr: Armes sous-dimensionnées}, type: ability, nature: ex}
    - *f1
    - {from: feat.run}
- name: {en: Centipede Swarm, fr: Nuée de mille-pattes}
  alignment: neutral
  profile: {type: vermin, subtypes: [swarm], size: diminutive, abilities: {str: 1, dex: 19, con: 8, int: null, cha: 2}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 3, will: 3}, skills: {perception: 4, climb: 17}, speeds: {land: 30, climb: 30}, reach: 0, challenge: 4, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 30}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 14+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: dex, amount: 1d4}]}, {kind: save, type: fort, dc: 14+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - &f9 {name: {en: Distraction, fr: Distraction}, type: ability}
    - &f8 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - *f2
- name: {en: Cheetah, fr: Guépard}
  alignment: neutral
  profile: {type: animal, abilities: {str: 17, dex: 19, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 4, acrobatics: 4, stealth: 4}, speeds: {land: 50}, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: trip}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Sprint, fr: Sprint}, type: ability, notes: {en: Once an hour it can charge 500 ft., fr: "Une fois par heure, peut charger sur 150 m."}, automated: false, nature: ex}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - *f1
    - *f2
- name: {en: Chimera, fr: Chimère}
  alignment: chaotic evil
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 12, con: 17, int: 4, wis: 13}, hitDice: 9, hitPoints: 58, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {perception: 9, fly: 3, stealth: 7}, speeds: {land: 30, fly: 50}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}, {id: use2, name: {en: Bite (1d8+4), fr: Morsure (1d8+4)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, bite, gore, 2 claws", fr: "Morsure, morsure, corne, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: bite, action: use2}, {feature: gore}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "Its dragon’s head sets the area and the energy: take them from your book.", fr: "Sa tête de dragon fixe la zone et l’énergie : prenez-les dans votre livre."}, automated: false, nature: su, actions: [{nature: su, descriptors: [breath], save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 6d8, type: untyped}]}]}
    - {from: feat.hover}
    - *f1
    - *f3
    - &f6 {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Choker, fr: Étrangleur}
  alignment: chaotic evil
  profile: {type: aberration, size: small, abilities: {str: 16, dex: 14, con: 13, int: 4, wis: 13, cha: 7}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 1, will: 3}, skills: {perception: 0, climb: 13, stealth: 7}, speeds: {land: 20, climb: 10}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 tentacles, fr: 2 tentacules}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, notes: {en: One that it holds cannot speak., fr: Celui qu’il tient ne peut pas parler.}, automated: false, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Strangle, fr: Étranglement}, type: ability, notes: {en: One that it holds cannot speak., fr: Celui qu’il tient ne peut pas parler.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Quickness, fr: Célérité}, type: ability, notes: {en: It has one more action each turn., fr: Dispose d’une action de plus à chaque tour.}, automated: false, nature: su}
    - *f1
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
- name: {en: Chuul, fr: Chuul}
  alignment: chaotic evil
  profile: {type: aberration, subtypes: [aquatic], size: large, abilities: {str: 25, dex: 16, con: 18, wis: 14, cha: 5}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 3, ref: 3, will: 7}, skills: {perception: 17, knowledgeNature: 8, senseMotive: 7, stealth: 10, swim: 21}, speeds: {land: 30, swim: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - *f4
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Paralytic Tentacles, fr: Tentacules paralysants}, type: ability, nature: ex, actions: [{nature: ex, activation: free, when: [self:grappled], range: {type: reach}, maxTargets: 1, effects: [{kind: damage, amount: 1d8+7, type: piercing}, {kind: save, type: fort, dc: 15+@con, effects: [{kind: condition, id: paralyzed, duration: 6 rounds}]}]}]}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f10 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f5 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f1
    - {name: {en: Weapon Focus (claw), fr: Arme de prédilection (griffe)}, type: feat}
- name: {en: Clay Golem, fr: Golem d’argile}
  alignment: neutral
  profile: {type: construct, size: large, abilities: {str: 24, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 13, hitPoints: 101, baseAttack: 13, saves: {fort: 4, ref: 4, will: 4}, skills: {perception: 0}, speeds: {land: 20}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[adamantine, bludgeoning]]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}, {kind: cursedWound, check: 26}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Berserk, fr: Folie dévastatrice}, type: ability, notes: {en: Each round of a fight adds 1% to the chance that it slips control and attacks whatever is nearest., fr: Chaque round de combat ajoute 1 % au risque qu’il échappe à tout contrôle et attaque ce qui est le plus proche.}, automated: false, nature: ex}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "Even so: move earth deals 3d12 and drives it off 120 ft.; disintegrate 1d12 and slows it 1d6 rounds; earthquake 5d10 and halts it; acid heals it 1 for 3.", fr: "Toutefois : glissement de terrain inflige 3d12 et le repousse de 36 m ; désintégration 1d12 et le ralentit 1d6 rounds ; tremblement de terre 5d10 et l’arrête ; l’acide le soigne de 1 pour 3."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
    - {name: {en: Cursed Wound, fr: Blessure maudite}, type: ability, nature: ex}
    - {from: spell.haste, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{range: {type: personal}}]}
- name: {en: Cloaker, fr: Manteleur}
  alignment: chaotic neutral
  profile: {type: aberration, size: large, abilities: {str: 21, dex: 16, con: 19, int: 14, wis: 15, cha: 14}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {perception: 12, disguise: 6, fly: 9, knowledgeReligion: 9, senseMotive: 6, stealth: 9}, speeds: {land: 10, fly: 40}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 5}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - &f12 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail slap", fr: "Morsure, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Engulf, fr: Enveloppement}, type: ability, notes: {en: "It grapples a Medium or smaller foe without provoking, and bites it at +4. Blows on it are shared half and half with the victim.", fr: "Agrippe sans provoquer une cible de taille M ou moins, et la mord à +4. Les coups qu’il reçoit sont partagés avec la victime."}, automated: false, nature: ex}
    - {name: {en: Moan, fr: Gémissement}, type: ability, notes: {en: "Each of its four effects has its own entry. Leave cloakers out of the targets: they are immune.", fr: "Chacun de ses quatre effets a sa propre entrée. Retirez les manteleurs des cibles : ils y sont immunisés."}, automated: false, nature: ex}
    - {name: {en: Shadow shift, fr: Manipulation des ombres}, type: ability, notes: {en: In dim light only., fr: Seulement dans la pénombre.}, automated: false}
    - {name: {en: Unnerve, fr: Déstabilisation}, type: ability, notes: {en: "After six rounds of it, a DC 15 Will save or a helpless trance until the moan stops. A save spares from it for a day.", fr: "Après six rounds, jet de Volonté DD 15 ou transe sans défense jusqu’à la fin du gémissement. Un jet réussi en protège pendant un jour."}, automated: false, actions: [{nature: ex, descriptors: [sonic, mindAffecting], range: {type: personal}, area: {shape: spread, feet: 60}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: damage, value: -2}], duration: 1 round}]}]}
    - {name: {en: Fear, fr: Terreur}, type: ability, nature: ex, actions: [{nature: ex, descriptors: [fear, mindAffecting, sonic], range: {type: personal}, area: {shape: spread, feet: 30}, save: {type: will, dc: 13+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 2 rounds}]}]}
    - {name: {en: Nausea, fr: Nausée}, type: ability, nature: ex, actions: [{nature: ex, descriptors: [sonic, mindAffecting], area: {shape: cone, feet: 30}, save: {type: fort, dc: 13+@cha}, immunity: 24 hours, effects: [{kind: condition, id: prone}, {kind: condition, id: nauseated, duration: 1d4+1 rounds}]}]}
    - {name: {en: Stupor, fr: Stupeur}, type: ability, nature: ex, actions: [{nature: ex, descriptors: [sonic, mindAffecting], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 13+@cha}, effects: [{kind: condition, id: paralyzed, duration: 5 rounds}]}]}
    - *f5
    - *f1
    - *f6
    - {from: spell.blur, traits: [{kind: spellLike, casterLevel: 6}], actions: [{range: {type: personal}}]}
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.silentImage, traits: [{kind: spellLike, casterLevel: 6, dc: 13+@cha}]}
- name: {en: Cloud Giant, fr: Géant des nuages}
  profile: {subtypes: [giant], size: huge, abilities: {str: 35, dex: 13, con: 23, int: 12, wis: 16, cha: 12}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 10, ref: 5, will: 7}, skills: {perception: 14, climb: 7, diplomacy: 8, intimidate: 25, performStringInstruments: 7}, speeds: {land: 50}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, tags: [piercing], strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 700, increment: 140}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Morningstar, fr: Morgenstern}, activation: full, routine: [{feature: morningstar}, {feature: morningstar, bonus: -5}, {feature: morningstar, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Rock throwing, fr: Jet de rochers}, type: ability}
    - {name: {en: Oversized Weapon, fr: Arme démesurée}, type: ability, nature: ex}
    - {name: {en: Rock catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {from: feat.improvedBullRush}
    - {from: feat.improvedOverrun}
    - {name: {en: Intimidating Prowess, fr: Force intimidante}, type: feat}
    - *f3
    - *f7
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 16}], notes: {en: "Itself and 2,000 lb.", fr: Lui-même et une tonne.}}
    - {from: spell.obscuringMist, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 1}]}
- name: {en: Cockatrice, fr: Cockatrice}
  alignment: neutral
  profile: {type: magicalBeast, size: small, abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 13, cha: 8}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 9, fly: 1}, speeds: {land: 20, fly: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Petrification, fr: Pétrification}, type: ability, nature: su, traits: [{kind: calcifies, dc: 12+@con, times: 3}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f6
    - *f2
- name: {en: Constrictor Snake, fr: Serpent constricteur}
  alignment: neutral
  profile: {type: animal, abilities: {str: 17, dex: 17, con: 12, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 11, acrobatics: 12, climb: 8, stealth: 8, swim: 8}, speeds: {land: 20, climb: 20, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f6
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Couatl, fr: Couatl}
  alignment: lawful good
  profile: {type: outsider, subtypes: [native], size: large, abilities: {str: 20, dex: 16, con: 20, int: 17, wis: 19, cha: 17}, hitDice: 12, hitPoints: 66, baseAttack: 12, saves: {fort: 4, ref: 10, will: 10}, skills: {perception: 19, acrobatics: 15, bluff: 6, diplomacy: 15, fly: 19, knowledgeArcana: 6, knowledgeReligion: 9, senseMotive: 11, spellcraft: 12, survival: 12, useMagicDevice: 15}, speeds: {land: 20, fly: 60}, challenge: 10, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, every: 1 minute, times: 10, cure: 2, effects: [{kind: abilityDamage, ability: str, amount: 1d4}]}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}]}
    - *f8
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.empowerSpell}
    - {from: feat.eschewMaterials}
    - *f1
    - *f3
    - &f11 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {from: spell.detectChaos, traits: [{kind: spellLike, casterLevel: 9, constant: true}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 9, constant: true}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 9, constant: true}]}
    - {from: spell.detectLaw, traits: [{kind: spellLike, casterLevel: 9, constant: true}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 9, dc: 12+@cha}]}
    - {from: spell.etherealJaunt, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 9, dc: 17+@cha}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 9, slots: [[7, 6, 6, 6, 4]]}]}
    - {from: spell.charmMonster, classId: innate}
    - {from: spell.freedomOfMovement, classId: innate}
    - {from: spell.gaseousForm, classId: innate}
    - {from: spell.magicCircleAgainstEvil, classId: innate}
    - {from: spell.summonMonsterIii, classId: innate}
    - {from: spell.cureModerateWounds, classId: innate}
    - {from: spell.eaglesSplendor, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.silence, classId: innate}
    - {from: spell.endureElements, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.obscuringMist, classId: innate}
    - {from: spell.protectionFromChaos, classId: innate}
    - {from: spell.trueStrike, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.disruptUndead, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.resistance, classId: innate}
    - {from: spell.stabilize, classId: innate}
    - {from: spell.detectChaos, traits: [{kind: spellLike}], key: detectChaos2}
    - {from: spell.detectEvil, traits: [{kind: spellLike}], key: detectEvil2}
    - {from: spell.detectGood, traits: [{kind: spellLike}], key: detectGood2}
    - {from: spell.detectLaw, traits: [{kind: spellLike}], key: detectLaw2}
- name: {en: Crab Swarm, fr: Nuée de crabes}
  alignment: neutral
  profile: {type: vermin, subtypes: [aquatic, swarm], size: diminutive, abilities: {str: 1, dex: 14, con: 13, int: null, cha: 2}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 2}, skills: {perception: 0, swim: 15}, speeds: {land: 30, swim: 20}, reach: 0, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: save, type: fort, dc: 13+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - *f9
- name: {en: Crag Linnorm, fr: Linnorm des falaises}
  alignment: chaotic evil
  profile: {type: dragon, size: gargantuan, abilities: {str: 34, dex: 18, con: 25, int: 5, wis: 18, cha: 21}, hitDice: 15, hitPoints: 97, baseAttack: 15, saves: {fort: 9, ref: 11, will: 9}, skills: {perception: 18, fly: 18, swim: 26}, speeds: {land: 40, fly: 100, swim: 60}, reach: 20, challenge: 14, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: sense, sense: darkvision, feet: 120}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: regeneration, amount: 10, except: [[coldIron]]}, {kind: damageReduction, amount: 15, bypass: [[coldIron]]}, {kind: spellResistance, amount: 25}, {kind: immunity, to: [curse]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [paralysis]}, {kind: immunity, to: [poison]}, {kind: immunity, to: [sleep]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 17+@con, every: 1 round, times: 10, cure: 2, effects: [{kind: damage, amount: 2d6, type: fire}, {kind: abilityDrain, ability: con, amount: 1d4}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws, tail", fr: "Morsure, 2 griffes, queue"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}, {feature: tail}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, recharge: 1d4 rounds, descriptors: [breath, fire], area: {shape: line, feet: 120, width: 5}, save: {type: ref, dc: 17+@con, onSuccess: half}, effects: [{kind: damage, amount: 15d8, type: fire}, {kind: delayed, time: 1 round, effects: [{kind: save, type: ref, dc: 17+@con, descriptors: [fire], effects: [{kind: damage, amount: 6d6, type: fire}]}]}, {kind: zone, sparesPresent: true, trigger: enter, duration: 2 rounds, effects: [{kind: damage, amount: 6d6, type: fire, when: ["!saved"]}]}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Death Curse, fr: Malédiction mortelle}, type: ability, notes: {en: Its slayer (Will DC 22) becomes vulnerable to its element., fr: Qui le tue (Volonté DD 22) devient vulnérable à son élément.}, automated: false, nature: su}
    - {name: {en: True Seeing, fr: Vision lucide}, type: ability, nature: ex, traits: [{kind: sense, sense: truesight}]}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: su}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f10
    - {from: feat.cleave}
    - *f5
    - {from: feat.improvedBullRush}
    - {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - *f1
    - *f11
    - *f7
    - {from: spell.freedomOfMovement, traits: [{kind: spellLike, constant: true}, {kind: immunity, to: [paralysis, hindering, entangled, pinned, grappled], nature: sp}]}
- name: {en: Crocodile, fr: Crocodile}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 12, con: 17, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 7, stealth: 8, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d12, type: bludgeoning, strength: 0.5}]}]}
    - *f12
    - {name: {en: Death Roll, fr: Roulade mortelle}, type: ability, notes: {en: Use it after a won grapple check., fr: À utiliser après un test de lutte réussi.}, automated: false, nature: ex, actions: [{nature: ex, activation: free, when: [self:grappled], affects: ["@foe.size<=@size"], range: {type: reach}, maxTargets: 1, effects: [{kind: damage, amount: 1d8+6, type: piercing}, {kind: condition, id: prone}]}]}
    - {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false, nature: ex}
    - {name: {en: Sprint, fr: Sprint}, type: ability, notes: {en: Now and then it has a round of great speed., fr: "De temps à autre, dispose d’un round de grande vitesse."}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: "Skill Focus (Perception, Stealth)", fr: "Talent (Perception, Discrétion)"}, type: feat}
- name: {en: Cyclops, fr: Cyclope}
  alignment: neutral evil
  profile: {subtypes: [giant], size: large, abilities: {str: 21, dex: 8, con: 15, wis: 13, cha: 8}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 3, will: 3}, skills: {perception: 10, intimidate: 10, professionSoothsayer: 9, senseMotive: 4, survival: 5}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}, {kind: quality, id: ferocity}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 2d8, type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greataxe, fr: Grande hache}, activation: full, routine: [{feature: greataxe}, {feature: greataxe, bonus: -5}]}]}
    - {name: {en: Flash of Insight, fr: Éclair de lucidité}, type: ability, notes: {en: Once a day it chooses what one of its dice shows., fr: "Une fois par jour, choisit le résultat d’un de ses dés."}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - {from: feat.improvedBullRush}
    - *f7
