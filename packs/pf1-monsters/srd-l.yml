# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Lamia, fr: Lamie}
  alignment: chaotic evil
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 18, dex: 16, con: 14, int: 13, wis: 17, cha: 13}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 5, ref: 6, will: 8}, skills: {perception: 12, bluff: 8, diplomacy: 3, disguise: 5, intimidate: 9, knowledgeReligion: 3, stealth: 16, survival: 9}, speeds: {land: 60}, challenge: 6, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: +1 dagger, fr: Dague +1}, type: weapon, enhancement: 1, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 1d4+1, type: piercing, tags: [slashing], strength: 0.5}]}]}
    - {name: {en: Touch, fr: Contact}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {touch: true, bonus: -5}, effects: [{kind: abilityDrain, ability: wis, amount: 1d4, when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 dagger, touch, 2 claws", fr: "Dague +1, contact, 2 griffes"}, activation: full, routine: [{feature: 1Dagger}, {feature: 1Dagger, bonus: -5}, {feature: touch}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Wisdom Drain, fr: Diminution de Sagesse}, type: ability, nature: su}
    - {name: {en: Undersized Weapons, fr: Armes sous-dimensionnées}, type: ability, nature: ex}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - &f4 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f2 {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
    - {from: feat.springAttack}
    - {from: spell.disguiseSelf, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.ventriloquism, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.majorImage, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.deepSlumber, traits: [{kind: spellLike, casterLevel: 9, usesPerDay: 1, dc: 13+@cha}]}
- name: {en: Lantern Archon, fr: Archon lumineux}
  alignment: lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], size: small, abilities: {str: 1, dex: 11, con: 12, int: 6, wis: 11}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 4, diplomacy: 5, fly: 12, knowledgePlanes: 5, senseMotive: 5}, speeds: {land: 0, fly: 60}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: modifier, to: save, value: 4, when: [descriptor:poison]}, {kind: modifier, to: save, value: 2, when: [foe:alignment:evil]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Light ray, fr: Rayon de lumière}, type: weapon, tags: [natural, finesse, good, lawful], actions: [{activation: attack, range: {type: fixed, feet: 30}, attack: {ranged: true, touch: true}, effects: [{kind: damage, amount: 1d6, type: untyped}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 light rays, fr: 2 rayons de lumière}, activation: full, routine: [{feature: lightRay}, {feature: lightRay}]}]}
    - {name: {en: Gestalt, fr: Gestalt}, type: ability, notes: {en: Nine can merge for 2d4 rounds into a Large air elemental with two 2d6 light rays., fr: Neuf d’entre eux peuvent fusionner 2d4 rounds en un élémentaire de l’Air de taille G doté de deux rayons à 2d6.}, automated: false, nature: su}
    - {name: {en: Aura of menace, fr: Aura de menace}, type: ability, notes: {en: A foe sheds the penalty by hitting the archon., fr: Un adversaire se défait du malus en touchant l’archon.}, automated: false, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 13+@cha}]}
    - {name: {en: Light Ray, fr: Rayon de lumière}, type: ability, nature: ex, traits: [{kind: passesReduction, when: [ranged, touch]}]}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - {from: spell.aid, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 3}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 3}], actions: [{range: {type: personal}}]}
- name: {en: Large Air Elemental, fr: Élémentaire de l’Air de taille G}
  alignment: neutral
  profile: {type: outsider, subtypes: [air, elemental, extraplanar], size: large, abilities: {str: 18, dex: 25, con: 16, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 2}, skills: {perception: 11, acrobatics: 8, escapeArtist: 8, fly: 16, knowledgePlanes: 7, stealth: 8}, speeds: {land: 0, fly: 100}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - &f6 {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - &f3 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Whirlwind, fr: Cyclone}, type: ability, notes: {en: "It whirls for 1 round per 2 Hit Dice. Smaller creatures that it meets make two DC 18 Reflex saves: against its slam’s damage, and against being lifted.", fr: "Tourbillonne 1 round par 2 DV. Les créatures plus petites qu’il rencontre font deux jets de Réflexes DD 18 : contre les dégâts de son coup, et pour ne pas être soulevées."}, automated: false}
    - {name: {en: Air mastery, fr: Maîtrise de l’air}, type: ability, notes: {en: Flying foes are at −1 to hit and damage it., fr: Les adversaires en vol ont −1 à l’attaque et aux dégâts contre lui.}, automated: false}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.flybyAttack}
    - *f1
    - *f2
    - &f5 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
