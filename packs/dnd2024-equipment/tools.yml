- name: { en: Alchemist’s Supplies, fr: Matériel d’alchimiste }
  type: gear
  icon: bubbling-flask
  price: 50
  weight: 8
  notes:
    en: "Intelligence. DC 15: name a substance, or start a fire."
    fr: "Intelligence. DD 15 : reconnaître une substance ou allumer un feu."
  tags: [tool]

- name: { en: Brewer’s Supplies, fr: Matériel de brasseur }
  type: gear
  icon: beer-stein
  price: 20
  weight: 9
  notes:
    en: "Intelligence. DC 10: name a liquor. DC 15: notice poison in a drink."
    fr: "Intelligence. DD 10 : reconnaître un alcool. DD 15 : déceler du poison dans un verre."
  tags: [tool]

- name: { en: Calligrapher’s Supplies, fr: Matériel de calligraphe }
  type: gear
  icon: quill-ink
  price: 10
  weight: 5
  notes:
    en: "Dexterity. DC 15: write in a hand that is hard to forge."
    fr: "Dextérité. DD 15 : tracer une écriture dure à contrefaire."
  tags: [tool]

- name: { en: Carpenter’s Tools, fr: Outils de charpentier }
  type: gear
  icon: hand-saw
  price: 8
  weight: 6
  notes:
    en: "Strength. DC 20: force or fasten a door or a box."
    fr: "Force. DD 20 : forcer ou condamner une porte ou une caisse."
  tags: [tool]

- name: { en: Cartographer’s Tools, fr: Outils de cartographe }
  type: gear
  icon: treasure-map
  price: 15
  weight: 6
  notes:
    en: "Wisdom. DC 15: map a small place."
    fr: "Sagesse. DD 15 : lever le plan d’un petit site."
  tags: [tool]

- name: { en: Cobbler’s Tools, fr: Outils de cordonnier }
  type: gear
  icon: leather-boot
  price: 5
  weight: 5
  notes:
    en: "Dexterity. DC 10: fit shoes for Advantage on one Acrobatics check."
    fr: "Dextérité. DD 10 : ajuster des souliers, pour l’Avantage à un test d’Acrobaties."
  tags: [tool]

- name: { en: Cook’s Utensils, fr: Ustensiles de cuisinier }
  type: gear
  icon: cooking-pot
  price: 1
  weight: 8
  notes:
    en: "Wisdom. DC 10: better a dish. DC 15: notice rot or poison in food."
    fr: "Sagesse. DD 10 : relever un plat. DD 15 : déceler un aliment gâté ou empoisonné."
  tags: [tool]

- name: { en: Glassblower’s Tools, fr: Outils de souffleur de verre }
  type: gear
  icon: round-bottom-flask
  price: 30
  weight: 5
  notes:
    en: "Intelligence. DC 15: tell what was in a glass vessel since yesterday."
    fr: "Intelligence. DD 15 : dire ce qu’un verre a reçu depuis la veille."
  tags: [tool]

- name: { en: Jeweler’s Tools, fr: Outils de joaillier }
  type: gear
  icon: cut-diamond
  price: 25
  weight: 2
  notes:
    en: "Intelligence. DC 15: price a gem."
    fr: "Intelligence. DD 15 : estimer une pierre."
  tags: [tool]

- name: { en: Leatherworker’s Tools, fr: Outils de tanneur }
  type: gear
  icon: animal-hide
  price: 5
  weight: 5
  notes:
    en: "Dexterity. DC 10: decorate leather."
    fr: "Dextérité. DD 10 : décorer du cuir."
  tags: [tool]

- name: { en: Mason’s Tools, fr: Outils de maçon }
  type: gear
  icon: trowel
  price: 10
  weight: 8
  notes:
    en: "Strength. DC 10: cut a mark or hole in stone."
    fr: "Force. DD 10 : tailler une marque ou un trou dans la pierre."
  tags: [tool]

- name: { en: Painter’s Supplies, fr: Matériel de peintre }
  type: gear
  icon: palette
  price: 10
  weight: 5
  notes:
    en: "Wisdom. DC 10: paint a likeness from memory."
    fr: "Sagesse. DD 10 : peindre de mémoire une image ressemblante."
  tags: [tool]

- name: { en: Potter’s Tools, fr: Outils de potier }
  type: gear
  icon: painted-pottery
  price: 10
  weight: 3
  notes:
    en: "Intelligence. DC 15: tell what was in a pot since yesterday."
    fr: "Intelligence. DD 15 : dire ce qu’une poterie a reçu depuis la veille."
  tags: [tool]

- name: { en: Smith’s Tools, fr: Outils de forgeron }
  type: gear
  icon: anvil
  price: 20
  weight: 8
  notes:
    en: "Strength. DC 20: force a door or a box."
    fr: "Force. DD 20 : forcer une porte ou une caisse."
  tags: [tool]

- name: { en: Tinker’s Tools, fr: Outils de bricoleur }
  type: gear
  icon: cog
  price: 50
  weight: 10
  notes:
    en: "Dexterity. DC 20: rig a tiny gadget that holds for a minute."
    fr: "Dextérité. DD 20 : bricoler un menu objet qui tient une minute."
  tags: [tool]

- name: { en: Weaver’s Tools, fr: Outils de tisserand }
  type: gear
  icon: sewing-needle
  price: 1
  weight: 5
  notes:
    en: "Dexterity. DC 10: darn cloth, or stitch a small motif."
    fr: "Dextérité. DD 10 : repriser une étoffe ou broder un petit motif."
  tags: [tool]

