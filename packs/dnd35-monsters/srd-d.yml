# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Dark Naga, fr: Naga ténébreux}
  alignment: Usually lawful evil
  profile: {type: aberration, size: large, abilities: {str: 14, dex: 15, con: 14, int: 16, wis: 15, cha: 17}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 5, will: 6}, skills: {bluff: 6, concentration: 11, diplomacy: 4, disguise: 2, intimidate: 2, listen: 9, senseMotive: 6, spellcraft: 9, spot: 9}, speeds: {land: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison]}]}
  features:
    - {name: {en: Sting, fr: Sting}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: save, type: fort, dc: 14+@con, descriptors: [poison], effects: [{kind: condition, id: asleep, duration: 2d4 minutes}]}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite", fr: "Sting, bite"}, activation: full, routine: [{feature: sting}, {feature: bite}]}]}
    - &f25 {name: {en: Poison, fr: Poison}, type: ability, nature: ex}
    - &f20 {name: {en: Detect Thoughts, fr: Detect Thoughts}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Guarded Thoughts, fr: Guarded Thoughts}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Resistance to Charm, fr: Resistance to Charm}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f5 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.dodge, active: null, traits: null}
    - {name: {en: Eschew Materials, fr: Dispense de composantes matérielles}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f3 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[6, 6, 6, 4]]}]}
    - {from: spell.daze, classId: innate}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.light, classId: innate}
    - &f26 {name: {en: Mage hand, fr: Mage hand}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {name: {en: Open/close, fr: Open/close}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.rayOfFrost, classId: innate}
    - &f27 {name: {en: Read magic, fr: Read magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - {from: spell.expeditiousRetreat, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - &f28 {name: {en: Ray of enfeeblement, fr: Ray of enfeeblement}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {from: spell.shield, classId: innate}
    - &f29 {name: {en: Silent image, fr: Silent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, actions: [{nature: spell}]}
    - {from: spell.catsGrace, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.displacement, classId: innate}
    - {from: spell.lightningBolt, classId: innate}
- name: {en: Darkmantle, fr: Mante obscure}
  alignment: Always neutral
  profile: {type: magicalBeast, size: small, abilities: {str: 16, con: 13, int: 2}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {hide: 6, listen: 5, spot: 5}, speeds: {land: 20, fly: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}, {kind: grab, largest: large}]}]}
    - {name: {en: Darkness, fr: Darkness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f8 {name: {en: Improved Grab, fr: Improved Grab}, type: ability, nature: ex}
    - {name: {en: Constrict, fr: Constrict}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Blindsight, fr: Blindsight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 90, bySound: true}]}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
- name: {en: Deinonychus, fr: Deinonychus}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 15, con: 19, int: 2, wis: 12}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {hide: 10, jump: 22, listen: 9, spot: 9, survival: 9}, speeds: {land: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Talon, fr: Talon}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Foreclaw, fr: Foreclaw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Talons, 2 foreclaws, bite", fr: "Talons, 2 foreclaws, bite"}, activation: full, routine: [{feature: talon}, {feature: foreclaw}, {feature: foreclaw}, {feature: bite}]}]}
    - &f12 {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - &f9 {name: {en: Run, fr: Course}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f7 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: Delver, fr: Foreur}
  alignment: Usually neutral
  profile: {type: aberration, size: huge, abilities: {str: 27, dex: 13, con: 21, int: 14, wis: 14, cha: 12}, hitDice: 15, hitPoints: 70, baseAttack: 11, saves: {fort: 7, ref: 5, will: 9}, skills: {knowledgeDungeoneering: 12, knowledgeNature: 2, listen: 18, moveSilently: 16, spot: 18, survival: 12}, speeds: {land: 30, burrow: 10}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: sense, sense: tremorsense, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d6, type: acid}]}]}
    - &f19 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 slams}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Corrosive Slime, fr: Corrosive Slime}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Stone Shape, fr: Stone Shape}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f2 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f21 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f1
    - &f22 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Derro, fr: Derro}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, size: small, abilities: {str: 11, dex: 14, con: 13, wis: 5, cha: 16}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 1, ref: 3, will: 9}, skills: {bluff: 2, hide: 4, listen: 4, moveSilently: 6}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: spellResistance, amount: 15}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Repeating light crossbow, fr: Arbalète légère à répétition}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Studded leather armor, fr: Studded leather armor}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Buckler, fr: Targe}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Poison Use, fr: Poison Use}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Sneak Attack, fr: Attaque sournoise}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: sneakAttack, dice: 1}]}
    - {name: {en: Madness, fr: Madness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Vulnerability to Sunlight, fr: Vulnerability to Sunlight}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Poison, fr: Poison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f2
    - *f1
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 3}], actions: [{nature: spell}]}
    - {from: spell.daze, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 10+@cha}]}
    - {from: spell.soundBurst, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 12+@cha}]}
