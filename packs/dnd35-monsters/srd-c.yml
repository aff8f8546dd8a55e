# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Cachalot Whale, fr: Cachalot}
  profile: {type: animal, size: gargantuan, abilities: {str: 35, dex: 13, con: 24, int: 2, wis: 14, cha: 6}, hitDice: 12, hitPoints: 57, baseAttack: 9, saves: {fort: 8, ref: 8, will: 4}, skills: {listen: 13, spot: 12, swim: 8}, speeds: {land: 0, swim: 40}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 4d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, tail slap", fr: "Morsure, coup de queue"}, activation: full, routine: [{feature: bite}, {feature: tailSlap}]}]}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, notes: {en: Take it away under a silence spell., fr: Retirez-la sous un sort de silence.}, automated: false, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 120, bySound: true}]}
    - &f17 {name: {en: Hold Breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.diehard}
    - {from: feat.endurance}
    - {name: {en: Improved Natural Attack (bite), fr: Arme naturelle supérieure (morsure)}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Caller in Darkness, fr: Appel des ténèbres}
  alignment: Always chaotic evil
  profile: {type: undead, subtypes: [incorporeal, psionic], size: large, abilities: {str: null, dex: 16, con: null, int: 14, wis: 14, cha: 15}, hitDice: 11, hitPoints: 71, baseAttack: 5, saves: {fort: 3, ref: 3, will: 7}, skills: {hide: 10, intimidate: 10, knowledgePsionics: 10, listen: 12, psicraft: 10, search: 10, senseMotive: 10, spot: 12}, speeds: {land: 30, fly: 60}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 2, type: deflection}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Incorporeal touch, fr: Contact intangible}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: untyped}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 incorporeal touches, fr: 4 contacts intangibles}, activation: full, routine: [{feature: incorporealTouch}, {feature: incorporealTouch}, {feature: incorporealTouch}, {feature: incorporealTouch}]}]}
    - {name: {en: Steal Essence, fr: Vol d’essence}, type: ability, notes: {en: Each thinking creature that it kills gives it 12 temporary hit points. It can so take the mind of a helpless one within 30 ft., fr: Chaque être pensant qu’il tue lui donne 12 pv temporaires. Peut prendre ainsi l’esprit d’une créature sans défense à 9 m.}, automated: false, nature: su}
    - {name: {en: Incorporeal Traits, fr: Intangible}, type: ability}
    - {name: {en: Undead Traits, fr: Traits des morts-vivants}, type: ability}
    - {name: {en: Unnatural Aura, fr: Aura surnaturelle}, type: ability, nature: su, traits: [{kind: aura, feet: 30, affects: others, whom: [self:type:animal], effects: [{kind: condition, id: panicked, traits: [{kind: tether, feet: 30}]}], trigger: enter, descriptors: [mindAffecting, fear], save: will, dc: 15+@cha, nature: su}]}
    - {name: {en: Vulnerability to Sunlight, fr: Vulnérabilité au soleil}, type: ability, notes: {en: "In sunlight it cannot attack, and has one action a round.", fr: "Au soleil, ne peut attaquer, et n’a qu’une action par round."}, automated: false, nature: ex}
    - &f9 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - &f10 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - &f1 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: power.clairvoyantSense, traits: [{kind: psiLike, casterLevel: 7}]}
    - {from: power.concussionBlast, automated: false, traits: [{kind: psiLike, casterLevel: 7}], notes: {en: "Two targets, 3d6.", fr: "Deux cibles, 3d6."}}
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 7}]}
    - {from: power.egoWhip, traits: [{kind: psiLike, casterLevel: 7, dc: 16}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 7, dc: 16}]}
    - {from: power.deathUrge, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 3, dc: 16}]}
    - {from: power.psychicCrush, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 3, dc: 13}]}
    - {from: power.suggestionPsionic, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 3, dc: 14}]}
    - {from: power.coOptConcentration, traits: [{kind: psiLike, casterLevel: 7, usesPerDay: 1, dc: 18}]}
