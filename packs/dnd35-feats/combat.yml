- name: { en: Blind-Fight, fr: Combat en aveugle }
  type: feat
  icon: blindfold
  tags: [fighter]
  automated: false
  notes:
    en: Poor visibility costs a quarter of your speed, not half.
    fr: Une mauvaise visibilité coûte un quart de la vitesse, et non la moitié.
  traits: [{ kind: quality, id: blindFight }]

- name: { en: Cleave, fr: Enchaînement }
  type: feat
  icon: axe-swing
  tags: [fighter]
  traits: [{ kind: cleave, after: fells, when: ["!whirlwind"] }]
  advancement: { requires: ["@score.str>=13", feat.powerAttack] }

- name: { en: Combat Expertise, fr: Expertise du combat }
  type: feat
  icon: sword-clash
  tags: [fighter]
  notes:
    en: Use it from the sheet’s actions.
    fr: S’utilise depuis les actions de la fiche.
  traits: [{ kind: quality, id: combatExpertise }]
  advancement: { requires: ["@score.int>=13"] }

- name: { en: Combat Reflexes, fr: Attaques réflexes }
  type: feat
  icon: quick-slash
  tags: [fighter]
  notes:
    en: Your Dexterity bonus adds to your attacks of opportunity each round, and you can make them flat-footed.
    fr: Votre bonus de Dextérité s’ajoute à vos attaques d’opportunité par round, même pris au dépourvu.
  traits: [{ kind: quality, id: combatReflexes }]

- name: { en: Deflect Arrows, fr: Parade de projectiles }
  type: feat
  icon: arrows-shield
  tags: [fighter]
  traits: [{ kind: quality, id: deflectArrows }]
  advancement: { requires: ["@score.dex>=13", feat.improvedUnarmedStrike] }

- name: { en: Dodge, fr: Esquive }
  type: feat
  icon: dodge
  tags: [fighter]
  notes:
    en: Target a foe and use it; the bonus holds against that foe until you choose another.
    fr: Ciblez un adversaire et utilisez le don ; le bonus vaut contre lui jusqu’à ce que vous en choisissiez un autre.
  traits: [{ kind: modifier, to: ac, value: 1, type: dodge, when: [dodgedAttacks] }]
  actions: [{ nature: ex, activation: free, maxTargets: 1, effects: [{ kind: mark, as: dodged, single: true }] }]
  advancement: { requires: ["@score.dex>=13"] }

- name: { en: Exotic Weapon Proficiency, fr: Maniement d’une arme exotique }
  type: feat
  icon: crossed-swords
  tags: [fighter]
  notes:
    en: You have no −4 to attack with the chosen weapon.
    fr: Vous n’avez pas de −4 à l’attaque avec l’arme choisie.
  advancement:
    requires: ["@baseAttack>=1"]
    parameters:
      - {
          id: weapon,
          name: { en: Weapon, fr: Arme },
          entries: { type: weapon, tags: [exotic], without: [magic, silver, coldIron, adamantine] },
        }
    traits: [{ kind: proficiency, weapons: [$weapon] }]

- name: { en: Far Shot, fr: Tir de loin }
  type: feat
  icon: high-shot
  tags: [fighter]
  traits:
    - { kind: farRange, factor: 1.5, when: [tag:bow|tag:crossbow|tag:sling] }
    - { kind: farRange, factor: 2, when: ["!tag:bow", "!tag:crossbow", "!tag:sling"] }
  advancement: { requires: [feat.pointBlankShot] }

- name: { en: Great Cleave, fr: Succession d’enchaînements }
  type: feat
  icon: axe-swing
  tags: [fighter]
  traits: [{ kind: quality, id: greatCleave }]
  advancement: { requires: [feat.cleave, "@baseAttack>=4"] }

- name: { en: Greater Two-Weapon Fighting, fr: Maîtrise du combat à deux armes }
  type: feat
  icon: dervish-swords
  tags: [fighter]
  traits: [{ kind: quality, id: greaterTwoWeaponFighting }]
  advancement: { requires: ["@score.dex>=19", feat.improvedTwoWeaponFighting, "@baseAttack>=11"] }

- name: { en: Greater Weapon Focus, fr: Arme de prédilection supérieure }
  type: feat
  icon: sword-brandish
  tags: [fighter]
  advancement:
    requires: ["@class.fighter>=8", feat.weaponFocus:$weapon]
    parameters:
      - { id: weapon, name: { en: Weapon, fr: Arme }, entries: { type: weapon, without: [magic, silver, coldIron] } }
    traits: [{ kind: modifier, to: attack, value: 1, when: [feature:$weapon] }]