- name: {en: Destrachan, fr: Destrakhan}
  alignment: Usually neutral evil
  profile: {type: aberration, size: large, abilities: {str: 18, dex: 12, con: 16, int: 12, wis: 18, cha: 12}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 4, will: 6}, skills: {hide: 11, listen: 21, moveSilently: 6, survival: 5}, challenge: 8, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f16 {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f4 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 claws}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Destructive Harmonics, fr: Destructive Harmonics}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Blindsight, fr: Blindsight}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 100, bySound: true}]}
    - {name: {en: Immunities, fr: Immunities}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Protection from Sonics, fr: Protection from Sonics}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Flesh, fr: Flesh}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Nerves, fr: Nerves}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Material, fr: Material}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: feat.dodge, active: null, traits: null}
    - *f1
    - *f3
- name: {en: Devourer, fr: Dévoreur d’âme}
  alignment: Always neutral evil
  profile: {type: undead, subtypes: [extraplanar], size: large, abilities: {str: 28, con: null, int: 16, wis: 16, cha: 17}, hitDice: 12, hitPoints: 78, baseAttack: 6, saves: {fort: 4, ref: 4, will: 8}, skills: {climb: 15, concentration: 18, diplomacy: 2, jump: 15, listen: 15, moveSilently: 15, search: 7, senseMotive: 8, spot: 15, survival: 0}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 21}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: negativeLevels, amount: "1", dc: 16+@cha, when: ["!self:antimagic", "!foe:antimagic"]}, {kind: save, type: fort, dc: 16+@cha, effects: [{kind: negativeLevels, amount: "1"}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - *f4
    - {name: {en: Energy Drain, fr: Energy Drain}, type: ability, nature: su}
    - {name: {en: Trap Essence, fr: Trap Essence}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - &f31 {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Spell Deflection, fr: Spell Deflection}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - *f2
    - *f5
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - *f1
    - &f10 {name: {en: Weapon Focus (claw), fr: Weapon Focus (claw)}, type: feat}
- name: {en: Digester, fr: Sécréteur}
  alignment: Always neutral
  profile: {type: magicalBeast, abilities: {str: 17, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 8, will: 2}, skills: {hide: 7, listen: 5, jump: 18, spot: 5}, speeds: {land: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1.5}]}]}
    - {name: {en: Acid Spray, fr: Acid Spray}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{nature: ex, area: {shape: cone, feet: 20}, save: {type: ref, dc: 14+@con, onSuccess: half}, effects: [{kind: damage, amount: 4d8, type: untyped}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - *f3
- name: {en: Dire Ape, fr: Gorille sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 22, dex: 15, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 5, hitPoints: 25, baseAttack: 3, saves: {fort: 4, ref: 4, will: 4}, skills: {climb: 8, listen: 4, moveSilently: 2, spot: 5}, speeds: {land: 30, climb: 15}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - &f17 {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f6 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 claws, bite"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Dire Badger, fr: Blaireau sanguinaire}
  alignment: Always neutral
  profile: {type: animal, abilities: {str: 14, dex: 17, con: 19, int: 2, wis: 12}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, skills: {listen: 5, spot: 5}, speeds: {land: 30, burrow: 10}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f6
    - &f18 {name: {en: Rage, fr: Rage de berserker}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f7
- name: {en: Dire Bat, fr: Chauve-souris sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 17, dex: 22, con: 17, int: 2, wis: 14, cha: 6}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 4}, skills: {hide: 2, listen: 10, moveSilently: 5, spot: 6}, speeds: {land: 20, fly: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Blindsense, fr: Perception aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsense, feet: 40, bySound: true}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Dire Bear, fr: Ours sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 31, dex: 13, con: 19, int: 2, wis: 12}, hitDice: 12, hitPoints: 57, baseAttack: 9, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 9, spot: 9, swim: 3}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f6
    - *f8
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f11 {name: {en: Endurance, fr: Endurance}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f9
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f10
- name: {en: Dire Boar, fr: Sanglier sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 27, con: 17, int: 2, wis: 13, cha: 8}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 5, will: 7}, skills: {listen: 7, spot: 7}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Gore}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Ferocity, fr: Ferocity}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f11
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
- name: {en: Dire Lion, fr: Lion sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 6, will: 6}, skills: {hide: 4, listen: 6, moveSilently: 3, spot: 6}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - *f6
    - *f8
    - *f12
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f9
    - *f10
- name: {en: Dire Rat, fr: Rat sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: small, abilities: {dex: 17, con: 12, int: 1, wis: 12, cha: 4}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 2}, skills: {climb: 11, hide: 1, listen: 3, moveSilently: 1, spot: 3, swim: 11}, speeds: {land: 40, climb: 20}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: disease, name: {en: Disease, fr: Maladie}, dc: 10+@con, incubation: 1d3 days, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f14 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Dire Shark, fr: Requin sanguinaire}
  alignment: Always neutral
  profile: {type: animal, subtypes: [aquatic], size: huge, abilities: {str: 23, dex: 15, con: 17, int: 1, wis: 12}, hitDice: 18, hitPoints: 93, baseAttack: 13, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 11, spot: 10, swim: 8}, speeds: {land: 0, swim: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 7, type: natural}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - *f8
    - {name: {en: Swallow Whole, fr: Swallow Whole}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: recurringDamage, amount: 2d6+6, type: bludgeoning, rounds: 100}, {kind: recurringDamage, amount: 1d8+4, type: acid, rounds: 100}]}]}
    - {name: {en: Keen Scent, fr: Keen Scent}, type: ability, nature: ex, traits: [{kind: sense, sense: scent, feet: 180}]}
    - &f13 {name: {en: Improved Natural Attack (bite), fr: Improved Natural Attack (bite)}, type: feat}
    - {name: {en: Toughness (4), fr: Robustesse (4)}, type: feat}
    - &f15 {name: {en: Weapon Focus (bite), fr: Weapon Focus (bite)}, type: feat}
