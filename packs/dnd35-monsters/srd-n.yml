# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Nalfeshnee, fr: Nalfeshnie}
  alignment: Always chaotic evil
  profile: {type: outsider, subtypes: [chaotic, extraplanar, evil], size: huge, abilities: {str: 25, dex: 13, con: 27, int: 22, wis: 22, cha: 20}, hitDice: 14, hitPoints: 63, baseAttack: 14, saves: {fort: 9, ref: 9, will: 9}, skills: {bluff: 17, concentration: 17, diplomacy: 21, disguise: 0, hide: 17, intimidate: 17, knowledgeArcana: 17, listen: 25, moveSilently: 17, search: 17, senseMotive: 17, spellcraft: 19, spot: 25, survival: 0, useMagicDevice: 17}, speeds: {land: 30, fly: 40}, reach: 15, challenge: 14, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: damageReduction, amount: 10, bypass: [[good]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [electricity, poison]}, {kind: energyResistance, type: acid, amount: 10}, {kind: energyResistance, type: cold, amount: 10}, {kind: energyResistance, type: fire, amount: 10}, {kind: spellResistance, amount: 22}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 2d8, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural, finesse, chaotic, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -2}, effects: [{kind: damage, amount: 1d8, type: slashing, tags: [piercing], strength: 0.5}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, 2 claws", fr: "Morsure, 2 griffes"}, activation: full, routine: [{feature: bite}, {feature: claw}, {feature: claw}]}]}
    - {name: {en: Smite, fr: Châtiment}, type: ability, notes: {en: It bursts one round after it is begun., fr: Éclate un round après son déclenchement.}, automated: false, nature: su, actions: [{nature: su, range: {type: personal}, area: {shape: burst, feet: 60, affects: enemies}, save: {type: will, dc: 17+@cha}, usesPerDay: 3, effects: [{kind: condition, id: dazed, duration: 1d10 rounds}]}]}
    - {name: {en: Summon Demon, fr: Convocation de démons}, type: ability, actions: [{nature: sp, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 2, variants: [{id: vrock, name: {en: Vrock, fr: Vrock}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: vrock, count: 1d4}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: hezrou, name: {en: Hezrou, fr: Hezrou}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: hezrou, count: 1d4}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: glabrezu, name: {en: Glabrezu, fr: Glabrezu}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: glabrezu, count: "1"}], duration: 1 hour, when: ["@roll<=50"]}]}]}, {id: nalfeshnee, name: {en: Nalfeshnee, fr: Nalfeshnie}, effects: [{kind: roll, amount: 1d100, table: true, effects: [{kind: summon, creatures: [{key: nalfeshnee, count: "1"}], duration: 1 hour, when: ["@roll<=20"]}]}]}]}]}
    - &f4 {name: {en: Telepathy, fr: Télépathie}, type: ability, notes: {en: It speaks mind to mind with those nearby who have a language., fr: Parle d’esprit à esprit aux créatures proches douées d’un langage.}, automated: false}
    - {name: {en: True Seeing, fr: Vision lucide}, type: ability, nature: su, traits: [{kind: sense, sense: truesight}]}
    - {from: feat.cleave}
    - {name: {en: Improved Bull Rush, fr: Science de la bousculade}, type: feat, traits: [{kind: quality, id: improvedBullRush}, {kind: modifier, to: bullRush, value: 4}]}
    - &f18 {name: {en: Multiattack, fr: Attaques multiples}, type: feat}
    - &f1 {name: {en: Power Attack, fr: Attaque en puissance}, type: feat, traits: [{kind: quality, id: powerAttack}]}
    - &f3 {name: {en: Weapon Focus (bite), fr: Arme de prédilection (morsure)}, type: feat}
    - {from: spell.callLightning, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.feeblemind, traits: [{kind: spellLike, casterLevel: 12, dc: 15+@cha}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 12}]}
    - {from: spell.slow, traits: [{kind: spellLike, casterLevel: 12, dc: 13+@cha}]}
    - {from: spell.greaterTeleport, traits: [{kind: spellLike, casterLevel: 12}], actions: [{range: {type: personal}}]}
    - {from: spell.unholyAura, traits: [{kind: spellLike, casterLevel: 12, dc: 18+@cha}]}
