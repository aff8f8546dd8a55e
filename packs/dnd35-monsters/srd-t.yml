# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Tarrasque, fr: Tarasque}
  alignment: Always neutral
  profile: {type: magicalBeast, size: colossal, abilities: {str: 45, dex: 16, con: 35, int: 3, wis: 14, cha: 14}, hitDice: 48, hitPoints: 282, baseAttack: 48, saves: {fort: 26, ref: 26, will: 18}, skills: {listen: 15, search: 13, spot: 15, survival: 12}, speeds: {land: 20}, reach: 20, challenge: 20, traits: [{kind: modifier, to: ac, value: 30, type: natural}, {kind: damageReduction, amount: 15, bypass: [[epic]]}, {kind: immunity, to: [fire, poison, disease, energyDrain, abilityDamage]}, {kind: sense, sense: scent, feet: 30}, {kind: spellResistance, amount: 32}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {threat: 18, multiplier: 3}, effects: [{kind: damage, amount: 4d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab, largest: huge}]}]}
    - {name: {en: Horn, fr: Corne}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d10, type: piercing, strength: 0.5}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d12, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, epic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 3d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 horns, 2 claws, tail slap", fr: "Morsure, 2 cornes, 2 griffes, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: horn}, {feature: horn}, {feature: claw}, {feature: claw}, {feature: tailSlap}]}]}
    - {name: {en: Augmented Critical, fr: Critique augmenté}, type: ability, nature: ex}
    - {name: {en: Frightful Presence, fr: Présence terrifiante}, type: ability, nature: su, traits: [{kind: onAttack}], actions: [{nature: su, activation: free, immunity: 24 hours, descriptors: [mindAffecting, fear], range: {type: personal}, area: {shape: burst, feet: 60, affects: enemies}, affects: ["@foe.level<=@level-1"], save: {type: will, dc: 34+@cha}, effects: [{kind: condition, id: shaken, traits: [{kind: tether, feet: 60}]}]}]}
    - &f1 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Rush, fr: Ruée}, type: ability, nature: ex, actions: [{nature: ex, range: {type: personal}, activation: free, recharge: 1 minute, effects: [{kind: buff, traits: [{kind: modifier, to: speed, value: 130}], duration: 1 round}]}]}
    - {name: {en: Swallow Whole, fr: Engloutissement}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+8, type: bludgeoning}, {kind: damage, amount: 2d8+6, type: acid}], ac: 25, hitPoints: 50, largest: huge, room: [{size: huge, count: 2}, {size: large, count: 8}, {size: medium, count: 32}, {size: small, count: 128}, {size: tiny, count: 512}], anyWeapon: true}]}]}
    - {name: {en: Carapace, fr: Carapace}, type: ability, notes: {en: "Rays, lines, cones and magic missiles fail against it, and 30% of them turn back on their caster.", fr: "Rayons, lignes, cônes et projectiles magiques échouent contre elle, et 30 % reviennent sur leur lanceur."}, automated: false, nature: ex}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, notes: {en: Even death effects only fell it for a while. No ordinary means kills it for good., fr: Même les effets de mort ne l’abattent qu’un temps. Aucun moyen ordinaire ne la tue pour de bon.}, automated: false, nature: ex, traits: [{kind: regeneration, amount: 40}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.awesomeBlow}
    - &f3 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - {from: feat.cleave}
    - &f4 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - {from: feat.dodge}
    - {from: feat.greatCleave}
    - &f9 {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f5 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - &f6 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {name: {en: Toughness (6), fr: Robustesse (6)}, type: feat}
- name: {en: Temporal Filcher, fr: Chapardeur temporel}
  alignment: Usually evil (any)
  profile: {type: aberration, subtypes: [psionic], size: large, abilities: {str: 13, dex: 17, con: 14, int: 7, wis: 12, cha: 14}, hitDice: 8, hitPoints: 36, baseAttack: 6, saves: {fort: 2, ref: 2, will: 6}, skills: {listen: 6, spot: 6, tumble: 3}, speeds: {land: 40}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: grab, largest: large}]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Horn, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "4 claws, bite, horn", fr: "4 griffes, morsure, corne"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: claw}, {feature: claw}, {feature: bite}, {feature: horn}]}]}
    - *f1
    - {name: {en: Time Filch, fr: Larcin temporel}, type: ability, notes: {en: "It takes a foe that it holds 7 minutes forward in time, dazed for 1 round (Will DC 16).", fr: "Emporte un adversaire agrippé 7 minutes dans l’avenir, hébété 1 round (Volonté DD 16)."}, automated: false, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge}
    - *f2
    - {from: power.chameleon, traits: [{kind: psiLike, casterLevel: 8}]}
    - {from: power.distract, traits: [{kind: psiLike, casterLevel: 8, dc: 13}]}
    - {from: power.dimensionDoorPsionic, traits: [{kind: psiLike, casterLevel: 8}]}
    - {from: power.levitatePsionic, traits: [{kind: psiLike, casterLevel: 8}]}
    - {from: power.wallWalker, traits: [{kind: psiLike, casterLevel: 8}]}
    - {from: power.mentalBarrier, traits: [{kind: psiLike, casterLevel: 8, usesPerDay: 3}]}