- name: {en: Dire Tiger, fr: Tigre sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 27, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 10, ref: 10, will: 10}, skills: {hide: 9, jump: 6, listen: 5, moveSilently: 9, spot: 6, swim: 2}, speeds: {land: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - *f6
    - *f8
    - *f12
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: -1}, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Natural Attack (claw), fr: Improved Natural Attack (claw)}, type: feat}
    - *f13
    - *f9
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f10
- name: {en: Dire Weasel, fr: Belette sanguinaire}
  alignment: Always neutral
  profile: {type: animal, abilities: {str: 14, dex: 19, int: 2, wis: 12, cha: 11}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, skills: {hide: 4, listen: 2, moveSilently: 4, spot: 4}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab, largest: colossal}]}]}
    - {name: {en: Attach, fr: Attach}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Blood Drain, fr: Blood Drain}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: free, maxTargets: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f14
- name: {en: Dire Wolf, fr: Loup sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 5, will: 5}, skills: {hide: 2, listen: 6, moveSilently: 2, spot: 6, survival: 1}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f9
    - *f7
    - *f15
- name: {en: Dire Wolverine, fr: Glouton sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 22, dex: 17, con: 19, int: 2, wis: 12}, hitDice: 5, hitPoints: 25, baseAttack: 3, saves: {fort: 4, ref: 4, will: 4}, skills: {climb: 8, listen: 6, spot: 6}, speeds: {land: 30, climb: 10}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f16
    - *f17
    - *f6
    - *f18
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f7
- name: {en: Djinni, fr: Djinn}
  alignment: Always chaotic good
  profile: {type: outsider, subtypes: [air, extraplanar], size: large, abilities: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 15}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {appraise: 10, concentration: 10, diplomacy: 2, escapeArtist: 10, listen: 10, moveSilently: 10, senseMotive: 10, spellcraft: 10, spot: 10, useRope: 0}, speeds: {land: 20, fly: 60}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - *f19
    - {name: {en: Air Mastery, fr: Air Mastery}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Whirlwind, fr: Tourbillon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 30}, save: {type: ref, dc: 16+@str, onSuccess: half}, recharge: 10 minutes, effects: [{kind: damage, amount: 3d6, type: untyped}]}]}
    - {name: {en: Plane shift, fr: Plane shift}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f5
    - &f24 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.dodge, active: null, traits: null}
    - *f1
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 20}], actions: [{range: {type: personal}}]}
    - {name: {en: Create food and water, fr: Create food and water}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Create wine, fr: Create wine}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Major creation, fr: Major creation}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Persistent image, fr: Persistent image}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 15+@cha}], actions: [{nature: spell}]}
    - {name: {en: Wind walk, fr: Wind walk}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{nature: spell}]}
