# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Dark Naga, fr: Naga ténébreux}
  alignment: Usually lawful evil
  profile: {type: aberration, size: large, abilities: {str: 14, dex: 15, con: 14, int: 16, wis: 15, cha: 17}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 3, ref: 5, will: 6}, skills: {bluff: 6, concentration: 11, diplomacy: 4, disguise: 2, intimidate: 2, listen: 9, senseMotive: 6, spellcraft: 9, spot: 9}, speeds: {land: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison]}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}, {kind: save, type: fort, dc: 14+@con, descriptors: [poison], effects: [{kind: condition, id: asleep, duration: 2d4 minutes}]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite", fr: "Dard, morsure"}, activation: full, routine: [{feature: sting}, {feature: bite}]}]}
    - &f2 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Guarded Thoughts, fr: Pensées protégées}, type: ability, notes: {en: Its mind cannot be read., fr: On ne peut lire dans son esprit.}, automated: false, nature: ex}
    - {name: {en: Resistance to Charm, fr: Résistance aux charmes}, type: ability, traits: [{kind: modifier, to: save, value: 2, type: racial, when: [descriptor:charm]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f6 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.dodge}
    - {from: feat.eschewMaterials}
    - &f4 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[6, 6, 6, 4]]}]}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.openClose, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.expeditiousRetreat, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.rayOfEnfeeblement, classId: innate}
    - {from: spell.shield, classId: innate}
    - {from: spell.silentImage, classId: innate}
    - {from: spell.catsGrace, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.displacement, classId: innate}
    - {from: spell.lightningBolt, classId: innate}
    - &f20 {from: spell.detectThoughts, traits: [{kind: spellLike}]}
- name: {en: Darkmantle, fr: Mante obscure}
  alignment: Always neutral
  profile: {type: magicalBeast, size: small, abilities: {str: 16, con: 13, int: 2}, hitDice: 1, hitPoints: 5, baseAttack: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {hide: 6, listen: 5, spot: 5}, speeds: {land: 20, fly: 30}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}, {kind: grab, largest: large}]}]}
    - &f9 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}]}]}]}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, notes: {en: Take it away under a silence spell., fr: Retirez-la sous un sort de silence.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 90, bySound: true}]}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 1}]}
- name: {en: Deinonychus, fr: Deinonychus}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 19, dex: 15, con: 19, int: 2, wis: 12}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {hide: 10, jump: 22, listen: 9, spot: 9, survival: 9}, speeds: {land: 60}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Foreclaw, fr: Griffe avant}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Talons, 2 foreclaws, bite", fr: "Serres, 2 griffes avant, morsure"}, activation: full, routine: [{feature: talon}, {feature: foreclaw}, {feature: foreclaw}, {feature: bite}]}]}
    - &f11 {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - {from: feat.run}
    - &f8 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: Delver, fr: Foreur}
  alignment: Usually neutral
  profile: {type: aberration, size: huge, abilities: {str: 27, dex: 13, con: 21, int: 14, wis: 14, cha: 12}, hitDice: 15, hitPoints: 70, baseAttack: 11, saves: {fort: 7, ref: 5, will: 9}, skills: {knowledgeDungeoneering: 12, knowledgeNature: 2, listen: 18, moveSilently: 16, spot: 18, survival: 12}, speeds: {land: 30, burrow: 10}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: sense, sense: tremorsense, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 2d6, type: acid}]}]}
    - &f18 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Corrosive Slime, fr: Bave corrosive}, type: ability, notes: {en: "Its touch deals 2d6 acid, 4d8 to metal and 8d10 to stone, and burns 2 rounds more unless washed off. Gear that meets it needs a DC 22 Reflex save.", fr: "Son contact inflige 2d6 d’acide, 4d8 au métal et 8d10 à la pierre, et brûle 2 rounds de plus si on ne le rince pas. L’équipement touché demande un jet de Réflexes DD 22."}, automated: false, nature: ex}
    - {name: {en: Stone shape, fr: Façonnage de la pierre}, type: ability, notes: {en: Once every 10 minutes., fr: Une fois toutes les 10 minutes.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f3 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f19 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f1
    - &f21 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.stoneShape, traits: [{kind: spellLike, casterLevel: 15}]}
- name: {en: Derro, fr: Derro}
  alignment: Usually chaotic evil
  profile: {type: monstrousHumanoid, size: small, abilities: {str: 11, dex: 14, con: 13, wis: 5, cha: 16}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 1, ref: 3, will: 9}, skills: {bluff: 2, hide: 4, listen: 4, moveSilently: 6}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: spellResistance, amount: 15}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Repeating light crossbow, fr: Arbalète légère à répétition}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13, initial: [{kind: abilityDamage, ability: con, amount: "1"}], secondary: [{kind: abilityDamage, ability: con, amount: 1d2}]}]}]}
    - {name: {en: Studded leather armor, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Buckler, fr: Targe}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Poison Use, fr: Utilisation du poison}, type: ability, notes: {en: "Its bolts carry greenblood oil, and it never poisons itself. Count its 2d4 doses yourself; it may have spider venom instead.", fr: "Ses carreaux sont enduits d’huile de sangvert, et il ne s’empoisonne jamais. Comptez vous-même ses 2d4 doses ; il peut avoir du venin d’araignée à la place."}, automated: false, nature: ex}
    - {name: {en: Sneak Attack, fr: Attaque sournoise}, type: ability, nature: ex, traits: [{kind: sneakAttack, dice: 1}]}
    - {name: {en: Madness, fr: Folie}, type: ability, nature: ex, traits: [{kind: immunity, to: [confused]}]}
    - {name: {en: Vulnerability to Sunlight, fr: Vulnérabilité au soleil}, type: ability, notes: {en: Each hour in the sun costs it 1 Constitution., fr: Chaque heure au soleil lui coûte 1 point de Constitution.}, automated: false, nature: ex}
    - *f2
    - *f3
    - *f1
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.ghostSound, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.daze, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 10+@cha}]}
    - {from: spell.soundBurst, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1, dc: 12+@cha}]}
