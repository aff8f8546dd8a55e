# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.
- name: {en: Vampire, fr: Vampire}
  icon: vampire-dracula
  alignment: Lawful Evil
  profile: {type: undead, abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}, hitDice: 23, hitPoints: 103, speeds: {land: 40, climb: 40}, challenge: 13, traits: [{kind: acFormula, base: 12}, {kind: modifier, to: initiative, value: 10}, {kind: proficiency, to: [save.dex, save.con, save.wis, save.cha]}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: resistance, to: [necrotic]}, {kind: sense, sense: darkvision, feet: 120}, {kind: spellcasting, classId: chaMagic, ability: cha}]}
  features:
    - {name: {en: Legendary Resistance, fr: Résistance légendaire}, type: ability, traits: [{kind: resource, id: legendaryResistance, max: 3}, {kind: resource, id: legendaryResistance, max: 1, when: [self:inLair]}], actions: [{nature: ex, activation: free, trigger: {on: failsSave, aim: subject}, spends: [{resource: legendaryResistance}], effects: [{kind: succeed}]}], icon: crown}
    - {name: {en: Misty Escape, fr: Échappatoire brumeuse}, type: ability, notes: {en: "At 0 HP away from its coffin it turns to mist, if it can, and has 2 hours to get there or perish. There it lies Paralyzed for an hour, then has 1 HP.", fr: "À 0 pv loin de son cercueil, il se change en brume s’il le peut, et a 2 heures pour le rejoindre ou périr. Il y gît Paralysé une heure, puis a 1 pv."}, automated: false}
    - &f1 {name: {en: Spider Climb, fr: Pattes d’araignée}, type: ability, traits: [{kind: knack, id: sureClimber}]}
    - &f2 {name: {en: Vampire Weakness, fr: Faiblesses des vampires}, type: ability, notes: {en: "See Forbiddance, Running Water, Stake to the Heart and Sunlight.", fr: "Voir Défense d’entrer, Eau vive, Pieu dans le cœur et Lumière du soleil."}, automated: false}
    - &f3 {name: {en: Forbiddance, fr: Défense d’entrer}, type: ability, notes: {en: Must be invited into a home., fr: Doit être invité pour entrer dans une demeure.}, automated: false}
    - &f4 {name: {en: Running Water, fr: Eau vive}, type: ability, traits: [{kind: recurring, on: turnEnd, effects: [{kind: damage, amount: 20, type: acid}], when: [self:inRunningWater]}]}
    - {name: {en: Stake to the Heart, fr: Pieu dans le cœur}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: isDamaged, aim: subject, when: [kind:weapon, damage:piercing, self:incapacitated, self:inRestingPlace], ask: true}, range: {type: personal}, effects: [{kind: condition, id: paralyzed, traits: [{kind: relief}]}]}]}
    - &f5 {name: {en: Sunlight, fr: Lumière du soleil}, type: ability, traits: [{kind: recurring, effects: [{kind: damage, amount: 20, type: radiant}], when: [self:sunlit]}, {kind: disadvantage, to: [attack, check], when: [self:sunlit]}]}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{when: ["!self:running:batShape", "!self:running:cloudOfMistShape"], nature: ex, activation: attack, routine: [{feature: graveStrike}, {feature: graveStrike}], effects: [{kind: useAction, feature: bite, name: {en: Bite, fr: Morsure}}]}], icon: crossed-slashes}
    - {name: {en: Grave Strike, fr: Frappe funéraire}, type: weapon, tags: [natural], actions: [{when: ["!self:running:batShape", "!self:running:cloudOfMistShape"], activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d8+@mod, type: bludgeoning}, {kind: damage, amount: 2d6, type: necrotic}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 2}], escape: 14, when: [foe:state:largeOrSmaller, hasRoom]}]}]}
    - {name: {en: Bite, fr: Morsure}, type: ability, notes: {en: "A Humanoid that it drains dry, once buried, serves it as a spawn from the next dusk.", fr: Un Humanoïde vidé de son sang puis enterré le sert comme vampirien dès le crépuscule suivant.}, automated: false, actions: [{when: ["!self:running:cloudOfMistShape"], nature: ex, activation: action, affects: [foe:grappled|foe:incapacitated|foe:restrained|consenting], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: con, dc: 17}, effects: [{kind: damage, amount: 1d4+4, type: piercing}, {kind: damage, amount: 3d8, type: necrotic}, {kind: drainHp, amount: "@damage.necrotic"}, {kind: heal, amount: "@damage.necrotic", onSelf: true}]}], icon: fangs}
    - {key: charm2, name: {en: Charm, fr: Charme}, type: ability, notes: {en: The victim never learns that it was charmed., fr: La victime ignore avoir été charmée.}}
    - {from: spell.charmPerson, key: charm, classId: chaMagic, traits: [{kind: innate, spell: charm}, {kind: enthralls, feature: bite, name: Bite}], actions: [{activation: bonus, duration: {time: 24 hours}, components: null, name: Charm, rechargeOn: 5}]}
    - {name: {en: Shape-Shift, fr: Changement d’aspect}, type: ability, notes: {en: "Neither shape can speak. The mist takes no actions, passes wherever air does, and does not resist sunlight.", fr: "Aucune de ces formes ne parle. La brume n’agit pas, passe où passe l’air, et ne résiste pas au soleil."}, automated: false, traits: [{kind: resistance, to: [all], when: [self:running:cloudOfMistShape, "!self:sunlit"]}, {kind: quality, id: hover, when: [self:running:cloudOfMistShape]}], actions: [{when: ["!self:sunlit", "!self:inRunningWater"], nature: ex, activation: bonus, range: {type: personal}, variants: [{id: bat, name: {en: Bat, fr: Chauve-souris}, effects: [{kind: changeShape, shape: bat, size: tiny, speeds: {land: 5}}]}, {id: cloudOfMist, name: {en: Cloud of mist, fr: Nuage de brume}, effects: [{kind: changeShape, shape: cloudOfMist, size: medium, speeds: {land: 5}}]}, {id: trueForm, name: {en: True form, fr: Forme véritable}, effects: [{kind: changeShape}]}]}], icon: transform}
    - {name: {en: Legendary Actions, fr: Actions légendaires}, type: ability, traits: [{kind: legendary}, {kind: legendary, uses: 4, when: [self:inLair]}], icon: crown}
    - {from: spell.command, key: beguile, classId: chaMagic, traits: [{kind: innate, spell: beguile}], actions: [{activation: legendary, components: null, name: Beguile, uses: {max: 1, per: turn}}]}
    - {name: {en: Deathless Strike, fr: Frappe immortelle}, type: ability, actions: [{nature: ex, activation: legendary, routine: [{feature: graveStrike}], effects: [{kind: extraMove, share: 0.5}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, two other languages", fr: "Commun, deux autres langues"}}]}
- name: {en: Vampire Familiar, fr: Familier de vampire}
  icon: vampire-dracula
  alignment: Neutral Evil
  profile: {abilities: {str: 17, dex: 16, con: 15, cha: 14}, hitDice: 10, hitPoints: 45, speeds: {land: 30, climb: 30}, challenge: 3, traits: [{kind: acFormula, base: 12}, {kind: modifier, to: initiative, value: 2}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.persuasion]}, {kind: proficiency, to: [skill.perception, skill.stealth], rank: expert}, {kind: resistance, to: [necrotic]}, {kind: immunity, to: [charmed]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - {name: {en: Vampiric Connection, fr: Lien vampirique}, type: ability, notes: {en: "Its master speaks in its mind and borrows its senses, anywhere on one plane.", fr: "Son maître lui parle en esprit et emprunte ses sens, partout sur un même plan."}, automated: false}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: umbralDagger}, {feature: umbralDagger}]}], icon: crossed-slashes}
    - {name: {en: Umbral Dagger, fr: Dague des ombres}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: damage, amount: 3d4, type: necrotic}, {kind: stabilize, when: [foe:state:atZero, "@foe.priorHp>=1"]}, {kind: condition, id: poisoned, also: [paralyzed], duration: 1 hour, when: [foe:state:atZero, "@foe.priorHp>=1"]}]}, {id: ranged, activation: attack, range: {type: fixed, feet: 20, long: 60}, attack: {ranged: true, ability: str}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: damage, amount: 3d4, type: necrotic}, {kind: stabilize, when: [foe:state:atZero, "@foe.priorHp>=1"]}, {kind: condition, id: poisoned, also: [paralyzed], duration: 1 hour, when: [foe:state:atZero, "@foe.priorHp>=1"]}]}]}
    - &f6 {name: {en: Deathless Agility, fr: Agilité immortelle}, type: ability, traits: [{kind: quickAction, actions: [dash, disengage]}]}
    - {name: {en: Immunities, fr: Immunités}, type: ability, notes: {en: Its own master can still charm it., fr: Son propre maître peut toujours le charmer.}, automated: false}
    - &f7 {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: "Common, one other language", fr: "Commun, une autre langue"}}]}
    - {name: {en: Daggers, fr: Dagues}, type: gear, quantity: 10}
