# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Pegasus, fr: Pégase}
  alignment: Usually chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 18, dex: 15, con: 16, wis: 13, cha: 13}, hitDice: 4, hitPoints: 22, baseAttack: 4, saves: {fort: 4, ref: 4, will: 3}, skills: {diplomacy: 2, listen: 7, senseMotive: 8, spot: 7}, speeds: {land: 60, fly: 120}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 hooves, bite", fr: "2 sabots, morsure"}, activation: full, routine: [{feature: hoof}, {feature: hoof}, {feature: bite}]}]}
    - {from: feat.flybyAttack}
    - &f4 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 5}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 5}]}
- name: {en: Phantom Fungus, fr: Thallophyte spectrale}
  alignment: Always neutral
  profile: {type: plant, abilities: {str: 14, con: 16, int: 2, wis: 11, cha: 9}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {listen: 4, moveSilently: 6, spot: 4}, speeds: {land: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Greater Invisibility, fr: Invisibilité suprême}, type: ability, nature: su, traits: [{kind: condition, id: invisible}, {kind: innateInvisibility, lingers: 1 minute}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Phase Spider, fr: Araignée de phase}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 17, dex: 17, con: 16, int: 7, wis: 13}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 4, will: 1}, skills: {climb: 8, moveSilently: 8, spot: 3}, speeds: {land: 40, climb: 20}, challenge: 5, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 14+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d8}], secondary: [{kind: abilityDamage, ability: con, amount: 1d8}]}]}]}
    - &f3 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Ethereal Jaunt, fr: Forme éthérée}, type: ability, nature: su, traits: [{kind: quality, id: phasing}]}
    - {name: {en: Ability Focus (poison), fr: Attaque spéciale renforcée (poison)}, type: feat}
    - &f1 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
- name: {en: Phasm, fr: Plasme}
  alignment: Usually chaotic neutral
  profile: {type: aberration, subtypes: [shapechanger], abilities: {str: 12, dex: 15, con: 15, int: 16, wis: 15, cha: 14}, hitDice: 15, hitPoints: 67, baseAttack: 11, saves: {fort: 9, ref: 9, will: 9}, skills: {bluff: 18, climb: 6, diplomacy: 10, disguise: 18, intimidate: 2, listen: 10, spot: 10, survival: 6}, challenge: 7, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Alternate Form, fr: Transformation}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, effects: [{kind: changeShape, types: [aberration, animal, dragon, fey, giant, humanoid, magicalBeast, monstrousHumanoid, ooze, plant, vermin], largest: 1, maxHitDice: "min(@level,15)"}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, when: [self:polymorphed], nature: su, range: {type: personal}, effects: [{kind: end, names: [polymorphed]}]}]}
    - {name: {en: Amorphous, fr: Corps informe}, type: ability, notes: {en: "Only in its natural form: switch it off in any other.", fr: "Seulement sous sa forme naturelle : désactivez-le sous toute autre."}, automated: false, nature: ex, traits: [{kind: immunity, to: [critical, poison, sleep, paralysis, polymorph, stun, flanking]}]}
    - {name: {en: Resilient, fr: Robuste}, type: ability, nature: ex}
    - &f2 {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {name: {en: Tremorsense, fr: Perception des vibrations}, type: ability, nature: ex, traits: [{kind: sense, sense: tremorsense, feet: 60}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.dodge}
    - *f1
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
- name: {en: Phthisic, fr: Phtisique}
  alignment: Always chaotic evil
  profile: {type: monstrousHumanoid, subtypes: [psionic], size: large, abilities: {str: 23, dex: 12, con: 21, wis: 16, cha: 16}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 4, ref: 5, will: 5}, skills: {listen: 8, moveSilently: 6, spot: 8}, reach: 10, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: cold, amount: 10}, {kind: sense, sense: scent, feet: 30}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: abilityDamage, ability: int, amount: 1d4}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Mind Feed, fr: Festin mental}, type: ability, notes: {en: "If it leaves a victim with no Intelligence, make the damage a drain.", fr: "S’il ne laisse aucune Intelligence à la victime, changez l’affaiblissement en diminution permanente."}, automated: false, nature: ex}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 5, except: [[fire], [acid]]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f1
    - {from: power.brainLock, automated: false, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3, dc: 15}], notes: {en: "It also works on animals, fey, giants, magical beasts and monstrous humanoids.", fr: "Affecte aussi animaux, fées, géants, créatures magiques et humanoïdes monstrueux."}}
    - {from: power.dimensionSlide, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3}]}
    - {from: power.egoWhip, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3, dc: 15}]}
    - {from: power.mentalBarrier, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 4, usesPerDay: 3, dc: 15}]}
    - {from: power.skate, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 3}]}
    - {from: power.bodyAdjustment, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 1}]}
    - {from: power.catapsi, traits: [{kind: psiLike, casterLevel: 6, usesPerDay: 1, dc: 18}]}
