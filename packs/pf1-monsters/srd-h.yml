# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Half-Celestial Unicorn, fr: Licorne demi-céleste}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [native], size: large, abilities: {str: 22, dex: 19, con: 20, int: 13, wis: 25, cha: 26}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, acrobatics: 7, fly: 11, knowledgePlanes: 4, senseMotive: 7, stealth: 11, survival: 7}, speeds: {land: 60, fly: 120}, challenge: 4, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 15}, {kind: immunity, to: [charm]}, {kind: immunity, to: [compulsion]}, {kind: immunity, to: [disease]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1, when: ["!charge"]}, {kind: damage, amount: 2d8+12, type: piercing, when: [charge]}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, 2 hooves", fr: "Corne, 2 sabots"}, activation: full, routine: [{feature: gore}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Smite evil, fr: Châtiment du Mal}, type: ability, notes: {en: "Only its next attack gets the bonuses: add them to later ones if your book says so.", fr: "Seule sa prochaine attaque reçoit les bonus : ajoutez-les aux suivantes si votre livre le prévoit."}, automated: false, actions: [{nature: su, range: {type: personal}, activation: free, usesPerDay: 1, effects: [{kind: nextAttack, on: [melee], traits: [{kind: modifier, to: attack, value: 7, when: [foe:alignment:evil]}, {kind: modifier, to: damage, value: 4, when: [foe:alignment:evil]}]}]}]}
    - {name: {en: Powerful charge, fr: Charge puissante}, type: ability}
    - {name: {en: Magical strike, fr: Frappe magique}, type: ability, traits: [{kind: strikesAs, tags: [magic, good], when: [feature:gore]}]}
    - {name: {en: Wild empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false}
    - {name: {en: Darkvison, fr: Vision dans le noir}, type: ability, traits: [{kind: sense, sense: darkvision, feet: 60}]}
    - &f5 {name: {en: Magic circle against evil, fr: Cercle magique contre le Mal}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, traits: [{kind: aura, feet: 10, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 2, type: resistance, when: [foe:alignment:evil]}]}]}
    - &f4 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Weapon Focus (horn), fr: Arme de prédilection (corne)}, type: feat}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.light, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.cureLightWounds, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.protectionFromEvil, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.bless, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.cureModerateWounds, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}], notes: {en: Only within its territory., fr: Seulement sur son territoire.}}
    - {from: spell.neutralizePoison, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1}]}
- name: {en: Half-Fiend Minotaur, fr: Minotaure demi-fiélon}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [native], size: large, abilities: {str: 23, dex: 14, con: 19, int: 9, wis: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 13, fly: 0, intimidate: 9, stealth: 9, survival: 13}, speeds: {land: 30, fly: 60}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: spellResistance, amount: 17}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: Greataxe, fr: Grande hache}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 3d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 0.5, when: ["!charge"]}, {kind: damage, amount: 2d6+9, type: piercing, when: [charge]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Greataxe, bite, gore", fr: "Grande hache, morsure, corne"}, activation: full, routine: [{feature: greataxe}, {feature: greataxe, bonus: -5}, {feature: bite}, {feature: gore}]}]}
    - {name: {en: Smite good, fr: Châtiment du Bien}, type: ability, notes: {en: Once a day it smites a good foe. Take its figures from your book., fr: "Une fois par jour, châtie un adversaire bon. Prenez ses valeurs dans votre livre."}, automated: false}
    - {name: {en: Powerful charge, fr: Charge puissante}, type: ability, traits: [{kind: modifier, to: attack, value: 5, when: [charge, feature:gore]}]}
    - {name: {en: Natural cunning, fr: Ruse naturelle}, type: ability, notes: {en: It never gets lost. Spare it the maze spell yourself., fr: Ne se perd jamais. Épargnez-lui vous-même le sort dédale.}, automated: false, traits: [{kind: immunity, to: [flatFooted]}]}
    - &f1 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - {from: feat.improvedBullRush}
    - &f3 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 3}]}
    - {from: spell.desecrate, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 14+@cha}]}
