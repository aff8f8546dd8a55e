# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Vampire, fr: Vampire}
  alignment: chaotic evil
  profile: {type: undead, subtypes: [augmented], abilities: {str: 16, dex: 18, con: null, int: 14, wis: 16, cha: 26}, hitDice: 8, hitPoints: 38, baseAttack: 4, saves: {fort: 5, ref: 7, will: 9}, skills: {perception: 18, bluff: 19, knowledgeArcana: 11, knowledgeReligion: 8, senseMotive: 10, spellcraft: 11, stealth: 8, useMagicDevice: 11}, challenge: 9, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: channelResistance, amount: 4}, {kind: fastHealing, amount: 5}, {kind: damageReduction, amount: 10, bypass: [[magic, silver]]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5}, {kind: negativeLevels, amount: 2, dc: 14+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Blood drain, fr: Absorption de sang}, type: ability, notes: {en: It drinks the Constitution of a foe that it holds. Take its figures from your book., fr: Boit la Constitution de l’adversaire qu’il tient. Prenez ses valeurs dans votre livre.}, automated: false}
    - {name: {en: Children of the night, fr: Enfants de la nuit}, type: ability, notes: {en: It calls beasts of the night. Take its figures from your book., fr: Appelle des bêtes de la nuit. Prenez ses valeurs dans votre livre.}, automated: false}
    - {name: {en: Create spawn, fr: Création de rejetons}, type: ability, notes: {en: Those that it kills rise as its undead servants., fr: Ceux qu’il tue se relèvent en serviteurs morts-vivants.}, automated: false}
    - {name: {en: Dominate, fr: Domination}, type: ability, notes: {en: It bends a victim to its will (DC 22). Take the range and caster level from your book., fr: Plie une victime à sa volonté (DD 22). Prenez la portée et le NLS dans votre livre.}, automated: false}
    - {name: {en: Energy drain, fr: Absorption d’énergie}, type: ability}
    - {name: {en: Change shape, fr: Changement de forme}, type: ability, notes: {en: "As a standard action it takes another shape, keeping its scores and trading its natural attacks for the shape’s. True seeing shows it.", fr: "Par une action simple, prend une autre forme, en gardant ses caractéristiques et en troquant ses attaques naturelles contre celles de la forme. La vision lucide la révèle."}, automated: false}
    - {name: {en: Gaseous form, fr: État gazeux}, type: ability, actions: [{when: ["!self:gaseous"], nature: su, range: {type: personal}, effects: [{kind: condition, id: gaseous}]}, {id: resume, name: {en: Resume solid form, fr: Reprendre une forme solide}, when: [self:gaseous], nature: su, range: {type: personal}, effects: [{kind: end, names: [gaseous]}]}]}
    - {name: {en: Shadowless, fr: Sans ombre}, type: ability, notes: {en: It has no shadow and no reflection., fr: N’a ni ombre ni reflet.}}
    - {name: {en: Spider climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: grantedSpeed, mode: climb, feet: 20}]}
    - {name: {en: Vampire weaknesses, fr: Faiblesses des vampires}, type: ability, notes: {en: "Garlic, mirrors and holy symbols hold it off. Sunlight, running water and a stake destroy it.", fr: "L’ail, les miroirs et les symboles sacrés le repoussent. Le soleil, l’eau vive et un pieu le détruisent."}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - &f4 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.eschewMaterials}
    - {from: feat.extendSpell}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f5 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {from: feat.silentSpell}
    - {from: feat.stillSpell}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - &f1 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {name: {en: Grave touch, fr: Toucher du tombeau}, type: spell, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 11}], actions: [{nature: sp, usesPerDay: 9, range: {type: reach}, maxTargets: 1, attack: {touch: true}, effects: [{kind: condition, id: shaken, duration: 5 rounds}]}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 8, slots: [[8, 6, 6, 3, 3]]}]}
    - {from: spell.greaterInvisibility, classId: innate}
    - {from: spell.dispelMagic, classId: innate}
    - {from: spell.fireball, classId: innate}
    - {from: spell.vampiricTouch, classId: innate}
    - {from: spell.falseLife, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.web, classId: innate}
    - {from: spell.burningHands, classId: innate}
    - {from: spell.chillTouch, classId: innate}
    - {from: spell.disguiseSelf, classId: innate}
    - {from: spell.expeditiousRetreat, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.magicMissile, classId: innate}
    - {from: spell.acidSplash, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.mending, classId: innate}
    - {from: spell.message, classId: innate}
    - {from: spell.openClose, classId: innate}
    - {from: spell.readMagic, classId: innate}