- name: {en: Destrachan, fr: Destrakhan}
  alignment: Usually neutral evil
  profile: {type: aberration, size: large, abilities: {str: 18, dex: 12, con: 16, int: 12, wis: 18, cha: 12}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 4, will: 6}, skills: {hide: 11, listen: 21, moveSilently: 6, survival: 5}, challenge: 8, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f15 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Destructive Harmonics, fr: Harmoniques destructrices}, type: ability, notes: {en: "Each of its three tunings has its own entry. For a 30-ft. radius in place of the cone, pick the targets yourself.", fr: "Chacun de ses trois accords a sa propre entrée. Pour un rayon de 9 m au lieu du cône, choisissez vous-même les cibles."}, automated: false, nature: su}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 100, bySound: true}]}
    - {name: {en: Immunities, fr: Immunités}, type: ability, traits: [{kind: immunity, to: [gaze, illusion, blinded]}]}
    - {name: {en: Protection from Sonics, fr: Protection contre le son}, type: ability, nature: ex, traits: [{kind: modifier, to: save, value: 4, type: circumstance, when: [descriptor:sonic]}]}
    - {name: {en: Material, fr: Matériaux}, type: ability, notes: {en: "Objects of one material in the cone, of up to 30 hit points, shatter (Fortitude DC 15).", fr: "Les objets d’un matériau donné dans le cône, jusqu’à 30 pv, se brisent (Vigueur DD 15)."}, automated: false}
    - {name: {en: Flesh, fr: Chair}, type: ability, nature: su, actions: [{nature: su, descriptors: [sonic], area: {shape: cone, feet: 80}, save: {type: ref, dc: 15, onSuccess: half}, effects: [{kind: damage, amount: 4d6, type: sonic}]}]}
    - {name: {en: Nerves, fr: Nerfs}, type: ability, nature: su, actions: [{nature: su, area: {shape: cone, feet: 80}, save: {type: ref, dc: 15, onSuccess: half}, effects: [{kind: damage, amount: 6d6, type: untyped, nonlethal: true}]}]}
    - {from: feat.dodge}
    - *f1
    - *f4