- name: {en: Harpy, fr: Harpie}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, abilities: {str: 12, dex: 15, int: 7, wis: 12, cha: 17}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 4, ref: 5, will: 5}, skills: {perception: 6, bluff: 4, fly: 10, intimidate: 4, performSong: 2}, speeds: {land: 20, fly: 80}, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Morningstar, 2 talons", fr: "Morgenstern, 2 serres"}, activation: full, routine: [{feature: morningstar}, {feature: morningstar, bonus: -5}, {feature: talon}, {feature: talon}]}]}
    - {name: {en: Captivating Song, fr: Chant captivant}, type: ability, notes: {en: "While it sings, the captivated walk to it and only defend themselves; a dangerous path gives a new save.", fr: "Tant qu’elle chante, les captivés marchent vers elle et ne font que se défendre ; un chemin dangereux donne un nouveau jet."}, automated: false, nature: su, actions: [{nature: su, descriptors: [sonic, mindAffecting, charm], range: {type: personal}, area: {shape: spread, feet: 300, affects: enemies}, save: {type: will, dc: 13+@cha}, immunity: 24 hours, effects: [{kind: condition, id: fascinated, duration: 1 minute}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.flybyAttack}
    - *f1
    - {name: {en: Skill Focus (Bluff), fr: Talent (Bluff)}, type: feat}
- name: {en: Hawk, fr: Faucon}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 14, cha: 7}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 12, fly: 0}, speeds: {land: 10, fly: 60}, reach: 0, challenge: 0.3333333333333333, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Talon, fr: Serre}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 talons, fr: 2 serres}, activation: full, routine: [{feature: talon}, {feature: talon}]}]}
    - &f7 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Hell Hound, fr: Molosse infernal}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, fire, lawful], abilities: {str: 13, dex: 13, con: 15, int: 6, cha: 6}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 7, acrobatics: 7, stealth: 12, survival: 7}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: damage, amount: 1d6, type: fire}]}]}
    - {name: {en: Breath weapon, fr: Souffle}, type: ability, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 10}, save: {type: ref, dc: 12+@con, onSuccess: half}, recharge: 2d4 rounds, effects: [{kind: damage, amount: 2d6, type: fire}]}]}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {from: feat.run}
- name: {en: Hezrou, fr: Hezrou}
  alignment: chaotic evil
  profile: {type: outsider, subtypes: [aquatic, chaotic, demon, evil, extraplanar], size: large, abilities: {str: 27, dex: 11, con: 29, int: 14, wis: 14, cha: 18}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 3, will: 7}, skills: {perception: 21, climb: 13, escapeArtist: 10, intimidate: 10, knowledgeArcana: 13, spellcraft: 13, stealth: 13, swim: 21}, speeds: {land: 30, swim: 30}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: spellResistance, amount: 22}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Nausea, fr: Nausée}, type: ability, nature: ex, traits: [{kind: whileHolding, effects: [{kind: save, type: fort, dc: 15+@con, effects: [{kind: condition, id: nauseated, duration: 1 minute, traits: [{kind: repeatedSave}]}]}]}]}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false}
    - {name: {en: Stench, fr: Puanteur}, type: ability, traits: [{kind: quality, id: overpoweringSmell}, {kind: aura, feet: 30, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: sickened, duration: 10 rounds}], immunity: 24 hours, descriptors: [poison], save: fort, dc: 15+@con, nature: ex}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f2
    - *f3
    - {from: spell.chaosHammer, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 13}], actions: [{range: {type: personal}}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
    - {from: spell.gaseousForm, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 3}]}
    - {from: spell.blasphemy, traits: [{kind: spellLike, casterLevel: 13, usesPerDay: 1, dc: 17+@cha}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: hezrou, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}
- name: {en: Hill Giant, fr: Géant des collines}
  alignment: chaotic evil
  profile: {subtypes: [giant], size: large, abilities: {str: 25, dex: 8, con: 19, int: 6, cha: 7}, hitDice: 10, hitPoints: 45, baseAttack: 7, saves: {fort: 7, ref: 3, will: 3}, skills: {perception: 6, climb: 3, intimidate: 14}, speeds: {land: 40}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Greatclub, fr: Massue}, activation: full, routine: [{feature: greatclub}, {feature: greatclub, bonus: -5}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Rock throwing, fr: Jet de rochers}, type: ability}
    - {name: {en: Rock catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false}
    - {from: feat.cleave}
    - {name: {en: Intimidating Prowess, fr: Force intimidante}, type: feat}
    - {name: {en: Martial Weapon Proficiency (greatclub), fr: Maniement d’une arme de guerre (massue)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - *f3
    - {name: {en: Weapon Focus (greatclub), fr: Arme de prédilection (massue)}, type: feat}
- name: {en: Hobgoblin, fr: Hobgobelin}
  alignment: lawful evil
  profile: {subtypes: [goblinoid], abilities: {str: 15, dex: 15, con: 16, wis: 12, cha: 8}, hitDice: 1, hitPoints: 14, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {perception: 1, stealth: 3}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 3, type: armor}, {kind: modifier, to: ac, value: 1, type: shield}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d8+min(0,@str)", type: piercing}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {name: {en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue)}, type: feat}
- name: {en: Homunculus, fr: Homoncule}
  profile: {type: construct, size: tiny, abilities: {str: 8, dex: 15, con: null, wis: 12, cha: 7}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 0, ref: 2, will: 0}, skills: {perception: 2, fly: 4, stealth: 2}, speeds: {land: 20, fly: 50}, reach: 0, challenge: 1, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 minute, times: 60, cure: 1, effects: [{kind: condition, id: asleep, duration: 1 minute}]}]}]}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Telepathic Link, fr: Lien télépathique}, type: ability, notes: {en: "Its maker shares its senses within 1,500 ft.", fr: Son créateur partage ses sens à 450 m.}, automated: false, nature: su}
    - &f12 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
