# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Ochre Jelly, fr: Gelée ocre}
  alignment: neutral
  profile: {type: ooze, size: large, abilities: {str: 14, dex: 1, con: 22, int: null, wis: 1, cha: 1}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 2, will: 2}, skills: {perception: 0, climb: 8}, speeds: {land: 10, climb: 10}, challenge: 5, traits: [{kind: sense, sense: blindsight, feet: 60}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [slashing, piercing]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d4, type: acid}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d4, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d4, type: acid}]}]}]}
    - {name: {en: Split, fr: Division}, type: ability, notes: {en: "A slashing or piercing blow splits it into two, each with half its hit points, while it has over 10.", fr: "Un coup tranchant ou perforant la divise en deux, chacune avec la moitié de ses pv, tant qu’elle en a plus de 10."}, automated: false, nature: ex, traits: [{kind: immunity, to: [slashing, piercing]}]}
    - {name: {en: Acid, fr: Acide}, type: ability, notes: {en: Only flesh suffers from it., fr: Seule la chair en souffre.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Octopus, fr: Pieuvre}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: small, abilities: {str: 12, dex: 17, con: 14, int: 2, wis: 13, cha: 3}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 0, escapeArtist: 10, stealth: 13, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: "1"}]}]}]}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tentacles", fr: "Morsure, tentacules"}, activation: full, routine: [{feature: bite}, {feature: tentacle}]}]}
    - {name: {en: Ink Cloud, fr: Nuage d’encre}, type: ability, notes: {en: "Once a minute, as a free action, it clouds the water around it: total concealment.", fr: "Une fois par minute, par une action libre, trouble l’eau autour de lui : camouflage total."}, automated: false, nature: ex}
    - {name: {en: Jet, fr: Propulsion}, type: ability, notes: {en: As a full-round action it shoots backwards in a straight line without provoking., fr: "Par une action complexe, file en arrière en ligne droite sans provoquer d’attaque."}, automated: false, nature: ex}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - &f3 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Ogre, fr: Ogre}
  alignment: chaotic evil
  profile: {subtypes: [giant], size: large, abilities: {str: 21, dex: 8, con: 15, int: 6, cha: 7}, hitDice: 4, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 1, will: 3}, skills: {perception: 5, climb: 2}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - &f1 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Ogre Mage, fr: Ogre mage}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [giant, native, oni, shapechanger], size: large, abilities: {str: 24, dex: 17, con: 23, int: 14, wis: 14, cha: 17}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 2, will: 8}, skills: {perception: 11, bluff: 11, disguise: 11, fly: 4, intimidate: 11, knowledgeArcana: 11, senseMotive: 11, spellcraft: 11, useMagicDevice: 11}, speeds: {land: 40, fly: 60}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: regeneration, amount: 5, except: [[fire], [acid]]}, {kind: spellResistance, amount: 19}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Greatsword, fr: Épée à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Composite longbow, fr: Arc long composite}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true}, effects: [{kind: damage, amount: "2d6+min(7,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatsword, fr: Épée à deux mains}, activation: full, routine: [{feature: greatsword}, {feature: greatsword, bonus: -5}]}]}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "As a standard action it takes another shape, keeping its scores and trading its natural attacks for the shape’s. True seeing shows it.", fr: "Par une action simple, prend une autre forme, en gardant ses caractéristiques et en troquant ses attaques naturelles contre celles de la forme. La vision lucide la révèle."}, automated: false}
    - {name: {en: Flight, fr: Vol}, type: ability, notes: {en: "Its flight is magical: ground it where magic fails. It stops and starts as a free action.", fr: "Son vol est magique : clouez-le au sol là où la magie cesse. Il s’interrompt et reprend par une action libre."}, automated: false}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - *f1
    - {from: spell.fly, traits: [{kind: spellLike, casterLevel: 9, constant: true}, {kind: grantedSpeed, mode: fly, feet: 60, nature: sp}]}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}]}
    - {from: spell.coneOfCold, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 15+@cha}]}
    - {from: spell.gaseousForm, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.deepSlumber, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 13+@cha}]}
- name: {en: Orc, fr: Orque}
  alignment: chaotic evil
  profile: {abilities: {str: 17, dex: 11, con: 12, int: 7, wis: 8, cha: 6}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 0, intimidate: 4}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 3, type: armor}, {kind: sense, sense: darkvision, feet: 60}, {kind: quality, id: ferocity}]}
  features:
    - {name: {en: Falchion, fr: Cimeterre à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 18}, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 1.5}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Light sensitivity, fr: Sensibilité à la lumière}, type: ability, traits: [{kind: sunWeakness, level: sensitivity}]}
    - {name: {en: Weapon Focus (falchion), fr: Arme de prédilection (cimeterre à deux mains)}, type: feat}
- name: {en: Orca, fr: Orque épaulard}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 27, dex: 15, con: 16, int: 2, wis: 15, cha: 6}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 6, will: 3}, skills: {perception: 17, swim: 20}, speeds: {land: 0, swim: 80}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsight, feet: 120}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Hold breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false}
    - {from: feat.endurance}
    - *f2
    - {name: {en: "Skill Focus (Perception, Swim)", fr: "Talent (Perception, Natation)"}, type: feat}
    - {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Otyugh, fr: Otyugh}
  alignment: neutral
  profile: {type: aberration, size: large, abilities: {str: 18, con: 13, int: 5, wis: 13, cha: 6}, hitDice: 6, hitPoints: 33, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {perception: 8, stealth: 6}, speeds: {land: 20}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [disease]}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Filth fever, fr: Fièvre des marais}, type: disease, dc: 13+@con, onset: 1d3 days, every: 1 day, cure: 2, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 tentacles", fr: "Morsure, 2 tentacules"}, activation: full, routine: [{feature: bite}, {feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Weapon Focus (tentacle), fr: Arme de prédilection (tentacule)}, type: feat}
- name: {en: Owl, fr: Chouette}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 15, cha: 6}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 8, fly: 0, stealth: 4}, speeds: {land: 10, fly: 60}, reach: 0, challenge: 0.3333333333333333, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 talons, fr: 2 serres}, activation: full, routine: [{feature: talon}, {feature: talon}]}]}
    - *f3
- name: {en: Owlbear, fr: Ours-hibou}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 12, con: 18, int: 2, wis: 12}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 6, ref: 4, will: 1}, skills: {perception: 11}, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f2
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
