- from: dnd35.spell.summonMonsterI
  actions:
    - effects:
        - kind: summon
          creatures: &list1
            - { key: direRat, name: { en: Dire Rat, fr: Rat sanguinaire }, templated: true }
            - { key: dog, name: { en: Dog, fr: Chien }, templated: true }
            - { key: dolphin, name: { en: Dolphin, fr: Dauphin }, templated: true }
            - { key: eagle, name: { en: Eagle, fr: Aigle }, templated: true }
            - { key: fireBeetle, name: { en: Fire Beetle, fr: Punaise de feu }, templated: true }
            - { key: poisonFrog, name: { en: Poison Frog, fr: Grenouille venimeuse }, templated: true }
            - { key: pony, name: { en: Pony, fr: Poney }, templated: true }
            - { key: viper, name: { en: Viper, fr: Vipère }, templated: true }
          templates: &templates
            - { key: celestial, name: { en: Celestial, fr: Céleste }, when: ["!self:alignment:evil"] }
            - { key: fiendish, name: { en: Fiendish, fr: Fiélon }, when: ["!self:alignment:good"] }

- from: dnd35.spell.summonMonsterIi
  actions:
    - variants:
        - id: level2
          name: { en: "One, of level 2", fr: "Une, de niveau 2" }
          effects:
            - kind: summon
              creatures: &list3
                - { key: smallAirElemental, name: { en: Small Air Elemental, fr: Élémentaire de l’Air de taille P } }
                - key: smallEarthElemental
                  name: { en: Small Earth Elemental, fr: Élémentaire de la Terre de taille P }
                - { key: smallFireElemental, name: { en: Small Fire Elemental, fr: Élémentaire du Feu de taille P } }
                - key: smallWaterElemental
                  name: { en: Small Water Elemental, fr: Élémentaire de l’Eau de taille P }
                - { key: giantCentipede, name: { en: Giant Centipede, fr: Mille-pattes géant }, templated: true }
                - { key: giantFrog, name: { en: Giant Frog, fr: Grenouille géante }, templated: true }
                - { key: giantSpider, name: { en: Giant Spider, fr: Araignée géante }, templated: true }
                - { key: goblinDog, name: { en: Goblin Dog, fr: Chien gobelin }, templated: true }
                - { key: horse, name: { en: Horse, fr: Cheval }, templated: true }
                - { key: hyena, name: { en: Hyena, fr: Hyène }, templated: true }
                - { key: lemure, name: { en: Lemure, fr: Lémure } }
                - { key: octopus, name: { en: Octopus, fr: Pieuvre }, templated: true }
                - { key: squid, name: { en: Squid, fr: Calmar }, templated: true }
                - { key: wolf, name: { en: Wolf, fr: Loup }, templated: true }
              templates: *templates
        - id: level1
          name: { en: 1d3 of level 1, fr: 1d3 de niveau 1 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list1
              templates: *templates

- from: dnd35.spell.summonMonsterIii
  actions:
    - variants:
        - id: level3
          name: { en: "One, of level 3", fr: "Une, de niveau 3" }
          effects:
            - kind: summon
              creatures: &list4
                - { key: giantAnt, name: { en: Giant Ant, fr: Fourmi géante }, templated: true }
                - { key: gorilla, name: { en: Gorilla, fr: Gorille }, templated: true }
                - { key: aurochs, name: { en: Aurochs, fr: Auroch }, templated: true }
                - { key: boar, name: { en: Boar, fr: Sanglier }, templated: true }
                - { key: cheetah, name: { en: Cheetah, fr: Guépard }, templated: true }
                - { key: constrictorSnake, name: { en: Constrictor Snake, fr: Serpent constricteur }, templated: true }
                - { key: crocodile, name: { en: Crocodile, fr: Crocodile }, templated: true }
                - { key: direBat, name: { en: Dire Bat, fr: Chauve-souris sanguinaire }, templated: true }
                - { key: dretch, name: { en: Dretch, fr: Dretch } }
                - { key: electricEel, name: { en: Electric Eel, fr: Anguille électrique }, templated: true }
                - { key: lanternArchon, name: { en: Lantern Archon, fr: Archon lumineux } }
                - { key: leopard, name: { en: Leopard, fr: Léopard }, templated: true }
                - { key: monitorLizard, name: { en: Monitor Lizard, fr: Varan }, templated: true }
                - { key: shark, name: { en: Shark, fr: Requin }, templated: true }
                - { key: wolverine, name: { en: Wolverine, fr: Glouton }, templated: true }
              templates: *templates
        - id: level2
          name: { en: 1d3 of level 2, fr: 1d3 de niveau 2 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list3
              templates: *templates
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1
              templates: *templates

- from: dnd35.spell.summonMonsterIv
  actions:
    - variants:
        - id: level4
          name: { en: "One, of level 4", fr: "Une, de niveau 4" }
          effects:
            - kind: summon
              creatures: &list5
                - { key: bison, name: { en: Bison, fr: Bison }, templated: true }
                - { key: deinonychus, name: { en: Deinonychus, fr: Déinonychus }, templated: true }
                - { key: direApeGigantopithecus, name: { en: Dire Ape, fr: Gorille sanguinaire }, templated: true }
                - { key: direBoarDaeodon, name: { en: Dire Boar, fr: Sanglier sanguinaire (Dæodon) }, templated: true }
                - { key: direWolf, name: { en: Dire Wolf, fr: Loup sanguinaire }, templated: true }
                - { key: mediumAirElemental, name: { en: Medium Air Elemental, fr: Élémentaire de l’Air de taille M } }
                - key: mediumEarthElemental
                  name: { en: Medium Earth Elemental, fr: Élémentaire de la Terre de taille M }
                - { key: mediumFireElemental, name: { en: Medium Fire Elemental, fr: Élémentaire du Feu de taille M } }
                - key: mediumWaterElemental
                  name: { en: Medium Water Elemental, fr: Élémentaire de l’Eau de taille M }
                - { key: giantScorpion, name: { en: Giant Scorpion, fr: Scorpion géant }, templated: true }
                - { key: giantWasp, name: { en: Giant Wasp, fr: Guêpe géante }, templated: true }
                - { key: grizzlyBear, name: { en: Grizzly Bear, fr: Grizzly }, templated: true }
                - { key: hellHound, name: { en: Hell Hound, fr: Molosse infernal } }
                - { key: houndArchon, name: { en: Hound Archon, fr: Archon canin } }
                - { key: lion, name: { en: Lion, fr: Lion }, templated: true }
                - { key: mephit, name: { en: Mephit, fr: Méphite } }
                - { key: pteranodon, name: { en: Pteranodon, fr: Ptéranodon }, templated: true }
                - { key: rhinoceros, name: { en: Rhinoceros, fr: Rhinocéros }, templated: true }
              templates: *templates
        - id: level3
          name: { en: 1d3 of level 3, fr: 1d3 de niveau 3 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list4
              templates: *templates
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
              templates: *templates
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1
              templates: *templates

- from: dnd35.spell.summonMonsterIx
  actions:
    - lists:
        - { list: cleric, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: chaosDomain, level: 9 }
        - { list: evilDomain, level: 9 }
        - { list: goodDomain, level: 9 }
        - { list: lawDomain, level: 9 }
      variants:
        - id: level9
          name: { en: "One, of level 9", fr: "Une, de niveau 9" }
          effects:
            - kind: summon
              creatures: &list6
                - { key: astralDeva, name: { en: Astral Deva, fr: Déva astral } }
                - { key: ghaele, name: { en: Ghaele, fr: Ghaéle } }
                - { key: glabrezu, name: { en: Glabrezu, fr: Glabrezu } }
                - { key: iceDevilGelugon, name: { en: Ice Devil, fr: Diable des glaces (Gelugon) } }
                - { key: nalfeshnee, name: { en: Nalfeshnee, fr: Nalfeshnie } }
                - { key: trumpetArchon, name: { en: Trumpet Archon, fr: Archon messager } }
        - id: level8
          name: { en: 1d3 of level 8, fr: 1d3 de niveau 8 }
          effects:
            - kind: summon
              count: 1d3
              creatures: &list7
                - { key: barbedDevilHamatula, name: { en: Barbed Devil, fr: Diable barbelé (Hamatula) } }
                - { key: elderAirElemental, name: { en: Elder Air Elemental, fr: Seigneur élémentaire de l’Air } }
                - key: elderEarthElemental
                  name: { en: Elder Earth Elemental, fr: Seigneur élémentaire de la Terre }
                - { key: elderFireElemental, name: { en: Elder Fire Elemental, fr: Seigneur élémentaire du Feu } }
                - { key: elderWaterElemental, name: { en: Elder Water Elemental, fr: Seigneur élémentaire de l’Eau } }
                - { key: hezrou, name: { en: Hezrou, fr: Hezrou } }
        - id: level7
          name: { en: 1d4+1 of level 7, fr: 1d4+1 de niveau 7 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list8
                - { key: bebilith, name: { en: Bebilith, fr: Bébilith } }
                - { key: boneDevilOsyluth, name: { en: Bone Devil, fr: Diable osseux (Osyluth) } }
                - { key: brachiosaurus, name: { en: Brachiosaurus, fr: Brachiosaure }, templated: true }
                - { key: direCrocodile, name: { en: Dire Crocodile, fr: Crocodile sanguinaire }, templated: true }
                - key: direSharkMegalodon
                  name: { en: Dire Shark, fr: Requin sanguinaire (Mégalodon) }
                  templated: true
                - { key: greaterAirElemental, name: { en: Greater Air Elemental, fr: Élémentaire de l’Air noble } }
                - key: greaterEarthElemental
                  name: { en: Greater Earth Elemental, fr: Élémentaire de la Terre noble }
                - { key: greaterFireElemental, name: { en: Greater Fire Elemental, fr: Élémentaire du Feu noble } }
                - { key: greaterWaterElemental, name: { en: Greater Water Elemental, fr: Élémentaire de l’Eau noble } }
                - { key: giantSquid, name: { en: Giant Squid, fr: Calmar géant }, templated: true }
                - { key: mastodon, name: { en: Mastodon, fr: Mastodonte }, templated: true }
                - { key: roc, name: { en: Roc, fr: Roc }, templated: true }
                - { key: tyrannosaurus, name: { en: Tyrannosaurus, fr: Tyrannosaure }, templated: true }
                - { key: vrock, name: { en: Vrock, fr: Vrock } }
              templates: *templates
        - id: level6
          name: { en: 1d4+1 of level 6, fr: 1d4+1 de niveau 6 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list9
                - key: direBearCaveBear
                  name: { en: Dire Bear, fr: Ours sanguinaire (Ours des cavernes) }
                  templated: true
                - key: direTigerSmilodon
                  name: { en: Dire Tiger, fr: Tigre sanguinaire (Smilodon) }
                  templated: true
                - { key: elasmosaurus, name: { en: Elasmosaurus, fr: Élasmosaure }, templated: true }
                - { key: hugeAirElemental, name: { en: Huge Air Elemental, fr: Élémentaire de l’Air de taille TG } }
                - key: hugeEarthElemental
                  name: { en: Huge Earth Elemental, fr: Élémentaire de la Terre de taille TG }
                - { key: hugeFireElemental, name: { en: Huge Fire Elemental, fr: Élémentaire du Feu de taille TG } }
                - { key: hugeWaterElemental, name: { en: Huge Water Elemental, fr: Élémentaire de l’Eau de taille TG } }
                - { key: elephant, name: { en: Elephant, fr: Éléphant }, templated: true }
                - { key: erinyes, name: { en: Erinyes, fr: Érinye } }
                - { key: giantOctopus, name: { en: Giant Octopus, fr: Pieuvre géante }, templated: true }
                - { key: invisibleStalker, name: { en: Invisible Stalker, fr: Traqueur invisible } }
                - { key: lillend, name: { en: Lillend, fr: Lillende } }
                - { key: shadowDemon, name: { en: Shadow Demon, fr: Démon des ombres } }
                - { key: succubus, name: { en: Succubus, fr: Succube } }
                - { key: triceratops, name: { en: Triceratops, fr: Tricératops }, templated: true }
              templates: *templates
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list10
                - { key: ankylosaurus, name: { en: Ankylosaurus, fr: Ankylosaure }, templated: true }
                - { key: babau, name: { en: Babau, fr: Babau } }
                - { key: beardedDevilBarbazu, name: { en: Bearded Devil, fr: Diable barbu (Barbazu) } }
                - { key: bralani, name: { en: Bralani, fr: Bralani } }
                - { key: direLionSpottedLion, name: { en: Dire Lion, fr: Lion sanguinaire }, templated: true }
                - { key: largeAirElemental, name: { en: Large Air Elemental, fr: Élémentaire de l’Air de taille G } }
                - key: largeEarthElemental
                  name: { en: Large Earth Elemental, fr: Élémentaire de la Terre de taille G }
                - { key: largeFireElemental, name: { en: Large Fire Elemental, fr: Élémentaire du Feu de taille G } }
                - key: largeWaterElemental
                  name: { en: Large Water Elemental, fr: Élémentaire de l’Eau de taille G }
                - { key: giantMorayEel, name: { en: Giant Moray Eel, fr: Murène géante }, templated: true }
                - { key: kyton, name: { en: Kyton, fr: Kyton (ou Évangéliste) } }
                - { key: orca, name: { en: Orca, fr: Orque épaulard }, templated: true }
                - { key: salamander, name: { en: Salamander, fr: Salamandre } }
                - { key: woollyRhinoceros, name: { en: Woolly Rhinoceros, fr: Rhinocéros laineux }, templated: true }
                - { key: xill, name: { en: Xill, fr: Xill } }
              templates: *templates
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list5
              templates: *templates
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list4
              templates: *templates
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
              templates: *templates
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1
              templates: *templates

- from: dnd35.spell.summonMonsterV
  actions:
    - lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 5 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
        - { list: darknessDomain, level: 5 }
      variants:
        - id: level5
          name: { en: "One, of level 5", fr: "Une, de niveau 5" }
          effects:
            - kind: summon
              creatures: *list10
              templates: *templates
        - id: level4
          name: { en: 1d3 of level 4, fr: 1d3 de niveau 4 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list5
              templates: *templates
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list4
              templates: *templates
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
              templates: *templates
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1
              templates: *templates

- from: dnd35.spell.summonMonsterVi
  actions:
    - variants:
        - id: level6
          name: { en: "One, of level 6", fr: "Une, de niveau 6" }
          effects:
            - kind: summon
              creatures: *list9
              templates: *templates
        - id: level5
          name: { en: 1d3 of level 5, fr: 1d3 de niveau 5 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list10
              templates: *templates
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list5
              templates: *templates
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list4
              templates: *templates
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
              templates: *templates
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1
              templates: *templates

- from: dnd35.spell.summonMonsterVii
  actions:
    - variants:
        - id: level7
          name: { en: "One, of level 7", fr: "Une, de niveau 7" }
          effects:
            - kind: summon
              creatures: *list8
              templates: *templates
        - id: level6
          name: { en: 1d3 of level 6, fr: 1d3 de niveau 6 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list9
              templates: *templates
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list10
              templates: *templates
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list5
              templates: *templates
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list4
              templates: *templates
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
              templates: *templates
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1
              templates: *templates

- from: dnd35.spell.summonMonsterViii
  actions:
    - variants:
        - id: level8
          name: { en: "One, of level 8", fr: "Une, de niveau 8" }
          effects:
            - kind: summon
              creatures: *list7
        - id: level7
          name: { en: 1d3 of level 7, fr: 1d3 de niveau 7 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list8
              templates: *templates
        - id: level6
          name: { en: 1d4+1 of level 6, fr: 1d4+1 de niveau 6 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list9
              templates: *templates
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list10
              templates: *templates
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list5
              templates: *templates
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list4
              templates: *templates
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list3
              templates: *templates
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list1
              templates: *templates

- from: dnd35.spell.summonNaturesAllyI
  actions:
    - effects:
        - kind: summon
          creatures: &list11
            - { key: direRat, name: { en: Dire Rat, fr: Rat sanguinaire } }
            - { key: dog, name: { en: Dog, fr: Chien } }
            - { key: dolphin, name: { en: Dolphin, fr: Dauphin } }
            - { key: eagle, name: { en: Eagle, fr: Aigle } }
            - { key: giantCentipede, name: { en: Giant Centipede, fr: Mille-pattes géant } }
            - { key: fireBeetle, name: { en: Fire Beetle, fr: Punaise de feu } }
            - { key: mite, name: { en: Mite, fr: Mite } }
            - { key: poisonFrog, name: { en: Poison Frog, fr: Grenouille venimeuse } }
            - { key: pony, name: { en: Pony, fr: Poney } }
            - { key: stirge, name: { en: Stirge, fr: Strige } }
            - { key: viper, name: { en: Viper, fr: Vipère } }

- from: dnd35.spell.summonNaturesAllyIi
  actions:
    - variants:
        - id: level2
          name: { en: "One, of level 2", fr: "Une, de niveau 2" }
          effects:
            - kind: summon
              creatures: &list12
                - { key: smallAirElemental, name: { en: Small Air Elemental, fr: Élémentaire de l’Air de taille P } }
                - key: smallEarthElemental
                  name: { en: Small Earth Elemental, fr: Élémentaire de la Terre de taille P }
                - { key: smallFireElemental, name: { en: Small Fire Elemental, fr: Élémentaire du Feu de taille P } }
                - key: smallWaterElemental
                  name: { en: Small Water Elemental, fr: Élémentaire de l’Eau de taille P }
                - { key: giantFrog, name: { en: Giant Frog, fr: Grenouille géante } }
                - { key: giantSpider, name: { en: Giant Spider, fr: Araignée géante } }
                - { key: goblinDog, name: { en: Goblin Dog, fr: Chien gobelin } }
                - { key: horse, name: { en: Horse, fr: Cheval } }
                - { key: hyena, name: { en: Hyena, fr: Hyène } }
                - { key: octopus, name: { en: Octopus, fr: Pieuvre } }
                - { key: squid, name: { en: Squid, fr: Calmar } }
                - { key: wolf, name: { en: Wolf, fr: Loup } }
        - id: level1
          name: { en: 1d3 of level 1, fr: 1d3 de niveau 1 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list11

- from: dnd35.spell.summonNaturesAllyIii
  actions:
    - variants:
        - id: level3
          name: { en: "One, of level 3", fr: "Une, de niveau 3" }
          effects:
            - kind: summon
              creatures: &list13
                - { key: giantAnt, name: { en: Giant Ant, fr: Fourmi géante } }
                - { key: gorilla, name: { en: Gorilla, fr: Gorille } }
                - { key: aurochs, name: { en: Aurochs, fr: Auroch } }
                - { key: boar, name: { en: Boar, fr: Sanglier } }
                - { key: cheetah, name: { en: Cheetah, fr: Guépard } }
                - { key: constrictorSnake, name: { en: Constrictor Snake, fr: Serpent constricteur } }
                - { key: crocodile, name: { en: Crocodile, fr: Crocodile } }
                - { key: direBat, name: { en: Dire Bat, fr: Chauve-souris sanguinaire } }
                - { key: electricEel, name: { en: Electric Eel, fr: Anguille électrique } }
                - { key: giantCrab, name: { en: Giant Crab, fr: Crabe géant } }
                - { key: leopard, name: { en: Leopard, fr: Léopard } }
                - { key: monitorLizard, name: { en: Monitor Lizard, fr: Varan } }
                - { key: shark, name: { en: Shark, fr: Requin } }
                - { key: wolverine, name: { en: Wolverine, fr: Glouton } }
        - id: level2
          name: { en: 1d3 of level 2, fr: 1d3 de niveau 2 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list12
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11

- from: dnd35.spell.summonNaturesAllyIv
  actions:
    - lists: [{ list: druid, level: 4 }, { list: ranger, level: 4 }, { list: animalDomain, level: 4 }]
      variants:
        - id: level4
          name: { en: "One, of level 4", fr: "Une, de niveau 4" }
          effects:
            - kind: summon
              creatures: &list14
                - { key: bison, name: { en: Bison, fr: Bison } }
                - { key: deinonychus, name: { en: Deinonychus, fr: Déinonychus } }
                - { key: direApeGigantopithecus, name: { en: Dire Ape, fr: Gorille sanguinaire } }
                - { key: direBoarDaeodon, name: { en: Dire Boar, fr: Sanglier sanguinaire (Dæodon) } }
                - { key: direWolf, name: { en: Dire Wolf, fr: Loup sanguinaire } }
                - { key: mediumAirElemental, name: { en: Medium Air Elemental, fr: Élémentaire de l’Air de taille M } }
                - key: mediumEarthElemental
                  name: { en: Medium Earth Elemental, fr: Élémentaire de la Terre de taille M }
                - { key: mediumFireElemental, name: { en: Medium Fire Elemental, fr: Élémentaire du Feu de taille M } }
                - key: mediumWaterElemental
                  name: { en: Medium Water Elemental, fr: Élémentaire de l’Eau de taille M }
                - { key: giantScorpion, name: { en: Giant Scorpion, fr: Scorpion géant } }
                - { key: giantStagBeetle, name: { en: Giant Stag Beetle, fr: Charançon géant } }
                - { key: giantWasp, name: { en: Giant Wasp, fr: Guêpe géante } }
                - { key: griffon, name: { en: Griffon, fr: Griffon } }
                - { key: grizzlyBear, name: { en: Grizzly Bear, fr: Grizzly } }
                - { key: lion, name: { en: Lion, fr: Lion } }
                - { key: mephit, name: { en: Mephit, fr: Méphite } }
                - { key: owlbear, name: { en: Owlbear, fr: Ours-hibou } }
                - { key: pteranodon, name: { en: Pteranodon, fr: Ptéranodon } }
                - { key: rhinoceros, name: { en: Rhinoceros, fr: Rhinocéros } }
                - { key: satyr, name: { en: Satyr, fr: Satyre } }
                - { key: tiger, name: { en: Tiger, fr: Tigre } }
        - id: level3
          name: { en: 1d3 of level 3, fr: 1d3 de niveau 3 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list13
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11

- from: dnd35.spell.summonNaturesAllyIx
  actions:
    - variants:
        - id: level9
          name: { en: "One, of level 9", fr: "Une, de niveau 9" }
          effects:
            - kind: summon
              creatures:
                - { key: pixie, name: { en: Pixie, fr: Pixie } }
                - { key: stormGiant, name: { en: Storm Giant, fr: Géant des tempêtes } }
        - id: level8
          name: { en: 1d3 of level 8, fr: 1d3 de niveau 8 }
          effects:
            - kind: summon
              count: 1d3
              creatures: &list15
                - { key: cloudGiant, name: { en: Cloud Giant, fr: Géant des nuages } }
                - { key: elderAirElemental, name: { en: Elder Air Elemental, fr: Seigneur élémentaire de l’Air } }
                - key: elderEarthElemental
                  name: { en: Elder Earth Elemental, fr: Seigneur élémentaire de la Terre }
                - { key: elderFireElemental, name: { en: Elder Fire Elemental, fr: Seigneur élémentaire du Feu } }
                - { key: elderWaterElemental, name: { en: Elder Water Elemental, fr: Seigneur élémentaire de l’Eau } }
                - { key: purpleWorm, name: { en: Purple Worm, fr: Ver pourpre } }
        - id: level7
          name: { en: 1d4+1 of level 7, fr: 1d4+1 de niveau 7 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list16
                - { key: brachiosaurus, name: { en: Brachiosaurus, fr: Brachiosaure } }
                - { key: direCrocodile, name: { en: Dire Crocodile, fr: Crocodile sanguinaire } }
                - { key: direSharkMegalodon, name: { en: Dire Shark, fr: Requin sanguinaire (Mégalodon) } }
                - { key: greaterAirElemental, name: { en: Greater Air Elemental, fr: Élémentaire de l’Air noble } }
                - key: greaterEarthElemental
                  name: { en: Greater Earth Elemental, fr: Élémentaire de la Terre noble }
                - { key: greaterFireElemental, name: { en: Greater Fire Elemental, fr: Élémentaire du Feu noble } }
                - { key: greaterWaterElemental, name: { en: Greater Water Elemental, fr: Élémentaire de l’Eau noble } }
                - { key: fireGiant, name: { en: Fire Giant, fr: Géant du feu } }
                - { key: frostGiant, name: { en: Frost Giant, fr: "Géant, Géant du froid" } }
                - { key: giantSquid, name: { en: Giant Squid, fr: Calmar géant } }
                - { key: mastodon, name: { en: Mastodon, fr: Mastodonte } }
                - { key: roc, name: { en: Roc, fr: Roc } }
                - { key: tyrannosaurus, name: { en: Tyrannosaurus, fr: Tyrannosaure } }
        - id: level6
          name: { en: 1d4+1 of level 6, fr: 1d4+1 de niveau 6 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list17
                - { key: bulette, name: { en: Bulette, fr: Bulette } }
                - { key: direBearCaveBear, name: { en: Dire Bear, fr: Ours sanguinaire (Ours des cavernes) } }
                - { key: direTigerSmilodon, name: { en: Dire Tiger, fr: Tigre sanguinaire (Smilodon) } }
                - { key: elasmosaurus, name: { en: Elasmosaurus, fr: Élasmosaure } }
                - { key: hugeAirElemental, name: { en: Huge Air Elemental, fr: Élémentaire de l’Air de taille TG } }
                - key: hugeEarthElemental
                  name: { en: Huge Earth Elemental, fr: Élémentaire de la Terre de taille TG }
                - { key: hugeFireElemental, name: { en: Huge Fire Elemental, fr: Élémentaire du Feu de taille TG } }
                - { key: hugeWaterElemental, name: { en: Huge Water Elemental, fr: Élémentaire de l’Eau de taille TG } }
                - { key: elephant, name: { en: Elephant, fr: Éléphant } }
                - { key: giantOctopus, name: { en: Giant Octopus, fr: Pieuvre géante } }
                - { key: hillGiant, name: { en: Hill Giant, fr: Géant des collines } }
                - { key: stegosaurus, name: { en: Stegosaurus, fr: Stégosaure } }
                - { key: stoneGiant, name: { en: Stone Giant, fr: Géant de pierre } }
                - { key: triceratops, name: { en: Triceratops, fr: Tricératops } }
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: &list18
                - { key: ankylosaurus, name: { en: Ankylosaurus, fr: Ankylosaure } }
                - { key: cyclops, name: { en: Cyclops, fr: Cyclope } }
                - { key: direLionSpottedLion, name: { en: Dire Lion, fr: Lion sanguinaire } }
                - { key: orca, name: { en: Orca, fr: Orque épaulard } }
                - { key: largeAirElemental, name: { en: Large Air Elemental, fr: Élémentaire de l’Air de taille G } }
                - key: largeEarthElemental
                  name: { en: Large Earth Elemental, fr: Élémentaire de la Terre de taille G }
                - { key: largeFireElemental, name: { en: Large Fire Elemental, fr: Élémentaire du Feu de taille G } }
                - key: largeWaterElemental
                  name: { en: Large Water Elemental, fr: Élémentaire de l’Eau de taille G }
                - { key: ettin, name: { en: Ettin, fr: Ettin } }
                - { key: giantMorayEel, name: { en: Giant Moray Eel, fr: Murène géante } }
                - { key: girallon, name: { en: Girallon, fr: Girallon } }
                - { key: manticore, name: { en: Manticore, fr: Manticore } }
                - { key: woollyRhinoceros, name: { en: Woolly Rhinoceros, fr: Rhinocéros laineux } }
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list14
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list13
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11

- from: dnd35.spell.summonNaturesAllyV
  actions:
    - variants:
        - id: level5
          name: { en: "One, of level 5", fr: "Une, de niveau 5" }
          effects:
            - kind: summon
              creatures: *list18
        - id: level4
          name: { en: 1d3 of level 4, fr: 1d3 de niveau 4 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list14
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list13
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11

- from: dnd35.spell.summonNaturesAllyVi
  actions:
    - variants:
        - id: level6
          name: { en: "One, of level 6", fr: "Une, de niveau 6" }
          effects:
            - kind: summon
              creatures: *list17
        - id: level5
          name: { en: 1d3 of level 5, fr: 1d3 de niveau 5 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list18
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list14
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list13
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11

- from: dnd35.spell.summonNaturesAllyVii
  actions:
    - variants:
        - id: level7
          name: { en: "One, of level 7", fr: "Une, de niveau 7" }
          effects:
            - kind: summon
              creatures: *list16
        - id: level6
          name: { en: 1d3 of level 6, fr: 1d3 de niveau 6 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list17
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list18
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list14
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list13
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11

- from: dnd35.spell.summonNaturesAllyViii
  actions:
    - lists: [{ list: druid, level: 8 }, { list: animalDomain, level: 8 }]
      variants:
        - id: level8
          name: { en: "One, of level 8", fr: "Une, de niveau 8" }
          effects:
            - kind: summon
              creatures: *list15
        - id: level7
          name: { en: 1d3 of level 7, fr: 1d3 de niveau 7 }
          effects:
            - kind: summon
              count: 1d3
              creatures: *list16
        - id: level6
          name: { en: 1d4+1 of level 6, fr: 1d4+1 de niveau 6 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list17
        - id: level5
          name: { en: 1d4+1 of level 5, fr: 1d4+1 de niveau 5 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list18
        - id: level4
          name: { en: 1d4+1 of level 4, fr: 1d4+1 de niveau 4 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list14
        - id: level3
          name: { en: 1d4+1 of level 3, fr: 1d4+1 de niveau 3 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list13
        - id: level2
          name: { en: 1d4+1 of level 2, fr: 1d4+1 de niveau 2 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list12
        - id: level1
          name: { en: 1d4+1 of level 1, fr: 1d4+1 de niveau 1 }
          effects:
            - kind: summon
              count: 1d4+1
              creatures: *list11