- name: {en: Devourer, fr: Dévoreur d’âme}
  alignment: Always neutral evil
  profile: {type: undead, subtypes: [extraplanar], size: large, abilities: {str: 28, con: null, int: 16, wis: 16, cha: 17}, hitDice: 12, hitPoints: 78, baseAttack: 6, saves: {fort: 4, ref: 4, will: 8}, skills: {climb: 15, concentration: 18, diplomacy: 2, jump: 15, listen: 15, moveSilently: 15, search: 7, senseMotive: 8, spot: 15, survival: 0}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 21}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: negativeLevels, amount: "1", dc: 16+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - *f5
    - {name: {en: Energy Drain, fr: Absorption d’énergie}, type: ability, nature: su}
    - {name: {en: Trap Essence, fr: Capture d’essence}, type: ability, notes: {en: The soul of one so killed is held until the devourer is destroyed., fr: L’âme de qui meurt ainsi reste captive jusqu’à la destruction du dévoreur.}, automated: false, nature: su, actions: [{nature: su, descriptors: [death], range: {type: reach}, maxTargets: 1, attack: {}, save: {type: fort}, effects: [{kind: death}]}]}
    - {name: {en: Spell Deflection, fr: Détournement de sorts}, type: ability, notes: {en: "Spells aimed at the mind or soul strike the soul that it holds instead, and may free it.", fr: "Les sorts qui visent l’esprit ou l’âme frappent à sa place l’âme captive, et peuvent la libérer."}, automated: false, nature: su}
    - *f3
    - *f6
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - *f1
    - &f10 {name: {en: Weapon Focus (claw), fr: Arme de prédilection (griffe)}, type: feat}
    - {from: spell.confusion, traits: [{kind: spellLike, casterLevel: 18, dc: 14+@cha}]}
    - {from: spell.controlUndead, traits: [{kind: spellLike, casterLevel: 18, dc: 17+@cha}]}
    - {from: spell.ghoulTouch, traits: [{kind: spellLike, casterLevel: 18, dc: 12+@cha}]}
    - {from: spell.lesserPlanarAlly, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.rayOfEnfeeblement, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.spectralHand, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}]}
    - {from: spell.trueSeeing, traits: [{kind: spellLike, casterLevel: 18}]}
- name: {en: Digester, fr: Sécréteur}
  alignment: Always neutral
  profile: {type: magicalBeast, abilities: {str: 17, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 8, will: 2}, skills: {hide: 7, listen: 5, jump: 18, spot: 5}, speeds: {land: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1.5}]}]}
    - {name: {en: Acid Spray, fr: Jet d’acide}, type: ability, nature: ex, actions: [{nature: ex, recharge: 1d4 rounds, descriptors: [acid], save: {type: ref, dc: 14+@con, onSuccess: half}, variants: [{id: cone, name: {en: Cone, fr: Cône}, area: {shape: cone, feet: 20}, effects: [{kind: damage, amount: 4d8, type: acid}]}, {id: stream, name: {en: Stream, fr: Jet}, range: {type: fixed, feet: 5}, maxTargets: 1, effects: [{kind: damage, amount: 8d8, type: acid}]}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
    - *f4
- name: {en: Dire Ape, fr: Gorille sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 22, dex: 15, con: 14, int: 2, wis: 12, cha: 7}, hitDice: 5, hitPoints: 25, baseAttack: 3, saves: {fort: 4, ref: 4, will: 4}, skills: {climb: 8, listen: 4, moveSilently: 2, spot: 5}, speeds: {land: 30, climb: 15}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - &f16 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f7 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Rend, fr: Éventration}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Dire Badger, fr: Blaireau sanguinaire}
  alignment: Always neutral
  profile: {type: animal, abilities: {str: 14, dex: 17, con: 19, int: 2, wis: 12}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, skills: {listen: 5, spot: 5}, speeds: {land: 30, burrow: 10}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f7
    - &f17 {name: {en: Rage, fr: Rage}, type: ability, nature: ex, traits: [{kind: berserk}], actions: [{when: [self:running:provoked], nature: ex, activation: free, range: {type: personal}, effects: [{kind: rage, traits: [{kind: modifier, to: str, value: 4}, {kind: modifier, to: con, value: 4}, {kind: modifier, to: ac, value: -2}]}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f8
- name: {en: Dire Bat, fr: Chauve-souris sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 17, dex: 22, con: 17, int: 2, wis: 14, cha: 6}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 4, will: 4}, skills: {hide: 2, listen: 10, moveSilently: 5, spot: 6}, speeds: {land: 20, fly: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Blindsense, fr: Perception aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsense, feet: 40, bySound: true}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Dire Bear, fr: Ours sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 31, dex: 13, con: 19, int: 2, wis: 12}, hitDice: 12, hitPoints: 57, baseAttack: 9, saves: {fort: 8, ref: 8, will: 8}, skills: {listen: 9, spot: 9, swim: 3}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f7
    - *f9
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
    - {from: feat.run}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f10
- name: {en: Dire Boar, fr: Sanglier sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 27, con: 17, int: 2, wis: 13, cha: 8}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 5, will: 7}, skills: {listen: 7, spot: 7}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Ferocity, fr: Férocité}, type: ability, nature: ex, traits: [{kind: quality, id: ferocity}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
    - {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
- name: {en: Dire Lion, fr: Lion sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 6, ref: 6, will: 6}, skills: {hide: 4, listen: 6, moveSilently: 3, spot: 6}, speeds: {land: 40}, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - *f7
    - *f9
    - *f11
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.run}
    - *f10
- name: {en: Dire Rat, fr: Rat sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: small, abilities: {dex: 17, con: 12, int: 1, wis: 12, cha: 4}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 2}, skills: {climb: 11, hide: 1, listen: 3, moveSilently: 1, spot: 3, swim: 11}, speeds: {land: 40, climb: 20}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: disease, name: {en: Filth fever, fr: Fièvre des marais}, dc: 10+@con, incubation: 1d3 days, effects: [{kind: abilityDamage, ability: dex, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}]}]}]}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f13 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Dire Shark, fr: Requin sanguinaire}
  alignment: Always neutral
  profile: {type: animal, subtypes: [aquatic], size: huge, abilities: {str: 23, dex: 15, con: 17, int: 1, wis: 12}, hitDice: 18, hitPoints: 93, baseAttack: 13, saves: {fort: 11, ref: 11, will: 11}, skills: {listen: 11, spot: 10, swim: 8}, speeds: {land: 0, swim: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 7, type: natural}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - *f9
    - {name: {en: Swallow Whole, fr: Engloutissement}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d6+6, type: bludgeoning}, {kind: damage, amount: 1d8+4, type: acid}], ac: 13, hitPoints: 25, largest: large, room: [{size: large, count: 2}, {size: medium, count: 8}, {size: tiny, count: 32}, {size: diminutive, count: 128}, {size: fine, count: 512}]}]}]}
    - {name: {en: Keen Scent, fr: Odorat surdéveloppé}, type: ability, nature: ex, traits: [{kind: sense, sense: scent, feet: 180}]}
    - &f12 {name: {en: Improved Natural Attack (bite), fr: Arme naturelle supérieure (morsure)}, type: feat}
    - {name: {en: Toughness (4), fr: Robustesse (4)}, type: feat}
    - &f14 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Dire Tiger, fr: Tigre sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 27, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 16, hitPoints: 72, baseAttack: 12, saves: {fort: 10, ref: 10, will: 10}, skills: {hide: 9, jump: 6, listen: 5, moveSilently: 9, spot: 6, swim: 2}, speeds: {land: 40}, challenge: 8, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - *f7
    - *f9
    - *f11
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: -1}, effects: [{kind: damage, amount: 2d4, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Natural Attack (claw), fr: Arme naturelle supérieure (griffe)}, type: feat}
    - *f12
    - {from: feat.run}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f10