- name: {en: Camel, fr: Chameau}
  profile: {type: animal, size: large, abilities: {str: 18, dex: 16, con: 14, int: 2, wis: 11, cha: 4}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {listen: 5, spot: 5}, speeds: {land: 50}, challenge: 1, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
- name: {en: Cat, fr: Chat}
  profile: {type: animal, size: tiny, abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 7}, hitDice: 0.5, hitPoints: 2, saves: {fort: 2, ref: 2, will: 0}, skills: {balance: 8, climb: 10, hide: 4, jump: 14, listen: 2, moveSilently: 4, spot: 2}, reach: 0, challenge: 0.25, traits: [{kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 claws, bite", fr: "2 griffes, morsure"}, activation: full, routine: [{feature: claw}, {feature: claw}, {feature: bite}]}]}
    - *f1
- name: {en: "Celestial Charger, 7th-Level Cleric", fr: "Destrier céleste, prêtre de niveau 7"}
  alignment: Always chaotic good
  profile: {type: magicalBeast, size: large, abilities: {str: 24, dex: 18, con: 20, int: 13, wis: 27, cha: 22}, hitDice: 15, hitPoints: 80, baseAttack: 13, saves: {fort: 11, ref: 8, will: 7}, skills: {concentration: 6, knowledgeNature: 8, knowledgeReligion: 7, listen: 7, moveSilently: 8, spellcraft: 4, spot: 7, survival: 7}, speeds: {land: 60}, challenge: 13, traits: [{kind: modifier, to: ac, value: 6, type: natural}, {kind: damageReduction, amount: 10, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison, charm, compulsion]}, {kind: sense, sense: lowLight}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: electricity, amount: 10}, {kind: sense, sense: scent, feet: 30}, {kind: spellResistance, amount: 20}]}
  features:
    - {name: {en: Horn, fr: Corne}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 3}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1.5}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Horn, 2 hooves", fr: "Corne, 2 sabots"}, activation: full, routine: [{feature: horn}, {feature: hoof}, {feature: hoof}]}]}
    - {name: {en: Bracers of armor +5, fr: Bracelets d’armure +5}, type: gear, tags: [force], traits: [{kind: modifier, to: ac, value: 5, type: armor}]}
    - {name: {en: Turn undead, fr: Renvoi des morts-vivants}, type: ability, traits: [{kind: turning, level: 7}], actions: [{nature: su, descriptors: [positive], range: {type: personal}, area: {shape: burst, feet: 60}, effects: [{kind: turn}]}]}
    - {name: {en: Smite Evil, fr: Châtiment du Mal}, type: ability, nature: su, actions: [{nature: su, range: {type: personal}, activation: free, usesPerDay: 1, effects: [{kind: nextAttack, on: [melee], traits: [{kind: modifier, to: damage, value: 15, when: [foe:alignment:evil]}]}]}]}
    - {name: {en: Magic Circle against Evil, fr: Cercle magique contre le Mal}, type: ability, notes: {en: The bonuses apply by themselves. Its ward against mental control and summoned creatures is yours., fr: Les bonus s’appliquent seuls. Sa protection contre le contrôle mental et les créatures convoquées vous revient.}, automated: false, nature: su, traits: [{kind: aura, feet: 10, traits: [{kind: modifier, to: ac, value: 2, type: deflection, when: [foe:alignment:evil]}, {kind: modifier, to: save, value: 2, type: resistance, when: [foe:alignment:evil]}]}]}
    - {name: {en: Wild Empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.extraTurning}
    - {from: feat.improvedTurning}
    - {from: feat.run}
    - {name: {en: Skill Focus (Survival), fr: Talent (Survie)}, type: feat}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 7, slots: [[6, 5, 4, 3, 2]]}]}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.detectPoison, classId: innate, prepared: 2}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.virtue, classId: innate, prepared: 2}
    - {from: spell.bless, classId: innate, prepared: 2}
    - {from: spell.calmAnimals, classId: innate, prepared: 1}
    - {from: spell.obscuringMist, classId: innate, prepared: 1}
    - {from: spell.removeFear, classId: innate, prepared: 1}
    - {from: spell.sanctuary, classId: innate, prepared: 1}
    - {from: spell.shieldOfFaith, classId: innate, prepared: 1}
    - {from: spell.aid, classId: innate, prepared: 2}
    - {from: spell.animalMessenger, classId: innate, prepared: 1}
    - {from: spell.lesserRestoration, classId: innate, prepared: 1}
    - {from: spell.removeParalysis, classId: innate, prepared: 1}
    - {from: spell.shieldOther, classId: innate, prepared: 1}
    - {from: spell.prayer, classId: innate, prepared: 1}
    - {from: spell.protectionFromEnergy, classId: innate, prepared: 1}
    - {from: spell.removeCurse, level: 3, classId: innate, prepared: 1}
    - {from: spell.searingLight, classId: innate, prepared: 2}
    - {from: spell.airWalk, classId: innate, prepared: 1}
    - {from: spell.divinePower, classId: innate, prepared: 1}
    - {from: spell.holySmite, classId: innate, prepared: 1}
    - {from: spell.restoration, classId: innate, prepared: 1}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 5}]}
    - {from: spell.cureLightWounds, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 3}]}
    - {from: spell.cureModerateWounds, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 1}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 5, usesPerDay: 1}]}
    - {from: spell.neutralizePoison, traits: [{kind: spellLike, casterLevel: 8, usesPerDay: 1, dc: 15+@cha}]}
- name: {en: Centaur, fr: Centaure}
  alignment: Usually neutral good
  profile: {type: monstrousHumanoid, size: large, abilities: {str: 18, dex: 14, con: 15, int: 8, wis: 13, cha: 11}, hitDice: 4, hitPoints: 18, baseAttack: 4, saves: {fort: 1, ref: 4, will: 4}, skills: {listen: 2, moveSilently: 2, spot: 2, survival: 1}, speeds: {land: 50}, challenge: 3, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Longsword, fr: Épée longue}, type: weapon, actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, strength: 1.5}]}]}
    - {name: {en: Composite longbow, fr: Arc long composite}, type: weapon, tags: [bow], actions: [{activation: attack, range: {type: fixed, increment: 110}, attack: {ranged: true, multiplier: 3}, effects: [{kind: damage, amount: "2d6+min(4,@str)", type: piercing}]}]}
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -4}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Longsword, 2 hooves", fr: "Épée longue, 2 sabots"}, activation: full, routine: [{feature: longsword}, {feature: hoof}, {feature: hoof}]}]}
    - {from: feat.dodge}
    - {name: {en: Weapon Focus (hoof ), fr: Arme de prédilection (sabot)}, type: feat}
