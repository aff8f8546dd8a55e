- from: dnd35.spell.arcaneMark
  actions:
    - { range: { type: reach } }

- from: dnd35.spell.limitedWish
  actions:
    - { components: [verbal, somatic, material], materialCost: 1500, xp: null }

- from: dnd35.spell.permanency
  notes:
    en: "It makes one of certain spells permanent: senses and tongues on yourself, size or fangs on a creature, wards, walls and symbols on a place. As a rule it needs level 8 + the spell’s, and 2,500 gp a spell level."
    fr: "Rend permanent l’un de certains sorts : sens et langues sur vous, taille ou crocs sur une créature, gardes, murs et symboles sur un lieu. En règle générale, il faut le niveau 8 + celui du sort, et 2 500 po par niveau de sort."
  actions:
    - { components: [verbal, somatic, material] }

- { from: dnd35.spell.prestidigitation }
- from: dnd35.spell.wish
  notes:
    en: It copies a wizard spell of level 8, or any other of level 7 (one lower from a barred school); gives a +1 inherent bonus; heals or transports a creature a level; raises the dead; or has a roll of the last round made again. More is at the GM’s whim.
    fr: Imite un sort de magicien de niveau 8, ou tout autre de niveau 7 (un de moins dans une école interdite) ; donne un bonus inné de +1 ; guérit ou transporte une créature par niveau ; ranime un mort ; ou fait rejouer un jet du dernier round. Au-delà, le MJ décide.
  actions:
    - { components: [verbal, somatic, material], materialCost: 25000, xp: null }