- name: {en: Dire Weasel, fr: Belette sanguinaire}
  alignment: Always neutral
  profile: {type: animal, abilities: {str: 14, dex: 19, int: 2, wis: 12, cha: 11}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, skills: {hide: 4, listen: 2, moveSilently: 4, spot: 4}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab, largest: colossal, certain: true}]}]}
    - {name: {en: Attach, fr: Fixation}, type: ability, notes: {en: "It clings on after a hit, losing its Dexterity bonus to AC, until it is wrestled off.", fr: "Reste accroché après avoir touché, sans bonus de Dextérité à la CA, jusqu’à ce qu’on l’arrache en lutte."}, automated: false, nature: ex}
    - {name: {en: Blood Drain, fr: Absorption de sang}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: free, maxTargets: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d4}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
    - *f13
- name: {en: Dire Wolf, fr: Loup sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 5, will: 5}, skills: {hide: 2, listen: 6, moveSilently: 2, spot: 6, survival: 1}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.run}
    - *f8
    - *f14
- name: {en: Dire Wolverine, fr: Glouton sanguinaire}
  alignment: Always neutral
  profile: {type: animal, size: large, abilities: {str: 22, dex: 17, con: 19, int: 2, wis: 12}, hitDice: 5, hitPoints: 25, baseAttack: 3, saves: {fort: 4, ref: 4, will: 4}, skills: {climb: 8, listen: 6, spot: 6}, speeds: {land: 30, climb: 10}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - *f15
    - *f16
    - *f7
    - *f17
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f8
- name: {en: Djinni, fr: Djinn}
  alignment: Always chaotic good
  profile: {type: outsider, subtypes: [air, extraplanar], size: large, abilities: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 15}, hitDice: 7, hitPoints: 31, baseAttack: 7, saves: {fort: 5, ref: 5, will: 5}, skills: {appraise: 10, concentration: 10, diplomacy: 2, escapeArtist: 10, listen: 10, moveSilently: 10, senseMotive: 10, spellcraft: 10, spot: 10, useRope: 0}, speeds: {land: 20, fly: 60}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [acid]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - *f18
    - {name: {en: Air Mastery, fr: Maîtrise de l’air}, type: ability, notes: {en: Flying foes are at −1 to hit and damage it., fr: Les adversaires en vol ont −1 à l’attaque et aux dégâts contre lui.}, automated: false, nature: ex}
    - {name: {en: Whirlwind, fr: Cyclone}, type: ability, notes: {en: "Every 10 minutes it whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two Reflex saves: against its slam’s damage, and against being lifted.", fr: "Toutes les 10 minutes, tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes : contre les dégâts de son coup, et pour ne pas être soulevées."}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 30, affects: enemies}, save: {type: ref, dc: 16+@str, onSuccess: half}, recharge: 10 minutes, effects: [{kind: damage, amount: 3d6, type: untyped}]}]}
    - {name: {en: Plane shift, fr: Changement de plan}, type: ability, notes: {en: It travels between planes. Take its figures from your book., fr: Voyage entre les plans. Prenez ses valeurs dans votre livre.}, automated: false}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - *f6
    - &f23 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.dodge}
    - *f1
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 20}], actions: [{range: {type: personal}}]}
    - {from: spell.createFoodAndWater, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.createWater, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], notes: {en: It makes wine., fr: Crée du vin.}}
    - {from: spell.majorCreation, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], notes: {en: Plant matter that it makes lasts for good., fr: La matière végétale créée dure toujours.}}
    - {from: spell.persistentImage, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 15+@cha}]}
    - {from: spell.windWalk, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.gaseousForm, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}], actions: [{duration: {time: 1 hour, dismissible: true}, range: {type: personal}}]}