- name: {en: Centipede Swarm, fr: Nuée de mille-pattes}
  alignment: Always neutral
  profile: {type: vermin, subtypes: [swarm], size: diminutive, abilities: {str: 1, dex: 19, con: 8, int: null, cha: 2}, hitDice: 9, hitPoints: 40, baseAttack: 6, saves: {fort: 6, ref: 3, will: 3}, skills: {climb: 17, spot: 4}, speeds: {land: 20, climb: 20}, reach: 0, challenge: 4, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [weapons]}, {kind: sense, sense: tremorsense, feet: 30}]}
  features:
    - {name: {en: Swarm, fr: Nuée}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing]}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 14+@con, initial: [{kind: abilityDamage, ability: dex, amount: 1d4}], secondary: [{kind: abilityDamage, ability: dex, amount: 1d4}]}]}]}
    - {name: {en: Distraction, fr: Distraction}, type: ability, nature: ex, traits: [{kind: aura, feet: 0, affects: others, whom: ["!self:type:undead", "!self:type:construct"], effects: [{kind: condition, id: nauseated, duration: 1 round}], trigger: turn, save: fort, dc: 14+@con, nature: ex}]}
    - &f14 {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - *f1
- name: {en: Cerebrilith, fr: Cérébrilith}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, evil, extraplanar, psionic], size: large, abilities: {str: 22, dex: 13, con: 25, int: 15, wis: 18, cha: 21}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {concentration: 10, hide: 10, jump: 10, knowledgeArcana: 10, knowledgePsionics: 10, knowledgePlanes: 10, listen: 18, moveSilently: 10, psicraft: 10, search: 10, senseMotive: 10, spot: 18}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 15, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 20, psionic: true}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f3 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: dretch, name: {en: Dretch, fr: Dretch}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: dretch, count: 4d6}], duration: 1 hour, when: ["@roll<=35"]}]}]}, {id: cerebrilith, name: {en: Cerebrilith, fr: Cérébrilith}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: cerebrilith, count: "1"}], duration: 1 hour, when: ["@roll<=35"]}]}]}]}]}
    - {name: {en: Outsider Traits, fr: Traits des Extérieurs}, type: ability}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - &f12 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - {from: feat.psionicMeditation}
    - {from: feat.psionicFist}
    - {from: feat.unavoidableStrike}
    - {from: feat.wildTalent, traits: null}
    - {from: power.brainLock, automated: false, traits: [{kind: psiLike, casterLevel: 9, dc: 17}], notes: {en: Any target that has a mind., fr: Toute cible douée d’un esprit.}}
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 9}]}
    - {from: power.egoWhip, traits: [{kind: psiLike, casterLevel: 9, dc: 19}]}
    - {from: power.idInsinuation, traits: [{kind: psiLike, casterLevel: 9, dc: 20}]}
    - {from: power.mindTrap, traits: [{kind: psiLike, casterLevel: 9}], actions: [{duration: {time: 5 rounds}}]}
    - {from: power.dominatePsionic, traits: [{kind: psiLike, casterLevel: 9, usesPerDay: 3, dc: 20}], actions: [{duration: {concentration: true, time: 24 hours}}]}
    - {from: power.ectoplasmicForm, traits: [{kind: psiLike, casterLevel: 9, usesPerDay: 3}]}
    - {from: power.mindProbe, traits: [{kind: psiLike, casterLevel: 9, usesPerDay: 3, dc: 20}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 9, usesPerDay: 1, dc: 20}]}
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.desecrate, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 9}]}
    - {from: spell.dispelGood, traits: [{kind: spellLike, casterLevel: 9, dc: 15+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 9}], actions: [{range: {type: personal}}]}
    - {from: spell.magicCircleAgainstGood, traits: [{kind: spellLike, casterLevel: 9, dc: 13+@cha}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 9, dc: 14+@cha}]}