- name: {en: Horned Devil (Cornugon), fr: "Diable, Diable cornu (ou Cornugon)"}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], size: large, abilities: {str: 31, dex: 27, con: 28, int: 14, wis: 22, cha: 23}, hitDice: 15, hitPoints: 82, baseAttack: 15, saves: {fort: 9, ref: 9, will: 7}, skills: {perception: 18, bluff: 18, diplomacy: 15, fly: 9, intimidate: 18, knowledgePlanes: 18, senseMotive: 15, spellcraft: 18, stealth: 18}, speeds: {land: 30, fly: 50}, reach: 10, challenge: 16, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: regeneration, amount: 5, except: [[good]]}, {kind: damageReduction, amount: 10, bypass: [[good, silver]]}, {kind: spellResistance, amount: 27}, {kind: immunity, to: [fire]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: +1 unholy spiked chain, fr: Chaîne cloutée maudite +1}, type: weapon, enhancement: 1, tags: [evil, twoHanded, finesse, trip, disarm2, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, iterative: true}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1}, {kind: save, type: fort, dc: 17+@str, effects: [{kind: condition, id: stunned, duration: 1d4 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}, {kind: damage, amount: 2d6, type: untyped, tags: [evil], when: [foe:alignment:good]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}, {id: use2, name: {en: Bite (2d8+10), fr: Morsure (2d8+10)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: bleed, amount: 2d6, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 unholy spiked chain, bite, tail", fr: "Chaîne cloutée maudite +1, morsure, queue"}, activation: full, routine: [{feature: 1UnholySpikedChain}, {feature: 1UnholySpikedChain, bonus: -5}, {feature: 1UnholySpikedChain, bonus: -10}, {feature: bite}, {feature: tail}]}, {id: use2, name: {en: "2 claws, bite, tail", fr: "2 griffes, morsure, queue"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite, action: use2}, {feature: tail}]}]}
    - {name: {en: Fear aura, fr: Aura de terreur}, type: ability, traits: [{kind: aura, feet: 5, affects: enemies, effects: [{kind: condition, id: panicked, duration: "@level rounds"}], descriptors: [fear, mindAffecting], save: will, dc: 17+@cha, nature: su}]}
    - {name: {en: Stun, fr: Étourdissement}, type: ability, nature: su}
    - {name: {en: Infernal Wound, fr: Blessure infernale}, type: ability, notes: {en: The wound bleeds 2d6 a round. Stopping it takes a DC 26 Heal or caster level check., fr: La plaie saigne de 2d6 par round. L’arrêter demande un test de Premiers secours ou de NLS DD 26.}, automated: false, nature: su}
    - {from: feat.improvedBullRush}
    - {from: feat.improvedSunder}
    - {from: feat.improvedVitalStrike}
    - &f6 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f4
    - *f3
    - {from: feat.vitalStrike}
    - {name: {en: Weapon Focus (spiked chain), fr: Arme de prédilection (chaîne cloutée)}, type: feat}
    - {from: spell.dispelChaos, traits: [{kind: spellLike, casterLevel: 16, dc: 15+@cha}]}
    - {from: spell.dispelGood, traits: [{kind: spellLike, casterLevel: 16, dc: 15+@cha}]}
    - {from: spell.magicCircleAgainstGood, traits: [{kind: spellLike, casterLevel: 16}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 16}], actions: [{range: {type: personal}}]}
    - {from: spell.persistentImage, traits: [{kind: spellLike, casterLevel: 16, dc: 15+@cha}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.lightningBolt, traits: [{kind: spellLike, casterLevel: 16, usesPerDay: 3, dc: 13+@cha}]}
    - {name: {en: Summon, fr: Convocation}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: barbedDevilHamatula, count: "3"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}
- name: {en: Horse, fr: Cheval}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 16, dex: 14, con: 17, int: 2, wis: 13, cha: 7}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 5}, speeds: {land: 50}, challenge: 1, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 hooves, fr: 2 sabots}, activation: full, routine: [{feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Docile, fr: Docile}, type: ability, nature: ex}
    - {from: feat.endurance}
    - {from: feat.run}
- name: {en: Hound Archon, fr: Archon canin}
  alignment: lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], abilities: {str: 15, con: 13, wis: 13, cha: 12}, hitDice: 6, hitPoints: 33, baseAttack: 6, saves: {fort: 5, ref: 5, will: 4}, skills: {perception: 9, acrobatics: 9, intimidate: 9, senseMotive: 9, stealth: 13, survival: 13}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 2, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: spellResistance, amount: 15}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}, {id: use2, name: {en: Bite (1d8+2), fr: Morsure (1d8+2)}, activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Mwk greatsword, fr: Épée à deux mains de maître}, type: weapon, tags: [masterwork, twoHanded, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, slam", fr: "Morsure, coup"}, activation: full, routine: [{feature: bite}, {feature: slam}]}, {id: use2, name: {en: "Mwk greatsword, bite", fr: "Épée à deux mains de maître, morsure"}, activation: full, routine: [{feature: mwkGreatsword}, {feature: mwkGreatsword, bonus: -5}, {feature: bite, action: use2}]}]}
    - {name: {en: Change Shape, fr: Changement de forme}, type: ability, notes: {en: "It can be any Small to Large dog or wolf, with only that animal’s bite.", fr: "Peut devenir tout chien ou loup de taille P à G, avec la seule morsure de l’animal."}, automated: false, nature: su}
    - {name: {en: Aura of menace, fr: Aura de menace}, type: ability, notes: {en: A foe sheds the penalty by hitting the archon., fr: Un adversaire se défait du malus en touchant l’archon.}, automated: false, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 15+@cha}]}
    - *f5
    - *f2
    - *f6
    - *f3
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 6, constant: true}]}
    - {from: spell.magicCircleAgainstEvil, traits: [{kind: spellLike, casterLevel: 6, constant: true}]}
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 6}], actions: [{range: {type: personal}}]}
    - {from: spell.message, traits: [{kind: spellLike, casterLevel: 6}]}