- name: {en: Dog, fr: Chien}
  profile: {type: animal, size: small, abilities: {str: 13, dex: 17, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {jump: 6, listen: 4, spot: 4, survival: 0}, speeds: {land: 40}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f7
- name: {en: "Dog, Riding", fr: Chien de selle}
  profile: {type: animal, abilities: {str: 15, dex: 15, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {jump: 6, listen: 4, spot: 4, swim: 1, survival: 0}, speeds: {land: 40}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f7
- name: {en: Donkey, fr: Âne}
  profile: {type: animal, abilities: {dex: 13, con: 12, int: 2, wis: 11, cha: 4}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {balance: 2, listen: 3, spot: 2}, challenge: 0.16666666666666666, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f11
- name: {en: Doppelganger, fr: Doppelganger}
  alignment: Usually neutral
  profile: {type: monstrousHumanoid, subtypes: [shapechanger], abilities: {str: 12, dex: 13, con: 12, int: 13, wis: 14, cha: 13}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 3, ref: 4, will: 4}, skills: {bluff: 9, diplomacy: 2, disguise: 8, intimidate: 2, listen: 4, senseMotive: 4, spot: 4}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: immunity, to: [sleep, charm]}]}
  features:
    - {name: {en: Slam, fr: Slam}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - *f20
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {from: feat.dodge, active: null, traits: null}
    - *f21
- name: {en: Dragon Turtle, fr: Dragon-tortue}
  alignment: Usually neutral
  profile: {type: dragon, subtypes: [aquatic], size: huge, abilities: {str: 27, con: 21, int: 12, wis: 13, cha: 12}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {diplomacy: 2, hide: 15, intimidate: 15, listen: 15, search: 15, senseMotive: 15, spot: 15, survival: 15, swim: 13}, speeds: {land: 20, swim: 30}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, sleep, paralysis]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f23 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Bite, 2 claws"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - &f34 {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Snatch, fr: Capture}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Capsize, fr: Capsize}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f2
    - {name: {en: Cleave, fr: Enchaînement}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - *f22
    - {name: {en: Snatch, fr: Capture}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Dragonne, fr: Dragonne}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 15, con: 17, int: 6, wis: 12, cha: 12}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 3}, skills: {listen: 10, spot: 10}, speeds: {land: 40, fly: 30}, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f23
    - *f12
    - {name: {en: Roar, fr: Roar}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 120}, save: {type: will, dc: 14+@cha}, recharge: 1d4 rounds, effects: [{kind: condition, id: fatigued}]}]}
    - *f2
    - *f24
    - *f1
    - *f7