- name: {en: Chain Devil (Kyton), fr: Diable à chaînes (kyton)}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, lawful], abilities: {str: 15, dex: 15, con: 15, int: 6, cha: 12}, hitDice: 8, hitPoints: 36, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {climb: 11, craftBlacksmithing: 19, escapeArtist: 11, intimidate: 11, listen: 13, spot: 13, useRope: 0}, challenge: 6, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 5, bypass: [[silver], [good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: spellResistance, amount: 18}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Chain, fr: Chaîne}, type: weapon, tags: [twoHanded, finesse, trip, disarm2, evil, lawful], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d4, type: piercing, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 chains, fr: 2 chaînes}, activation: full, routine: [{feature: chain}, {feature: chain}]}]}
    - {name: {en: Dancing Chains, fr: Chaînes dansantes}, type: ability, notes: {en: It makes up to four chains within 20 ft. strike as its own do. The holder of one keeps it with a DC 15 Will save., fr: Fait frapper comme les siennes jusqu’à quatre chaînes à 6 m. Qui en tient une la garde sur un jet de Volonté DD 15.}, automated: false, nature: su}
    - {name: {en: Unnerving Gaze, fr: Regard déstabilisant}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 14+@cha}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}], duration: 1d3 rounds}]}]}
    - {name: {en: Regeneration, fr: Régénération}, type: ability, nature: ex, traits: [{kind: regeneration, amount: 2, except: [[silver], [good]]}]}
    - {name: {en: Devil Traits, fr: Traits des diables}, type: ability, notes: {en: "Its entry lists none of the devils’ usual immunities, resistances or telepathy. Add those that you want.", fr: "Son profil ne donne pas les immunités, les résistances ni la télépathie habituelles des diables. Ajoutez celles que vous voulez."}, automated: false}
    - {name: {en: See in Darkness, fr: Vision dans les ténèbres}, type: ability, nature: su, traits: [{kind: sense, sense: darkvision}, {kind: quality, id: devilsSight}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Improved Critical (chain), fr: Science du critique (chaîne)}, type: feat}
    - *f2
- name: {en: Chaos Beast, fr: Chaosien}
  alignment: Always chaotic neutral
  profile: {type: outsider, subtypes: [chaotic, extraplanar], abilities: {str: 14, dex: 13, con: 13}, hitDice: 8, hitPoints: 36, baseAttack: 8, saves: {fort: 6, ref: 6, will: 6}, skills: {climb: 11, escapeArtist: 11, hide: 11, jump: 7, listen: 11, search: 11, spot: 11, survival: 0, tumble: 13, useRope: 0}, speeds: {land: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 5, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [critical, polymorph]}, {kind: spellResistance, amount: 15}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, chaotic], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: slashing, tags: [piercing], strength: 1}]}]}
    - &f7 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Corporeal Instability, fr: Instabilité corporelle}, type: ability, notes: {en: "One that it hits (Fortitude DC 15) melts: no items, spells or sense, −4 to hit, 1 Wisdom drained a round. A DC 15 Charisma check holds its shape for a minute; restoration cures it.", fr: "Qui est touché (Vigueur DD 15) se liquéfie : ni objets, ni sorts, ni raison, −4 à l’attaque, 1 point de Sagesse perdu par round. Un test de Charisme DD 15 fixe sa forme une minute ; restauration le guérit."}, automated: false, nature: su}
    - {name: {en: Immunity to Transformation, fr: Immunité contre la transformation}, type: ability, notes: {en: "End any change of its shape, petrification too, at the start of its turn.", fr: "Mettez fin à tout changement de sa forme, pétrification comprise, au début de son tour."}, automated: false, nature: ex}
    - {from: feat.dodge}
    - *f2
    - {name: {en: Mobility, fr: Souplesse du serpent}, type: feat, traits: [{kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement]}]}
- name: {en: Cheetah, fr: Guépard}
  profile: {type: animal, abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 12, cha: 6}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {hide: 2, listen: 3, moveSilently: 2, spot: 3}, speeds: {land: 50}, challenge: 2, traits: [{kind: modifier, to: ac, value: 1, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: trip}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d2, type: slashing, tags: [piercing], strength: 0.5}, {kind: trip}]}]}
    - *f3
    - {name: {en: Trip, fr: Croc-en-jambe}, type: ability, nature: ex}
    - {name: {en: Sprint, fr: Sprint}, type: ability, notes: {en: Once an hour it can charge 500 ft., fr: "Une fois par heure, peut charger sur 150 m."}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f1
- name: {en: Chimera, fr: Chimère}
  alignment: Usually chaotic evil
  profile: {type: magicalBeast, size: large, abilities: {str: 19, dex: 13, con: 17, int: 4, wis: 13}, hitDice: 9, hitPoints: 49, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {hide: 4, listen: 8, spot: 8}, speeds: {land: 30, fly: 50}, challenge: 7, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f4 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}, {id: use2, name: {en: Bite (1d8+4), fr: Morsure (1d8+4)}, activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - &f5 {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - &f6 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, bite, gore, 2 claws", fr: "Morsure, morsure, corne, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: bite, action: use2}, {feature: gore}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, notes: {en: "Its dragon’s head sets the area and the energy: take them from your book.", fr: "Sa tête de dragon fixe la zone et l’énergie : prenez-les dans votre livre."}, automated: false, nature: su, actions: [{nature: su, descriptors: [breath], save: {type: ref, dc: 14+@con, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 3d8, type: untyped}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.hover}
    - &f11 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
- name: {en: Chimera Skeleton, fr: Squelette de chimère}
  alignment: Always neutral evil
  profile: {type: undead, size: large, abilities: {str: 19, dex: 15, con: null, int: null, cha: 1}, hitDice: 9, hitPoints: 58, baseAttack: 4, saves: {fort: 3, ref: 3, will: 6}, challenge: 4, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f4
    - *f5
    - &f15 {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d6, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - *f6
    - *f2
- name: {en: Choker, fr: Étrangleur}
  alignment: Usually chaotic evil
  profile: {type: aberration, size: small, abilities: {str: 16, dex: 14, con: 13, int: 4, wis: 13, cha: 7}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 1, ref: 3, will: 3}, skills: {climb: 10, hide: 4, moveSilently: 4}, speeds: {land: 20, climb: 10}, reach: 10, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: grapple, value: 4}]}
  features:
    - {name: {en: Tentacle, fr: Tentacule}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1}, {kind: grab, largest: large}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 tentacles, fr: 2 tentacules}, activation: full, routine: [{feature: tentacle}, {feature: tentacle}]}]}
    - &f8 {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Constrict, fr: Constriction}, type: ability, notes: {en: One that it holds cannot speak., fr: Celui qu’il tient ne peut pas parler.}, automated: false, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1}]}]}]}
    - {name: {en: Quickness, fr: Célérité}, type: ability, notes: {en: It has one more action each turn., fr: Dispose d’une action de plus à chaque tour.}, automated: false, nature: su}
    - *f2
    - &f20 {name: {en: Lightning Reflexes, fr: Réflexes surhumains}, type: feat}
    - {name: {en: Stealthy, fr: Discret}, type: feat}