- name: {en: Ten-Headed Hydra, fr: "Hydre, dix têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 21, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 10, hitPoints: 58, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {listen: 8, spot: 9, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d10, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 10 bites, fr: 10 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 20}]}
    - *f3
    - *f4
    - *f5
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - &f8 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
- name: {en: Tendriculos, fr: Tendriculaire}
  alignment: Always neutral
  profile: {type: plant, size: huge, abilities: {str: 28, dex: 9, con: 22, int: 3, wis: 8, cha: 3}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 3, will: 5}, skills: {hide: 18, listen: 2, moveSilently: 2, spot: 2}, speeds: {land: 20}, reach: 15, challenge: 6, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: grab, largest: large}]}]}
    - {name: {en: Tendril, fr: Vrille}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 tendrils", fr: "Morsure, 2 vrilles"}, activation: full, routine: [{feature: bite}, {feature: tendril}, {feature: tendril}]}]}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, notes: {en: "One that a tendril holds goes to its mouth at once: deal the bite’s damage yourself.", fr: "Celui que tient un tentacule passe aussitôt dans sa gueule : infligez vous-même les dégâts de la morsure."}, automated: false, nature: ex}
    - {name: {en: Swallow Whole/Paralysis, fr: Engloutissement et paralysie}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d6, type: acid}, {kind: save, type: fort, dc: 14+@con, effects: [{kind: condition, id: paralyzed, duration: 3d6 rounds}]}], onEntry: [{kind: save, type: fort, dc: 14+@con, effects: [{kind: condition, id: paralyzed, duration: 3d6 rounds}]}], ac: 14, hitPoints: 25, room: [{size: large, count: 2}, {size: medium, count: 8}, {size: small, count: 32}, {size: tiny, count: 128}, {size: diminutive, count: 512}]}]}]}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 10, except: [[bludgeoning], [acid]]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
    - *f6
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Thoqqua, fr: Thoqqua}
  alignment: Usually neutral
  profile: {type: elemental, subtypes: [earth, extraplanar, fire], abilities: {str: 15, dex: 13, con: 13, int: 6, wis: 12}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 1, will: 1}, skills: {listen: 4, moveSilently: 2, survival: 2}, speeds: {land: 30, burrow: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: sense, sense: tremorsense, feet: 60}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5}, {kind: damage, amount: 2d6, type: fire}, {kind: save, type: ref, dc: 11+@con, effects: [{kind: recurringDamage, amount: 1d6, type: fire, rounds: 1d4}]}]}]}
    - {name: {en: Heat, fr: Chaleur}, type: ability, nature: ex, traits: [{kind: backlash, effects: [{kind: damage, amount: 2d6, type: fire}], when: [tag:natural|tag:unarmed]}]}
    - {name: {en: Burn, fr: Combustion}, type: ability, notes: {en: A burning creature can spend an action to put the flames out., fr: Une créature en feu peut consacrer une action à éteindre les flammes.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f13 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
- name: {en: Thought Eater, fr: Mangeur de pensées}
  alignment: Usually neutral
  profile: {type: aberration, subtypes: [psionic], size: small, abilities: {str: 12, dex: 18, con: 11, int: 7, wis: 12, cha: 14}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 1, will: 3}, skills: {hide: 2, listen: 4, spot: 4}, speeds: {land: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Touch, fr: Contact}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, actions: [{activation: attack, range: {type: reach}, attack: {touch: true}, effects: [{kind: abilityDamage, ability: int, amount: "1", when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Eat Thoughts, fr: Dévorement des pensées}, type: ability, nature: su, actions: [{nature: su, range: {type: reach}, maxTargets: 1, attack: {touch: true}, effects: [{kind: abilityDamage, ability: int, amount: 1, when: ["!hasPoints"]}, {kind: drainPoints, amount: 6}]}]}
    - &f7 {name: {en: Ethereal Jaunt, fr: Forme éthérée}, type: ability, nature: su, traits: [{kind: quality, id: phasing}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f2
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 3}]}
    - {from: power.distract, traits: [{kind: psiLike, casterLevel: 3, dc: 13}]}
    - {from: power.precognition, traits: [{kind: psiLike, casterLevel: 3}]}
    - {from: power.dazePsionic, traits: [{kind: psiLike, casterLevel: 3, dc: 13}]}
    - {from: power.thoughtShield, traits: [{kind: psiLike, casterLevel: 3, usesPerDay: 3}]}
- name: {en: Thought Slayer, fr: Tueur de pensées}
  alignment: Often chaotic neutral
  profile: {type: aberration, subtypes: [psionic], size: huge, abilities: {str: 26, dex: 13, con: 21, int: 7, wis: 12, cha: 15}, hitDice: 14, hitPoints: 63, baseAttack: 10, saves: {fort: 6, ref: 4, will: 9}, skills: {climb: 4, jump: 12, listen: 6, spot: 7}, speeds: {land: 50}, reach: 15, challenge: 13, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 21, psionic: true}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Mind-Consuming Gaze, fr: Regard dévoreur d’esprit}, type: ability, notes: {en: Use the second action for one who meets it in a reflection., fr: Utilisez la seconde action pour qui le croise dans un reflet.}, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze, mindAffecting, death], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 17+@cha}, effects: [{kind: death}]}, {id: reflected, name: {en: Gaze met in a reflection, fr: Regard croisé dans un reflet}, nature: su, activation: free, descriptors: [mindAffecting], range: {type: fixed, feet: 30}, save: {type: fort, dc: 17+@cha}, effects: [{kind: condition, id: dazed, duration: 14 rounds}]}]}
    - *f7
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - &f11 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f6
    - *f8
    - {from: power.brainLock, automated: false, traits: [{kind: psiLike, casterLevel: 14, dc: 14}], notes: {en: Any target that has a mind., fr: Toute cible douée d’un esprit.}}
    - {from: power.chameleon, traits: [{kind: psiLike, casterLevel: 14}]}
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 14}]}
    - {from: power.distract, traits: [{kind: psiLike, casterLevel: 14, dc: 13}]}
    - {from: power.bodyAdjustment, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: power.mentalBarrier, automated: false, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}], actions: [{duration: {time: 2 rounds}}], notes: {en: "Augmented: +6 AC for 2 rounds.", fr: "Amplifiée : +6 à la CA pendant 2 rounds."}}
    - {from: power.mindTrap, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}], actions: [{duration: {time: 10 rounds}}]}
    - {from: power.precognition, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: power.wallWalker, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 3}]}
    - {from: power.escapeDetection, traits: [{kind: psiLike, casterLevel: 14, usesPerDay: 1}]}