- name: {en: Vargouille, fr: Vargouille}
  alignment: neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], size: small, abilities: {dex: 13, con: 13, int: 5, wis: 12, cha: 8}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 6, fly: 10, intimidate: 6, stealth: 3}, speeds: {land: 0, fly: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Kiss, fr: Baiser}, type: ability, notes: {en: A helpless victim that it touches (Fortitude DC 16) turns into a vargouille in four stages of 1d6 hours. Sunlight pauses it; remove disease cures it., fr: Une victime sans défense qu’elle touche (Vigueur DD 16) devient une vargouille en quatre étapes de 1d6 heures. Le soleil suspend le mal ; guérison des maladies le soigne.}, automated: false, nature: su}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: su, traits: [{kind: attackEffects, when: [feature:bite], effects: [{kind: cursedWound, dc: 11+@con, check: 20, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Shriek, fr: Hurlement}, type: ability, notes: {en: A victim is freed when the vargouille attacks it or is out of sight., fr: Une victime est libérée si la vargouille l’attaque ou sort de sa vue.}, automated: false, nature: su, actions: [{nature: su, descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: spread, feet: 60, affects: enemies}, save: {type: fort, dc: 11+@con}, immunity: 24 hours, effects: [{kind: condition, id: paralyzed, duration: 2d4 rounds}]}]}
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - *f1
- name: {en: Vegepygmy, fr: Végépygmée}
  alignment: neutral
  profile: {type: plant, size: small, abilities: {str: 11, dex: 14, con: 12, int: 8, wis: 11, cha: 11}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 7, stealth: 4}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 5, bypass: [[slashing], [bludgeoning]]}, {kind: immunity, to: [electricity]}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Longspear, fr: Pique}, type: weapon, tags: [twoHanded, hafted, reach], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Venomous Snake, fr: Serpent venimeux}
  alignment: neutral
  profile: {type: animal, abilities: {str: 8, dex: 13, con: 14, int: 1, wis: 13, cha: 2}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 8, acrobatics: 8, climb: 10, stealth: 8, swim: 10}, speeds: {land: 20, climb: 20, swim: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 11+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d2}]}]}]}
    - &f3 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - *f2
    - *f1
- name: {en: Violet Fungus, fr: Fongoïde violet}
  alignment: neutral
  profile: {type: plant, abilities: {str: 12, dex: 8, con: 16, int: null, wis: 11, cha: 9}, hitDice: 4, hitPoints: 18, baseAttack: 3, saves: {fort: 4, ref: 1, will: 1}, skills: {perception: 0}, speeds: {land: 10}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 1}, {kind: save, type: fort, dc: 12+@con, descriptors: [poison], effects: [{kind: abilityDamage, ability: str, amount: 1d4}, {kind: abilityDamage, ability: con, amount: 1d4}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 tentacles, fr: 4 tentacules}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}, {feature: tentacle}, {feature: tentacle}]}]}
    - {name: {en: Rot, fr: Putréfaction}, type: ability, nature: ex}
- name: {en: Viper, fr: Vipère}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 4, dex: 17, con: 8, int: 1, wis: 13, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 8, climb: 14, stealth: 4, swim: 14}, speeds: {land: 20, climb: 20, swim: 20}, reach: 0, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2+1, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 10+@con, every: 1 round, times: 6, cure: 1, effects: [{kind: abilityDamage, ability: con, amount: 1d2}]}]}]}
    - *f3
    - *f1
- name: {en: Vrock, fr: Vrock}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [chaotic, demon, evil, extraplanar], size: large, abilities: {str: 21, dex: 15, con: 25, int: 14, wis: 16, cha: 16}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 8, will: 3}, skills: {perception: 20, fly: 12, intimidate: 12, knowledgePlanes: 12, senseMotive: 12, spellcraft: 12, stealth: 12, survival: 12}, speeds: {land: 30, fly: 50}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 20}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite, 2 talons", fr: "2 griffes, morsure, 2 serres"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}, {feature: talon}, {feature: talon}]}]}
    - {name: {en: Dance of Ruin, fr: Danse de la ruine}, type: ability, notes: {en: Use it after three rounds of dancing. Vrocks that dance together raise it to 20d6., fr: À utiliser après trois rounds de danse. Des vrocks qui dansent ensemble la portent à 20d6.}, automated: false, nature: su, actions: [{nature: su, descriptors: [electricity], range: {type: personal}, area: {shape: burst, feet: 100, affects: enemies}, save: {type: ref, dc: 14+@cha, onSuccess: half}, effects: [{kind: damage, amount: 5d6, type: electricity}]}]}
    - {name: {en: Spores, fr: Spores}, type: ability, notes: {en: "Bless, holy water or a cure for disease ends the growth.", fr: "Bénédiction, l’eau bénite ou un remède aux maladies arrête la pousse."}, automated: false, nature: ex, actions: [{nature: ex, activation: free, recharge: 3 rounds, range: {type: personal}, area: {shape: burst, feet: 5}, effects: [{kind: damage, amount: 1d8, type: untyped}, {kind: recurringDamage, amount: 1d4, type: untyped, rounds: 9}]}]}
    - {name: {en: Stunning Screech, fr: Cri étourdissant}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: spread, feet: 30, affects: enemies}, save: {type: fort, dc: 14+@con}, recharge: 1 hour, effects: [{kind: condition, id: stunned, duration: 1 round}]}]}
    - {from: feat.cleave}
    - *f4
    - *f2
    - *f5
    - {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.telekinesis, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}]}
    - {from: spell.heroism, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: vrock, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}