- name: {en: Large Earth Elemental, fr: Élémentaire de la Terre de taille G}
  alignment: neutral
  profile: {type: outsider, subtypes: [earth, elemental, extraplanar], size: large, abilities: {str: 24, dex: 8, con: 17, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 2, will: 6}, skills: {perception: 11, appraise: 8, climb: 8, knowledgeDungeoneering: 5, knowledgePlanes: 8, stealth: 10}, speeds: {land: 20, burrow: 20}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: tremorsense, feet: 60}, {kind: damageReduction, amount: 5}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - *f3
    - {name: {en: Earth mastery, fr: Maîtrise de la terre}, type: ability, notes: {en: "It fights better on the ground, and worse against foes off it. Take its figures from your book.", fr: "Combat mieux au sol, et moins bien contre qui ne le touche pas. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.cleave}
    - {from: feat.greaterBullRush}
    - {from: feat.improvedBullRush}
    - {from: feat.improvedOverrun}
    - &f7 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
- name: {en: Large Fire Elemental, fr: Élémentaire du Feu de taille G}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, fire], size: large, abilities: {str: 14, dex: 21, con: 14, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 4}, skills: {perception: 11, acrobatics: 9, climb: 7, escapeArtist: 7, intimidate: 9, knowledgePlanes: 7}, speeds: {land: 50}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: vulnerability, type: cold}, {kind: damageReduction, amount: 5}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}, {kind: burn, amount: 1d8, dc: 14+@con}]}]}
    - *f3
    - {name: {en: Burn, fr: Combustion}, type: ability, traits: [{kind: retaliation, effects: [{kind: burn, amount: 1d8, dc: 14+@con}]}]}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - *f1
    - *f4
    - *f2
    - {from: feat.springAttack}
    - *f5
- name: {en: Large Water Elemental, fr: Élémentaire de l’Eau de taille G}
  alignment: neutral
  profile: {type: outsider, subtypes: [elemental, extraplanar, water], size: large, abilities: {str: 20, dex: 14, con: 17, int: 6, wis: 11, cha: 11}, hitDice: 8, hitPoints: 44, baseAttack: 8, saves: {fort: 6, ref: 6, will: 2}, skills: {perception: 9, acrobatics: 7, escapeArtist: 9, knowledgePlanes: 7, stealth: 7, swim: 19}, speeds: {land: 20, swim: 90}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 1, type: dodge}, {kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: damageReduction, amount: 5}]}
  features:
    - *f6
    - *f3
    - {name: {en: Drench, fr: Extinction des feux}, type: ability, notes: {en: "Its touch puts out fires up to Large, and dispels magical ones with its Hit Dice as caster level.", fr: "Son contact éteint les feux jusqu’à la taille G, et dissipe les feux magiques avec ses DV pour NLS."}, automated: false}
    - {name: {en: Vortex, fr: Vortex}, type: ability, notes: {en: Under water it becomes a whirlpool (DC 19). Take its figures from your book., fr: "Sous l’eau, devient un tourbillon (DD 19). Prenez ses valeurs dans votre livre."}, automated: false}
    - {name: {en: Water mastery, fr: Maîtrise de l’eau}, type: ability, notes: {en: "It fights better in water, and worse out of it. Take its figures from your book.", fr: "Combat mieux dans l’eau, et moins bien au-dehors. Prenez ses valeurs dans votre livre."}, automated: false}
    - {from: feat.cleave}
    - {name: {en: Dodge, fr: Esquive}, type: feat}
    - {from: feat.greatCleave}
    - *f7