- name: {en: Vampire Spawn, fr: Vampirien}
  icon: vampire-dracula
  alignment: Neutral Evil
  profile: {type: undead, abilities: {str: 16, dex: 16, con: 16, int: 11, cha: 12}, hitDice: 12, hitPoints: 54, challenge: 5, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [save.dex, save.wis]}, {kind: proficiency, to: [skill.perception, skill.stealth]}, {kind: resistance, to: [necrotic]}, {kind: sense, sense: darkvision, feet: 60}]}
  features:
    - *f1
    - *f2
    - *f3
    - *f4
    - {name: {en: Stake to the Heart, fr: Pieu dans le cœur}, type: ability, actions: [{nature: ex, activation: free, trigger: {on: isDamaged, aim: subject, when: [kind:weapon, damage:piercing, self:incapacitated], ask: true}, range: {type: personal}, effects: [{kind: death}]}]}
    - *f5
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: claw}, {feature: claw}], effects: [{kind: useAction, feature: bite, name: {en: Bite, fr: Morsure}}]}], icon: crossed-slashes}
    - {name: {en: Claw, fr: Griffe}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d4+@mod, type: slashing}, {kind: condition, id: grappled, traits: [{kind: gripLimit, most: 2}], escape: 13, when: [foe:state:mediumOrSmaller, hasRoom]}]}], icon: claw-slashes}
    - {name: {en: Bite, fr: Morsure}, type: ability, actions: [{nature: ex, activation: action, affects: [foe:grappled|foe:incapacitated|foe:restrained|consenting], range: {type: fixed, feet: 5}, maxTargets: 1, save: {type: con, dc: 14}, effects: [{kind: damage, amount: 1d4+3, type: piercing}, {kind: damage, amount: 3d6, type: necrotic}, {kind: drainHp, amount: "@damage.necrotic"}, {kind: heal, amount: "@damage.necrotic", onSelf: true}]}], icon: fangs}
    - *f6
    - *f7