- name: {en: Pit Fiend, fr: Diantrefosse}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], size: large, abilities: {str: 37, dex: 27, con: 27, int: 26, wis: 26, cha: 26}, hitDice: 18, hitPoints: 81, baseAttack: 18, saves: {fort: 11, ref: 11, will: 13}, skills: {balance: 2, bluff: 21, climb: 21, concentration: 21, diplomacy: 2, disguise: 21, hide: 21, intimidate: 23, jump: 27, knowledgeArcana: 21, knowledgeNature: 2, knowledgePlanes: 21, knowledgeReligion: 21, listen: 21, moveSilently: 21, search: 21, spellcraft: 23, spot: 21, survival: 0, tumble: 23}, speeds: {land: 40, fly: 60}, reach: 10, challenge: 20, traits: [{kind: modifier, to: ac, value: 23, type: natural}, {kind: damageReduction, amount: 15, bypass: [[good, silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}, {kind: spellResistance, amount: 32}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Wing, fr: Aile}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 19+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d6}], secondary: [{kind: death}]}, {kind: disease, name: {en: Devil chills, fr: Diantrespasme}, dc: 19+@con, incubation: 1d4 days, effects: [{kind: abilityDamage, ability: str, amount: 1d4}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}, {kind: grab}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, 2 wings, bite, tail slap", fr: "2 griffes, 2 ailes, morsure, coup de queue"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: wing}, {feature: wing}, {feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8+26, type: bludgeoning}]}]}]}
    - {name: {en: Fear Aura, fr: Aura de terreur}, type: ability, nature: su, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: condition, id: panicked, duration: 18 rounds, when: ["!saved"]}, {kind: condition, id: shaken, duration: 1 round, when: [saved]}], immunity: 24 hours, descriptors: [fear, mindAffecting], save: will, dc: 19+@cha, onSave: partial, nature: su}]}
    - &f8 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Summon Devil, fr: Convocation de diables}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 2, variants: [{id: lemure, name: {en: Lemure, fr: Lémure}, effects: [{kind: summon, creatures: [{key: lemure, count: "2"}], duration: 1 hour}]}, {id: boneDevilOsyluth, name: {en: Bone Devil Osyluth, fr: Diable osseux (osyluth)}, effects: [{kind: summon, creatures: [{key: boneDevilOsyluth, count: "2"}], duration: 1 hour}]}, {id: beardedDevilBarbazu, name: {en: Bearded Devil Barbazu, fr: Diable barbu (barbazu)}, effects: [{kind: summon, creatures: [{key: beardedDevilBarbazu, count: "2"}], duration: 1 hour}]}, {id: erinyes, name: {en: Erinyes, fr: Érinye}, effects: [{kind: summon, creatures: [{key: erinyes, count: "1"}], duration: 1 hour}]}, {id: hornedDevilCornugon, name: {en: Horned Devil Cornugon, fr: Diable cornu (cornugon)}, effects: [{kind: summon, creatures: [{key: hornedDevilCornugon, count: "1"}], duration: 1 hour}]}, {id: iceDevilGelugon, name: {en: Ice Devil Gelugon, fr: Diable gelé (gélugon)}, effects: [{kind: summon, creatures: [{key: iceDevilGelugon, count: "1"}], duration: 1 hour}]}]}]}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 5, except: [[good, silver], [good, untyped]]}]}
    - *f2
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: su}
    - *f3
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f1
    - *f4
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - &f9 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Quicken Spell-Like Ability (fireball), fr: Pouvoir magique rapide (boule de feu)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.blasphemy, traits: [{kind: spellLike, casterLevel: 18, dc: 17+@cha}]}
    - {from: spell.createUndead, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 18, dc: 13+@cha}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 18}], actions: [{range: {type: personal}}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.magicCircleAgainstGood, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.massHoldMonster, traits: [{kind: spellLike, casterLevel: 18, dc: 19+@cha}]}
    - {from: spell.persistentImage, traits: [{kind: spellLike, casterLevel: 18, dc: 15+@cha}]}
    - {from: spell.powerWordStun, traits: [{kind: spellLike, casterLevel: 18}]}
    - {from: spell.unholyAura, traits: [{kind: spellLike, casterLevel: 18, dc: 18+@cha}]}
    - {from: spell.meteorSwarm, traits: [{kind: spellLike, casterLevel: 18, usesPerDay: 1, dc: 19+@cha}]}
    - {from: spell.wish, traits: [{kind: spellLike, casterLevel: 20, every: 365 days}]}