- name: {en: Dog, fr: Chien}
  profile: {type: animal, size: small, abilities: {str: 13, dex: 17, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {jump: 6, listen: 4, spot: 4, survival: 0}, speeds: {land: 40}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f8
- name: {en: "Dog, Riding", fr: Chien de selle}
  profile: {type: animal, abilities: {str: 15, dex: 15, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {jump: 6, listen: 4, spot: 4, swim: 1, survival: 0}, speeds: {land: 40}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f8
- name: {en: Donkey, fr: Âne}
  profile: {type: animal, abilities: {dex: 13, con: 12, int: 2, wis: 11, cha: 4}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {balance: 2, listen: 3, spot: 2}, challenge: 0.16666666666666666, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {from: feat.endurance}
- name: {en: Doppelganger, fr: Doppelganger}
  alignment: Usually neutral
  profile: {type: monstrousHumanoid, subtypes: [shapechanger], abilities: {str: 12, dex: 13, con: 12, int: 13, wis: 14, cha: 13}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 3, ref: 4, will: 4}, skills: {bluff: 9, diplomacy: 2, disguise: 8, intimidate: 2, listen: 4, senseMotive: 4, spot: 4}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: immunity, to: [sleep, charm]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, effects: [{kind: changeShape, types: [humanoid], smallest: -1, largest: 0, ownScores: true}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - {from: feat.dodge}
    - *f19
    - *f20
- name: {en: Dragon Turtle, fr: Dragon-tortue}
  alignment: Usually neutral
  profile: {type: dragon, subtypes: [aquatic], size: huge, abilities: {str: 27, con: 21, int: 12, wis: 13, cha: 12}, hitDice: 12, hitPoints: 78, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {diplomacy: 2, hide: 15, intimidate: 15, listen: 15, search: 15, senseMotive: 15, spot: 15, survival: 15, swim: 13}, speeds: {land: 20, swim: 30}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 17, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, sleep, paralysis]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f22 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, fire], area: {shape: line, feet: 50, width: 25, height: 20}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 12d6, type: fire}]}]}
    - {name: {en: Snatch, fr: Capture}, type: ability, notes: {en: "Its bite or claw can seize a foe three sizes smaller, and crush or fling it.", fr: "Sa morsure ou sa griffe peut saisir une cible de trois tailles de moins, puis la broyer ou la projeter."}, automated: false}
    - {name: {en: Capsize, fr: Retournement de navires}, type: ability, notes: {en: "It can overturn a boat by coming up beneath it, the larger the less easily.", fr: "Peut renverser un bateau en surgissant dessous, d’autant moins aisément qu’il est grand."}, automated: false, nature: ex}
    - *f3
    - {from: feat.cleave}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - *f21
    - {from: feat.snatch}