- name: {en: Dread Wraith, fr: Âme-en-peine vénérable}
  alignment: Always lawful evil
  profile: {type: undead, subtypes: [incorporeal], size: large, abilities: {str: null, dex: 28, con: null, int: 17, wis: 18, cha: 24}, hitDice: 16, hitPoints: 104, baseAttack: 8, saves: {fort: 5, ref: 5, will: 10}, skills: {diplomacy: 2, hide: 19, intimidate: 19, knowledgeReligion: 19, listen: 21, search: 19, senseMotive: 19, spot: 21, survival: 0}, speeds: {land: 0, fly: 60}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 7, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Incorporeal touch, fr: Incorporeal touch}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: untyped}, {kind: save, type: fort, dc: 18+@cha, effects: [{kind: abilityDrain, ability: con, amount: 1d8}, {kind: tempHp, amount: 5, duration: 1 hour, onSelf: true}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Constitution Drain, fr: Constitution Drain}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Create Spawn, fr: Create Spawn}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Daylight Powerlessness, fr: Daylight Powerlessness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Lifesense, fr: Lifesense}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su, traits: [{kind: sense, sense: blindsight, feet: 60}]}
    - {name: {en: Unnatural Aura, fr: Unnatural Aura}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f2
    - *f24
    - {from: feat.dodge, active: null, traits: null}
    - *f1
    - {name: {en: Improved Natural Attack (incorporeal touch), fr: Improved Natural Attack (incorporeal touch)}, type: feat}
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {name: {en: Spring Attack, fr: Attaque éclair}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Dretch, fr: Dretch}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: small, abilities: {str: 12, con: 14, int: 5, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, skills: {hide: 5, listen: 5, moveSilently: 5, spot: 5, search: 5, survival: 0}, speeds: {land: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 5, bypass: [[coldIron], [good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f6
    - {name: {en: Summon Demon, fr: Summon Demon}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Scare, fr: Scare}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 2, usesPerDay: 1, dc: 12+@cha}], actions: [{nature: spell}]}
    - {from: spell.stinkingCloud, traits: [{kind: spellLike, casterLevel: 2, usesPerDay: 1, dc: 13+@cha}]}
- name: {en: Drider, fr: Drider}
  alignment: Always chaotic evil
  profile: {type: aberration, size: large, abilities: {str: 15, dex: 15, con: 16, int: 15, wis: 16, cha: 16}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {climb: 12, concentration: 6, hide: 12, listen: 6, moveSilently: 10, spot: 6}, speeds: {land: 30, climb: 15}, challenge: 7, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 17}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [slashing], strength: 1}]}, {id: use2, name: {en: Dagger (1d6+1), fr: Dague (1d6+1)}, activation: attack, range: {type: reach}, attack: {bonus: -2, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [slashing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Bite}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 1d6}]}]}]}
    - {name: {en: Shortbow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 daggers, bite", fr: "2 daggers, bite"}, activation: full, routine: [{feature: dagger, bonus: -2}, {feature: dagger, action: use2}, {feature: bite, bonus: -5}]}]}
    - *f25
    - *f5
    - {name: {en: Two-Weapon Fighting, fr: Combat à deux armes}, type: feat}
    - *f15
    - {name: {en: Dancing lights, fr: Dancing lights}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 10+@cha}], actions: [{nature: spell}]}
    - {name: {en: Clairaudience/clairvoyance, fr: Clairaudience/clairvoyance}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Darkness, fr: Darkness}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Detect good, fr: Detect good}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Detect law, fr: Detect law}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {name: {en: Faerie fire, fr: Faerie fire}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Levitate, fr: Levitate}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 13+@cha}], actions: [{nature: spell}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 6, slots: [[6, 6, 5, 3]]}]}
    - {from: spell.daze, classId: innate}
    - {name: {en: Detect magic, fr: Detect magic}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}], key: detectMagic2}
    - {name: {en: Ghost sound, fr: Ghost sound}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 0, actions: [{nature: spell}]}
    - *f26
    - {from: spell.rayOfFrost, classId: innate}
    - *f27
    - {from: spell.resistance, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - *f28
    - *f29
    - {from: spell.invisibility, classId: innate}
    - {name: {en: Web, fr: Web}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 2, actions: [{nature: spell}]}
    - {from: spell.lightningBolt, classId: innate}
- name: {en: "Dromite, 1st-Level Warrior", fr: "Dromite, 1st-Level Warrior"}
  alignment: Usually neutral
  profile: {type: monstrousHumanoid, subtypes: [psionic], size: small, abilities: {str: 11, dex: 11, con: 12, wis: 7}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 2, spot: 6}, speeds: {land: 20}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: fire, amount: 5}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Studded leather, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - &f30 {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
    - *f2
    - {from: power.energyRay, traits: [{kind: psiLike, casterLevel: 1, usesPerDay: 1}], actions: [{variants: [{id: fire, name: {en: Fire, fr: Feu}, descriptors: [fire], effects: [{kind: damage, amount: (1+@extra)d6+1+@extra, type: fire}]}]}]}
- name: {en: "Drow, 1st-Level Warrior", fr: "Drow, homme d’armes de niveau 1"}
  alignment: Usually neutral evil
  profile: {subtypes: [elf], abilities: {str: 13, dex: 13, int: 12, wis: 9}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {hide: -1, listen: 3, search: 3, spot: 4}, challenge: 1, traits: [{kind: spellResistance, amount: 12}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Hand crossbow, fr: Arbalète de poing}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 30}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing}]}]}
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - *f30
    - {name: {en: Poison, fr: Poison}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f31
    - {name: {en: Drow Traits, fr: Drow Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Elf Traits, fr: Elf Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Weapon Proficiency, fr: Weapon Proficiency}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f32 {name: {en: Automatic Languages, fr: Automatic Languages}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - &f33 {name: {en: Favored Class, fr: Favored Class}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Light Blindness, fr: Light Blindness}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Weapon Focus (rapier), fr: Arme de prédilection (rapière)}, type: feat}
- name: {en: Dryad, fr: Dryade}
  alignment: Usually chaotic good
  profile: {type: fey, abilities: {dex: 19, con: 11, int: 14, wis: 15, cha: 18}, hitDice: 4, hitPoints: 14, baseAttack: 2, saves: {fort: 3, ref: 4, will: 4}, skills: {escapeArtist: 7, handleAnimal: 7, hide: 7, knowledgeNature: 9, listen: 7, moveSilently: 7, ride: 2, spot: 7, survival: 7, useRope: 0}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[coldIron]]}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Masterwork longbow, fr: Masterwork longbow}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Tree Dependent, fr: Tree Dependent}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: su}
    - {name: {en: Wild Empathy, fr: Wild Empathy}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f21
    - *f14
    - {name: {en: Entangle, fr: Entangle}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, dc: 11+@wis}], actions: [{nature: spell}]}
    - {name: {en: Speak with plants, fr: Speak with plants}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {name: {en: Tree shape, fr: Tree shape}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6}], actions: [{nature: spell}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3, dc: 11+@wis}]}
    - {name: {en: Deep slumber, fr: Deep slumber}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3, dc: 13+@wis}], actions: [{nature: spell}]}
    - {name: {en: Tree stride, fr: Tree stride}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}], actions: [{nature: spell}]}
    - {name: {en: Suggestion, fr: Suggestion}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 13+@wis}], actions: [{nature: spell}]}