- name: {en: Neothelid, fr: Néothélide}
  alignment: Always lawful evil
  profile: {type: aberration, subtypes: [psionic], size: gargantuan, abilities: {str: 30, dex: 7, con: 27, int: 16, wis: 15, cha: 20}, hitDice: 25, hitPoints: 112, baseAttack: 18, saves: {fort: 8, ref: 8, will: 14}, skills: {climb: 28, knowledgePsionics: 28, listen: 28, psicraft: 28, spot: 28}, speeds: {land: 20}, reach: 30, challenge: 15, traits: [{kind: modifier, to: ac, value: 24, type: natural}, {kind: damageReduction, amount: 5}, {kind: spellResistance, amount: 25, psionic: true}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Tentacle rake, fr: Tentacule griffu}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 2d6, type: slashing, tags: [piercing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 4 tentacle rakes, fr: 4 tentacules griffus}, activation: full, routine: [{feature: tentacleRake}, {feature: tentacleRake}, {feature: tentacleRake}, {feature: tentacleRake}]}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, acid], area: {shape: cone, feet: 50}, save: {type: ref, dc: 30, onSuccess: half}, recharge: 1d4 rounds, effects: [{kind: damage, amount: 14d10, type: acid}]}]}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, notes: {en: Allow the hold only when two tentacles hit., fr: N’accordez la prise que si deux tentacules touchent.}, automated: false, nature: ex}
    - {name: {en: Swallow Whole, fr: Engloutissement}, type: ability, nature: ex, actions: [{when: [self:grappling], nature: ex, maxTargets: 1, effects: [{kind: swallow, effects: [{kind: damage, amount: 2d8+15, type: bludgeoning}, {kind: damage, amount: 2d6, type: acid}], ac: 22, hitPoints: 25, room: [{size: huge, count: 1}, {size: large, count: 2}, {size: medium, count: 8}, {size: small, count: 32}, {size: tiny, count: 128}, {size: diminutive, count: 512}]}]}]}
    - {name: {en: Blindsight, fr: Vision aveugle}, type: ability, nature: ex, traits: [{kind: sense, sense: blindsight, feet: 100}]}
    - {from: feat.cleave}
    - {name: {en: Improved Critical (tentacle rake), fr: Science du critique (tentacule griffu)}, type: feat}
    - &f2 {name: {en: Improved Initiative, fr: Science de l’initiative}, type: feat}
    - *f1
    - {from: feat.psionicEndowment}
    - {from: feat.psionicFist}
    - {from: feat.psionicMeditation}
    - {from: feat.speedOfThought}
    - {from: feat.wildTalent, traits: null}
    - {from: power.bodyEquilibrium, traits: [{kind: psiLike, casterLevel: 15}]}
    - {from: power.charmPsionic, automated: false, traits: [{kind: psiLike, casterLevel: 15, dc: 21}], actions: [{duration: {time: 15 days}}], notes: {en: "Any kind of target, for 15 days.", fr: "Tout type de cible, pendant 15 jours."}}
    - {from: power.clairvoyantSense, traits: [{kind: psiLike, casterLevel: 15}]}
    - {from: power.levitatePsionic, traits: [{kind: psiLike, casterLevel: 15}]}
    - {from: power.readThoughts, traits: [{kind: psiLike, casterLevel: 15, dc: 17}]}
    - {from: power.suggestionPsionic, traits: [{kind: psiLike, casterLevel: 15, dc: 17}]}
    - {from: power.telekineticForce, traits: [{kind: psiLike, casterLevel: 15, dc: 18}], notes: {en: Up to 500 lb., fr: Jusqu’à 250 kg.}}
    - {from: power.telekineticManeuver, traits: [{kind: psiLike, casterLevel: 15, dc: 19}], notes: {en: "Augmented: +4 bonus.", fr: "Amplifiée : bonus de +4."}}
    - {from: power.telekineticThrust, traits: [{kind: psiLike, casterLevel: 15, dc: 18}], notes: {en: Up to 500 lb., fr: Jusqu’à 250 kg.}}
    - {from: power.teleportPsionic, traits: [{kind: psiLike, casterLevel: 15}]}
    - {from: power.traceTeleport, traits: [{kind: psiLike, casterLevel: 15}]}
    - {from: power.truevenom, traits: [{kind: psiLike, casterLevel: 15, dc: 19}]}
    - {from: power.mindThrust, traits: [{kind: psiLike, casterLevel: 15, usesPerDay: 3, dc: 23}]}
    - {name: {en: Psychic thrust, fr: Assaut psychique}, type: power, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, traits: [{kind: psiLike, casterLevel: 15, usesPerDay: 3, dc: 16}], actions: [{nature: power}]}
- name: {en: Nessian Warhound, fr: Molosse de guerre de Nessus}
  alignment: Always lawful evil
  profile: {type: outsider, subtypes: [evil, extraplanar, fire, lawful], size: large, abilities: {str: 26, dex: 14, con: 20, int: 4, wis: 12, cha: 6}, hitDice: 12, hitPoints: 54, baseAttack: 12, saves: {fort: 8, ref: 8, will: 8}, skills: {hide: 19, jump: 11, listen: 17, moveSilently: 19, spot: 17, survival: 7, tumble: 1}, speeds: {land: 40}, reach: 10, challenge: 9, traits: [{kind: modifier, to: ac, value: 7, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: sense, sense: scent, feet: 30}, {kind: vulnerability, type: cold}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil, lawful], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1, threat: 19}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}, {kind: damage, amount: 1d8, type: fire}]}]}
    - {name: {en: +2 chain shirt barding, fr: Barde de mailles +2}, type: armor, traits: [{kind: modifier, to: ac, value: 6, type: armor}]}
    - {name: {en: Breath Weapon, fr: Souffle}, type: ability, nature: su, actions: [{nature: su, descriptors: [breath, fire], area: {shape: cone, feet: 10}, save: {type: ref, dc: 16+@con, onSuccess: half}, recharge: 2d4 rounds, effects: [{kind: damage, amount: 3d6, type: fire}]}]}
    - {name: {en: Fiery Bite, fr: Morsure enflammée}, type: ability, nature: su}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f6 {name: {en: Improved Critical (bite), fr: Science du critique (morsure)}, type: feat}
    - *f2
    - &f11 {name: {en: Track, fr: Pistage}, type: feat, traits: [{kind: quality, id: track}]}
    - *f3