- name: {en: Leech Swarm, fr: Nuée de sangsue}
  alignment: neutral
  profile: {type: vermin, subtypes: [aquatic, swarm], size: diminutive, abilities: {str: 1, dex: 18, con: 15, int: null, cha: 2}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 2, will: 2}, skills: {perception: 0, stealth: 0, swim: 17}, speeds: {land: 5, swim: 30}, reach: 0, challenge: 4, traits: [{kind: sense, sense: blindsight, feet: 30}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [weapons]}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: affliction, name: {en: Poison, fr: Poison}, dc: 13+@con, every: 1 round, times: 2, cure: 1, effects: [{kind: abilityDrain, ability: dex, amount: 1d4}]}, {kind: save, type: fort, dc: 13+@con, effects: [{kind: condition, id: nauseated, duration: 1 round}]}]}]}
    - {name: {en: Blood Drain, fr: Absorption de sang}, type: ability, nature: ex, traits: [{kind: aura, feet: 0, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: abilityDamage, ability: str, amount: 1d3}, {kind: abilityDamage, ability: con, amount: 1d3}], trigger: turn, nature: ex}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability}
    - {name: {en: Susceptible to salt, fr: Sensibilité au sel}, type: ability, notes: {en: A handful of salt deals it 1d6., fr: Une poignée de sel lui inflige 1d6.}, automated: false}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
