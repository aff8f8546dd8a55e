# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Ice Devil (Gelugon), fr: Diable gelé (gélugon)}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], size: large, abilities: {str: 23, dex: 21, con: 23, int: 22, wis: 22, cha: 20}, hitDice: 14, hitPoints: 63, baseAttack: 14, saves: {fort: 9, ref: 9, will: 9}, skills: {bluff: 17, climb: 17, concentration: 17, diplomacy: 4, disguise: 0, intimidate: 19, jump: 21, listen: 19, moveSilently: 17, search: 17, senseMotive: 17, spellcraft: 17, spot: 19, survival: 0}, speeds: {land: 40}, reach: 10, challenge: 13, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: spellResistance, amount: 25}]}
  features:
    - {name: {en: Spear, fr: Lance}, type: weapon, tags: [twoHanded, hafted, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1.5}, {kind: save, type: fort, dc: 17+@con, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Tail, fr: Queue}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 0.5}, {kind: save, type: fort, dc: 17+@con, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -1}, {kind: modifier, to: ac, value: -1}, {kind: modifier, to: save.ref, value: -1}, {kind: quality, id: singleAction}, {kind: quality, id: halfSpeed}], duration: 1d6 rounds}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Spear, bite, tail", fr: "Lance, morsure, queue"}, activation: full, routine: [{feature: spear}, {feature: spear, bonus: -5}, {feature: spear, bonus: -10}, {feature: bite}, {feature: tail}]}, {id: use2, name: {en: "2 claws, bite, tail", fr: "2 griffes, morsure, queue"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}, {feature: tail}]}]}
    - {name: {en: Fear Aura, fr: Aura de terreur}, type: ability, nature: su, traits: [{kind: aura, feet: 10, affects: enemies, effects: [{kind: condition, id: panicked, duration: 13 rounds, when: ["!saved"]}, {kind: condition, id: shaken, duration: 1 round, when: [saved]}], immunity: 24 hours, descriptors: [fear, mindAffecting], save: will, dc: 17+@cha, onSave: partial, nature: su}]}
    - {name: {en: Slow, fr: Lenteur}, type: ability, nature: su}
    - {name: {en: Summon Devil, fr: Convocation de diables}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: lemure, name: {en: Lemure, fr: Lémure}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: lemure, count: 2d10}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: beardedDevilBarbazu, name: {en: Bearded Devil Barbazu, fr: Diable barbu (barbazu)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: beardedDevilBarbazu, count: 1d6}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: boneDevilOsyluth, name: {en: Bone Devil Osyluth, fr: Diable osseux (osyluth)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: boneDevilOsyluth, count: 2d4}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: iceDevilGelugon, name: {en: Ice Devil Gelugon, fr: Diable gelé (gélugon)}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: iceDevilGelugon, count: "1"}], duration: 1 hour, when: ["@roll<=20"]}]}]}]}]}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 5, except: [[good]]}]}
    - {name: {en: See in Darkness, fr: Vision dans les ténèbres}, type: ability, nature: su, traits: [{kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}]}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {name: {en: Devil Traits, fr: Traits des diables}, type: ability}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - &f1 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Weapon Focus (spear), fr: Arme de prédilection (lance)}, type: feat}
    - {from: spell.coneOfCold, traits: [{kind: spellLike, casterLevel: 13, dc: 15+@cha}]}
    - {from: spell.fly, traits: [{kind: spellLike, casterLevel: 13}]}
    - {from: spell.iceStorm, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 13}], actions: [{range: {type: personal}}]}
    - {from: spell.persistentImage, traits: [{kind: spellLike, casterLevel: 13, dc: 15+@cha}]}
    - {from: spell.unholyAura, traits: [{kind: spellLike, casterLevel: 13, dc: 18+@cha}]}
    - {from: spell.wallOfIce, traits: [{kind: spellLike, casterLevel: 13, dc: 14+@cha}]}
- name: {en: Ice Mephit, fr: Méphite gelé}
  alignment: Usually neutral
  profile: {type: outsider, subtypes: [air, cold, extraplanar], size: small, abilities: {dex: 17, int: 6, wis: 11, cha: 15}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {bluff: 6, escapeArtist: 6, hide: 6, listen: 6, diplomacy: 2, disguise: 0, moveSilently: 6, spot: 6, useRope: 0}, speeds: {land: 30, fly: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: damageReduction, amount: 5, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: vulnerability, type: fire}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}, {kind: damage, amount: 1d4, type: cold}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "It can breathe every 1d4 rounds, as a standard action. Take the area, save and harm from your book.", fr: "Peut souffler tous les 1d4 rounds, par une action simple. Prenez la zone, la sauvegarde et l’effet dans votre livre."}, automated: false, nature: su}
    - {name: {en: Spell-Like Abilities, fr: Pouvoirs magiques}, type: ability, notes: {en: Add those of its kind from your book. Their DC is 12 + the spell’s level., fr: Ajoutez ceux de son espèce d’après votre livre. Leur DD est de 12 + le niveau du sort.}, automated: false}
    - {name: {en: Summon Mephit, fr: Convocation de méphite}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: iceMephit, count: "1"}], duration: 1 hour, when: ["@roll<=25"]}]}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, notes: {en: Only in or near its own element., fr: Seulement dans son élément ou à son contact.}, automated: false, nature: ex, traits: [{kind: fastHealing, amount: 2}]}
    - {from: feat.dodge}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