- name: {en: Pixie, fr: Pixie}
  alignment: Always neutral good
  profile: {type: fey, size: small, abilities: {str: 7, dex: 18, con: 11, int: 16, wis: 15, cha: 16}, hitDice: 1, hitPoints: 3, saves: {fort: 0, ref: 2, will: 2}, skills: {bluff: 4, concentration: 4, escapeArtist: 4, hide: 0, listen: 6, moveSilently: 4, ride: 4, search: 6, senseMotive: 4, spot: 6}, speeds: {land: 20, fly: 60}, challenge: 4, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: damageReduction, amount: 10, bypass: [[coldIron]]}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 15}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Longbow, fr: Arc long}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 100}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "1d6+min(0,@str)", type: piercing}]}]}
    - {name: {en: Special Arrows, fr: Flèches spéciales}, type: ability, notes: {en: "Each kind has its own entry, and deals no damage.", fr: "Chaque sorte a sa propre entrée, et n’inflige aucun dégât."}, automated: false, nature: ex}
    - {name: {en: Greater Invisibility, fr: Invisibilité suprême}, type: ability, nature: su, traits: [{kind: condition, id: invisible}], actions: [{name: {en: Show itself, fr: Se montrer}, when: ["!running"], nature: su, activation: free, range: {type: personal}, effects: [{kind: buff, traits: [{kind: revealed}]}]}, {id: resume, name: {en: Vanish again, fr: Disparaître de nouveau}, when: [self:has:revealed], nature: su, activation: free, range: {type: personal}, effects: [{kind: end, names: [greaterInvisibility]}]}]}
    - {name: {en: Memory Loss, fr: Perte de mémoire}, type: ability, notes: {en: The arrow’s victim forgets unless it makes a DC 15 Will save., fr: "La victime de la flèche oublie, sauf jet de Volonté DD 15."}, automated: false}
    - {name: {en: Sleep, fr: Sommeil}, type: ability, actions: [{nature: su, descriptors: [sleep, mindAffecting], range: {type: fixed, feet: 500}, maxTargets: 1, attack: {ranged: true}, save: {type: fort, dc: 12+@cha}, effects: [{kind: condition, id: asleep, duration: 8 minutes}]}]}
    - {from: feat.dodge}
    - &f6 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: spell.lesserConfusion, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 11+@cha}]}
    - {from: spell.dancingLights, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.detectChaos, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.detectLaw, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.detectThoughts, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 12+@cha}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}]}
    - {from: spell.entangle, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 11+@cha}]}
    - {from: spell.permanentImage, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 16+@cha}], notes: {en: Sight and sound only., fr: Image et son seulement.}}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1}], actions: [{range: {type: personal}}]}