- name: {en: Night Hag, fr: Tormante}
  alignment: Always neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], abilities: {str: 19, dex: 12, con: 18, int: 11, wis: 15, cha: 12}, hitDice: 8, hitPoints: 36, baseAttack: 8, saves: {fort: 8, ref: 8, will: 8}, skills: {bluff: 11, concentration: 11, diplomacy: 4, disguise: 0, intimidate: 13, listen: 13, ride: 11, senseMotive: 11, spellcraft: 11, spot: 13}, speeds: {land: 20}, challenge: 9, traits: [{kind: modifier, to: ac, value: 11, type: natural}, {kind: damageReduction, amount: 10, bypass: [[coldIron, magic]]}, {kind: immunity, to: [fire, cold, charm, sleep, fear]}, {kind: spellResistance, amount: 25}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - {name: {en: Dream Haunting, fr: Hantise des rêves}, type: ability, notes: {en: "From the Ethereal Plane it rides a chaotic or evil sleeper, who wakes with 1 Constitution drained.", fr: "Depuis le plan Éthéré, chevauche un dormeur chaotique ou mauvais, qui s’éveille avec 1 point de Constitution en moins."}, automated: false, nature: su}
    - {name: {en: Disease, fr: Maladie}, type: ability, nature: ex, traits: [{kind: attackEffects, when: [feature:bite], effects: [{kind: disease, name: {en: Demon fever, fr: Peste infernale}, dc: 14+@con, incubation: 1 day, effects: [{kind: abilityDamage, ability: con, amount: 1d6}], later: [{kind: save, type: fort, dc: 14+@con, descriptors: [disease], effects: [{kind: abilityDrain, ability: con, amount: 1}]}]}]}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - &f5 {name: {en: Combat Casting, fr: Magie de guerre}, type: feat, traits: [{kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling]}]}
    - {from: feat.mountedCombat}
    - {from: spell.detectChaos, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.detectEvil, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.detectGood, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.detectLaw, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.magicMissile, traits: [{kind: spellLike, casterLevel: 8}]}
    - {from: spell.polymorph, traits: [{kind: spellLike, casterLevel: 8}], actions: [{range: {type: personal}}]}
    - {from: spell.rayOfEnfeeblement, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}]}
    - {from: spell.sleep, traits: [{kind: spellLike, casterLevel: 8, dc: 11+@cha}]}