- name: { en: Greater Weapon Specialization, fr: Spécialisation martiale supérieure }
  type: feat
  icon: sword-wound
  tags: [fighter]
  advancement:
    requires: ["@class.fighter>=12", feat.greaterWeaponFocus:$weapon, feat.weaponSpecialization:$weapon]
    parameters:
      - { id: weapon, name: { en: Weapon, fr: Arme }, entries: { type: weapon, without: [magic, silver, coldIron] } }
    traits: [{ kind: modifier, to: damage, value: 2, when: [feature:$weapon] }]

- name: { en: Improved Bull Rush, fr: Science de la bousculade }
  type: feat
  icon: charging-bull
  tags: [fighter]
  traits: [{ kind: quality, id: improvedBullRush }, { kind: modifier, to: bullRush, value: 4 }]
  advancement: { requires: ["@score.str>=13", feat.powerAttack] }

- name: { en: Improved Critical, fr: Science du critique }
  type: feat
  icon: deadly-strike
  tags: [fighter]
  advancement:
    requires: ["@baseAttack>=8"]
    parameters:
      - { id: weapon, name: { en: Weapon, fr: Arme }, entries: { type: weapon, without: [magic, silver, coldIron] } }
    traits: [{ kind: keen, when: [feature:$weapon] }]

- name: { en: Improved Disarm, fr: Science du désarmement }
  type: feat
  icon: drop-weapon
  tags: [fighter]
  traits: [{ kind: quality, id: improvedDisarm }, { kind: modifier, to: disarm, value: 4 }]
  advancement: { requires: ["@score.int>=13", feat.combatExpertise] }

- name: { en: Improved Feint, fr: Science de la feinte }
  type: feat
  icon: duality-mask
  tags: [fighter]
  automated: false
  notes:
    en: Feinting takes a move action.
    fr: Feinter demande une action de mouvement.
  advancement: { requires: ["@score.int>=13", feat.combatExpertise] }

- name: { en: Improved Grapple, fr: Science de la lutte }
  type: feat
  icon: grab
  tags: [fighter]
  traits: [{ kind: quality, id: improvedGrapple }, { kind: modifier, to: grapple, value: 4 }]
  advancement: { requires: ["@score.dex>=13", feat.improvedUnarmedStrike] }

- name: { en: Improved Initiative, fr: Science de l’initiative }
  type: feat
  icon: sprint
  tags: [fighter]
  traits: [{ kind: modifier, to: initiative, value: 4 }]

- name: { en: Improved Overrun, fr: Science du renversement }
  type: feat
  icon: trample
  tags: [fighter]
  automated: false
  notes:
    en: A foe cannot step aside from your overrun, and you have +4 on the Strength check to knock it down.
    fr: Un adversaire ne peut pas éviter votre renversement, et vous avez +4 au test de Force pour le mettre à terre.
  advancement: { requires: ["@score.str>=13", feat.powerAttack] }

- name: { en: Improved Precise Shot, fr: Science du tir de précision }
  type: feat
  icon: bullseye
  tags: [fighter]
  traits: [{ kind: quality, id: improvedPreciseShot }]
  advancement: { requires: ["@score.dex>=19", feat.preciseShot, "@baseAttack>=11"] }

- name: { en: Improved Shield Bash, fr: Science du coup de bouclier }
  type: feat
  icon: shield-bash
  tags: [fighter]
  automated: false
  notes:
    en: A shield bash leaves you the shield’s bonus to AC.
    fr: Un coup de bouclier vous laisse son bonus à la CA.

- name: { en: Improved Sunder, fr: Science de la destruction }
  type: feat
  icon: shattered-sword
  tags: [fighter]
  traits: [{ kind: quality, id: improvedSunder }, { kind: modifier, to: sunder, value: 4 }]
  advancement: { requires: ["@score.str>=13", feat.powerAttack] }

- name: { en: Improved Trip, fr: Science du croc-en-jambe }
  type: feat
  icon: foot-trip
  tags: [fighter]
  traits: [{ kind: quality, id: improvedTrip }, { kind: modifier, to: trip, value: 4 }]
  advancement: { requires: ["@score.int>=13", feat.combatExpertise] }

- name: { en: Improved Two-Weapon Fighting, fr: Science du combat à deux armes }
  type: feat
  icon: dervish-swords
  tags: [fighter]
  traits: [{ kind: quality, id: improvedTwoWeaponFighting }]
  advancement: { requires: ["@score.dex>=17", feat.twoWeaponFighting, "@baseAttack>=6"] }

- name: { en: Improved Unarmed Strike, fr: Science du combat à mains nues }
  type: feat
  icon: punch
  tags: [fighter]
  automated: false
  notes:
    en: Your unarmed strikes threaten and do not provoke. For lethal damage, untick Nonlethal on the weapon.
    fr: À mains nues, vous contrôlez vos cases et ne provoquez pas. Pour des dégâts létaux, décochez « Non létal » sur l’arme.
  traits: [{ kind: quality, id: improvedUnarmedStrike }]

