- name: { en: Summon Monster I, fr: Convocation de monstres I }
  type: spell
  icon: magic-portal
  level: 1
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects:
        - kind: summon
          creatures: &list1
            - { key: dog, name: { en: Dog (celestial), fr: Chien (céleste) }, template: celestial }
            - { key: owl, name: { en: Owl (celestial), fr: Chouette (céleste) }, template: celestial }
            - key: giantFireBeetle
              name: { en: Giant Fire Beetle (celestial), fr: Punaise de feu géante (céleste) }
              template: celestial
            - { key: porpoise, name: { en: Porpoise (celestial), fr: Marsouin (céleste) }, template: celestial }
            - { key: badger, name: { en: Badger (celestial), fr: Blaireau (céleste) }, template: celestial }
            - { key: monkey, name: { en: Monkey (celestial), fr: Singe (céleste) }, template: celestial }
            - { key: direRat, name: { en: Dire Rat (fiendish), fr: Rat sanguinaire (fiélon) }, template: fiendish }
            - { key: raven, name: { en: Raven (fiendish), fr: Corbeau (fiélon) }, template: fiendish }
            - key: monstrousCentipedeMedium
              name: { en: "Monstrous Centipede, Medium (fiendish)", fr: "Mille-pattes monstrueux, moyen (fiélon)" }
              template: fiendish
            - key: monstrousScorpionSmall
              name: { en: "Monstrous Scorpion, Small (fiendish)", fr: "Scorpion monstrueux, petit (fiélon)" }
              template: fiendish
            - { key: hawk, name: { en: Hawk (fiendish), fr: Faucon (fiélon) }, template: fiendish }
            - key: monstrousSpiderSmall
              name: { en: "Monstrous Spider, Small (fiendish)", fr: "Araignée monstrueuse, petite (fiélon)" }
              template: fiendish
            - { key: octopus, name: { en: Octopus (fiendish), fr: Pieuvre (fiélon) }, template: fiendish }
            - key: snakeSmallViper
              name: { en: "Snake, Small Viper (fiendish)", fr: "Serpent venimeux, petit (fiélon)" }
              template: fiendish