- name: {en: Chuul, fr: Cthuul}
  alignment: Usually chaotic evil
  profile: {type: aberration, subtypes: [aquatic], size: large, abilities: {str: 20, dex: 16, con: 18, wis: 14, cha: 5}, hitDice: 11, hitPoints: 49, baseAttack: 8, saves: {fort: 3, ref: 3, will: 7}, skills: {hide: 14, listen: 9, spot: 9, swim: 8}, speeds: {land: 30, swim: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [poison]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}, {kind: grab}]}]}
    - *f7
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 3d6, type: bludgeoning, strength: 1}]}]}]}
    - *f8
    - {name: {en: Paralytic Tentacles, fr: Tentacules paralysants}, type: ability, nature: ex, actions: [{nature: ex, activation: free, when: [self:grappling], range: {type: reach}, maxTargets: 1, effects: [{kind: damage, amount: 1d8+2, type: piercing}, {kind: save, type: fort, dc: 15+@con, effects: [{kind: condition, id: paralyzed, duration: 6 rounds}]}]}]}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f9
    - *f10
    - *f2
- name: {en: Clay Golem, fr: Golem d’argile}
  alignment: Always neutral
  profile: {type: construct, size: large, abilities: {str: 25, dex: 9, con: null, int: null, wis: 11, cha: 1}, hitDice: 11, hitPoints: 90, baseAttack: 8, saves: {fort: 3, ref: 3, will: 3}, speeds: {land: 20}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 14, type: natural}, {kind: damageReduction, amount: 10, bypass: [[adamantine, bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d10, type: bludgeoning, strength: 1}, {kind: cursedWound, check: 26}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Berserk, fr: Folie dévastatrice}, type: ability, notes: {en: Each round of a fight adds 1% to the chance that it slips control and attacks whatever is nearest., fr: Chaque round de combat ajoute 1 % au risque qu’il échappe à tout contrôle et attaque ce qui est le plus proche.}, automated: false, nature: ex}
    - {name: {en: Cursed Wound, fr: Blessure maudite}, type: ability, nature: ex}
    - {name: {en: Immunity to Magic, fr: Immunité contre la magie}, type: ability, notes: {en: "A few spells slow, harm or heal it all the same.", fr: "Quelques sorts le ralentissent, le blessent ou le soignent malgré tout."}, automated: false, nature: ex, traits: [{kind: immunity, to: [magic]}]}
    - {from: spell.haste, traits: [{kind: spellLike, casterLevel: 3, usesPerDay: 1}], actions: [{range: {type: personal}}]}