- name: {en: Pony, fr: Poney}
  profile: {type: animal, abilities: {str: 13, dex: 13, con: 12, int: 2, wis: 11, cha: 4}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {listen: 5, spot: 5}, speeds: {land: 40}, challenge: 0.25, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 0.5}]}]}
    - &f5 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 hooves, fr: 2 sabots}, activation: full, routine: [{feature: hoof}, {feature: hoof}]}]}
    - {from: feat.endurance}
- name: {en: "Pony, War", fr: Poney de guerre}
  profile: {type: animal, abilities: {str: 15, dex: 13, con: 14, int: 2, wis: 11, cha: 4}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {listen: 5, spot: 5}, speeds: {land: 40}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1}]}]}
    - *f5
    - {from: feat.endurance}
- name: {en: Porpoise, fr: Marsouin}
  profile: {type: animal, abilities: {str: 11, dex: 17, con: 13, int: 2, wis: 12, cha: 6}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 3, will: 0}, skills: {listen: 7, spot: 6, swim: 8}, speeds: {land: 0, swim: 80}, challenge: 0.5, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d4, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, notes: {en: Take it away under a silence spell., fr: Retirez-la sous un sort de silence.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 120, bySound: true}]}
    - {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false, nature: ex}
    - *f6
- name: {en: Pseudodragon, fr: Pseudo-dragon}
  alignment: Always neutral good
  profile: {type: dragon, size: tiny, abilities: {str: 6, dex: 15, con: 13, wis: 12}, hitDice: 2, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 3}, skills: {diplomacy: 2, hide: 10, listen: 6, search: 6, senseMotive: 6, spot: 6, survival: 0}, speeds: {land: 15, fly: 60}, reach: 0, challenge: 1, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [sleep, paralysis]}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 19}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: condition, id: asleep, duration: 1 minute}], secondary: [{kind: condition, id: asleep, duration: 1d3 hours}]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -7}, effects: [{kind: damage, amount: "1", type: piercing, tags: [bludgeoning, slashing]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Sting, bite", fr: "Dard, morsure"}, activation: full, routine: [{feature: sting}, {feature: bite}]}]}
    - *f3
    - {name: {en: Blindsense, fr: Perception aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsense, feet: 60}]}
    - &f7 {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false, nature: su}
    - *f6
- name: {en: Psion-Killer, fr: Tueur de psions}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 31, con: null, int: null, wis: 11, cha: 1}, hitDice: 15, hitPoints: 112, baseAttack: 11, saves: {fort: 5, ref: 5, will: 5}, speeds: {land: 20}, reach: 10, challenge: 12, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: damageReduction, amount: 10, bypass: [[adamantine]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Dispel Psionics, fr: Dissipation psionique}, type: ability, nature: su, actions: [{nature: su, activation: free, range: {type: personal}, area: {shape: burst, feet: 30}, effects: [{kind: dispel, bonus: 10, most: 1}]}]}
    - {name: {en: Construct Traits, fr: Traits des créatures artificielles}, type: ability}
    - {name: {en: Immunity to Psionics, fr: Immunité contre les facultés psioniques}, type: ability, nature: ex, traits: [{kind: immunity, to: [psionics]}]}