- name: {en: "Tiefling, 1st-Level Warrior", fr: "Tieffelin, homme d’armes de niveau 1"}
  alignment: Usually evil (any)
  profile: {type: outsider, subtypes: [native], abilities: {str: 13, dex: 13, con: 12, int: 12, wis: 9, cha: 6}, hitDice: 1, hitPoints: 4, baseAttack: 1, saves: {fort: 2, ref: 0, will: 0}, skills: {bluff: 6, hide: 4, moveSilently: 0, sleightOfHand: 0}, challenge: 0.5, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: energyResistance, type: cold, amount: 5}, {kind: energyResistance, type: electricity, amount: 5}, {kind: energyResistance, type: fire, amount: 5}]}
  features:
    - {name: {en: Rapier, fr: Rapière}, type: weapon, tags: [finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 18}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d8, type: piercing}]}]}
    - {name: {en: Studded leather, fr: Armure de cuir cloutée}, type: armor, traits: [{kind: modifier, to: ac, value: 3, type: armor}]}
    - {name: {en: Light shield, fr: Rondache}, type: armor, traits: [{kind: modifier, to: ac, value: 1, type: shield}]}
    - {name: {en: Weapon Focus (rapier), fr: Arme de prédilection (rapière)}, type: feat}
    - {from: spell.darkness, traits: [{kind: spellLike, casterLevel: 1, usesPerDay: 1}]}