- name: {en: Cloaker, fr: Manteleur}
  alignment: Usually chaotic neutral
  profile: {type: aberration, size: large, abilities: {str: 21, dex: 16, con: 17, int: 14, wis: 15, cha: 15}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 2, ref: 2, will: 5}, skills: {hide: 9, listen: 11, moveSilently: 9, spot: 11}, speeds: {land: 10, fly: 40}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: fixed, feet: 5}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Tail slap, bite", fr: "Coup de queue, morsure"}, activation: full, routine: [{feature: tailSlap}, {feature: bite}]}]}
    - {name: {en: Moan, fr: Gémissement}, type: ability, notes: {en: "Each of its four effects has its own entry. Leave cloakers out of the targets: they are immune.", fr: "Chacun de ses quatre effets a sa propre entrée. Retirez les manteleurs des cibles : ils y sont immunisés."}, automated: false, nature: ex}
    - {name: {en: Engulf, fr: Enveloppement}, type: ability, notes: {en: "It grapples a Medium or smaller foe without provoking, and bites it at +4. Blows on it are shared half and half with the victim.", fr: "Agrippe sans provoquer une cible de taille M ou moins, et la mord à +4. Les coups qu’il reçoit sont partagés avec la victime."}, automated: false, nature: ex}
    - {name: {en: Shadow Shift, fr: Manipulation des ombres}, type: ability, notes: {en: Allow it in dim light only., fr: Ne l’autorisez que dans la pénombre.}, automated: false, nature: su}
    - {name: {en: Unnerve, fr: Déstabilisation}, type: ability, notes: {en: "After six rounds of it, a DC 15 Will save or a helpless trance until the moan stops. A save spares from it for a day.", fr: "Après six rounds, jet de Volonté DD 15 ou transe sans défense jusqu’à la fin du gémissement. Un jet réussi en protège pendant un jour."}, automated: false, actions: [{nature: ex, descriptors: [sonic, mindAffecting], range: {type: personal}, area: {shape: spread, feet: 60}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: damage, value: -2}], duration: 1 round}]}]}
    - {name: {en: Obscure Vision, fr: Vision troublée}, type: ability, actions: [{nature: su, range: {type: personal}, effects: [{kind: buff, traits: [{kind: concealment, percent: 20}], duration: 1d4 rounds}]}]}
    - {name: {en: Fear, fr: Terreur}, type: ability, nature: ex, actions: [{nature: ex, descriptors: [fear, mindAffecting, sonic], range: {type: personal}, area: {shape: spread, feet: 30}, save: {type: will, dc: 13+@cha}, immunity: 24 hours, effects: [{kind: condition, id: panicked, duration: 2 rounds}]}]}
    - {name: {en: Nausea, fr: Nausée}, type: ability, nature: ex, actions: [{nature: ex, descriptors: [sonic, mindAffecting], area: {shape: cone, feet: 30}, save: {type: fort, dc: 13+@cha}, immunity: 24 hours, effects: [{kind: condition, id: prone}, {kind: condition, id: nauseated, duration: 1d4+1 rounds}]}]}
    - {name: {en: Stupor, fr: Stupeur}, type: ability, nature: ex, actions: [{nature: ex, descriptors: [sonic, mindAffecting], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 13+@cha}, effects: [{kind: condition, id: paralyzed, duration: 5 rounds}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f10
    - *f2
    - {from: spell.mirrorImage, traits: [{kind: spellLike, casterLevel: 6}]}
    - {from: spell.silentImage, traits: [{kind: spellLike, casterLevel: 6, dc: 13+@cha}]}
- name: {en: Cloud Giant, fr: Géant des nuages}
  alignment: Usually neutral good or neutral evil
  profile: {type: giant, subtypes: [air], size: huge, abilities: {str: 35, dex: 13, con: 23, int: 12, wis: 16, cha: 13}, hitDice: 17, hitPoints: 76, baseAttack: 12, saves: {fort: 10, ref: 5, will: 7}, skills: {climb: 7, diplomacy: 2, intimidate: 10, listen: 12, performStringedInstruments: 1, senseMotive: 6, spot: 12}, speeds: {land: 50}, reach: 15, challenge: 11, traits: [{kind: modifier, to: ac, value: 12, type: natural}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f13 {name: {en: Gargantuan morningstar, fr: Morgenstern gigantesque}, type: weapon, tags: [hafted], actions: [{activation: attack, range: {type: reach}, attack: {iterative: true}, effects: [{kind: damage, amount: 4d6, type: bludgeoning, tags: [piercing], strength: 1.5}]}]}
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d6, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true, bonus: 1}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Gargantuan morningstar, fr: Morgenstern gigantesque}, activation: full, routine: [{feature: gargantuanMorningstar}, {feature: gargantuanMorningstar, bonus: -5}, {feature: gargantuanMorningstar, bonus: -10}]}, {id: use2, name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Chain shirt, fr: Chemise de mailles}, type: armor, traits: [{kind: modifier, to: ac, value: 4, type: armor}]}
    - {name: {en: Rock Throwing, fr: Jet de rochers}, type: ability, notes: {en: "Its range increment is not given, and 120 ft. stands in for it. Take it from your book.", fr: "Son facteur de portée n’est pas donné, et 36 m en tient lieu. Prenez-le dans votre livre."}, automated: false, nature: ex}
    - {name: {en: Oversized Weapon, fr: Arme démesurée}, type: ability, nature: ex}
    - {name: {en: Rock Catching, fr: Réception de rochers}, type: ability, notes: {en: "Once a round it catches a rock that would hit it with a Reflex save: DC 15, 20 or 25 by size.", fr: "Une fois par round, attrape un rocher qui le toucherait sur un jet de Réflexes : DD 15, 20 ou 25 selon la taille."}, automated: false, nature: ex}
    - {from: feat.awesomeBlow}
    - {from: feat.cleave}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - {from: feat.improvedOverrun}
    - *f11
    - *f12
    - {from: spell.levitate, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}], notes: {en: "Itself and 2,000 lb.", fr: Lui-même et une tonne.}}
    - {from: spell.obscuringMist, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3}]}
    - {from: spell.fogCloud, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
- name: {en: Cloud Giant Skeleton, fr: Géant des nuages squelette}
  alignment: Always neutral evil
  profile: {type: undead, size: huge, abilities: {str: 35, dex: 15, con: null, int: null, cha: 1}, hitDice: 17, hitPoints: 110, baseAttack: 8, saves: {fort: 5, ref: 5, will: 10}, speeds: {land: 50}, reach: 15, challenge: 7, traits: [{kind: modifier, to: ac, value: 3, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - *f13
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Rock, fr: Rocher}, type: weapon, actions: [{activation: attack, range: {type: fixed, feet: 600, increment: 120}, attack: {ranged: true}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: Gargantuan morningstar, fr: Morgenstern gigantesque}, activation: full, routine: [{feature: gargantuanMorningstar}, {feature: gargantuanMorningstar, bonus: -5}]}, {id: use2, name: {en: 2 claws, fr: 2 griffes}, activation: full, routine: [{feature: claw}, {feature: claw}]}]}
    - {name: {en: Oversize weapon, fr: Arme démesurée}, type: ability}
    - *f2
- name: {en: Cockatrice, fr: Cockatrice}
  alignment: Always neutral
  profile: {type: magicalBeast, size: small, abilities: {str: 6, dex: 17, con: 11, int: 2, wis: 13, cha: 9}, hitDice: 5, hitPoints: 27, baseAttack: 5, saves: {fort: 4, ref: 4, will: 1}, skills: {listen: 6, spot: 6}, speeds: {land: 20, fly: 60}, challenge: 3, traits: [{kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [bludgeoning, slashing], strength: 1}, {kind: save, type: fort, dc: 12+@con, effects: [{kind: condition, id: petrified}], when: ["!self:antimagic", "!foe:antimagic"]}]}]}
    - {name: {en: Petrification, fr: Pétrification}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.dodge}
    - *f1