- name: {en: Nightcrawler, fr: Ténébreux rampant}
  alignment: Always chaotic evil
  profile: {type: undead, subtypes: [extraplanar], size: gargantuan, abilities: {str: 48, con: null, int: 20, wis: 20, cha: 18}, hitDice: 25, hitPoints: 212, baseAttack: 12, saves: {fort: 12, ref: 10, will: 18}, skills: {concentration: 32, diplomacy: 2, hide: 28, knowledgeArcana: 28, listen: 28, moveSilently: 28, search: 28, senseMotive: 18, spellcraft: 30, spot: 28, survival: 0}, speeds: {land: 30, burrow: 60}, reach: 15, challenge: 18, traits: [{kind: modifier, to: ac, value: 29, type: natural}, {kind: damageReduction, amount: 15, bypass: [[silver, magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: spellResistance, amount: 31}, {kind: sense, sense: tremorsense, feet: 60}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: grapple, value: 2}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 2}, effects: [{kind: damage, amount: 4d6+2, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Sting, fr: Dard}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -3, threat: 19}, effects: [{kind: damage, amount: 2d8+2, type: piercing, strength: 0.5}, {kind: poison, name: {en: Poison, fr: Poison}, dc: 22+@con, initial: [{kind: abilityDamage, ability: str, amount: 2d6}], secondary: [{kind: abilityDamage, ability: str, amount: 2d6}]}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "Bite, sting", fr: "Morsure, dard"}, activation: full, routine: [{feature: bite}, {feature: sting}]}]}
    - &f12 {name: {en: Desecrating aura, fr: Aura de profanation}, type: ability, notes: {en: It strengthens the undead near it. Take its figures from your book., fr: Renforce les morts-vivants qui l’entourent. Prenez ses valeurs dans votre livre.}, automated: false}
    - {name: {en: Energy Drain, fr: Absorption d’énergie}, type: ability, notes: {en: Its Swallow Whole applies it each round., fr: Son engloutissement l’applique à chaque round.}, nature: su}
    - {name: {en: Poison, fr: Venin}, type: ability, nature: ex}
    - {name: {en: Summon Undead, fr: Convocation de morts-vivants}, type: ability, actions: [{nature: su, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: shadow, name: {en: Shadow, fr: Ombre}, effects: [{kind: summon, creatures: [{key: shadow, count: 1d8+8}], duration: 1 hour}]}, {id: greaterShadow, name: {en: Greater Shadow, fr: "Ombre, Ombre supérieure"}, effects: [{kind: summon, creatures: [{key: greaterShadow, count: 1d4+2}], duration: 1 hour}]}, {id: dreadWraith, name: {en: Dread Wraith, fr: Âme-en-peine vénérable}, effects: [{kind: summon, creatures: [{key: dreadWraith, count: 1d3+1}], duration: 1 hour}]}]}], notes: {en: Keep them out of play for 1d10 rounds., fr: Gardez-les hors jeu pendant 1d10 rounds.}, automated: false}
    - {name: {en: Swallow Whole, fr: Engloutissement}, type: ability, nature: ex, actions: [{nature: ex, when: [self:grappling], maxTargets: 1, effects: [{kind: swallow, ac: 21, hitPoints: 35, largest: huge, room: [{size: huge, count: 2}, {size: large, count: 8}, {size: medium, count: 32}, {size: small, count: 128}, {size: tiny, count: 512}], effects: [{kind: damage, amount: 2d8+12, type: bludgeoning}, {kind: damage, amount: 12, type: acid}, {kind: negativeLevels, amount: 1, dc: 22+@cha, when: ["!self:antimagic", "!foe:antimagic"]}]}]}]}
    - &f13 {name: {en: Aversion to daylight, fr: Aversion pour le jour}, type: ability, notes: {en: Daylight hinders it. Take its figures from your book., fr: La lumière du jour le gêne. Prenez ses valeurs dans votre livre.}, automated: false}
    - *f4
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex, traits: [{kind: attackEffects, when: [feature:bite], effects: [{kind: grab}]}]}
    - &f16 {name: {en: Blind-Fight, fr: Combat en aveugle}, type: feat, traits: [{kind: quality, id: blindFight}]}
    - *f5
    - &f14 {name: {en: Great Fortitude, fr: Vigueur surhumaine}, type: feat}
    - *f6
    - {name: {en: Improved Critical (sting), fr: Science du critique (dard)}, type: feat}
    - *f2
    - &f17 {name: {en: Iron Will, fr: Volonté de fer}, type: feat}
    - *f1
    - {name: {en: Quicken Spell-Like Ability (cone of cold), fr: Pouvoir magique rapide (cône de froid)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.contagion, traits: [{kind: spellLike, casterLevel: 25, dc: 14+@cha}]}
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 25}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 25}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 25}]}
    - {from: spell.haste, traits: [{kind: spellLike, casterLevel: 25}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 25}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 25}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 25, dc: 14+@cha}]}
    - {from: spell.coneOfCold, traits: [{kind: spellLike, casterLevel: 25, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.confusion, traits: [{kind: spellLike, casterLevel: 25, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 25, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.fingerOfDeath, traits: [{kind: spellLike, casterLevel: 25, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.massHoldMonster, traits: [{kind: spellLike, casterLevel: 25, usesPerDay: 1, dc: 19+@cha}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 25, usesPerDay: 1, dc: 17+@cha}]}
- name: {en: Nightmare, fr: Destrier noir}
  alignment: Always neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], size: large, abilities: {str: 18, dex: 15, con: 16, int: 13, wis: 13, cha: 12}, hitDice: 6, hitPoints: 27, baseAttack: 6, saves: {fort: 5, ref: 5, will: 5}, skills: {concentration: 9, diplomacy: 2, intimidate: 9, knowledgePlanes: 9, listen: 11, moveSilently: 9, search: 9, senseMotive: 9, spot: 11, survival: 9}, speeds: {land: 40, fly: 90}, challenge: 5, traits: [{kind: modifier, to: ac, value: 13, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 1d8, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d4, type: fire}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 1d8, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - &f7 {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "2 hooves, bite", fr: "2 sabots, morsure"}, activation: full, routine: [{feature: hoof}, {feature: hoof}, {feature: bite}]}]}
    - &f8 {name: {en: Flaming Hooves, fr: Sabots enflammés}, type: ability, notes: {en: Its hooves set things alight., fr: Ses sabots mettent le feu à ce qui brûle.}, automated: false, nature: su}
    - {name: {en: Smoke, fr: Fumée}, type: ability, notes: {en: The smoke also conceals it., fr: La fumée lui donne aussi un camouflage.}, automated: false, nature: su, actions: [{nature: su, activation: free, area: {shape: cone, feet: 15}, save: {type: fort, dc: 13+@con}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: damage, value: -2}], duration: 1d6 minutes}]}]}
    - &f9 {name: {en: Astral Projection and Etherealness, fr: Projection astrale et passage dans l’éther}, type: ability, notes: {en: It can also use astral projection at will., fr: Peut aussi user de projection astrale à volonté.}, automated: false, nature: su, traits: [{kind: quality, id: phasing}]}
    - &f10 {name: {en: Etherealness, fr: Passage dans l’éther}, type: ability, traits: [{kind: quality, id: phasing}]}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - *f2
    - {from: feat.run}