- name: { en: Woodcarver’s Tools, fr: Outils de menuisier }
  type: gear
  icon: wood-axe
  price: 1
  weight: 5
  notes:
    en: "Dexterity. DC 10: carve wood."
    fr: "Dextérité. DD 10 : graver du bois."
  tags: [tool]

- name: { en: Disguise Kit, fr: Accessoires de déguisement }
  type: gear
  icon: domino-mask
  price: 25
  weight: 3
  notes:
    en: "Charisma. DC 10: make up a face."
    fr: "Charisme. DD 10 : grimer un visage."
  tags: [tool]

- name: { en: Forgery Kit, fr: Matériel de contrefaçon }
  type: gear
  icon: wax-seal
  price: 15
  weight: 5
  notes:
    en: "Dexterity. DC 15: fake ten words of a hand. DC 20: fake a seal."
    fr: "Dextérité. DD 15 : imiter dix mots d’une écriture. DD 20 : copier un sceau."
  tags: [tool]

- name: { en: Herbalism Kit, fr: Matériel d’herboriste }
  type: gear
  icon: herbs-bundle
  price: 5
  weight: 3
  notes:
    en: "Intelligence. DC 10: name a plant."
    fr: "Intelligence. DD 10 : reconnaître une plante."
  tags: [tool]

- name: { en: Navigator’s Tools, fr: Instruments de navigateur }
  type: gear
  icon: sextant
  price: 25
  weight: 2
  notes:
    en: "Wisdom. DC 10: set a course. DC 15: find where you are by the stars."
    fr: "Sagesse. DD 10 : fixer un cap. DD 15 : faire le point aux étoiles."
  tags: [tool]

- name: { en: Poisoner’s Kit, fr: Matériel d’empoisonneur }
  type: gear
  icon: poison-bottle
  price: 50
  weight: 2
  notes:
    en: "Intelligence. DC 10: notice poison on a thing."
    fr: "Intelligence. DD 10 : déceler du poison sur un objet."
  tags: [tool]

- name: { en: Thieves’ Tools, fr: Outils de voleur }
  type: gear
  icon: lockpicks
  price: 25
  weight: 1
  notes:
    en: "Dexterity. DC 15: open a lock, or make a trap safe."
    fr: "Dextérité. DD 15 : ouvrir une serrure ou neutraliser un piège."
  tags: [tool]

- name: { en: Gaming Set, fr: Boîte de jeux }
  type: gear
  icon: chess-king
  price: 1
  notes:
    en: "Wisdom. DC 10: catch a cheat. DC 20: win."
    fr: "Sagesse. DD 10 : démasquer un tricheur. DD 20 : gagner."
  tags: [tool]

- name: { en: Dice, fr: Dés }
  type: gear
  icon: rolling-dices
  price: 0.1
  notes:
    en: "Wisdom. DC 10: catch a cheat. DC 20: win."
    fr: "Sagesse. DD 10 : démasquer un tricheur. DD 20 : gagner."
  tags: [tool]

- name: { en: Playing Cards, fr: Cartes à jouer }
  type: gear
  icon: card-random
  price: 0.5
  notes:
    en: "Wisdom. DC 10: catch a cheat. DC 20: win."
    fr: "Sagesse. DD 10 : démasquer un tricheur. DD 20 : gagner."
  tags: [tool]

- name: { en: Dragonchess, fr: Échecs draconiques }
  type: gear
  icon: chess-knight
  price: 1
  notes:
    en: "Wisdom. DC 10: catch a cheat. DC 20: win."
    fr: "Sagesse. DD 10 : démasquer un tricheur. DD 20 : gagner."
  tags: [tool]

- name: { en: Three-Dragon Ante, fr: Jeu des dragons }
  type: gear
  icon: card-pick
  price: 1
  notes:
    en: "Wisdom. DC 10: catch a cheat. DC 20: win."
    fr: "Sagesse. DD 10 : démasquer un tricheur. DD 20 : gagner."
  tags: [tool]

- name: { en: Bagpipes, fr: Cornemuse }
  type: gear
  icon: bagpipes
  price: 30
  weight: 6
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]

- name: { en: Drum, fr: Tambour }
  type: gear
  icon: drum
  price: 6
  weight: 3
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]

- name: { en: Dulcimer, fr: Tympanon }
  type: gear
  icon: harp
  price: 25
  weight: 10
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]

- name: { en: Flute, fr: Flûte }
  type: gear
  icon: flute
  price: 2
  weight: 1
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]

- name: { en: Horn, fr: Cor }
  type: gear
  icon: hunting-horn
  price: 3
  weight: 2
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]

- name: { en: Lute, fr: Luth }
  type: gear
  icon: banjo
  price: 35
  weight: 2
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]

- name: { en: Lyre, fr: Lyre }
  type: gear
  icon: lyre
  price: 30
  weight: 2
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]

- name: { en: Pan Flute, fr: Flûte de Pan }
  type: gear
  icon: pan-flute
  price: 12
  weight: 2
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]

- name: { en: Shawm, fr: Chalemie }
  type: gear
  icon: clarinet
  price: 2
  weight: 1
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]

- name: { en: Viol, fr: Viole }
  type: gear
  icon: violin
  price: 30
  weight: 1
  notes:
    en: "Charisma. DC 10: play a tune that you know. DC 15: make one up."
    fr: "Charisme. DD 10 : jouer un air connu. DD 15 : en inventer un."
  tags: [tool, instrument]