- name: {en: Constrictor Snake, fr: Serpent constricteur}
  profile: {type: animal, abilities: {str: 17, dex: 17, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 16, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {balance: 8, climb: 11, hide: 7, listen: 6, spot: 6, swim: 8}, speeds: {land: 20, climb: 20, swim: 20}, challenge: 2, traits: [{kind: modifier, to: ac, value: 2, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d3, type: bludgeoning, strength: 1.5}]}]}]}
    - *f8
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: "Constrictor Snake, Giant", fr: Serpent constricteur géant}
  profile: {type: animal, size: huge, abilities: {str: 25, dex: 17, con: 13, int: 1, wis: 12, cha: 2}, hitDice: 11, hitPoints: 52, baseAttack: 8, saves: {fort: 7, ref: 7, will: 3}, skills: {balance: 8, climb: 10, hide: 15, listen: 8, spot: 8, swim: 9}, speeds: {land: 20, climb: 20, swim: 20}, reach: 10, challenge: 5, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - &f16 {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5}]}]}]}
    - *f8
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
    - &f18 {name: {en: Skill Focus (Hide), fr: Talent (Discrétion)}, type: feat}
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
- name: {en: Couatl, fr: Couatl}
  alignment: Always lawful good
  profile: {type: outsider, subtypes: [native], size: large, abilities: {str: 18, dex: 16, con: 14, int: 17, wis: 19, cha: 17}, hitDice: 9, hitPoints: 40, baseAttack: 9, saves: {fort: 6, ref: 6, will: 6}, skills: {concentration: 12, diplomacy: 14, jump: -4, listen: 12, search: 12, senseMotive: 12, spellcraft: 12, spot: 12, survival: 0, tumble: 12, useMagicDevice: 12}, speeds: {land: 20, fly: 60}, challenge: 10, traits: [{kind: modifier, to: ac, value: 9, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 14+@con, initial: [{kind: abilityDamage, ability: str, amount: 2d4}], secondary: [{kind: abilityDamage, ability: str, amount: 4d4}]}, {kind: grab, largest: gargantuan}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 1.5}]}]}]}
    - *f8
    - *f14
    - {name: {en: Ethereal Jaunt, fr: Forme éthérée}, type: ability, nature: su, traits: [{kind: quality, id: phasing}]}
    - {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false, nature: su}
    - {from: feat.dodge}
    - {from: feat.empowerSpell}
    - {from: feat.eschewMaterials}
    - {from: feat.hover}
    - *f2
    - {from: spell.detectChaos, type: power, traits: [{kind: psiLike, casterLevel: 9}]}
    - {from: spell.detectEvil, type: power, traits: [{kind: psiLike, casterLevel: 9}]}
    - {from: spell.detectGood, type: power, traits: [{kind: psiLike, casterLevel: 9}]}
    - {from: spell.detectLaw, type: power, traits: [{kind: psiLike, casterLevel: 9}]}
    - {from: spell.detectThoughts, type: power, traits: [{kind: psiLike, casterLevel: 9, dc: 15}]}
    - {from: spell.invisibility, type: power, traits: [{kind: psiLike, casterLevel: 9}]}
    - {from: spell.planeShift, type: power, traits: [{kind: psiLike, casterLevel: 9, dc: 20}]}
    - {from: spell.polymorph, type: power, traits: [{kind: psiLike, casterLevel: 9}], actions: [{range: {type: personal}}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: cha, prepares: false, innateLevel: 9, slots: [[6, 6, 6, 6, 4]]}]}
    - {from: spell.cureMinorWounds, classId: innate}
    - {from: spell.daze, classId: innate}
    - {from: spell.disruptUndead, classId: innate}
    - {from: spell.light, classId: innate}
    - {from: spell.obscuringMist, level: 0, classId: innate}
    - {from: spell.rayOfFrost, classId: innate}
    - {from: spell.readMagic, classId: innate}
    - {from: spell.resistance, classId: innate}
    - {from: spell.endureElements, classId: innate}
    - {from: spell.mageArmor, classId: innate}
    - {from: spell.protectionFromChaos, classId: innate}
    - {from: spell.trueStrike, classId: innate}
    - {from: spell.windWall, level: 1, classId: innate}
    - {from: spell.cureModerateWounds, classId: innate}
    - {from: spell.eaglesSplendor, classId: innate}
    - {from: spell.scorchingRay, classId: innate}
    - {from: spell.silence, classId: innate}
    - {from: spell.gaseousForm, classId: innate}
    - {from: spell.magicCircleAgainstEvil, classId: innate}
    - {from: spell.summonMonsterIii, classId: innate}
    - {from: spell.charmMonster, classId: innate}
    - {from: spell.freedomOfMovement, classId: innate}