- name: {en: Venomous Snake, fr: Serpent venimeux}
  icon: snake
  alignment: Unaligned
  profile: {type: beast, size: tiny, abilities: {str: 2, dex: 15, con: 11, int: 1, cha: 3}, hitDice: 2, hitPoints: 5, speeds: {land: 30, swim: 30}, challenge: 0.125, traits: [{kind: acFormula, base: 10}, {kind: sense, sense: blindsight, feet: 10}]}
  features:
    - {name: {en: Bite, fr: Morsure}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}, {kind: damage, amount: 1d6, type: poison}]}], icon: fangs}
- name: {en: Violet Fungus, fr: Thallophyte violette}
  icon: mushroom-gills
  alignment: Unaligned
  profile: {type: plant, abilities: {str: 3, dex: 1, int: 1, wis: 3, cha: 1}, hitDice: 4, hitPoints: 18, speeds: {land: 5}, challenge: 0.25, traits: [{kind: acFormula, base: 10}, {kind: immunity, to: [blinded, charmed, deafened, frightened]}, {kind: sense, sense: blindsight, feet: 30}]}
  features:
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: rottingTouch}, {feature: rottingTouch}]}], icon: crossed-slashes}
    - {name: {en: Rotting Touch, fr: Contact putréfiant}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach, feet: 5}, attack: {ability: con}, effects: [{kind: damage, amount: 1d8+@mod, type: necrotic}]}]}