- name: {en: Lemure, fr: Lémure}
  alignment: lawful evil
  profile: {type: outsider, subtypes: [devil, evil, extraplanar, lawful], abilities: {str: 11, con: 12, int: null, wis: 11, cha: 5}, hitDice: 2, hitPoints: 11, baseAttack: 2, saves: {fort: 3, ref: 3, will: 0}, skills: {perception: 0}, speeds: {land: 20}, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: damageReduction, amount: 5, bypass: [[good], [silver]]}, {kind: immunity, to: [fire]}, {kind: immunity, to: [mindAffecting]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
- name: {en: Leopard, fr: Léopard}
  alignment: neutral
  profile: {type: animal, abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 13, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {perception: 4, acrobatics: 4, climb: 8, stealth: 7}, speeds: {land: 30, climb: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f9 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str, bonus: 1}, effects: [{kind: damage, amount: 1d3, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Skill Focus (Stealth), fr: Talent (Discrétion)}, type: feat}
    - *f5
- name: {en: Lich, fr: Liche}
  alignment: neutral evil
  profile: {type: undead, subtypes: [augmented], abilities: {dex: 14, con: null, int: 22, wis: 14, cha: 16}, hitDice: 11, hitPoints: 78, baseAttack: 5, saves: {fort: 3, ref: 5, will: 9}, skills: {perception: 22, craftAlchemy: 14, intimidate: 14, knowledgeArcana: 14, knowledgePlanes: 14, linguistics: 14, senseMotive: 22, spellcraft: 14, stealth: 22}, challenge: 12, traits: [{kind: modifier, to: ac, value: 4, type: armor}, {kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: blindsight, feet: 60}, {kind: channelResistance, amount: 4}, {kind: damageReduction, amount: 15, bypass: [[bludgeoning, magic]]}, {kind: immunity, to: [cold]}, {kind: immunity, to: [electricity]}, {kind: modifier, to: cmd, value: 6}]}
  features:
    - {name: {en: Touch, fr: Contact}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: damage, amount: 1d8+5, type: untyped}]}]}
    - {name: {en: Grave touch, fr: Toucher du tombeau}, type: ability, actions: [{nature: sp, usesPerDay: 9, range: {type: reach}, maxTargets: 1, attack: {touch: true}, effects: [{kind: condition, id: shaken, duration: 5 rounds}]}]}
    - {name: {en: Paralyzing touch, fr: Toucher paralysant}, type: ability, notes: {en: Its touch paralyses (DC 18). Take the duration from your book., fr: Son contact paralyse (DD 18). Prenez la durée dans votre livre.}, automated: false, nature: su}
    - {name: {en: Power over undead, fr: Pouvoir sur les morts-vivants}, type: ability, notes: {en: Nine times a day it commands undead within 30 ft. (Will DC 18)., fr: "Neuf fois par jour, contrôle les morts-vivants à 9 m (Volonté DD 18)."}, automated: false}
    - {name: {en: Fear, fr: Terreur}, type: ability, traits: [{kind: aura, feet: 60, affects: enemies, effects: [{kind: condition, id: panicked, duration: "@level rounds"}], descriptors: [fear, mindAffecting], save: will, dc: 15+@cha, nature: su}]}
    - {from: feat.craftWondrousItem}
    - {from: feat.defensiveCombatTraining}
    - {from: feat.extendSpell}
    - {from: feat.improvedLightningReflexes}
    - *f4
    - &f8 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {from: feat.maximizeSpell}
    - {from: feat.quickenSpell}
    - {from: feat.scribeScroll}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, innateLevel: 11, slots: [[4, 6, 6, 5, 5, 4, 3]]}]}
    - {from: spell.circleOfDeath, classId: innate, prepared: 1, traits: [{kind: spellLike, dc: 19+@cha, casts: true}]}
    - {from: spell.globeOfInvulnerability, classId: innate, prepared: 1}
    - {from: spell.fireball, classId: innate, prepared: 1, traits: [{kind: withMetamagic, changes: [maximize]}]}
    - {from: spell.cloudkill, classId: innate, prepared: 1, traits: [{kind: spellLike, dc: 18+@cha, casts: true}]}
    - {from: spell.coneOfCold, classId: innate, prepared: 1, traits: [{kind: spellLike, dc: 18+@cha, casts: true}]}
    - {from: spell.magicMissile, classId: innate, prepared: 1, traits: [{kind: withMetamagic, changes: [quicken]}]}
    - {from: spell.wavesOfFatigue, classId: innate, prepared: 1}
    - {from: spell.dimensionDoor, classId: innate, prepared: 1}
    - {from: spell.enervation, classId: innate, prepared: 1}
    - {from: spell.fireShield, classId: innate, prepared: 1}
    - {from: spell.wallOfIce, classId: innate, prepared: 2}
    - {from: spell.dispelMagic, classId: innate, prepared: 2}
    - {from: spell.fireball, classId: innate, prepared: 1, traits: [{kind: spellLike, dc: 16+@cha, casts: true}], key: fireball2}
    - {from: spell.suggestion, classId: innate, prepared: 1, traits: [{kind: spellLike, dc: 16+@cha, casts: true}]}
    - {from: spell.vampiricTouch, classId: innate, prepared: 2}
    - {from: spell.darkness, classId: innate, prepared: 1}
    - {from: spell.mageArmor, classId: innate, prepared: 1, traits: [{kind: withMetamagic, changes: [extend]}]}
    - {from: spell.falseLife, classId: innate, prepared: 1}
    - {from: spell.scorchingRay, classId: innate, prepared: 2}
    - {from: spell.seeInvisibility, classId: innate, prepared: 1}
    - {from: spell.spectralHand, classId: innate, prepared: 1}
    - {from: spell.magicMissile, classId: innate, prepared: 3, key: magicMissile2}
    - {from: spell.rayOfEnfeeblement, classId: innate, prepared: 2}
    - {from: spell.shield, classId: innate, prepared: 2}
    - {from: spell.bleed, classId: innate, prepared: 1, traits: [{kind: spellLike, dc: 13+@cha, casts: true}]}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.rayOfFrost, classId: innate, prepared: 1}
    - {from: spell.readMagic, classId: innate, prepared: 1}