- name: {en: Tiger, fr: Tigre}
  profile: {type: animal, size: large, abilities: {str: 23, dex: 15, con: 17, int: 2, wis: 12, cha: 6}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 5, will: 2}, skills: {balance: 4, hide: 5, listen: 2, moveSilently: 7, spot: 2, swim: 5}, speeds: {land: 40}, challenge: 4, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}, {kind: grab}]}]}
    - &f12 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f1
    - {name: {en: Pounce, fr: Bond}, type: ability, nature: ex, traits: [{kind: quality, id: pounce}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d8, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Natural Weapon (bite), fr: Arme naturelle supérieure (morsure)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {name: {en: Improved Natural Weapon (claw), fr: Arme naturelle supérieure (griffe)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
- name: {en: Titan, fr: Titan}
  alignment: Always chaotic (any)
  profile: {type: outsider, subtypes: [chaotic, extraplanar], size: huge, abilities: {str: 43, dex: 12, con: 39, int: 21, wis: 28, cha: 24}, hitDice: 20, hitPoints: 90, baseAttack: 20, saves: {fort: 12, ref: 12, will: 12}, skills: {balance: 6, bluff: 12, climb: 6, concentration: 23, diplomacy: 4, disguise: 0, heal: 11, intimidate: 25, jump: 22, listen: 23, performOratory: 23, senseMotive: 23, search: 23, spellcraft: 12, spot: 23, survival: 0, swim: 0}, speeds: {land: 40}, reach: 15, challenge: 21, traits: [{kind: modifier, to: ac, value: 19, type: natural}, {kind: damageReduction, amount: 15, bypass: [[lawful]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: spellResistance, amount: 32}]}
  features:
    - {name: {en: Gargantuan +3 adamantine warhammer, fr: Marteau de guerre gigantesque en adamantium +3}, type: weapon, enhancement: 3, tags: [adamantine, hafted, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: +3 javelin, fr: Javeline +3}, type: weapon, enhancement: 3, tags: [hafted, chaotic], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Gargantuan +3 adamantine warhammer, fr: Marteau de guerre gigantesque en adamantium +3}, activation: full, routine: [{feature: gargantuan3AdamantineWarhammer}, {feature: gargantuan3AdamantineWarhammer, bonus: -5}, {feature: gargantuan3AdamantineWarhammer, bonus: -10}, {feature: gargantuan3AdamantineWarhammer, bonus: -15}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: +4 half-plate armor, fr: Armure à plaques +4}, type: armor, traits: [{kind: armor, category: heavy, bonus: 11, maxDex: 0}, {kind: quality, id: steadySpeed}]}
    - {name: {en: Oversized Weapon, fr: Arme démesurée}, type: ability, nature: ex}
    - {name: {en: Powers by alignment, fr: Pouvoirs selon l’alignement}, type: ability, nature: su, traits: [{kind: forbids, actions: [feature:daylight|feature:holySmite|feature:removeCurse|feature:greaterRestoration], when: [self:alignment:evil]}, {kind: forbids, actions: [feature:bestowCurse|feature:deeperDarkness|feature:unholyBlight|feature:crushingHand], when: ["!self:alignment:evil"]}]}
    - {from: feat.awesomeBlow}
    - *f3
    - {from: feat.cleave}
    - *f9
    - &f10 {name: {en: Improved Sunder, fr: Science de la destruction}, type: feat, traits: [{kind: quality, id: improvedSunder}, {kind: modifier, to: sunder, value: 4}]}
    - *f6
    - {name: {en: Quicken Spell-Like Ability (chain lightning), fr: Pouvoir magique rapide (éclair multiple)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.chainLightning, traits: [{kind: spellLike, casterLevel: 20, dc: 16+@cha}]}
    - {from: spell.charmMonster, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {from: spell.cureCriticalWounds, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {from: spell.fireStorm, traits: [{kind: spellLike, casterLevel: 20, dc: 17+@cha}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 20, dc: 15+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.invisibilityPurge, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.persistentImage, traits: [{kind: spellLike, casterLevel: 20, dc: 15+@cha}]}
    - {from: spell.polymorph, automated: false, traits: [{kind: spellLike, casterLevel: 20}], actions: [{duration: {time: 1 hour, dismissible: true}}], notes: {en: "Humanoid shapes only, for an hour.", fr: "Formes humanoïdes seulement, pour une heure."}}
    - {from: spell.daylight, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.holySmite, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {from: spell.removeCurse, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {from: spell.bestowCurse, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 20}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 20, dc: 14+@cha}]}
    - {from: spell.etherealness, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.wordOfChaos, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.summonNaturesAllyIx, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 3}]}
    - {from: spell.gate, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.maze, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.meteorSwarm, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 19+@cha}]}
    - {from: spell.greaterRestoration, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1}]}
    - {from: spell.crushingHand, traits: [{kind: spellLike, casterLevel: 20, usesPerDay: 1, dc: 19+@cha}]}
- name: {en: Toad, fr: Crapaud}
  profile: {type: animal, size: diminutive, abilities: {str: 1, dex: 12, con: 11, int: 1, wis: 14, cha: 4}, hitDice: 0.25, hitPoints: 1, saves: {fort: 2, ref: 2, will: 0}, skills: {hide: 8, listen: 2, spot: 2}, speeds: {land: 5}, reach: 0, challenge: 0.1, traits: [{kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
- name: {en: Treant, fr: Sylvanien}
  alignment: Usually neutral good
  profile: {type: plant, size: huge, abilities: {str: 29, dex: 8, con: 21, int: 12, wis: 16, cha: 12}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 2, will: 4}, skills: {diplomacy: 2, hide: 0, intimidate: 5, knowledgeNature: 5, listen: 5, senseMotive: 5, spot: 5, survival: 5}, reach: 15, challenge: 8, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: damageReduction, amount: 10, bypass: [[slashing]]}, {kind: sense, sense: lowLight}, {kind: vulnerability, type: fire}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Animate Trees, fr: Animation des arbres}, type: ability, notes: {en: "Up to two trees within 180 ft. uproot in 1 round and fight as treants at speed 10 ft., while it is able and in range.", fr: "Jusqu’à deux arbres à 54 m se déracinent en 1 round et combattent en sylvaniens (vitesse 3 m), tant qu’il est valide et à portée."}, automated: false, nature: sp}
    - {name: {en: Double Damage against Objects, fr: Dégâts doublés contre les objets}, type: ability, notes: {en: Its full attack deals double damage to objects and buildings., fr: Son attaque à outrance inflige le double de dégâts aux objets et aux bâtiments.}, automated: false, nature: ex}
    - {name: {en: Trample, fr: Piétinement}, type: ability, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 13+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1.5}]}]}
    - *f10
    - *f5
    - *f6
