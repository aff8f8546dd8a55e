- name: { en: Arcane Mark, fr: Signature magique }
  type: spell
  icon: rune-stone
  level: 0
  automated: false
  notes:
    en: You write up to six signs, seen or unseen. Only you or erase can remove them; on the living they fade in a month.
    fr: Vous inscrivez jusqu’à six signes, visibles ou non. Vous seul ou effacement pouvez les ôter ; sur un être vivant, ils passent en un mois.
  actions:
    - nature: spell
      school: universal
      lists: [{ list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Limited Wish, fr: Souhait limité }
  type: spell
  icon: magic-lamp
  level: 7
  automated: false
  notes:
    en: It copies a wizard spell of level 6, or any other of level 5 (one lower from a barred school), at this spell’s DC; undoes a harmful spell; or does something of like power.
    fr: Imite un sort de magicien de niveau 6, ou tout autre de niveau 5 (un de moins dans une école interdite), au DD de ce sort ; défait un sort néfaste ; ou produit un effet de même puissance.
  actions:
    - nature: spell
      school: universal
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      xp: 300
      range: { type: unlimited }
      maxTargets: 0
      resistible: true

- name: { en: Permanency, fr: Permanence }
  type: spell
  icon: infinity
  level: 5
  automated: false
  notes:
    en: "It makes one of certain spells permanent: senses and tongues on yourself, size or fangs on a creature, wards, walls and symbols on a place. As a rule it needs level 8 + the spell’s, and 500 XP a spell level."
    fr: "Rend permanent l’un de certains sorts : sens et langues sur vous, taille ou crocs sur une créature, gardes, murs et symboles sur un lieu. En règle générale, il faut le niveau 8 + celui du sort, et 500 PX par niveau de sort."
  actions:
    - nature: spell
      school: universal
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      activation: long
      time: 2 rounds
      range: { type: unlimited }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Prestidigitation, fr: Prestidigitation }
  type: spell
  icon: magic-hat
  level: 0
  automated: false
  notes:
    en: "Small tricks: lifting a pound, cleaning, soiling, colouring, warming or flavouring, or making a flimsy trinket. It never harms or distracts."
    fr: "De menus tours : soulever 500 g, nettoyer, salir, colorer, tiédir ou parfumer, ou créer un bibelot fragile. Ne blesse ni ne distrait jamais."
  actions:
    - nature: spell
      school: universal
      lists: [{ list: bard, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      duration: { time: 1 hour }

- name: { en: Wish, fr: Souhait }
  type: spell
  icon: magic-lamp
  level: 9
  automated: false
  notes:
    en: It copies a wizard spell of level 8, or any other of level 6 (one lower from a barred school); makes an item; gives a +1 inherent bonus; heals or transports a creature a level; raises the dead; or has a roll of the last round made again. More is at the GM’s whim.
    fr: Imite un sort de magicien de niveau 8, ou tout autre de niveau 6 (un de moins dans une école interdite) ; crée un objet ; donne un bonus inné de +1 ; guérit ou transporte une créature par niveau ; ranime un mort ; ou fait rejouer un jet du dernier round. Au-delà, le MJ décide.
  actions:
    - nature: spell
      school: universal
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal]
      xp: 5000
      range: { type: unlimited }
      maxTargets: 0
      resistible: true