- name: { en: Manyshot, fr: Feu nourri }
  type: feat
  icon: striking-arrows
  tags: [fighter]
  automated: false
  notes:
    en: As a standard action, shoot two arrows at one foe within 30 ft, with one roll at −4. Each 5 of base attack past +6 allows one more, at a further −2. Only the first can be critical or precise.
    fr: Par une action simple, tirez deux flèches sur un adversaire à 9 m, d’un seul jet à −4. Chaque tranche de 5 de bonus de base après +6 en permet une de plus, à −2 de plus. Seule la première peut être critique ou précise.
  advancement: { requires: ["@score.dex>=17", feat.rapidShot, "@baseAttack>=6"] }

- name: { en: Mobility, fr: Souplesse du serpent }
  type: feat
  icon: run
  tags: [fighter]
  traits: [{ kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement] }]
  advancement: { requires: ["@score.dex>=13", feat.dodge] }

- name: { en: Mounted Archery, fr: Tir monté }
  type: feat
  icon: mounted-knight
  tags: [fighter]
  automated: false
  notes:
    en: Shooting from a mount takes only −2 on a double move, and −4 at a run.
    fr: Tirer en selle n’impose que −2 lors d’un double déplacement, et −4 en course.
  advancement: { requires: [feat.mountedCombat] }

- name: { en: Mounted Combat, fr: Combat monté }
  type: feat
  icon: mounted-knight
  tags: [fighter]
  automated: false
  notes:
    en: Once a round, a Ride check that beats an attack roll turns a hit on your mount into a miss.
    fr: Une fois par round, un test d’Équitation supérieur au jet d’attaque annule un coup porté à votre monture.
  advancement: { requires: ["@ranks.ride>=1"] }

- name: { en: Point Blank Shot, fr: Tir à bout portant }
  type: feat
  icon: bullseye
  tags: [fighter]
  traits:
    - { kind: modifier, to: attack, value: 1, when: [ranged, pointBlank] }
    - { kind: modifier, to: damage, value: 1, when: [ranged, pointBlank] }

- name: { en: Power Attack, fr: Attaque en puissance }
  type: feat
  icon: hammer-drop
  tags: [fighter]
  notes:
    en: Use it from the sheet’s actions.
    fr: S’utilise depuis les actions de la fiche.
  traits: [{ kind: quality, id: powerAttack }]
  advancement: { requires: ["@score.str>=13"] }

- name: { en: Precise Shot, fr: Tir de précision }
  type: feat
  icon: arrow-scope
  tags: [fighter]
  notes:
    en: No penalty for shooting into a melee.
    fr: Aucun malus pour tirer dans une mêlée.
  traits: [{ kind: quality, id: preciseShot }]
  advancement: { requires: [feat.pointBlankShot] }

- name: { en: Quick Draw, fr: Arme en main }
  type: feat
  icon: quick-slash
  tags: [fighter]
  automated: false
  notes:
    en: Drawing a weapon is a free action, so you can throw at your full rate.
    fr: "Dégainer est une action libre : vous lancez vos armes à votre pleine cadence."
  advancement: { requires: ["@baseAttack>=1"] }

- name: { en: Rapid Reload, fr: Rechargement rapide }
  type: feat
  icon: crossbow
  tags: [fighter]
  automated: false
  notes:
    en: "One kind of crossbow reloads a step faster: a free action if light or hand, a move action if heavy."
    fr: "Un type d’arbalète se recharge plus vite : action libre si elle est légère ou de poing, de mouvement si elle est lourde."

- name: { en: Rapid Shot, fr: Tir rapide }
  type: feat
  icon: striking-arrows
  tags: [fighter]
  traits: [{ kind: quality, id: rapidShot }]
  advancement: { requires: ["@score.dex>=13", feat.pointBlankShot] }

- name: { en: Ride-By Attack, fr: Attaque au galop }
  type: feat
  icon: cavalry
  tags: [fighter]
  automated: false
  notes:
    en: A mounted charge may go on past its target, which gets no attack of opportunity.
    fr: Une charge montée peut se poursuivre au-delà de la cible, qui n’a pas d’attaque d’opportunité.
  advancement: { requires: [feat.mountedCombat] }

- name: { en: Shot on the Run, fr: Tir en mouvement }
  type: feat
  icon: bowman
  tags: [fighter]
  automated: false
  notes:
    en: You may move both before and after a single shot, up to your speed in all.
    fr: Vous pouvez vous déplacer avant et après un tir unique, dans la limite de votre vitesse.
  advancement: { requires: ["@score.dex>=13", feat.mobility, feat.pointBlankShot, "@baseAttack>=4"] }