- name: {en: Triceratops, fr: Tricératops}
  alignment: Always neutral
  profile: {type: animal, size: huge, abilities: {str: 30, dex: 9, con: 25, int: 1, wis: 12, cha: 7}, hitDice: 16, hitPoints: 84, baseAttack: 12, saves: {fort: 12, ref: 10, will: 5}, skills: {listen: 12, spot: 11}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, strength: 1.5, when: ["!charge"]}, {kind: damage, amount: 4d8+20, type: piercing, when: [charge]}]}]}
    - {name: {en: Powerful Charge, fr: Charge puissante}, type: ability, nature: ex}
    - {name: {en: Trample, fr: Piétinement}, type: ability, nature: ex, actions: [{nature: ex, activation: full, affects: ["@foe.size<=@size-1"], save: {type: ref, dc: 18+@str, onSuccess: half}, effects: [{kind: damage, amount: 2d12, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f11
    - {name: {en: Toughness (4), fr: Robustesse (4)}, type: feat}
- name: {en: Triton, fr: Triton}
  alignment: Usually neutral good
  profile: {type: outsider, subtypes: [native, water], abilities: {str: 12, con: 12, int: 13, wis: 13, cha: 11}, hitDice: 3, hitPoints: 13, baseAttack: 3, saves: {fort: 3, ref: 3, will: 3}, skills: {diplomacy: 2, hide: 6, listen: 6, moveSilently: 6, ride: 6, search: 6, senseMotive: 6, spot: 6, survival: 6, swim: 8}, speeds: {land: 5, swim: 40}, challenge: 2, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Trident, fr: Trident}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Heavy crossbow, fr: Arbalète lourde}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 120}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d10, type: piercing}]}]}
    - {from: feat.mountedCombat}
    - {from: feat.rideByAttack}
    - {from: spell.summonNaturesAllyIv, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}]}