- name: {en: Dragonne, fr: Dragonne}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 15, con: 17, int: 6, wis: 12, cha: 12}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 3}, skills: {listen: 10, spot: 10}, speeds: {land: 40, fly: 30}, challenge: 7, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f22
    - *f11
    - {name: {en: Roar, fr: Rugissement}, type: ability, notes: {en: Those within 30 ft. are exhausted instead., fr: Ceux à 9 m sont épuisés à la place.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 120, affects: enemies}, save: {type: will, dc: 14+@cha}, recharge: 1d4 rounds, effects: [{kind: condition, id: fatigued}]}]}
    - *f3
    - *f23
    - *f1
    - *f8
- name: {en: Dread Wraith, fr: Âme-en-peine vénérable}
  alignment: Always lawful evil
  profile: {type: undead, subtypes: [incorporeal], size: large, abilities: {str: null, dex: 28, con: null, int: 17, wis: 18, cha: 24}, hitDice: 16, hitPoints: 104, baseAttack: 8, saves: {fort: 5, ref: 5, will: 10}, skills: {diplomacy: 2, hide: 19, intimidate: 19, knowledgeReligion: 19, listen: 21, search: 19, senseMotive: 19, spot: 21, survival: 0}, speeds: {land: 0, fly: 60}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 7, type: deflection}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: untyped}, {kind: save, type: fort, dc: 18+@cha, effects: [{kind: abilityDrain, ability: con, amount: 1d8}, {kind: tempHp, amount: 5, duration: 1 hour, onSelf: true}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Constitution Drain, fr: Diminution de Constitution}, type: ability, nature: su}
    - {name: {en: Create Spawn, fr: Création de rejetons}, type: ability, notes: {en: "A humanoid that it kills rises as one of its kind, under its orders, in 1d4 rounds.", fr: "Un humanoïde qu’il tue se relève en 1d4 rounds, semblable à lui et à ses ordres."}, automated: false, nature: su}
    - {name: {en: Daylight Powerlessness, fr: Impuissance au soleil}, type: ability, notes: {en: In sunlight it can do nothing but flee., fr: "Au soleil, ne peut que fuir."}, automated: false, nature: ex}
    - {name: {en: Lifesense, fr: Perception de la vie}, type: ability, notes: {en: "It is played as blindsight: it finds only the living, and knows how near death they are.", fr: "Jouée comme la vision aveugle : ne trouve que les vivants, et sait s’ils sont près de mourir."}, automated: false, nature: su, traits: [{kind: sense, sense: blindsight, feet: 60}]}
    - {name: {en: Unnatural Aura, fr: Aura surnaturelle}, type: ability, nature: su, traits: [{kind: aura, feet: 30, affects: others, whom: [self:type:animal], conditions: [panicked], nature: su}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f3
    - *f23
    - {from: feat.dodge}
    - *f1
    - {name: {en: Improved Natural Attack (incorporeal touch), fr: Arme naturelle supérieure (contact intangible)}, type: feat}
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {from: feat.springAttack}
- name: {en: Dretch, fr: Dretch}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: small, abilities: {str: 12, con: 14, int: 5, wis: 11, cha: 11}, hitDice: 2, hitPoints: 9, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, skills: {hide: 5, listen: 5, moveSilently: 5, spot: 5, search: 5, survival: 0}, speeds: {land: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 5, bypass: [[coldIron], [good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f7
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: dretch, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false, nature: su}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {from: spell.scare, traits: [{kind: spellLike, casterLevel: 2, usesPerDay: 1, dc: 12+@cha}]}
    - {from: spell.stinkingCloud, traits: [{kind: spellLike, casterLevel: 2, usesPerDay: 1, dc: 13+@cha}]}
- name: {en: Drider, fr: Drider}
  alignment: Always chaotic evil
  profile: {type: aberration, size: large, abilities: {str: 15, dex: 15, con: 16, int: 15, wis: 16, cha: 16}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {climb: 12, concentration: 6, hide: 12, listen: 6, moveSilently: 10, spot: 6}, speeds: {land: 30, climb: 15}, challenge: 7, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 17}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [slashing], strength: 1}]}, {id: use2, name: {en: Dagger (1d6+1), fr: Dague (1d6+1)}, activation: attack, range: {type: reach}, attack: {bonus: -2, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [slashing], strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 1d6}]}]}]}
    - {name: {en: Shortbow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 daggers, bite", fr: "2 dagues, morsure"}, activation: full, routine: [{feature: dagger, bonus: -2}, {feature: dagger, action: use2}, {feature: bite, bonus: -5}]}]}
    - *f2
    - *f6
    - {name: {en: Two-Weapon Fighting, fr: Combat à deux armes}, type: feat}
    - *f14
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 10+@cha}]}
    - {from: spell.clairaudienceClairvoyance, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.detectLaw, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.faerieFire, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 13+@cha}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 6, slots: [[6, 6, 5, 3]]}]}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate, key: detectMagic2}
    - {from: spell.ghostSound, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.resistance, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.rayOfEnfeeblement, classId: innate}
    - {from: spell.silentImage, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.web, classId: innate}
    - {from: spell.lightningBolt, classId: innate}