- name: {en: "Nightmare, Cauchemar", fr: "Destrier noir, cauchemar"}
  alignment: Always neutral evil
  profile: {type: outsider, subtypes: [evil, extraplanar], size: huge, abilities: {str: 31, dex: 14, con: 24, int: 16, wis: 12, cha: 12}, hitDice: 15, hitPoints: 67, baseAttack: 15, saves: {fort: 9, ref: 9, will: 9}, skills: {bluff: 18, concentration: 18, diplomacy: 4, disguise: 0, intimidate: 20, knowledgeArcana: 18, knowledgePlanes: 18, listen: 20, moveSilently: 18, search: 18, senseMotive: 18, spot: 20, survival: 18}, speeds: {land: 40, fly: 90}, reach: 10, challenge: 11, traits: [{kind: modifier, to: ac, value: 16, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: modifier, to: initiative, value: 4}]}
  features:
    - {name: {en: Hoof, fr: Sabot}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {}, effects: [{kind: damage, amount: 2d6, type: bludgeoning, strength: 1}, {kind: damage, amount: 1d4, type: fire}]}]}
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse, evil], actions: [{activation: attack, range: {type: reach}, attack: {bonus: -5}, effects: [{kind: damage, amount: 2d6, type: piercing, tags: [bludgeoning, slashing], strength: 0.5}]}]}
    - *f7
    - *f8
    - {name: {en: Smoke, fr: Fumée}, type: ability, notes: {en: The smoke also conceals it., fr: La fumée lui donne aussi un camouflage.}, automated: false, nature: su, actions: [{nature: su, activation: free, area: {shape: cone, feet: 15}, save: {type: fort, dc: 17+@con}, effects: [{kind: buff, traits: [{kind: modifier, to: attack, value: -2}, {kind: modifier, to: damage, value: -2}], duration: 1d6 minutes}]}]}
    - *f9
    - *f10
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - *f2
    - *f1
    - {from: feat.run}
    - *f11
- name: {en: Nightwalker, fr: Ténébreux bipède}
  alignment: Always chaotic evil
  profile: {type: undead, subtypes: [extraplanar], size: huge, abilities: {str: 38, dex: 14, con: null, int: 20, wis: 20, cha: 18}, hitDice: 21, hitPoints: 178, baseAttack: 10, saves: {fort: 11, ref: 9, will: 14}, skills: {concentration: 28, diplomacy: 2, hide: 24, knowledgeArcana: 24, listen: 24, moveSilently: 24, search: 24, senseMotive: 24, spellcraft: 26, spot: 24, survival: 0}, speeds: {land: 40, fly: 20}, reach: 15, challenge: 16, traits: [{kind: modifier, to: ac, value: 22, type: natural}, {kind: damageReduction, amount: 15, bypass: [[silver, magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: spellResistance, amount: 29}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: grapple, value: 2}]}
  features:
    - {name: {en: Slam, fr: Coup}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 2}, effects: [{kind: damage, amount: 2d6+2, type: bludgeoning, strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 2 slams, fr: 2 coups}, activation: full, routine: [{feature: slam}, {feature: slam}]}]}
    - {name: {en: Crush Item, fr: Broyage d’objet}, type: ability, notes: {en: "It destroys an item that it has wrested away, unless that makes a DC 34 Fortitude save.", fr: "Détruit un objet qu’il a arraché, sauf jet de Vigueur DD 34."}, automated: false, nature: su, actions: [{when: [self:grappling], nature: ex, activation: attack, maxTargets: 1, effects: [{kind: constrict}]}]}
    - *f12
    - {name: {en: Evil Gaze, fr: Regard maléfique}, type: ability, nature: su, traits: [{kind: gaze, immunity: 24 hours}], actions: [{nature: su, activation: attack, descriptors: [gaze, mindAffecting, fear], range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: will, dc: 20+@cha}, effects: [{kind: onceIn, time: 24 hours, effects: [{kind: condition, id: paralyzed, duration: 1d8 rounds}]}]}]}
    - {name: {en: Summon Undead, fr: Convocation de morts-vivants}, type: ability, actions: [{nature: su, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: shadow, name: {en: Shadow, fr: Ombre}, effects: [{kind: summon, creatures: [{key: shadow, count: 1d6+6}], duration: 1 hour}]}, {id: greaterShadow, name: {en: Greater Shadow, fr: "Ombre, Ombre supérieure"}, effects: [{kind: summon, creatures: [{key: greaterShadow, count: 1d4+1}], duration: 1 hour}]}, {id: dreadWraith, name: {en: Dread Wraith, fr: Âme-en-peine vénérable}, effects: [{kind: summon, creatures: [{key: dreadWraith, count: 1d2}], duration: 1 hour}]}]}], notes: {en: Keep them out of play for 1d10 rounds., fr: Gardez-les hors jeu pendant 1d10 rounds.}, automated: false}
    - *f13
    - *f4
    - {from: feat.cleave}
    - {name: {en: Combat Expertise, fr: Expertise du combat}, type: feat, traits: [{kind: quality, id: combatExpertise}]}
    - &f15 {name: {en: Combat Reflexes, fr: Attaques réflexes}, type: feat, traits: [{kind: quality, id: combatReflexes}]}
    - *f14
    - {name: {en: Improved Disarm, fr: Science du désarmement}, type: feat, traits: [{kind: quality, id: improvedDisarm}, {kind: modifier, to: disarm, value: 4}]}
    - *f2
    - *f1
    - {name: {en: Quicken Spell-Like Ability (unholy blight), fr: Pouvoir magique rapide (ténèbres maudites)}, type: feat, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false}
    - {from: spell.contagion, traits: [{kind: spellLike, casterLevel: 21, dc: 14+@cha}]}
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 21}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 21}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 21}]}
    - {from: spell.haste, traits: [{kind: spellLike, casterLevel: 21}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 21}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 21, dc: 14+@cha}]}
    - {from: spell.confusion, traits: [{kind: spellLike, casterLevel: 21, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 21, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 21, usesPerDay: 3}]}
    - {from: spell.coneOfCold, traits: [{kind: spellLike, casterLevel: 21, usesPerDay: 1, dc: 15+@cha}]}
    - {from: spell.fingerOfDeath, traits: [{kind: spellLike, casterLevel: 21, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 21, usesPerDay: 1, dc: 17+@cha}]}