- name: {en: Troglodyte, fr: Troglodyte}
  alignment: Usually chaotic evil
  profile: {subtypes: [reptilian], abilities: {dex: 9, con: 14, int: 8}, hitDice: 2, hitPoints: 9, baseAttack: 1, saves: {fort: 3, ref: 0, will: 0}, skills: {hide: 6, listen: 3}, challenge: 1, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 90}]}
  features:
    - {name: {en: Club, fr: Gourdin}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Club, claw, bite", fr: "Gourdin, griffe, morsure"}, activation: full, routine: [{feature: club}, {feature: claw, bonus: -2}, {feature: bite}]}, {id: use2, name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - {name: {en: Stench, fr: Puanteur}, type: ability, nature: ex, traits: [{kind: quality, id: overpoweringSmell}, {kind: aura, feet: 30, affects: enemies, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: sickened, duration: 10 rounds}], immunity: 24 hours, descriptors: [poison], save: fort, dc: 11+@con, nature: ex}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - {name: {en: Weapon Focus (javelin), fr: Arme de prédilection (javeline)}, type: feat}
- name: {en: Troglodyte Zombie, fr: Zombi troglodyte}
  alignment: Always neutral evil
  profile: {type: undead, abilities: {str: 12, dex: 7, con: null, int: null, cha: 1}, hitDice: 4, hitPoints: 29, baseAttack: 2, saves: {fort: 1, ref: 1, will: 4}, challenge: 1, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: quality, id: singleAction}, {kind: damageReduction, amount: 5, bypass: [[slashing]]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Greatclub, fr: Massue}, type: weapon, tags: [twoHanded, hafted], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d10, type: bludgeoning, strength: 1.5}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d6, type: piercing, strength: 1}]}]}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Troll, fr: Troll}
  alignment: Usually chaotic evil
  profile: {type: giant, size: large, abilities: {str: 23, dex: 14, con: 23, int: 6, wis: 9, cha: 6}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 5, ref: 2, will: 4}, skills: {listen: 6, spot: 7}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 90}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - &f14 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f12
    - &f15 {name: {en: Rend, fr: Éventration}, type: ability, nature: ex}
    - &f16 {name: {en: Regeneration, fr: Régénération}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 5, except: [[fire], [acid]]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f5
    - *f13
- name: {en: "Troll Hunter, 6th-Level Ranger", fr: "Troll chasseur, rôdeur de niveau 6"}
  alignment: Usually chaotic evil
  profile: {type: giant, size: large, abilities: {str: 25, dex: 12, con: 22, wis: 15}, hitDice: 12, hitPoints: 58, baseAttack: 10, saves: {fort: 10, ref: 7, will: 6}, skills: {knowledgeNature: 6, knowledgeDungeoneering: 6, listen: 11, moveSilently: 8, search: 6, spot: 11, survival: 9}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: sense, sense: darkvision, feet: 90}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}, {id: use2, name: {en: Claw (1d6+3), fr: Griffe (1d6+3)}, activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}, {kind: afterHits, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}]}
    - {name: {en: +1 battleaxe, fr: Hache d’armes +1}, type: weapon, enhancement: 1, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1}]}]}
    - {name: {en: Javelin, fr: Javeline}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: fixed, feet: 150, increment: 30}, attack: {ranged: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - *f14
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}, {id: use2, name: {en: "+1 battleaxe, claw, bite", fr: "Hache d’armes +1, griffe, morsure"}, activation: full, routine: [{feature: 1Battleaxe}, {feature: 1Battleaxe, bonus: -5}, {feature: claw, action: use2}, {feature: bite, bonus: 1}]}]}
    - {name: {en: +1 chain shirt, fr: Chemise de mailles +1}, type: armor, traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - *f15
    - {name: {en: Favored enemy elves, fr: "Ennemi juré : elfes"}, type: ability, traits: [{kind: modifier, to: damage, value: 4, when: [foe:subtype:elf]}]}
    - {name: {en: Favored enemy humans, fr: "Ennemi juré : humains"}, type: ability, traits: [{kind: modifier, to: damage, value: 2, when: [foe:subtype:human]}]}
    - *f16
    - {name: {en: Wild empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.endurance}
    - {name: {en: Improved Natural Armor, fr: Armure naturelle supérieure}, type: feat}
    - {name: {en: Improved Two-Weapon Fighting, fr: Science du combat à deux armes}, type: feat}
    - *f5
    - *f6
    - *f13
    - {name: {en: Two-Weapon Fighting, fr: Combat à deux armes}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 6, slots: [[null, 1]]}]}
    - {from: spell.entangle, classId: innate, prepared: 1}
    - {from: spell.resistEnergy, level: 1, classId: innate, prepared: 1}
