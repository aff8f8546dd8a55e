# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Ochre Jelly, fr: Gelée ocre}
  alignment: neutral
  profile: {type: ooze, size: large, abilities: {str: 14, dex: 1, con: 22, int: null, wis: 1, cha: 1}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 2, will: 2}, skills: {perception: 0, climb: 8}, speeds: {land: 10, climb: 10}, challenge: 5, traits: [{kind: sense, sense: blindsight, feet: 60}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [slashing, piercing]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 1d4, type: acid}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability}
    - {name: {en: Split, fr: Split}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Acid, fr: Acid}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
- name: {en: Octopus, fr: Pieuvre}
  alignment: neutral
  profile: {type: animal, subtypes: [aquatic], size: small, abilities: {str: 12, dex: 17, con: 14, int: 2, wis: 13, cha: 3}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 0, escapeArtist: 10, stealth: 13, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: str, amount: "1"}]}]}]}
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tentacles", fr: "Bite, tentacles"}, activation: full, routine: [{feature: bite}, {feature: tentacle}]}]}
    - {name: {en: Ink Cloud, fr: Ink Cloud}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Jet, fr: Jet}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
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
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Flight, fr: Flight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - *f1
    - {name: {en: Fly, fr: Vol}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, constant: true}], actions: [{nature: spell}]}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Invisibility, fr: Invisibility}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9}], actions: [{nature: spell}]}
    - {name: {en: Charm monster, fr: Charm monster}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 14+@cha}], actions: [{nature: spell}]}
    - {name: {en: Cone of cold, fr: Cone of cold}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Gaseous form, fr: Gaseous form}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Deep slumber, fr: Deep slumber}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 13+@cha}], actions: [{nature: spell}]}
- name: {en: Orc, fr: Orque}
  alignment: chaotic evil
  profile: {abilities: {str: 17, dex: 11, con: 12, int: 7, wis: 8, cha: 6}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 0, intimidate: 4}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 3, type: armor}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Falchion, fr: Cimeterre à deux mains}, type: weapon, tags: [twoHanded], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 18}, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 1.5}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Weapon familiarity, fr: Weapon familiarity}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Ferocity, fr: Ferocity}, type: ability, traits: [{kind: quality, id: ferocity}]}
    - {name: {en: Light sensitivity, fr: Light sensitivity}, type: ability, traits: [{kind: sunWeakness, level: sensitivity}]}
    - {name: {en: Weapon Focus (falchion), fr: Arme de prédilection (cimeterre à deux mains)}, type: feat}
- name: {en: Orca, fr: Orque épaulard}
  alignment: neutral
  profile: {type: animal, size: huge, abilities: {str: 27, dex: 15, con: 16, int: 2, wis: 15, cha: 6}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 6, will: 3}, skills: {perception: 17, swim: 20}, speeds: {land: 0, swim: 80}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: blindsight, feet: 120}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Hold breath, fr: Hold breath}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - {name: {en: "Skill Focus (Perception, Swim)", fr: "Talent (Perception, Natation)"}, type: feat}
    - {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Otyugh, fr: Otyugh}
  alignment: neutral
  profile: {type: aberration, size: large, abilities: {str: 18, con: 13, int: 5, wis: 13, cha: 6}, hitDice: 6, hitPoints: 33, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {perception: 8, stealth: 6}, speeds: {land: 20}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: immunity, to: [disease]}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Disease, fr: Maladie}, type: disease, dc: 13+@con, onset: 1d3 days, every: 1 day, cure: 2, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Tentacle, fr: Tentacle}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 tentacles", fr: "Bite, 2 tentacles"}, activation: full, routine: [{feature: bite}, {feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Constrict, fr: Constrict}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Weapon Focus (tentacle), fr: Weapon Focus (tentacle)}, type: feat}
- name: {en: Owl, fr: Chouette}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 15, cha: 6}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 8, fly: 0, stealth: 4}, speeds: {land: 10, fly: 60}, reach: 0, challenge: 0.3333333333333333, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 talons, fr: 2 talons}, activation: full, routine: [{feature: talon}, {feature: talon}]}]}
    - *f3
- name: {en: Owlbear, fr: Ours-hibou}
  alignment: neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 12, con: 18, int: 2, wis: 12}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 6, ref: 4, will: 1}, skills: {perception: 11}, challenge: 4, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f2
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