- name: {en: Vrock, fr: Vrock}
  icon: daemon-skull
  alignment: Chaotic Evil
  profile: {type: fiend, subtypes: [demon], size: large, abilities: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}, hitDice: 16, hitPoints: 88, speeds: {land: 40, fly: 60}, challenge: 6, traits: [{kind: acFormula, base: 13}, {kind: proficiency, to: [save.dex, save.wis, save.cha]}, {kind: resistance, to: [cold, fire, lightning]}, {kind: immunity, to: [poison, poisoned]}, {kind: sense, sense: darkvision, feet: 120}, {kind: telepathy, feet: 120}]}
  features:
    - {name: {en: Demonic Restoration, fr: Restauration démoniaque}, type: ability, traits: [{kind: knack, id: reborn}]}
    - {name: {en: Magic Resistance, fr: Résistance à la magie}, type: ability, traits: [{kind: advantage, to: [save], when: [magical]}], icon: magic-shield}
    - {name: {en: Multiattack, fr: Attaques multiples}, type: ability, actions: [{nature: ex, activation: attack, routine: [{feature: shred}, {feature: shred}]}], icon: crossed-slashes}
    - {name: {en: Shred, fr: Déchiquetage}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: str}, effects: [{kind: damage, amount: 2d6+@mod, type: piercing}, {kind: damage, amount: 3d6, type: poison}]}], icon: claw-slashes}
    - {name: {en: Spores, fr: Spores}, type: ability, actions: [{nature: ex, activation: action, range: {type: personal}, area: {shape: emanation, feet: 20}, save: {type: con, dc: 15}, rechargeOn: 6, effects: [{kind: condition, id: poisoned, traits: [{kind: recurring, effects: [{kind: damage, amount: 1d10, type: poison}]}, {kind: endedBy, feature: holyWater}], repeatSave: true}]}]}
    - {name: {en: Stunning Screech, fr: Piaillement étourdissant}, type: ability, actions: [{nature: ex, activation: action, affects: ["!foe:subtype:demon"], range: {type: personal}, area: {shape: emanation, feet: 20}, save: {type: con, dc: 15}, uses: {max: 1, per: long}, effects: [{kind: damage, amount: 3d6, type: thunder}, {kind: condition, id: stunned, until: userTurnEnd}]}]}
    - {name: {en: Languages, fr: Langues}, type: ability, traits: [{kind: languages, name: {en: Abyssal, fr: Abyssal}}]}
- name: {en: Vulture, fr: Vautour}
  icon: vulture
  alignment: Unaligned
  profile: {type: beast, abilities: {str: 7, con: 13, int: 2, wis: 12, cha: 4}, hitDice: 1, hitPoints: 4, speeds: {land: 10, fly: 50}, challenge: 0, traits: [{kind: acFormula, base: 10}, {kind: proficiency, to: [skill.perception]}]}
  features:
    - {name: {en: Pack Tactics, fr: Tactique de meute}, type: ability, traits: [{kind: advantage, to: [attack], when: [allyNearFoe]}], icon: wolf-howl}
    - {name: {en: Beak, fr: Bec}, type: weapon, tags: [natural], actions: [{activation: attack, range: {type: reach}, attack: {ability: dex}, effects: [{kind: damage, amount: 1d4+@mod, type: piercing}]}]}