- name: {en: Huge Air Elemental, fr: Élémentaire de l’Air de taille TG}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: huge, abilities: {str: 22, dex: 29, con: 18, int: 6, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 5}, skills: {perception: 13, acrobatics: 9, escapeArtist: 9, fly: 18, knowledgePlanes: 9, stealth: 8}, speeds: {land: 0, fly: 100}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f11 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - &f8 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Whirlwind, fr: Cyclone}, type: ability, notes: {en: "It whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two DC 21 Reflex saves: against its slam’s damage, and against being lifted.", fr: "Tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes DD 21 : contre les dégâts de son coup, et pour ne pas être soulevées."}, automated: false}
    - {name: {en: Air mastery, fr: Maîtrise de l’air}, type: ability, notes: {en: Flying foes are at −1 to hit and damage it., fr: Les adversaires en vol ont −1 à l’attaque et aux dégâts contre lui.}, automated: false}
    - &f9 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.flybyAttack}
    - *f2
    - *f6
    - &f10 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - *f7
- name: {en: Huge Earth Elemental, fr: Élémentaire de la Terre de taille TG}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: huge, abilities: {str: 28, dex: 8, con: 19, int: 6, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 3, will: 7}, skills: {perception: 13, appraise: 8, climb: 9, knowledgeDungeoneering: 6, knowledgePlanes: 9, stealth: 13}, speeds: {land: 20, burrow: 20}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: damageReduction, amount: 5}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - *f8
    - {name: {en: Earth mastery, fr: Maîtrise de la terre}, type: ability, notes: {en: "It fights better on the ground, and worse against foes off it. Take its figures from your book.", fr: "Combat mieux au sol, et moins bien contre qui ne le touche pas. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {from: feat.greaterBullRush}
    - {from: feat.improvedBullRush}
    - {from: feat.improvedOverrun}
    - *f3
- name: {en: Huge Fire Elemental, fr: Élémentaire du Feu de taille TG}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: huge, abilities: {str: 18, dex: 25, con: 16, int: 6, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 5}, skills: {perception: 13, acrobatics: 9, climb: 9, escapeArtist: 9, intimidate: 9, knowledgePlanes: 9}, speeds: {land: 60}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: burn, amount: 2d6, dc: 15+@con}]}]}
    - *f8
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 2d6, dc: 15+@con}]}]}
    - {name: {en: Immune elemental traits, fr: Traits des élémentaires}, type: ability, traits: [{kind: immunity, to: [poison, sleep, paralysis, stun, bleed, critical, flanking]}]}
    - *f9
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f2
    - *f6
    - *f10
    - {from: feat.springAttack}
    - *f7