- name: {en: Criosphinx, fr: Criocéphale}
  alignment: Always neutral
  profile: {type: magicalBeast, size: large, abilities: {str: 23, con: 17, wis: 11, cha: 11}, hitDice: 10, hitPoints: 55, baseAttack: 10, saves: {fort: 7, ref: 7, will: 3}, skills: {intimidate: 8, listen: 11, spot: 1}, speeds: {land: 30, fly: 60}, challenge: 7, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: quality, id: pounce}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Gore, fr: Corne}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, strength: 1}]}]}
    - *f15
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Gore, 2 claws", fr: "Corne, 2 griffes"}, activation: full, routine: [{feature: gore}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Rake, fr: Pattes arrière}, type: ability, nature: ex, traits: [{kind: quality, id: rake}], actions: [{when: [self:grappling], activation: free, range: {type: reach}, maxTargets: 1, shots: 2, attack: {ability: str}, effects: [{kind: damage, amount: 1d6, type: slashing, strength: 0.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.flybyAttack}
    - *f12
- name: {en: Crocodile, fr: Crocodile}
  profile: {type: animal, abilities: {str: 19, dex: 12, con: 17, int: 1, wis: 12, cha: 2}, hitDice: 3, hitPoints: 13, baseAttack: 2, saves: {fort: 3, ref: 3, will: 1}, skills: {hide: 6, listen: 3, spot: 3, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 2, traits: [{kind: modifier, to: ac, value: 4, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - *f16
    - &f19 {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d12, type: bludgeoning, strength: 1.5}]}]}
    - *f8
    - *f17
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f18
- name: {en: "Crocodile, Giant", fr: Crocodile géant}
  profile: {type: animal, size: huge, abilities: {str: 27, dex: 12, con: 19, int: 1, wis: 12, cha: 2}, hitDice: 7, hitPoints: 31, baseAttack: 5, saves: {fort: 5, ref: 5, will: 2}, skills: {hide: 8, listen: 4, spot: 4, swim: 8}, speeds: {land: 20, swim: 30}, reach: 10, challenge: 4, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: grab}]}]}
    - *f19
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: su}
    - {name: {en: Hold breath, fr: Retenir son souffle}, type: ability, notes: {en: It can stay under water several times as long as others., fr: Peut rester sous l’eau plusieurs fois plus longtemps que les autres.}, automated: false}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.endurance}
    - *f18
- name: {en: Crysmal, fr: Crysmal}
  alignment: Any lawful
  profile: {type: elemental, subtypes: [earth, psionic], size: small, abilities: {str: 15, dex: 14, con: 12, int: 6, cha: 14}, hitDice: 6, hitPoints: 27, baseAttack: 4, saves: {fort: 7, ref: 4, will: 2}, skills: {appraise: 11, climb: 3, jump: 3, listen: 2, spot: 10}, speeds: {land: 30, burrow: 20}, challenge: 3, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 5, bypass: [[bludgeoning]]}, {kind: immunity, to: [fire, cold]}, {kind: energyResistance, type: electricity, amount: 15}]}
  features:
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d3, type: piercing, strength: 1.5}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f20
    - {from: power.controlObject, traits: [{kind: psiLike, casterLevel: 2}]}
    - {from: power.controlSound, traits: [{kind: psiLike, casterLevel: 2}]}
    - {from: power.detectPsionics, traits: [{kind: psiLike, casterLevel: 2}]}
    - {from: power.emptyMind, traits: [{kind: psiLike, casterLevel: 2}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 2, dc: 13}]}
    - {from: power.dimensionDoorPsionic, traits: [{kind: psiLike, casterLevel: 2, usesPerDay: 3}]}