- name: {en: "Dromite, 1st-Level Warrior", fr: "Dromite, homme d’armes de niveau 1"}
  alignment: Usually neutral
  profile: {type: monstrousHumanoid, subtypes: [psionic], size: small, abilities: {str: 11, dex: 11, con: 12, wis: 7}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {climb: 2, spot: 6}, speeds: {land: 20}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: fire, amount: 5}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Studded leather, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - &f24 {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Psi-Like Abilities, fr: Pouvoirs psioniques}, type: ability, notes: {en: Other dromites have the ray of the energy that they resist., fr: Les autres dromites ont le rayon de l’énergie à laquelle ils résistent.}}
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
    - *f3
    - {from: power.energyRay, traits: [{kind: psiLike, casterLevel: 1, usesPerDay: 1}], actions: [{variants: [{id: fire, name: {en: Fire, fr: Feu}, descriptors: [fire], effects: [{kind: damage, amount: (1+@extra)d6+1+@extra, type: fire}]}]}]}
- name: {en: "Drow, 1st-Level Warrior", fr: "Drow, homme d’armes de niveau 1"}
  alignment: Usually neutral evil
  profile: {subtypes: [elf], abilities: {str: 13, dex: 13, int: 12, wis: 9}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {hide: -1, listen: 3, search: 3, spot: 4}, challenge: 1, traits: [{kind: spellResistance, amount: 12}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Hand crossbow, fr: Arbalète de poing}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 30}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing}]}]}
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - *f24
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex, traits: [{kind: attackEffects, when: [tag:crossbow], effects: [{kind: poison, name: {en: Drow poison, fr: Poison drow}, dc: 13, initial: [{kind: condition, id: unconscious, duration: 1 minute}], secondary: [{kind: condition, id: unconscious, duration: 2d4 hours}]}]}]}
    - {name: {en: Drow Traits, fr: Traits des drows}, type: ability, nature: ex, traits: [{kind: sense, sense: darkvision, feet: 120}, {kind: spellResistance, amount: 12}, {kind: modifier, to: save.will, value: 2, type: racial, when: [kind:spell|kind:sp]}]}
    - {name: {en: Elf Traits, fr: Traits des elfes}, type: ability, nature: ex, traits: [{kind: immunity, to: [sleep]}, {kind: modifier, to: save, value: 2, type: racial, when: [school:enchantment]}]}
    - {name: {en: Light Blindness, fr: Aveuglé par la lumière}, type: ability, notes: {en: "Sudden bright light blinds it for 1 round, then dazzles it.", fr: "Une vive lumière soudaine l’aveugle 1 round, puis l’éblouit."}, automated: false}
    - {name: {en: Weapon Focus (rapier), fr: Arme de prédilection (rapière)}, type: feat}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
    - {from: spell.faerieFire, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
- name: {en: Dryad, fr: Dryade}
  alignment: Usually chaotic good
  profile: {type: fey, abilities: {dex: 19, con: 11, int: 14, wis: 15, cha: 18}, hitDice: 4, hitPoints: 14, baseAttack: 2, saves: {fort: 3, ref: 4, will: 4}, skills: {escapeArtist: 7, handleAnimal: 7, hide: 7, knowledgeNature: 9, listen: 7, moveSilently: 7, ride: 2, spot: 7, survival: 7, useRope: 0}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[coldIron]]}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Masterwork longbow, fr: Arc long de maître}, type: weapon, tags: [masterwork, bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Tree Dependent, fr: Symbiose}, type: ability, notes: {en: "More than 300 yards from its tree, it sickens and dies.", fr: "À plus de 270 m de son arbre, dépérit et meurt."}, automated: false, nature: su}
    - {name: {en: Wild Empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false, nature: ex}
    - *f19
    - *f13
    - {from: spell.entangle, traits: [{kind: spellLike, casterLevel: 6, dc: 11+@wis}]}
    - {from: spell.speakWithPlants, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.treeShape, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3, dc: 11+@wis}]}
    - {from: spell.deepSlumber, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3, dc: 13+@wis}]}
    - {from: spell.treeStride, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 13+@wis}]}