- name: { en: Snatch Arrows, fr: Interception de projectiles }
  type: feat
  icon: grab
  tags: [fighter]
  automated: false
  notes:
    en: You may catch what you deflect, and throw a thrown weapon back at once.
    fr: Vous pouvez attraper ce que vous déviez, et renvoyer aussitôt une arme de jet.
  advancement: { requires: ["@score.dex>=15", feat.deflectArrows] }

- name: { en: Spirited Charge, fr: Charge dévastatrice }
  type: feat
  icon: cavalry
  tags: [fighter]
  automated: false
  notes:
    en: A mounted charge deals double damage, or triple with a lance.
    fr: Une charge montée inflige des dégâts doublés, ou triplés à la lance.
  advancement: { requires: [feat.rideByAttack] }

- name: { en: Spring Attack, fr: Attaque éclair }
  type: feat
  icon: jump-across
  tags: [fighter]
  automated: false
  notes:
    en: You may move both before and after a single melee attack, up to your speed in all. The target gets no attack of opportunity.
    fr: Vous pouvez vous déplacer avant et après une attaque de corps à corps unique, dans la limite de votre vitesse. La cible n’a pas d’attaque d’opportunité.
  advancement: { requires: ["@score.dex>=13", feat.mobility, "@baseAttack>=4"] }

- name: { en: Stunning Fist, fr: Coup étourdissant }
  type: feat
  icon: punch-blast
  tags: [fighter]
  traits: [{ kind: resource, id: stunningFist, max: "@class.monk+floor((@level-@class.monk)/4)" }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: stunningFist }
        - kind: nextAttack
          on: [tag:unarmed]
          effects:
            - kind: save
              type: fort
              dc: 10+floor(@level/2)+@wis
              effects: [{ kind: condition, id: stunned, duration: 1 round }]
  advancement: { requires: ["@score.dex>=13", "@score.wis>=13", feat.improvedUnarmedStrike, "@baseAttack>=8"] }

- name: { en: Trample, fr: Piétinement }
  type: feat
  icon: hoof
  tags: [fighter]
  automated: false
  notes:
    en: Nobody can step aside from your mounted overrun, and your mount gets a hoof attack on whoever falls.
    fr: Nul ne peut éviter votre renversement monté, et votre monture porte un coup de sabot à qui tombe.
  advancement: { requires: [feat.mountedCombat] }

- name: { en: Two-Weapon Defense, fr: Défense à deux armes }
  type: feat
  icon: crossed-sabres
  tags: [fighter]
  automated: false
  notes:
    en: Switch it off while you do not hold two weapons.
    fr: Désactivez-le tant que vous ne tenez pas deux armes.
  traits:
    - { kind: modifier, to: ac, value: 1, type: shield, when: ["!self:fightingDefensively", "!self:totalDefence"] }
    - { kind: modifier, to: ac, value: 2, type: shield, when: [self:fightingDefensively|self:totalDefence] }
  advancement: { requires: ["@score.dex>=15", feat.twoWeaponFighting] }

- name: { en: Two-Weapon Fighting, fr: Combat à deux armes }
  type: feat
  icon: dervish-swords
  tags: [fighter]
  traits: [{ kind: quality, id: twoWeaponFighting }]
  advancement: { requires: ["@score.dex>=15"] }

- name: { en: Weapon Finesse, fr: Attaque en finesse }
  type: feat
  icon: fencer
  tags: [fighter]
  automated: false
  notes:
    en: A shield’s check penalty applies to these attacks.
    fr: Le malus d’armure d’un bouclier s’applique à ces attaques.
  traits: [{ kind: quality, id: weaponFinesse }]
  advancement: { requires: ["@baseAttack>=1"] }

- name: { en: Weapon Focus, fr: Arme de prédilection }
  type: feat
  icon: sword-brandish
  tags: [fighter]
  advancement:
    requires: ["@baseAttack>=1"]
    parameters:
      - { id: weapon, name: { en: Weapon, fr: Arme }, entries: { type: weapon, without: [magic, silver, coldIron] } }
    traits: [{ kind: modifier, to: attack, value: 1, when: [feature:$weapon] }]

- name: { en: Weapon Specialization, fr: Spécialisation martiale }
  type: feat
  icon: sword-wound
  tags: [fighter]
  advancement:
    requires: ["@class.fighter>=4", feat.weaponFocus:$weapon]
    parameters:
      - { id: weapon, name: { en: Weapon, fr: Arme }, entries: { type: weapon, without: [magic, silver, coldIron] } }
    traits: [{ kind: modifier, to: damage, value: 2, when: [feature:$weapon] }]

- name: { en: Whirlwind Attack, fr: Attaque en rotation }
  type: feat
  icon: spinning-sword
  tags: [fighter]
  actions: [{ nature: ex, activation: full, range: { type: personal }, effects: [{ kind: whirlwind }] }]
  advancement:
    requires: ["@score.dex>=13", "@score.int>=13", feat.combatExpertise, feat.springAttack, "@baseAttack>=4"]