- name: {en: Lillend, fr: Lillende}
  alignment: chaotic good
  profile: {type: outsider, subtypes: [azata, chaotic, extraplanar, good], size: large, abilities: {str: 20, dex: 17, con: 21, int: 14, wis: 16, cha: 19}, hitDice: 7, hitPoints: 38, baseAttack: 7, saves: {fort: 2, ref: 7, will: 7}, skills: {perception: 10, bluff: 10, diplomacy: 10, fly: 10, knowledgeNature: 7, performStringedInstruments: 12, senseMotive: 10, survival: 11}, speeds: {land: 30, fly: 70}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity]}, {kind: immunity, to: [petrification]}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}]}
  features:
    - {name: {en: +1 longsword, fr: Épée longue +1}, type: weapon, enhancement: 1, tags: [chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, chaotic, good], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+1 longsword, tail slap", fr: "Épée longue +1, coup de queue"}, activation: full, routine: [{feature: 1Longsword}, {feature: 1Longsword, bonus: -5}, {feature: tailSlap}]}]}
    - {name: {en: Bardic performance, fr: Représentation bardique}, type: ability, notes: {en: "It performs as a bard of its Hit Dice, 20 rounds a day.", fr: "Se produit comme un barde de son nombre de DV, 20 rounds par jour."}, automated: false}
    - {name: {en: Constrict, fr: Constriction}, type: ability, actions: [{when: [self:grappled], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled]}]}
    - {from: feat.hover}
    - *f4
    - *f8
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - {from: spell.hallucinatoryTerrain, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.knock, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - {from: spell.light, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 3}]}
    - {from: spell.charmPerson, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1, dc: 11+@cha}]}
    - {from: spell.speakWithAnimals, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}]}
    - {from: spell.speakWithPlants, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 7, slots: [[6, 4, 3, 1]]}]}
    - {from: spell.charmMonster, level: 3, classId: innate}
    - {from: spell.cureSeriousWounds, classId: innate}
    - {from: spell.holdPerson, level: 2, classId: innate}
    - {from: spell.invisibility, classId: innate}
    - {from: spell.soundBurst, classId: innate}
    - {from: spell.suggestion, level: 2, classId: innate}
    - {from: spell.charmPerson, classId: innate, key: charmPerson2}
    - {from: spell.cureLightWounds, classId: innate}
    - {from: spell.identify, classId: innate}
    - {from: spell.sleep, classId: innate}
    - {from: spell.dancingLights, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.detectMagic, classId: innate}
    - {from: spell.lullaby, classId: innate}
    - {from: spell.mageHand, classId: innate}
    - {from: spell.readMagic, classId: innate}
- name: {en: Lion, fr: Lion}
  alignment: neutral
  profile: {type: animal, size: large, abilities: {str: 21, dex: 17, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 5, hitPoints: 22, baseAttack: 3, saves: {fort: 4, ref: 4, will: 1}, skills: {perception: 8, acrobatics: 8, stealth: 9}, speeds: {land: 40}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - &f10 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f9
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappled], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 1}]}]}
    - {name: {en: Grab, fr: Étreinte}, type: ability}
    - *f1
    - {from: feat.run}
    - {name: {en: Skill Focus (Perception), fr: Talent (Perception)}, type: feat}
- name: {en: Lizard, fr: Lézard}
  alignment: neutral
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, con: 8, int: 1, wis: 12, cha: 2}, hitDice: 1, hitPoints: 4, saves: {fort: 2, ref: 2, will: 0}, skills: {perception: 0, acrobatics: 8, climb: 14, stealth: 4}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 0.16666666666666666, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f5
- name: {en: Lizardfolk, fr: Homme-lézard}
  alignment: neutral
  profile: {subtypes: [reptilian], abilities: {str: 13, con: 13, int: 9}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {perception: 1, acrobatics: 2, swim: 7}, speeds: {land: 30, swim: 15}, challenge: 1, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: modifier, to: ac, value: 2, type: shield}]}
  features:
    - {name: {en: Morningstar, fr: Morgenstern}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}, {id: use2, name: {en: Bite (1d4+1), fr: Morsure (1d4+1)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - *f10
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Morningstar, bite", fr: "Morgenstern, morsure"}, activation: full, routine: [{feature: morningstar}, {feature: bite}]}, {id: use2, name: {en: "Claw, bite", fr: "Griffe, morsure"}, activation: full, routine: [{feature: claw}, {feature: bite, action: use2}]}]}
    - {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false, nature: ex}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