- name: {en: "Duergar, 1st-Level Warrior", fr: "Duergar, homme d’armes de niveau 1"}
  alignment: Often lawful evil
  profile: {subtypes: [dwarf], abilities: {str: 13, dex: 11, con: 14, wis: 9, cha: 4}, hitDice: 1, hitPoints: 7, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {appraise: 2, craftBlacksmithing: 2, craftStonemasonry: 2, listen: 4, moveSilently: -4, spot: 3}, speeds: {land: 20}, challenge: 1, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Warhammer, fr: Marteau de guerre}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Chainmail, fr: Cotte de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - &f25 {name: {en: Heavy shield, fr: Écu}, type: armor, traits: [{kind: modifier, to: ac, value: 2, type: shield}]}
    - {name: {en: Duergar Traits, fr: Traits des duergars}, type: ability, nature: ex, traits: [{kind: sense, sense: darkvision, feet: 120}, {kind: immunity, to: [paralysis, phantasm, poison]}, {kind: modifier, to: save, value: 2, type: racial, when: [kind:spell|kind:sp]}]}
    - {name: {en: Light Sensitivity, fr: Sensibilité à la lumière}, type: ability, notes: {en: Sunlight or a daylight spell dazzles it., fr: Le soleil ou un sort de lumière du jour l’éblouit.}, automated: false}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: spell.enlargePerson, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{range: {type: personal}}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{range: {type: personal}}]}
- name: {en: Dust Mephit, fr: Méphite poussiéreux}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [air, extraplanar], size: small, abilities: {dex: 17, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, diplomacy: 2, disguise: 0, intimidate: 2, listen: 6, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f5
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "It can breathe every 1d4 rounds, as a standard action. Take the area, save and harm from your book.", fr: "Peut souffler tous les 1d4 rounds, par une action simple. Prenez la zone, la sauvegarde et l’effet dans votre livre."}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Add those of its kind from your book. Their DC is 12 + the spell’s level., fr: Ajoutez ceux de son espèce d’après votre livre. Leur DD est de 12 + le niveau du sort.}, automated: false}
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: dustMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: Only in or near its own element., fr: Seulement dans son élément ou à son contact.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {from: feat.dodge}
    - *f1
- name: {en: "Dwarf, 1st-Level Warrior", fr: "Nain, homme d’armes de niveau 1"}
  alignment: "Often lawful good (Deep: Usually lawful neutral or neutral)"
  profile: {subtypes: [dwarf], abilities: {str: 13, dex: 11, con: 14, wis: 9, cha: 6}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {appraise: 2, craftBlacksmithing: 2, craftStonemasonry: 2, listen: 3, spot: 3}, speeds: {land: 20}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Dwarven waraxe, fr: Hache de guerre naine}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, multiplier: 3}, effects: [{kind: damage, amount: 1d10, type: slashing, strength: 1}]}]}
    - {name: {en: Shortbow, fr: Arc court}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 60}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Scale mail, fr: Armure d’écailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - *f25
    - {name: {en: Dwarf Traits, fr: Traits des nains}, type: ability, notes: {en: +1 to hit orcs and goblinoids., fr: +1 à l’attaque contre les orques et les gobelinoïdes.}, nature: ex, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: save, value: 2, type: racial, when: [descriptor:poison|kind:spell|kind:sp]}, {kind: modifier, to: attack, value: 1, type: racial, when: [foe:subtype:orc|foe:subtype:goblinoid]}, {kind: modifier, to: ac, value: 4, type: dodge, when: [foe:type:giant]}, {kind: modifier, to: stability, value: 4, type: racial}]}
    - {name: {en: Stonecunning, fr: Connaissance de la pierre}, type: ability, notes: {en: "+2 to notice odd stonework, which it checks for just by passing.", fr: "+2 pour remarquer une maçonnerie insolite, qu’il repère rien qu’en passant."}, automated: false}
    - {name: {en: Stability, fr: Stabilité}, type: ability, traits: [{kind: modifier, to: stability, value: 4}]}
    - {name: {en: Weapon Focus (dwarven waraxe), fr: Arme de prédilection (hache de guerre naine)}, type: feat}