- name: {en: Imp, fr: Diablotin}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], size: tiny, abilities: {dex: 17, wis: 12, cha: 14}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {diplomacy: 6, hide: 6, listen: 6, moveSilently: 6, search: 6, spellcraft: 6, spot: 6, survival: 0}, speeds: {land: 20, fly: 50}, reach: 0, challenge: 2, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 5, bypass: [[good], [silver]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: fastHealing, amount: 2}, {kind: immunity, to: [poison]}, {kind: energyResistance, type: fire, amount: 5}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 13+@con, initial: [{kind: abilityDamage, ability: dex, amount: 1d4}], secondary: [{kind: abilityDamage, ability: dex, amount: 2d4}]}]}]}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Alternate Form, fr: Transformation}, type: ability, notes: {en: "Each has one or two forms: change these two to suit.", fr: "Chacun a une ou deux formes : changez ces deux-là à votre gré."}, nature: su, actions: [{nature: su, range: {type: personal}, effects: [{kind: changeShape, types: [animal, vermin], only: [raven, rat], largest: 0}]}, {id: resume, name: {en: Resume its own form, fr: Reprendre sa forme}, nature: su, range: {type: personal}, when: [self:polymorphed], effects: [{kind: end, names: [polymorphed]}]}]}
    - {from: feat.dodge}
    - {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 6}], actions: [{range: {type: personal}}]}
    - {from: spell.suggestion, traits: [{kind: spellLike, casterLevel: 6, usesPerDay: 1, dc: 13+@cha}]}
    - {from: spell.commune, traits: [{kind: spellLike, casterLevel: 12, every: 1 week}], notes: {en: Six questions., fr: Six questions.}}
- name: {en: Intellect Devourer, fr: Dévoreur d’intellect}
  alignment: Always chaotic evil
  profile: {type: aberration, subtypes: [evil, psionic], size: small, abilities: {str: 13, dex: 21, con: 15, int: 12, wis: 12, cha: 14}, hitDice: 6, hitPoints: 30, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {bluff: 13, concentration: 9, hide: 5, listen: 13, moveSilently: 11}, speeds: {land: 40}, challenge: 7, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: damageReduction, amount: 10, bypass: [[adamantine]]}, {kind: immunity, to: [fire]}, {kind: spellResistance, amount: 23, psionic: true}, {kind: energyResistance, type: electricity, amount: 15}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 claws, fr: 4 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Body Thief, fr: Voleur de corps}, type: ability, notes: {en: "As a full-round action it eats the brain of a helpless or dead creature, and wears the body as its own.", fr: "Par une action complexe, dévore le cerveau d’une créature morte ou sans défense, et se sert du corps comme du sien."}, automated: false, nature: su}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 60}]}
    - {name: {en: Vulnerability to Protection from Evil, fr: Vulnérabilité à la protection contre le Mal}, type: ability, notes: {en: That spell holds it off as it does a summoned creature., fr: Ce sort le repousse comme une créature convoquée.}, automated: false, nature: ex}
    - {name: {en: Combat Manifestation, fr: Manifestation de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - {from: feat.upTheWalls}
    - {from: feat.wildTalent, traits: null}
    - {from: power.cloudMind, traits: [{kind: psiLike, casterLevel: 7}]}
    - {from: power.compression, traits: [{kind: psiLike, casterLevel: 7}]}
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 7}]}
    - {from: power.egoWhip, traits: [{kind: psiLike, casterLevel: 7, dc: 16}]}
    - {from: power.emptyMind, automated: false, traits: [{kind: psiLike, casterLevel: 7}], notes: {en: "Augmented: +5 on Will saves.", fr: "Amplifiée : +5 aux jets de Volonté."}}
    - {from: power.idInsinuation, traits: [{kind: psiLike, casterLevel: 7, dc: 16}]}
    - {from: power.bodyAdjustment, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 3}]}
    - {from: power.intellectFortress, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 3}]}
    - {from: power.painfulStrike, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 3}]}
- name: {en: Invisible Stalker, fr: Traqueur invisible}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [air, extraplanar], size: large, abilities: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 11}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 6, will: 2}, skills: {listen: 11, moveSilently: 11, search: 11, spot: 11, survival: 0}, speeds: {land: 30, fly: 30}, reach: 10, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - &f3 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Natural Invisibility, fr: Invisibilité naturelle}, type: ability, nature: su, traits: [{kind: condition, id: invisible}, {kind: innateInvisibility}]}
    - {name: {en: Improved Tracking, fr: Pistage supérieur}, type: ability, notes: {en: It follows tracks better than others., fr: Suit une piste mieux que les autres.}, automated: false, nature: ex}
    - *f1
    - *f2
    - {name: {en: Weapon Focus (slam), fr: Arme de prédilection (coup)}, type: feat}
- name: {en: Iron Golem, fr: Golem de fer}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 33, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 18, hitPoints: 129, baseAttack: 12, saves: {fort: 6, ref: 6, will: 6}, speeds: {land: 20}, reach: 10, challenge: 13, traits: [{kind: modifier, to: ac, value: 22, type: natural}, {kind: damageReduction, amount: 15, bypass: [[adamantine]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: modifier, to: grapple, value: 1}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}]}]}
    - *f3
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, activation: free, descriptors: [breath, poison, inhaled], range: {type: personal}, area: {shape: spread, feet: 5}, recharge: 1d4+1 rounds, effects: [{kind: poison, name: {en: Breath Weapon, fr: Souffle}, dc: 19+@con, initial: [{kind: abilityDamage, ability: con, amount: 1d4}], secondary: [{kind: abilityDamage, ability: con, amount: 3d4}]}]}]}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "A few spells slow, harm or heal it all the same.", fr: "Quelques sorts le ralentissent, le blessent ou le soignent malgré tout."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