- name: {en: "Duergar, 1st-Level Warrior", fr: "Duergar, homme d’armes de niveau 1"}
  alignment: Often lawful evil
  profile: {subtypes: [dwarf], abilities: {str: 13, dex: 11, con: 14, wis: 9, cha: 4}, hitDice: 1, hitPoints: 7, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {appraise: 2, craftBlacksmithing: 2, craftStonemasonry: 2, listen: 4, moveSilently: -4, spot: 3}, speeds: {land: 20}, challenge: 1, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Warhammer, fr: Marteau de guerre}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Chainmail, fr: Cotte de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - &f35 {name: {en: Heavy shield, fr: Écu}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: shield}]}
    - {name: {en: Duergar Traits, fr: Duergar Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - *f31
    - {name: {en: Light Sensitivity, fr: Light Sensitivity}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f32
    - {name: {en: Bonus Languages, fr: Bonus Languages}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f33
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Dust Mephit, fr: Dust Mephit}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [air, extraplanar], size: small, abilities: {dex: 17, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, diplomacy: 2, disguise: 0, intimidate: 2, listen: 6, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Claw}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f4
    - *f34
    - *f31
    - {name: {en: Summon Mephit, fr: Summon Mephit}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: sp}
    - {name: {en: Fast Healing, fr: Fast Healing}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {from: feat.dodge, active: null, traits: null}
    - *f1
- name: {en: "Dwarf, 1st-Level Warrior", fr: "Nain, homme d’armes de niveau 1"}
  alignment: "Often lawful good (Deep: Usually lawful neutral or neutral)"
  profile: {subtypes: [dwarf], abilities: {str: 13, dex: 11, con: 14, wis: 9, cha: 6}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {appraise: 2, craftBlacksmithing: 2, craftStonemasonry: 2, listen: 3, spot: 3}, speeds: {land: 20}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Dwarven waraxe, fr: Hache de guerre naine}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, multiplier: 3}, effects: [{kind: damage, amount: 1d10, type: slashing, strength: 1}]}]}
    - {name: {en: Shortbow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Scale mail, fr: Armure d’écailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - *f35
    - {name: {en: Dwarf Traits, fr: Dwarf Traits}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, nature: ex}
    - {name: {en: Stonecunning, fr: Stonecunning}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Weapon Familiarity, fr: Weapon Familiarity}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Stability, fr: Stability}, type: ability, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f32
    - *f33
    - {name: {en: Weapon Focus (dwarven waraxe), fr: Arme de prédilection (hache de guerre naine)}, type: feat}