- name: {en: Troll Skeleton, fr: Troll squelette}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 23, dex: 16, con: null, int: null, cha: 1}, hitDice: 6, hitPoints: 39, baseAttack: 3, saves: {fort: 2, ref: 2, will: 5}, reach: 10, challenge: 3, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - *f14
    - *f12
    - *f2
- name: {en: Trumpet Archon, fr: Archon messager}
  alignment: Always lawful good
  profile: {type: outsider, subtypes: [archon, extraplanar, good, lawful], abilities: {str: 20, dex: 17, con: 23, int: 16, wis: 16, cha: 16}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {concentration: 15, diplomacy: 17, escapeArtist: 15, handleAnimal: 15, listen: 15, moveSilently: 15, performWindInstruments: 15, ride: 17, senseMotive: 15, spot: 15, useRope: 0}, speeds: {land: 40, fly: 90}, challenge: 14, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: modifier, to: save.fort, value: 4, when: [descriptor:poison]}, {kind: damageReduction, amount: 10, bypass: [[evil]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, petrification]}, {kind: spellResistance, amount: 29}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: +4 greatsword, fr: Épée à deux mains +4}, type: weapon, enhancement: 4, tags: [twoHanded, good, lawful], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19, iterative: true}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: +4 greatsword, fr: Épée à deux mains +4}, activation: full, routine: [{feature: 4Greatsword}, {feature: 4Greatsword, bonus: -5}, {feature: 4Greatsword, bonus: -10}]}]}
    - {name: {en: Trumpet, fr: Trompe}, type: ability, notes: {en: As a free action the trumpet becomes its greatsword., fr: "Par une action libre, la trompe devient son épée à deux mains."}, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 100, affects: enemies}, save: {type: fort, dc: 16+@cha}, effects: [{kind: condition, id: paralyzed, duration: 1d4 rounds}]}]}
    - {name: {en: Aura of Menace, fr: Aura de menace}, type: ability, notes: {en: A foe sheds the penalty by hitting the archon., fr: Un adversaire se défait du malus en touchant l’archon.}, automated: false, nature: su, traits: [{kind: aura, feet: 20, affects: enemies, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: ac, value: -2}, {kind: modifier, to: save, value: -2}], duration: 24 hours}], trigger: enter, immunity: 24 hours, save: will, dc: 21}]}
    - {name: {en: Magic Circle against Evil, fr: Cercle magique contre le Mal}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, nature: su, traits: [{kind: aura, feet: 10, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 2, type: resistance, when: [foe:alignment:evil]}]}]}
    - {name: {en: Tongues, fr: Don des langues}, type: ability, notes: {en: It speaks with anything that has a language., fr: Parle avec toute créature douée d’un langage.}, automated: false, nature: su}
    - *f3
    - {from: feat.cleave}
    - *f4
    - *f2
    - *f6
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.continualFlame, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.message, traits: [{kind: spellLike, casterLevel: 12}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 14, slots: [[6, 6, 6, 5, 5, 4, 4, 3]]}]}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.purifyFoodAndDrink, classId: innate, prepared: 1}
    - {from: spell.readMagic, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 2}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.divineFavor, classId: innate, prepared: 2}
    - {from: spell.protectionFromChaos, classId: innate, prepared: 1}
    - {from: spell.sanctuary, classId: innate, prepared: 1}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.aid, classId: innate, prepared: 1}
    - {from: spell.bullsStrength, classId: innate, prepared: 2}
    - {from: spell.consecrate, classId: innate, prepared: 1}
    - {from: spell.lesserRestoration, classId: innate, prepared: 1}
    - {from: spell.owlsWisdom, classId: innate, prepared: 2}
    - {from: spell.daylight, classId: innate, prepared: 1}
    - {from: spell.invisibilityPurge, classId: innate, prepared: 1}
    - {from: spell.magicCircleAgainstChaos, classId: innate, prepared: 1}
    - {from: spell.magicVestment, classId: innate, prepared: 1}
    - {from: spell.protectionFromEnergy, classId: innate, prepared: 2}
    - {from: spell.dismissal, level: 4, classId: innate, prepared: 1}
    - {from: spell.divinePower, classId: innate, prepared: 1}
    - {from: spell.holySmite, classId: innate, prepared: 1}
    - {from: spell.neutralizePoison, classId: innate, prepared: 1}
    - {from: spell.spellImmunity, classId: innate, prepared: 1}
    - {from: spell.dispelEvil, classId: innate, prepared: 1}
    - {from: spell.massCureLightWounds, classId: innate, prepared: 1}
    - {from: spell.planeShift, level: 5, classId: innate, prepared: 1}
    - {from: spell.raiseDead, classId: innate, prepared: 1}
    - {from: spell.bladeBarrier, classId: innate, prepared: 1}
    - {from: spell.banishment, level: 6, classId: innate, prepared: 1}
    - {from: spell.heal, classId: innate, prepared: 1}
    - {from: spell.undeathToDeath, classId: innate, prepared: 1}
    - {from: spell.dictum, classId: innate, prepared: 1}
    - {from: spell.holyWord, classId: innate, prepared: 1}
    - {from: spell.massCureSeriousWounds, classId: innate, prepared: 1}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 14}], actions: [{range: {type: personal}}]}