- name: {en: Nightwing, fr: Ténébreux ailé}
  alignment: Always chaotic evil
  profile: {type: undead, subtypes: [extraplanar], size: huge, abilities: {str: 31, dex: 18, con: null, int: 18, wis: 20, cha: 18}, hitDice: 17, hitPoints: 144, baseAttack: 8, saves: {fort: 9, ref: 7, will: 12}, skills: {concentration: 24, diplomacy: 2, hide: 20, listen: 20, moveSilently: 20, search: 20, senseMotive: 20, spellcraft: 20, spot: 20, survival: 0}, speeds: {land: 20, fly: 60}, reach: 10, challenge: 14, traits: [{kind: modifier, to: ac, value: 18, type: natural}, {kind: damageReduction, amount: 15, bypass: [[silver, magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [cold]}, {kind: spellResistance, amount: 27}, {kind: modifier, to: initiative, value: 4}, {kind: modifier, to: grapple, value: 2}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, notes: {en: "A hit does more than this: see the creature’s abilities and the weapon’s name.", fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme."}, automated: false, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 2, threat: 19}, effects: [{kind: damage, amount: 2d6+2, type: piercing, tags: [bludgeoning, slashing], strength: 1.5}]}]}
    - *f12
    - {name: {en: Magic Drain, fr: Absorption de magie}, type: ability, notes: {en: "A magic weapon, armour or shield that it touches loses 1 of its bonus (Fortitude DC 22). Dispel evil restores it.", fr: "Une arme, une armure ou un bouclier magique qu’il touche perd 1 de son bonus (Vigueur DD 22). Rejet du Mal le rétablit."}, automated: false, nature: su}
    - {name: {en: Summon Undead, fr: Convocation de morts-vivants}, type: ability, actions: [{nature: su, range: {type: personal}, when: ["!self:summoned"], usesPerDay: 1, variants: [{id: shadow, name: {en: Shadow, fr: Ombre}, effects: [{kind: summon, creatures: [{key: shadow, count: 1d8+4}], duration: 1 hour}]}, {id: greaterShadow, name: {en: Greater Shadow, fr: "Ombre, Ombre supérieure"}, effects: [{kind: summon, creatures: [{key: greaterShadow, count: 1d3+1}], duration: 1 hour}]}, {id: dreadWraith, name: {en: Dread Wraith, fr: Âme-en-peine vénérable}, effects: [{kind: summon, creatures: [{key: dreadWraith, count: "1"}], duration: 1 hour}]}]}], notes: {en: Keep them out of play for 1d10 rounds., fr: Gardez-les hors jeu pendant 1d10 rounds.}, automated: false}
    - *f13
    - *f4
    - *f15
    - {from: feat.dodge}
    - {from: feat.flybyAttack}
    - *f14
    - *f6
    - *f2
    - {from: spell.contagion, traits: [{kind: spellLike, casterLevel: 17, dc: 14+@cha}]}
    - {from: spell.deeperDarkness, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.detectMagic, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.haste, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.seeInvisibility, traits: [{kind: spellLike, casterLevel: 17}]}
    - {from: spell.unholyBlight, traits: [{kind: spellLike, casterLevel: 17, dc: 14+@cha}]}
    - {from: spell.confusion, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.greaterDispelMagic, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.holdMonster, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3, dc: 15+@cha}]}
    - {from: spell.invisibility, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 3}]}
    - {from: spell.coneOfCold, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1, dc: 15+@cha}]}
    - {from: spell.fingerOfDeath, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1, dc: 17+@cha}]}
    - {from: spell.planeShift, traits: [{kind: spellLike, casterLevel: 17, usesPerDay: 1, dc: 17+@cha}]}