- name: {en: Puppeteer, fr: Marionnettiste}
  alignment: Usually lawful evil
  profile: {type: magicalBeast, subtypes: [psionic], size: fine, abilities: {str: 1, dex: 15, con: 11, int: 14, wis: 16, cha: 14}, hitDice: 0.25, hitPoints: 1, baseAttack: 1, saves: {fort: 2, ref: 2, will: 2}, skills: {hide: 4, listen: 4, senseMotive: 4, spot: 4}, speeds: {land: 5}, reach: 0, challenge: 1}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Enthrall, fr: Emprise}, type: ability, notes: {en: One that it has charmed is dominated while the two touch., fr: Celui qu’il a charmé est dominé tant qu’ils sont en contact.}, automated: false, nature: ex}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 60}]}
    - {name: {en: Host Protection, fr: Protection de l’hôte}, type: ability, notes: {en: "It saves as its host’s gear does, and is as hard to strike as one in a grapple.", fr: "Fait ses jets comme l’équipement de son hôte, et se frappe aussi mal qu’un lutteur."}, automated: false, nature: ex}
    - *f7
    - {name: {en: Hide Mind, fr: Esprit dissimulé}, type: ability, notes: {en: No divination shows it to be psionic., fr: Aucune divination ne le révèle psionique.}, automated: false, nature: su}
    - *f4
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 1, usesPerDay: 3}]}
    - {from: power.mentalBarrier, traits: [{kind: psiLike, casterLevel: 1, usesPerDay: 3}]}
    - {from: power.charmPsionic, traits: [{kind: psiLike, casterLevel: 1, usesPerDay: 3, dc: 13}]}
- name: {en: "Puppeteer, Flesh Harrower", fr: Marionnettiste écorcheur}
  alignment: Always neutral
  profile: {type: magicalBeast, subtypes: [psionic], size: small, abilities: {str: 14, dex: 17, con: 21, int: 11, wis: 12, cha: 12}, hitDice: 3, hitPoints: 16, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {hide: 3, moveSilently: 3, listen: 5, spot: 5}, speeds: {land: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: blindsight, feet: 60}, {kind: modifier, to: ac, value: -1}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail blade, fr: Lame caudale}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: slashing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 tail blades", fr: "Morsure, 2 lames caudales"}, activation: full, routine: [{feature: bite}, {feature: tailBlade}, {feature: tailBlade}]}]}
    - *f2
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f4
    - {from: power.concealingAmorpha, traits: [{kind: psiLike, casterLevel: 3, usesPerDay: 3}]}
    - {from: power.hustle, traits: [{kind: psiLike, casterLevel: 3, usesPerDay: 3}]}
    - {from: power.mentalBarrier, traits: [{kind: psiLike, casterLevel: 3, usesPerDay: 3}]}
    - {from: power.vigor, automated: false, traits: [{kind: psiLike, casterLevel: 3, usesPerDay: 1}], notes: {en: "Augmented: +15 hit points.", fr: "Amplifiée : +15 pv."}}
- name: {en: Purple Worm, fr: Ver pourpre}
  alignment: Always neutral
  profile: {type: magicalBeast, size: gargantuan, abilities: {str: 35, dex: 6, con: 25, int: 1, wis: 8, cha: 8}, hitDice: 16, hitPoints: 88, baseAttack: 16, saves: {fort: 10, ref: 10, will: 5}, skills: {listen: 19, swim: 8}, speeds: {land: 20, burrow: 20, swim: 10}, reach: 15, challenge: 12, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: sense, sense: tremorsense, feet: 60}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 0.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 18+@con, initial: [{kind: abilityDamage, ability: str, amount: 1d6}], secondary: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, sting", fr: "Morsure, dard"}, activation: full, routine: [{feature: bite}, {feature: sting}]}]}
    - *f8
    - {name: {en: Swallow Whole, fr: Engloutissement}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+12, type: bludgeoning}, {kind: damage, amount: "8", type: acid}], ac: 17, hitPoints: 25, room: [{size: large, count: 2}, {size: medium, count: 8}, {size: small, count: 32}, {size: tiny, count: 128}, {size: diminutive, count: 512}]}]}]}
    - *f3
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - *f9
    - {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
    - {name: {en: Weapon Focus (sting), fr: Arme de prédilection (dard)}, type: feat}