- name: {en: Twelve-Headed Hydra, fr: "Hydre, douze têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 23, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 12, hitPoints: 69, baseAttack: 12, saves: {fort: 8, ref: 8, will: 6}, skills: {listen: 9, spot: 10, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 12 bites, fr: 12 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 22}]}
    - *f3
    - *f4
    - &f17 {name: {en: Improved Natural Attack (bite), fr: Arme naturelle supérieure (morsure)}, type: feat}
    - *f5
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f8
- name: {en: Tyrannosaurus, fr: Tyrannosaure}
  alignment: Always neutral
  profile: {type: animal, size: huge, abilities: {str: 28, dex: 12, con: 21, int: 2, wis: 15}, hitDice: 18, hitPoints: 90, baseAttack: 13, saves: {fort: 11, ref: 11, will: 6}, skills: {hide: 5, listen: 12, spot: 12}, speeds: {land: 40}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 3d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab, largest: large}]}]}
    - *f1
    - {name: {en: Swallow Whole, fr: Engloutissement}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+8, type: bludgeoning}, {kind: damage, amount: "8", type: acid}], ac: 12, hitPoints: 25, largest: medium, room: [{size: medium, count: 2}, {size: small, count: 8}, {size: tiny, count: 32}, {size: diminutive, count: 128}]}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f17
    - {from: feat.run}
    - {name: {en: Toughness (3), fr: Robustesse (3)}, type: feat}
    - *f13