- name: { en: Summon Monster II, fr: Convocation de monstres II }
  type: spell
  icon: magic-portal
  level: 2
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level2
          name: { en: "One, of level 2", fr: "Une, de niveau 2" }
          effects:
            - kind: summon
              creatures: &list2
                - key: giantBee
                  name: { en: Giant Bee (celestial), fr: Abeille géante (céleste) }
                  template: celestial
                - key: giantBombardierBeetle
                  name: { en: Giant Bombardier Beetle (celestial), fr: Scarabée géant (céleste) }
                  template: celestial
                - key: dogRiding
                  name: { en: "Dog, Riding (celestial)", fr: Chien de selle (céleste) }
                  template: celestial
                - { key: eagle, name: { en: Eagle (celestial), fr: Aigle (céleste) }, template: celestial }
                - { key: lemure, name: { en: Lemure, fr: Lémure } }
                - { key: squid, name: { en: Squid (fiendish), fr: Calmar (fiélon) }, template: fiendish }
                - { key: wolf, name: { en: Wolf (fiendish), fr: Loup (fiélon) }, template: fiendish }
                - key: monstrousCentipedeLarge
                  name: { en: "Monstrous Centipede, Large (fiendish)", fr: "Mille-pattes monstrueux, grand (fiélon)" }
                  template: fiendish
                - key: monstrousScorpionMedium
                  name: { en: "Monstrous Scorpion, Medium (fiendish)", fr: "Scorpion monstrueux, moyen (fiélon)" }
                  template: fiendish
                - key: sharkMedium
                  name: { en: "Shark, Medium (fiendish)", fr: "Requin, taille moyenne (fiélon)" }
                  template: fiendish
                - key: monstrousSpiderMedium
                  name: { en: "Monstrous Spider, Medium (fiendish)", fr: "Araignée monstrueuse, moyenne (fiélon)" }
                  template: fiendish
                - key: snakeMediumViper
                  name: { en: "Snake, Medium Viper (fiendish)", fr: "Serpent venimeux, taille moyenne (fiélon)" }
                  template: fiendish
        - id: level1
          name: { en: 1d3 of level 1, fr: 1d3 de niveau 1 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list1

- name: { en: Summon Monster III, fr: Convocation de monstres III }
  type: spell
  icon: magic-portal
  level: 3
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level3
          name: { en: "One, of level 3", fr: "Une, de niveau 3" }
          effects:
            - kind: summon
              creatures: &list3
                - key: bearBlack
                  name: { en: "Bear, Black (celestial)", fr: Ours noir (céleste) }
                  template: celestial
                - { key: bison, name: { en: Bison (celestial), fr: Bison (céleste) }, template: celestial }
                - key: direBadger
                  name: { en: Dire Badger (celestial), fr: Blaireau sanguinaire (céleste) }
                  template: celestial
                - key: hippogriff
                  name: { en: Hippogriff (celestial), fr: Hippogriffe (céleste) }
                  template: celestial
                - { key: airElementalSmall, name: { en: "Air Elemental, Small", fr: "Élémentaire de l’Air, taille P" } }
                - key: earthElementalSmall
                  name: { en: "Earth Elemental, Small", fr: "Élémentaire de la Terre, taille P" }
                - { key: fireElementalSmall, name: { en: "Fire Elemental, Small", fr: "Élémentaire du Feu, taille P" } }
                - key: waterElementalSmall
                  name: { en: "Water Elemental, Small", fr: "Élémentaire de l’Eau, taille P" }
                - { key: ape, name: { en: Ape (fiendish), fr: Gorille (fiélon) }, template: fiendish }
                - key: direWeasel
                  name: { en: Dire Weasel (fiendish), fr: Belette sanguinaire (fiélon) }
                  template: fiendish
                - { key: hellhound, name: { en: Hellhound, fr: Molosse satanique } }
                - key: constrictorSnake
                  name: { en: Constrictor Snake (fiendish), fr: Serpent constricteur (fiélon) }
                  template: fiendish
                - { key: boar, name: { en: Boar (fiendish), fr: Sanglier (fiélon) }, template: fiendish }
                - key: direBat
                  name: { en: Dire Bat (fiendish), fr: Chauve-souris sanguinaire (fiélon) }
                  template: fiendish
                - key: monstrousCentipedeHuge
                  name: { en: "Monstrous Centipede, Huge (fiendish)", fr: "Monstrous Centipede, Huge (fiélon)" }
                  template: fiendish
                - { key: crocodile, name: { en: Crocodile (fiendish), fr: Crocodile (fiélon) }, template: fiendish }
                - { key: dretch, name: { en: Dretch, fr: Dretch } }
                - key: snakeLargeViper
                  name: { en: "Snake, Large Viper (fiendish)", fr: "Serpent venimeux, grand (fiélon)" }
                  template: fiendish
                - { key: wolverine, name: { en: Wolverine (fiendish), fr: Glouton (fiélon) }, template: fiendish }
        - id: level2
          name: { en: 1d3 of level 2, fr: 1d3 de niveau 2 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list2
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1

- name: { en: Summon Monster IV, fr: Convocation de monstres IV }
  type: spell
  icon: magic-portal
  level: 4
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level4
          name: { en: "One, of level 4", fr: "Une, de niveau 4" }
          effects:
            - kind: summon
              creatures: &list4
                - key: owlGiant
                  name: { en: "Owl, Giant (celestial)", fr: "Owl, Giant (céleste)" }
                  template: celestial
                - key: eagleGiant
                  name: { en: "Eagle, Giant (celestial)", fr: "Eagle, Giant (céleste)" }
                  template: celestial
                - { key: lion, name: { en: Lion (celestial), fr: Lion (céleste) }, template: celestial }
                - { key: earthMephit, name: { en: Earth Mephit, fr: Earth Mephit } }
                - { key: oozeMephit, name: { en: Ooze Mephit, fr: Ooze Mephit } }
                - { key: fireMephit, name: { en: Fire Mephit, fr: Fire Mephit } }
                - { key: airMephit, name: { en: Air Mephit, fr: Air Mephit } }
                - { key: saltMephit, name: { en: Salt Mephit, fr: Salt Mephit } }
                - { key: steamMephit, name: { en: Steam Mephit, fr: Steam Mephit } }
                - { key: dustMephit, name: { en: Dust Mephit, fr: Dust Mephit } }
                - { key: magmaMephit, name: { en: Magma Mephit, fr: Magma Mephit } }
                - { key: iceMephit, name: { en: Ice Mephit, fr: Méphite gelé } }
                - { key: waterMephit, name: { en: Water Mephit, fr: Water Mephit } }
                - key: direWolf
                  name: { en: Dire Wolf (fiendish), fr: Loup sanguinaire (fiélon) }
                  template: fiendish
                - { key: giantWasp, name: { en: Giant Wasp (fiendish), fr: Guêpe géante (fiélon) }, template: fiendish }
                - key: giantPrayingMantis
                  name: { en: Giant Praying Mantis (fiendish), fr: Mante religieuse géante (fiélon) }
                  template: fiendish
                - key: sharkLarge
                  name: { en: "Shark, Large (fiendish)", fr: "Requin, grande taille (fiélon)" }
                  template: fiendish
                - { key: yethHound, name: { en: Yeth Hound, fr: Chien de Yeth } }
                - key: monstrousSpiderLarge
                  name: { en: "Monstrous Spider, Large (fiendish)", fr: "Monstrous Spider, Large (fiélon)" }
                  template: fiendish
                - key: snakeHugeViper
                  name: { en: "Snake, Huge Viper (fiendish)", fr: "Snake, Huge Viper (fiélon)" }
                  template: fiendish
                - { key: howler, name: { en: Howler, fr: Hurleur } }
        - id: level3
          name: { en: 1d3 of level 3, fr: 1d3 de niveau 3 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list3
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list2
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1

- name: { en: Summon Monster IX, fr: Convocation de monstres IX }
  type: spell
  icon: magic-portal
  level: 9
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: chaosDomain, level: 9 }
        - { list: cleric, level: 9 }
        - { list: evilDomain, level: 9 }
        - { list: goodDomain, level: 9 }
        - { list: lawDomain, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level9
          name: { en: "One, of level 9", fr: "Une, de niveau 9" }
          effects:
            - kind: summon
              creatures: &list5
                - { key: couatl, name: { en: Couatl, fr: Couatl } }
                - { key: leonal, name: { en: Leonal, fr: Léonal } }
                - { key: roc, name: { en: Roc (celestial), fr: Rukh (céleste) }, template: celestial }
                - { key: airElementalElder, name: { en: "Air Elemental, Elder", fr: "Air Elemental, Elder" } }
                - { key: earthElementalElder, name: { en: "Earth Elemental, Elder", fr: "Earth Elemental, Elder" } }
                - { key: fireElementalElder, name: { en: "Fire Elemental, Elder", fr: "Fire Elemental, Elder" } }
                - key: waterElementalElder
                  name: { en: "Water Elemental, Elder", fr: "Élémentaire de l’Eau, seigneur" }
                - { key: barbedDevilHamatula, name: { en: Barbed Devil, fr: Diable barbelé (hamatula) } }
                - key: direShark
                  name: { en: Dire Shark (fiendish), fr: Requin sanguinaire (fiélon) }
                  template: fiendish
                - key: monstrousScorpionGargantuan
                  name:
                    en: Monstrous Scorpion, Gargantuan (fiendish)
                    fr: Scorpion monstrueux, gigantesque (fiélon)
                  template: fiendish
                - { key: nightHag, name: { en: Night Hag, fr: Tormante } }
                - { key: bebilith, name: { en: Bebilith, fr: Bébilith } }
                - key: monstrousSpiderColossal
                  name: { en: "Monstrous Spider, Colossal (fiendish)", fr: "Araignée monstrueuse, colossale (fiélon)" }
                  template: fiendish
                - { key: hezrou, name: { en: Hezrou, fr: Hezrou } }
        - id: level8
          name: { en: 1d3 of level 8, fr: 1d3 de niveau 8 }
          effects:
            - kind: summon
              count: 1d3
              creatures: &list6
                - key: direBear
                  name: { en: Dire Bear (celestial), fr: Ours sanguinaire (céleste) }
                  template: celestial
                - key: cachalotWhale
                  name: { en: Cachalot Whale (celestial), fr: Cachalot (céleste) }
                  template: celestial
                - key: triceratops
                  name: { en: Triceratops (celestial), fr: Tricératops (céleste) }
                  template: celestial
                - { key: lillend, name: { en: Lillend, fr: Lilende } }
                - key: airElementalGreater
                  name: { en: "Air Elemental, Greater", fr: "Élémentaire de l’Air, noble" }
                - key: earthElementalGreater
                  name: { en: "Earth Elemental, Greater", fr: "Élémentaire de la Terre, noble" }
                - { key: fireElementalGreater, name: { en: "Fire Elemental, Greater", fr: "Fire Elemental, Greater" } }
                - key: waterElementalGreater
                  name: { en: "Water Elemental, Greater", fr: "Water Elemental, Greater" }
                - key: squidGiant
                  name: { en: "Squid, Giant (fiendish)", fr: Calmar géant (fiélon) }
                  template: fiendish
                - { key: hellcatBezekira, name: { en: Hellcat, fr: Chat d’enfer (bazorka) } }
                - key: monstrousCentipedeColossal
                  name:
                    en: Monstrous Centipede, Colossal (fiendish)
                    fr: Mille-pattes monstrueux, colossal (fiélon)
                  template: fiendish
                - key: direTiger
                  name: { en: Dire Tiger (fiendish), fr: Tigre sanguinaire (fiélon) }
                  template: fiendish
                - key: monstrousSpiderGargantuan
                  name:
                    en: Monstrous Spider, Gargantuan (fiendish)
                    fr: Araignée monstrueuse, gigantesque (fiélon)
                  template: fiendish
                - key: tyrannosaurus
                  name: { en: Tyrannosaurus (fiendish), fr: Tyrannosaure (fiélon) }
                  template: fiendish
                - { key: vrock, name: { en: Vrock, fr: Vrock } }
        - id: level7
          name: { en: 1d4+1 of level 7, fr: 1d4+1 de niveau 7 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list7
                - { key: elephant, name: { en: Elephant (celestial), fr: Éléphant (céleste) }, template: celestial }
                - { key: avoral, name: { en: Avoral, fr: Avoral } }
                - key: baleenWhale
                  name: { en: Baleen Whale (celestial), fr: Baleine (céleste) }
                  template: celestial
                - { key: djinni, name: { en: Djinni, fr: Djinn } }
                - { key: airElementalHuge, name: { en: "Air Elemental, Huge", fr: "Élémentaire de l’Air, taille TG" } }
                - key: earthElementalHuge
                  name: { en: "Earth Elemental, Huge", fr: "Élémentaire de la Terre, taille TG" }
                - { key: fireElementalHuge, name: { en: "Fire Elemental, Huge", fr: "Élémentaire du Feu, taille TG" } }
                - key: waterElementalHuge
                  name: { en: "Water Elemental, Huge", fr: "Élémentaire de l’Eau, taille TG" }
                - { key: invisibleStalker, name: { en: Invisible Stalker, fr: Traqueur invisible } }
                - { key: boneDevilOsyluth, name: { en: Bone Devil, fr: Diable osseux (osyluth) } }
                - { key: megaraptor, name: { en: Megaraptor (fiendish), fr: Mégaraptor (fiélon) }, template: fiendish }
                - key: monstrousScorpionHuge
                  name: { en: "Monstrous Scorpion, Huge (fiendish)", fr: "Monstrous Scorpion, Huge (fiélon)" }
                  template: fiendish
                - { key: babau, name: { en: Babau, fr: Babau } }
                - key: octopusGiant
                  name: { en: "Octopus, Giant (fiendish)", fr: Pieuvre géante (fiélon) }
                  template: fiendish
                - { key: girallon, name: { en: Girallon (fiendish), fr: Girallon (fiélon) }, template: fiendish }
        - id: level6
          name: { en: 1d4+1 of level 6, fr: 1d4+1 de niveau 6 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list8
                - key: bearPolar
                  name: { en: "Bear, Polar (celestial)", fr: Ours polaire (céleste) }
                  template: celestial
                - { key: orca, name: { en: Orca (celestial), fr: Orque épaulard (céleste) }, template: celestial }
                - { key: bralani, name: { en: Bralani, fr: Bralani } }
                - key: direLion
                  name: { en: Dire Lion (celestial), fr: Lion sanguinaire (céleste) }
                  template: celestial
                - { key: airElementalLarge, name: { en: "Air Elemental, Large", fr: "Élémentaire de l’Air, taille G" } }
                - key: earthElementalLarge
                  name: { en: "Earth Elemental, Large", fr: "Élémentaire de la Terre, taille G" }
                - { key: fireElementalLarge, name: { en: "Fire Elemental, Large", fr: "Élémentaire du Feu, taille G" } }
                - key: waterElementalLarge
                  name: { en: "Water Elemental, Large", fr: "Élémentaire de l’Eau, taille G" }
                - { key: janni, name: { en: Janni, fr: Jann } }
                - { key: chaosBeast, name: { en: Chaos Beast, fr: Chaosien } }
                - { key: chainDevilKyton, name: { en: Chain Devil, fr: Diable à chaînes (kyton) } }
                - { key: xill, name: { en: Xill, fr: Xill } }
                - key: monstrousCentipedeGargantuan
                  name:
                    en: Monstrous Centipede, Gargantuan (fiendish)
                    fr: Mille-pattes monstrueux, gigantesque (fiélon)
                  template: fiendish
                - { key: rhinoceros, name: { en: Rhinoceros (fiendish), fr: Rhinocéros (fiélon) }, template: fiendish }
                - key: elasmosaurus
                  name: { en: Elasmosaurus (fiendish), fr: Élasmosaure (fiélon) }
                  template: fiendish
                - key: monstrousSpiderHuge
                  name: { en: "Monstrous Spider, Huge (fiendish)", fr: "Araignée monstrueuse, très grande (fiélon)" }
                  template: fiendish
                - key: constrictorSnakeGiant
                  name: { en: "Constrictor Snake, Giant (fiendish)", fr: Serpent constricteur géant (fiélon) }
                  template: fiendish
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list9
                - { key: houndArchon, name: { en: Hound Archon, fr: Archon canin } }
                - key: bearBrown
                  name: { en: "Bear, Brown (celestial)", fr: Ours brun (céleste) }
                  template: celestial
                - key: giantStagBeetle
                  name: { en: Giant Stag Beetle (celestial), fr: Charançon géant (céleste) }
                  template: celestial
                - { key: seaCat, name: { en: Sea Cat (celestial), fr: Félin marin (céleste) }, template: celestial }
                - { key: griffon, name: { en: Griffon (celestial), fr: Griffon (céleste) }, template: celestial }
                - key: airElementalMedium
                  name: { en: "Air Elemental, Medium", fr: "Élémentaire de l’Air, taille M" }
                - key: earthElementalMedium
                  name: { en: "Earth Elemental, Medium", fr: "Élémentaire de la Terre, taille M" }
                - key: fireElementalMedium
                  name: { en: "Fire Elemental, Medium", fr: "Élémentaire du Feu, taille M" }
                - key: waterElementalMedium
                  name: { en: "Water Elemental, Medium", fr: "Élémentaire de l’Eau, taille M" }
                - { key: achaierai, name: { en: Achaierai, fr: Achaïeraï } }
                - { key: beardedDevilBarbazu, name: { en: Bearded Devil, fr: Diable barbu (barbazu) } }
                - key: deinonychus
                  name: { en: Deinonychus (fiendish), fr: Deinonychus (fiélon) }
                  template: fiendish
                - key: direApe
                  name: { en: Dire Ape (fiendish), fr: Gorille sanguinaire (fiélon) }
                  template: fiendish
                - key: direBoar
                  name: { en: Dire Boar (fiendish), fr: Sanglier sanguinaire (fiélon) }
                  template: fiendish
                - key: sharkHuge
                  name: { en: "Shark, Huge (fiendish)", fr: "Requin, très grand taille (fiélon)" }
                  template: fiendish
                - key: monstrousScorpionLarge
                  name: { en: "Monstrous Scorpion, Large (fiendish)", fr: "Monstrous Scorpion, Large (fiélon)" }
                  template: fiendish
                - { key: shadowMastiff, name: { en: Shadow Mastiff, fr: Molosse d’ombre } }
                - key: direWolverine
                  name: { en: Dire Wolverine (fiendish), fr: Glouton sanguinaire (fiélon) }
                  template: fiendish
                - key: crocodileGiant
                  name: { en: "Crocodile, Giant (fiendish)", fr: Crocodile géant (fiélon) }
                  template: fiendish
                - { key: tiger, name: { en: Tiger (fiendish), fr: Tigre (fiélon) }, template: fiendish }
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list4
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list2
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1

- name: { en: Summon Monster V, fr: Convocation de monstres V }
  type: spell
  icon: magic-portal
  level: 5
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 5 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level5
          name: { en: "One, of level 5", fr: "Une, de niveau 5" }
          effects:
            - kind: summon
              creatures: *list9
        - id: level4
          name: { en: 1d3 of level 4, fr: 1d3 de niveau 4 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list4
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list2
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1

- name: { en: Summon Monster VI, fr: Convocation de monstres VI }
  type: spell
  icon: magic-portal
  level: 6
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 6 }
        - { list: cleric, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level6
          name: { en: "One, of level 6", fr: "Une, de niveau 6" }
          effects:
            - kind: summon
              creatures: *list8
        - id: level5
          name: { en: 1d3 of level 5, fr: 1d3 de niveau 5 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list9
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list4
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list2
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1

- name: { en: Summon Monster VII, fr: Convocation de monstres VII }
  type: spell
  icon: magic-portal
  level: 7
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: cleric, level: 7 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level7
          name: { en: "One, of level 7", fr: "Une, de niveau 7" }
          effects:
            - kind: summon
              creatures: *list7
        - id: level6
          name: { en: 1d3 of level 6, fr: 1d3 de niveau 6 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list8
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list9
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list4
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list2
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1

- name: { en: Summon Monster VIII, fr: Convocation de monstres VIII }
  type: spell
  icon: magic-portal
  level: 8
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: cleric, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level8
          name: { en: "One, of level 8", fr: "Une, de niveau 8" }
          effects:
            - kind: summon
              creatures: *list6
        - id: level7
          name: { en: 1d3 of level 7, fr: 1d3 de niveau 7 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list7
        - id: level6
          name: { en: 1d4+1 of level 6, fr: 1d4+1 de niveau 6 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list8
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list9
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list4
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list2
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1

- name: { en: Summon Nature’s Ally I, fr: Convocation d’alliés naturels I }
  type: spell
  icon: wolf-howl
  level: 1
  tags: [naturesAlly]
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects:
        - kind: summon
          creatures: &list10
            - { key: direRat, name: { en: Dire Rat, fr: Rat sanguinaire } }
            - { key: eagle, name: { en: Eagle, fr: Aigle } }
            - { key: monkey, name: { en: Monkey, fr: Singe } }
            - { key: octopus, name: { en: Octopus, fr: Pieuvre } }
            - { key: owl, name: { en: Owl, fr: Chouette } }
            - { key: porpoise, name: { en: Porpoise, fr: Marsouin } }
            - { key: snakeSmallViper, name: { en: "Snake, Small Viper", fr: "Serpent venimeux, petit" } }
            - { key: wolf, name: { en: Wolf, fr: Loup } }

- name: { en: Summon Nature’s Ally II, fr: Convocation d’alliés naturels II }
  type: spell
  icon: wolf-howl
  level: 2
  tags: [naturesAlly]
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level2
          name: { en: "One, of level 2", fr: "Une, de niveau 2" }
          effects:
            - kind: summon
              creatures: &list11
                - { key: bearBlack, name: { en: "Bear, Black", fr: Ours noir } }
                - { key: crocodile, name: { en: Crocodile, fr: Crocodile } }
                - { key: direBadger, name: { en: Dire Badger, fr: Blaireau sanguinaire } }
                - { key: direBat, name: { en: Dire Bat, fr: Chauve-souris sanguinaire } }
                - { key: airElementalSmall, name: { en: "Air Elemental, Small", fr: "Élémentaire de l’Air, taille P" } }
                - key: earthElementalSmall
                  name: { en: "Earth Elemental, Small", fr: "Élémentaire de la Terre, taille P" }
                - { key: fireElementalSmall, name: { en: "Fire Elemental, Small", fr: "Élémentaire du Feu, taille P" } }
                - key: waterElementalSmall
                  name: { en: "Water Elemental, Small", fr: "Élémentaire de l’Eau, taille P" }
                - { key: hippogriff, name: { en: Hippogriff, fr: Hippogriffe } }
                - { key: sharkMedium, name: { en: "Shark, Medium", fr: "Requin, taille moyenne" } }
                - { key: snakeMediumViper, name: { en: "Snake, Medium Viper", fr: "Serpent venimeux, taille moyenne" } }
                - { key: squid, name: { en: Squid, fr: Calmar } }
                - { key: wolverine, name: { en: Wolverine, fr: Glouton } }
        - id: level1
          name: { en: 1d3 of level 1, fr: 1d3 de niveau 1 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list10

- name: { en: Summon Nature’s Ally III, fr: Convocation d’alliés naturels III }
  type: spell
  icon: wolf-howl
  level: 3
  tags: [naturesAlly]
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level3
          name: { en: "One, of level 3", fr: "Une, de niveau 3" }
          effects:
            - kind: summon
              creatures: &list12
                - { key: ape, name: { en: Ape, fr: Gorille } }
                - { key: direWeasel, name: { en: Dire Weasel, fr: Belette sanguinaire } }
                - { key: direWolf, name: { en: Dire Wolf, fr: Loup sanguinaire } }
                - { key: eagleGiant, name: { en: "Eagle, Giant", fr: "Eagle, Giant" } }
                - { key: lion, name: { en: Lion, fr: Lion } }
                - { key: owlGiant, name: { en: "Owl, Giant", fr: "Owl, Giant" } }
                - { key: satyr, name: { en: Satyr, fr: Satyre } }
                - { key: sharkLarge, name: { en: "Shark, Large", fr: "Requin, grande taille" } }
                - { key: constrictorSnake, name: { en: Constrictor Snake, fr: Serpent constricteur } }
                - { key: snakeLargeViper, name: { en: "Snake, Large Viper", fr: "Serpent venimeux, grand" } }
                - { key: thoqqua, name: { en: Thoqqua, fr: Thoqqua } }
        - id: level2
          name: { en: 1d3 of level 2, fr: 1d3 de niveau 2 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list11
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list10

- name: { en: Summon Nature’s Ally IV, fr: Convocation d’alliés naturels IV }
  type: spell
  icon: wolf-howl
  level: 4
  tags: [naturesAlly]
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: animalDomain, level: 4 }, { list: druid, level: 4 }, { list: ranger, level: 4 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level4
          name: { en: "One, of level 4", fr: "Une, de niveau 4" }
          effects:
            - kind: summon
              creatures: &list13
                - { key: juvenileArrowhawk, name: { en: Juvenile Arrowhawk, fr: Petit arrawak } }
                - { key: bearBrown, name: { en: "Bear, Brown", fr: Ours brun } }
                - { key: crocodileGiant, name: { en: "Crocodile, Giant", fr: Crocodile géant } }
                - { key: deinonychus, name: { en: Deinonychus, fr: Deinonychus } }
                - { key: direApe, name: { en: Dire Ape, fr: Gorille sanguinaire } }
                - { key: direBoar, name: { en: Dire Boar, fr: Sanglier sanguinaire } }
                - { key: direWolverine, name: { en: Dire Wolverine, fr: Glouton sanguinaire } }
                - key: airElementalMedium
                  name: { en: "Air Elemental, Medium", fr: "Élémentaire de l’Air, taille M" }
                - key: earthElementalMedium
                  name: { en: "Earth Elemental, Medium", fr: "Élémentaire de la Terre, taille M" }
                - key: fireElementalMedium
                  name: { en: "Fire Elemental, Medium", fr: "Élémentaire du Feu, taille M" }
                - key: waterElementalMedium
                  name: { en: "Water Elemental, Medium", fr: "Élémentaire de l’Eau, taille M" }
                - { key: flamebrotherSalamander, name: { en: Flamebrother Salamander, fr: Flamion } }
                - { key: seaCat, name: { en: Sea Cat, fr: Félin marin } }
                - { key: sharkHuge, name: { en: "Shark, Huge", fr: "Requin, très grand taille" } }
                - { key: snakeHugeViper, name: { en: "Snake, Huge Viper", fr: "Snake, Huge Viper" } }
                - { key: tiger, name: { en: Tiger, fr: Tigre } }
                - { key: juvenileTojanida, name: { en: Juvenile Tojanida, fr: "Tojanida, jeune" } }
                - { key: unicorn, name: { en: Unicorn, fr: Licorne } }
                - { key: minorXorn, name: { en: Minor Xorn, fr: Petit xorn } }
        - id: level3
          name: { en: 1d3 of level 3, fr: 1d3 de niveau 3 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list12
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list10

- name: { en: Summon Nature’s Ally IX, fr: Convocation d’alliés naturels IX }
  type: spell
  icon: wolf-howl
  level: 9
  tags: [naturesAlly]
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 9 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level9
          name: { en: "One, of level 9", fr: "Une, de niveau 9" }
          effects:
            - kind: summon
              creatures: &list14
                - { key: airElementalElder, name: { en: "Air Elemental, Elder", fr: "Air Elemental, Elder" } }
                - { key: earthElementalElder, name: { en: "Earth Elemental, Elder", fr: "Earth Elemental, Elder" } }
                - { key: fireElementalElder, name: { en: "Fire Elemental, Elder", fr: "Fire Elemental, Elder" } }
                - key: waterElementalElder
                  name: { en: "Water Elemental, Elder", fr: "Élémentaire de l’Eau, seigneur" }
                - { key: grig, name: { en: Grig, fr: Grig } }
                - { key: pixie, name: { en: Pixie, fr: Pixie } }
                - key: celestialCharger7thLevelCleric
                  name: { en: Celestial Charger, fr: "Celestial Charger, 7th-Level Cleric" }
        - id: level8
          name: { en: 1d3 of level 8, fr: 1d3 de niveau 8 }
          effects:
            - kind: summon
              count: 1d3
              creatures:
                - { key: direShark, name: { en: Dire Shark, fr: Requin sanguinaire } }
                - { key: roc, name: { en: Roc, fr: Rukh } }
                - { key: nobleSalamander, name: { en: Noble Salamander, fr: Salamandre noble } }
                - { key: elderTojanida, name: { en: Elder Tojanida, fr: "Tojanida, ancien" } }
        - id: level7
          name: { en: 1d4+1 of level 7, fr: 1d4+1 de niveau 7 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list15
                - { key: elderArrowhawk, name: { en: Elder Arrowhawk, fr: Arrawak ancien } }
                - { key: direTiger, name: { en: Dire Tiger, fr: Tigre sanguinaire } }
                - key: airElementalGreater
                  name: { en: "Air Elemental, Greater", fr: "Élémentaire de l’Air, noble" }
                - key: earthElementalGreater
                  name: { en: "Earth Elemental, Greater", fr: "Élémentaire de la Terre, noble" }
                - { key: fireElementalGreater, name: { en: "Fire Elemental, Greater", fr: "Fire Elemental, Greater" } }
                - key: waterElementalGreater
                  name: { en: "Water Elemental, Greater", fr: "Water Elemental, Greater" }
                - { key: djinni, name: { en: Djinni, fr: Djinn } }
                - { key: invisibleStalker, name: { en: Invisible Stalker, fr: Traqueur invisible } }
                - { key: pixie, name: { en: Pixie, fr: Pixie } }
                - { key: squidGiant, name: { en: "Squid, Giant", fr: Calmar géant } }
                - { key: triceratops, name: { en: Triceratops, fr: Tricératops } }
                - { key: tyrannosaurus, name: { en: Tyrannosaurus, fr: Tyrannosaure } }
                - { key: cachalotWhale, name: { en: Cachalot Whale, fr: Cachalot } }
                - { key: elderXorn, name: { en: Elder Xorn, fr: Grand xorn } }
        - id: level6
          name: { en: 1d4+1 of level 6, fr: 1d4+1 de niveau 6 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list16
                - { key: direBear, name: { en: Dire Bear, fr: Ours sanguinaire } }
                - { key: airElementalHuge, name: { en: "Air Elemental, Huge", fr: "Élémentaire de l’Air, taille TG" } }
                - key: earthElementalHuge
                  name: { en: "Earth Elemental, Huge", fr: "Élémentaire de la Terre, taille TG" }
                - { key: fireElementalHuge, name: { en: "Fire Elemental, Huge", fr: "Élémentaire du Feu, taille TG" } }
                - key: waterElementalHuge
                  name: { en: "Water Elemental, Huge", fr: "Élémentaire de l’Eau, taille TG" }
                - { key: elephant, name: { en: Elephant, fr: Éléphant } }
                - { key: girallon, name: { en: Girallon, fr: Girallon } }
                - { key: megaraptor, name: { en: Megaraptor, fr: Mégaraptor } }
                - { key: octopusGiant, name: { en: "Octopus, Giant", fr: Pieuvre géante } }
                - { key: pixie, name: { en: Pixie, fr: Pixie } }
                - { key: averageSalamander, name: { en: Average Salamander, fr: Salamandre commune } }
                - { key: baleenWhale, name: { en: Baleen Whale, fr: Baleine } }
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list17
                - { key: adultArrowhawk, name: { en: Adult Arrowhawk, fr: Arrawak adulte } }
                - { key: bearPolar, name: { en: "Bear, Polar", fr: Ours polaire } }
                - { key: direLion, name: { en: Dire Lion, fr: Lion sanguinaire } }
                - { key: elasmosaurus, name: { en: Elasmosaurus, fr: Élasmosaure } }
                - { key: airElementalLarge, name: { en: "Air Elemental, Large", fr: "Élémentaire de l’Air, taille G" } }
                - key: earthElementalLarge
                  name: { en: "Earth Elemental, Large", fr: "Élémentaire de la Terre, taille G" }
                - { key: fireElementalLarge, name: { en: "Fire Elemental, Large", fr: "Élémentaire du Feu, taille G" } }
                - key: waterElementalLarge
                  name: { en: "Water Elemental, Large", fr: "Élémentaire de l’Eau, taille G" }
                - { key: griffon, name: { en: Griffon, fr: Griffon } }
                - { key: janni, name: { en: Janni, fr: Jann } }
                - { key: rhinoceros, name: { en: Rhinoceros, fr: Rhinocéros } }
                - { key: satyr, name: { en: Satyr, fr: Satyre } }
                - key: constrictorSnakeGiant
                  name: { en: "Constrictor Snake, Giant", fr: Serpent constricteur géant }
                - { key: nixie, name: { en: Nixie, fr: Nixe } }
                - { key: adultTojanida, name: { en: Adult Tojanida, fr: Adult Tojanida } }
                - { key: orca, name: { en: Orca, fr: Orque épaulard } }
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list13
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list10

- name: { en: Summon Nature’s Ally V, fr: Convocation d’alliés naturels V }
  type: spell
  icon: wolf-howl
  level: 5
  tags: [naturesAlly]
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 5 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level5
          name: { en: "One, of level 5", fr: "Une, de niveau 5" }
          effects:
            - kind: summon
              creatures: *list17
        - id: level4
          name: { en: 1d3 of level 4, fr: 1d3 de niveau 4 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list13
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list10

- name: { en: Summon Nature’s Ally VI, fr: Convocation d’alliés naturels VI }
  type: spell
  icon: wolf-howl
  level: 6
  tags: [naturesAlly]
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level6
          name: { en: "One, of level 6", fr: "Une, de niveau 6" }
          effects:
            - kind: summon
              creatures: *list16
        - id: level5
          name: { en: 1d3 of level 5, fr: 1d3 de niveau 5 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list17
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list13
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list10

- name: { en: Summon Nature’s Ally VII, fr: Convocation d’alliés naturels VII }
  type: spell
  icon: wolf-howl
  level: 7
  tags: [naturesAlly]
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 7 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level7
          name: { en: "One, of level 7", fr: "Une, de niveau 7" }
          effects:
            - kind: summon
              creatures: *list15
        - id: level6
          name: { en: 1d3 of level 6, fr: 1d3 de niveau 6 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list16
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list17
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list13
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list10

- name: { en: Summon Nature’s Ally VIII, fr: Convocation d’alliés naturels VIII }
  type: spell
  icon: wolf-howl
  level: 8
  tags: [naturesAlly]
  notes:
    en: A water creature needs water. A summoned creature cannot summon or teleport.
    fr: Une créature aquatique a besoin d’eau. Une créature convoquée ne peut ni convoquer ni se téléporter.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: animalDomain, level: 8 }, { list: druid, level: 8 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: level8
          name: { en: "One, of level 8", fr: "Une, de niveau 8" }
          effects:
            - kind: summon
              creatures:
                - { key: direShark, name: { en: Dire Shark, fr: Requin sanguinaire } }
                - { key: roc, name: { en: Roc, fr: Rukh } }
                - { key: nobleSalamander, name: { en: Noble Salamander, fr: Salamandre noble } }
                - { key: elderTojanida, name: { en: Elder Tojanida, fr: "Tojanida, ancien" } }
        - id: level7
          name: { en: 1d3 of level 7, fr: 1d3 de niveau 7 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list15
        - id: level6
          name: { en: 1d4+1 of level 6, fr: 1d4+1 de niveau 6 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list16
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list17
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list13
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list10