- name: {en: Huge Water Elemental, fr: Élémentaire de l’Eau de taille TG}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: huge, abilities: {str: 24, dex: 18, con: 19, int: 6, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {perception: 13, acrobatics: 7, escapeArtist: 11, knowledgePlanes: 9, stealth: 7, swim: 19}, speeds: {land: 20, swim: 90}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5}]}
  features:
    - *f11
    - *f8
    - {name: {en: Drench, fr: Extinction des feux}, type: ability, notes: {en: "Its touch puts out fires up to Large, and dispels magical ones with its Hit Dice as caster level.", fr: "Son contact éteint les feux jusqu’à la taille G, et dissipe les feux magiques avec ses DV pour NLS."}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Under water it becomes a whirlpool (DC 22). Take its figures from your book., fr: "Sous l’eau, devient un tourbillon (DD 22). Prenez ses valeurs dans votre livre."}, automated: false}
    - {name: {en: Water mastery, fr: Maîtrise de l’eau}, type: ability, notes: {en: "It fights better in water, and worse out of it. Take its figures from your book.", fr: "Combat mieux dans l’eau, et moins bien au-dehors. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.cleave}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.greatCleave}
    - {from: feat.improvedBullRush}
    - *f3
- name: {en: Human Skeleton, fr: Squelette humain}
  alignment: neutral evil
  profile: {type: undead, abilities: {str: 15, dex: 14, con: null, int: null}, hitDice: 1, hitPoints: 4, saves: {fort: 0, ref: 0, will: 2}, skills: {perception: 0}, challenge: 0.3333333333333333, traits: [{kind: modifier, to: ac, value: 2, type: armor}, {kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Broken scimitar, fr: Cimeterre brisé}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}, {id: use2, name: {en: Claw (1d4+2), fr: Griffe (1d4+2)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Broken scimitar, claw", fr: "Cimeterre brisé, griffe"}, activation: full, routine: [{feature: brokenScimitar}, {feature: claw}]}, {id: use2, name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw, action: use2}, {feature: claw, action: use2}]}]}
    - *f2
- name: {en: Human Zombie, fr: Zombi humain}
  alignment: neutral evil
  profile: {type: undead, abilities: {str: 17, con: null, int: null}, hitDice: 2, hitPoints: 12, baseAttack: 1, saves: {fort: 0, ref: 0, will: 3}, skills: {perception: 0}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Staggered, fr: Chancelant}, type: ability, traits: [{kind: quality, id: singleAction}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Hydra, fr: Hydre}
  alignment: neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 17, dex: 12, con: 18, int: 2, wis: 11, cha: 9}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 6, will: 3}, skills: {perception: 10, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 5 bites, fr: 5 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Hydra Traits, fr: Traits des hydres}, type: ability, notes: {en: "A slashing sunder that deals its Hit Dice in damage severs a head, and hurts the body as much.", fr: "Une destruction tranchante infligeant autant de dégâts que ses DV coupe une tête, et blesse le corps d’autant."}, automated: false, nature: ex}
    - {name: {en: Regenerate Head, fr: Repousse des têtes}, type: ability, notes: {en: "Two heads grow from a stump in 1d4 rounds, unless it takes 5 fire or acid.", fr: "Deux têtes repoussent d’un moignon en 1d4 rounds, sauf s’il subit 5 points de feu ou d’acide."}, automated: false, nature: ex, actions: [{nature: ex, descriptors: [acid], range: {type: reach}, maxTargets: 1, attack: {touch: true}, effects: [{kind: damage, amount: "5", type: acid}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: "It is 1 for each head, and at least 5, on the body alone.", fr: "Elle vaut 1 par tête, et au moins 5, sur le corps seul."}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 5}]}
    - *f9
    - *f6
    - *f12
- name: {en: Hyena, fr: Hyène}
  alignment: neutral
  profile: {type: animal, abilities: {str: 14, dex: 15, con: 15, int: 2, wis: 13, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 7, stealth: 4}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: trip}]}]}
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability}
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