- name: {en: Nine-Headed Hydra, fr: "Hydre, neuf têtes"}
  alignment: Usually neutral
  profile: {type: magicalBeast, size: huge, abilities: {str: 21, dex: 12, con: 20, int: 2, cha: 9}, hitDice: 9, hitPoints: 52, baseAttack: 9, saves: {fort: 6, ref: 6, will: 5}, skills: {listen: 8, spot: 8, swim: 8}, speeds: {land: 20, swim: 20}, reach: 10, challenge: 8, traits: [{kind: modifier, to: ac, value: 10, type: natural}, {kind: sense, sense: darkvision, feet: 60}, {kind: sense, sense: lowLight}, {kind: sense, sense: scent, feet: 30}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural, finesse], actions: [{activation: attack, range: {type: reach}, attack: {bonus: 1}, effects: [{kind: damage, amount: 1d10, type: piercing, tags: [bludgeoning, slashing], strength: 1}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: 9 bites, fr: 9 morsures}, activation: full, routine: [{feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}, {feature: bite}]}]}
    - {name: {en: Fast Healing, fr: Guérison accélérée}, type: ability, nature: ex, traits: [{kind: fastHealing, amount: 19}]}
    - *f16
    - *f15
    - *f17
    - {name: {en: Toughness, fr: Robustesse}, type: feat}
    - *f3
- name: {en: Nixie, fr: Nixe}
  alignment: Always neutral
  profile: {type: fey, subtypes: [aquatic], size: small, abilities: {str: 7, dex: 16, con: 11, int: 12, wis: 13, cha: 18}, hitDice: 1, hitPoints: 3, saves: {fort: 0, ref: 2, will: 2}, skills: {bluff: 4, escapeArtist: 3, handleAnimal: 4, hide: 0, listen: 5, performSing: 3, search: 2, senseMotive: 4, spot: 5, swim: 8}, speeds: {land: 20, swim: 30}, challenge: 1, traits: [{kind: damageReduction, amount: 5, bypass: [[coldIron]]}, {kind: sense, sense: lowLight}, {kind: spellResistance, amount: 16}]}
  features:
    - {name: {en: Short sword, fr: Épée courte}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, strength: 1}]}]}
    - {name: {en: Light crossbow, fr: Arbalète légère}, type: weapon, tags: [crossbow], actions: [{activation: attack, range: {type: fixed, increment: 80}, attack: {ranged: true, threat: 19}, effects: [{kind: damage, amount: 1d6, type: piercing}]}]}
    - {name: {en: Charm Person, fr: Charme-personne}, type: ability, nature: sp, actions: [{nature: sp, affects: [foe:type:humanoid], descriptors: [charm, mindAffecting], range: {type: fixed, feet: 35}, maxTargets: 1, save: {type: will, dc: 11+@cha}, resistible: true, usesPerDay: 3, effects: [{kind: condition, id: charmed, duration: 24 hours}]}]}
    - {name: {en: Amphibious, fr: Amphibie}, type: ability, notes: {en: It lives as well on land as in water., fr: Vit aussi bien sur terre que dans l’eau.}, automated: false, nature: ex}
    - &f19 {name: {en: Wild Empathy, fr: Empathie sauvage}, type: ability, notes: {en: It sways animals as a druid does., fr: Influence les animaux comme un druide.}, automated: false, nature: ex}
    - {from: feat.dodge}
    - &f20 {name: {en: Weapon Finesse, fr: Attaque en finesse}, type: feat, traits: [{kind: quality, id: weaponFinesse}]}
    - {from: spell.waterBreathing, traits: [{kind: spellLike, casterLevel: 12, usesPerDay: 1}]}
- name: {en: Noble Salamander, fr: Salamandre noble}
  alignment: Usually evil (any)
  profile: {type: outsider, subtypes: [extraplanar, fire], size: large, abilities: {str: 22, dex: 13, con: 16, int: 16, wis: 15, cha: 15}, hitDice: 15, hitPoints: 67, baseAttack: 15, saves: {fort: 9, ref: 9, will: 9}, skills: {bluff: 17, craftBlacksmithing: 22, diplomacy: 2, hide: 18, intimidate: 2, listen: 11, moveSilently: 16, spot: 11}, speeds: {land: 20}, reach: 10, challenge: 10, traits: [{kind: modifier, to: ac, value: 8, type: natural}, {kind: damageReduction, amount: 15, bypass: [[magic]]}, {kind: sense, sense: darkvision, feet: 60}, {kind: immunity, to: [fire]}, {kind: vulnerability, type: cold}]}
  features:
    - {name: {en: +3 longspear, fr: Pique +3}, type: weapon, enhancement: 3, tags: [twoHanded, hafted, reach], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {multiplier: 3, iterative: true}, effects: [{kind: damage, amount: 1d8, type: piercing, strength: 1}, {kind: damage, amount: 1d8, type: fire}]}]}
    - {name: {en: Tail slap, fr: Coup de queue}, type: weapon, tags: [natural, finesse, magic], actions: [{activation: attack, range: {type: reach, feet: 10}, attack: {bonus: -2}, effects: [{kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5}, {kind: damage, amount: 1d8, type: fire}, {kind: grab, largest: huge}]}]}
    - {name: {en: Full attack, fr: Attaque à outrance}, type: ability, actions: [{name: {en: "+3 longspear, tail slap", fr: "Pique +3, coup de queue"}, activation: full, routine: [{feature: 3Longspear}, {feature: 3Longspear, bonus: -5}, {feature: 3Longspear, bonus: -10}, {feature: tailSlap}]}]}
    - {name: {en: Constrict, fr: Constriction}, type: ability, notes: {en: "It can crush several at once, if all are two sizes smaller.", fr: "Peut en enserrer plusieurs à la fois, si tous ont deux tailles de moins."}, automated: false, nature: ex, actions: [{nature: ex, activation: attack, when: [self:grappling], maxTargets: 1, effects: [{kind: constrict}]}]}
    - {name: {en: Heat, fr: Chaleur}, type: ability, nature: ex}
    - {name: {en: Improved Grab, fr: Étreinte}, type: ability, nature: ex}
    - {name: {en: Alertness, fr: Vigilance}, type: feat}
    - {from: feat.cleave}
    - {from: feat.greatCleave}
    - *f18
    - *f1
    - {name: {en: "Skill Focus (Craft [blacksmithing])", fr: "Talent (Artisanat [forge])"}, type: feat}
    - {from: spell.burningHands, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 11+@cha}]}
    - {from: spell.fireball, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 13+@cha}]}
    - {from: spell.flamingSphere, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 12+@cha}]}
    - {from: spell.wallOfFire, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 3, dc: 14+@cha}]}
    - {from: spell.dispelMagic, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}]}
    - {from: spell.summonMonsterVii, automated: false, traits: [{kind: spellLike, casterLevel: 15, usesPerDay: 1}], notes: {en: A Huge fire elemental only., fr: Un élémentaire du Feu de taille TG seulement.}}
- name: {en: Nymph, fr: Nymphe}
  alignment: Usually chaotic good
  profile: {type: fey, abilities: {dex: 17, con: 12, int: 16, wis: 17, cha: 19}, hitDice: 6, hitPoints: 21, baseAttack: 3, saves: {fort: 6, ref: 9, will: 9}, skills: {concentration: 9, diplomacy: 2, escapeArtist: 9, handleAnimal: 9, heal: 9, hide: 9, listen: 9, moveSilently: 9, ride: 2, senseMotive: 9, spot: 9, swim: 8, useRope: 0}, speeds: {land: 30, swim: 20}, challenge: 7, traits: [{kind: modifier, to: ac, value: 4, type: deflection}, {kind: damageReduction, amount: 10, bypass: [[coldIron]]}, {kind: sense, sense: lowLight}]}
  features:
    - {name: {en: Dagger, fr: Dague}, type: weapon, tags: [light, finesse], actions: [{activation: attack, range: {type: reach}, attack: {threat: 19}, effects: [{kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1}]}]}
    - {name: {en: Blinding Beauty, fr: Beauté aveuglante}, type: ability, nature: su, traits: [{kind: gaze}], actions: [{nature: su, activation: attack, descriptors: [gaze], range: {type: fixed, feet: 30}, maxTargets: 1, affects: [foe:type:humanoid], save: {type: fort}, effects: [{kind: condition, id: blinded}]}]}
    - {name: {en: Stunning Glance, fr: Regard étourdissant}, type: ability, nature: su, actions: [{nature: su, range: {type: fixed, feet: 30}, maxTargets: 1, save: {type: fort, dc: 13+@cha}, effects: [{kind: condition, id: stunned, duration: 2d4 rounds}]}]}
    - {name: {en: Unearthly Grace, fr: Grâce surnaturelle}, type: ability, nature: su}
    - *f19
    - *f5
    - {from: feat.dodge}
    - *f20
    - {from: spell.dimensionDoor, traits: [{kind: spellLike, casterLevel: 7, usesPerDay: 1}]}
    - {key: innateCasting, name: {en: Spellcasting, fr: Lancement de sorts}, type: ability, traits: [{kind: spellcasting, classId: innate, ability: wis, innateLevel: 7, slots: [[6, 4, 3, 2, 1]]}]}
    - {from: spell.cureMinorWounds, classId: innate, prepared: 1}
    - {from: spell.detectMagic, classId: innate, prepared: 1}
    - {from: spell.flare, classId: innate, prepared: 1}
    - {from: spell.guidance, classId: innate, prepared: 1}
    - {from: spell.light, classId: innate, prepared: 1}
    - {from: spell.resistance, classId: innate, prepared: 1}
    - {name: {en: Calm animal, fr: Apaisement des animaux}, type: spell, notes: {en: Apply it by its name., fr: À appliquer d’après son nom.}, automated: false, classId: innate, level: 1, prepared: 1, actions: [{nature: spell}]}
    - {from: spell.cureLightWounds, classId: innate, prepared: 1}
    - {from: spell.entangle, classId: innate, prepared: 1}
    - {from: spell.longstrider, classId: innate, prepared: 1}
    - {from: spell.speakWithAnimals, classId: innate, prepared: 1}
    - {from: spell.barkskin, classId: innate, prepared: 1}
    - {from: spell.heatMetal, classId: innate, prepared: 1}
    - {from: spell.lesserRestoration, classId: innate, prepared: 1}
    - {from: spell.treeShape, classId: innate, prepared: 1}
    - {from: spell.callLightning, classId: innate, prepared: 1}
    - {from: spell.cureModerateWounds, level: 3, classId: innate, prepared: 1}
    - {from: spell.protectionFromEnergy, classId: innate, prepared: 1}
    - {from: spell.rustingGrasp, classId: innate, prepared: 1}
