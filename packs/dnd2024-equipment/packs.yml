- name: { en: Burglar’s Pack, fr: Paquetage de cambrioleur }
  type: gear
  icon: knapsack
  price: 16
  weight: 42
  notes:
    en: "Backpack, ball bearings, bell, candles (10), crowbar, hooded lantern, oil (7), rations (5), rope, tinderbox, waterskin."
    fr: "Sac à dos, billes, cloche, bougies (10), pied-de-biche, lanterne à capote, huile (7), rations (5), corde, boîte à amadou, outre."

- name: { en: Diplomat’s Pack, fr: Paquetage de diplomate }
  type: gear
  icon: knapsack
  price: 39
  weight: 39
  notes:
    en: "Chest, fine clothes, ink, pens (5), lamp, scroll cases (2), oil (4), paper (5), parchment (5), perfume, tinderbox."
    fr: "Coffre, beaux habits, encre, porte-plume (5), lampe, étuis à cartes (2), huile (4), papier (5), parchemin (5), parfum, boîte à amadou."

- name: { en: Dungeoneer’s Pack, fr: Paquetage d’exploration souterraine }
  type: gear
  icon: knapsack
  price: 12
  weight: 55
  notes:
    en: "Backpack, caltrops, crowbar, oil (2), rations (10), rope, tinderbox, torches (10), waterskin."
    fr: "Sac à dos, chausse-trappes, pied-de-biche, huile (2), rations (10), corde, boîte à amadou, torches (10), outre."

- name: { en: Entertainer’s Pack, fr: Paquetage d’artiste }
  type: gear
  icon: knapsack
  price: 40
  weight: 58.5
  notes:
    en: "Backpack, bedroll, bell, bullseye lantern, costumes (3), mirror, oil (8), rations (9), tinderbox, waterskin."
    fr: "Sac à dos, sac de couchage, cloche, lanterne sourde, costumes (3), miroir, huile (8), rations (9), boîte à amadou, outre."

- name: { en: Explorer’s Pack, fr: Paquetage d’explorateur }
  type: gear
  icon: knapsack
  price: 10
  weight: 55
  notes:
    en: "Backpack, bedroll, oil (2), rations (10), rope, tinderbox, torches (10), waterskin."
    fr: "Sac à dos, sac de couchage, huile (2), rations (10), corde, boîte à amadou, torches (10), outre."

- name: { en: Priest’s Pack, fr: Paquetage d’ecclésiastique }
  type: gear
  icon: knapsack
  price: 33
  weight: 29
  notes:
    en: "Backpack, blanket, holy water, lamp, rations (7), robe, tinderbox."
    fr: "Sac à dos, couverture, eau bénite, lampe, rations (7), robe, boîte à amadou."

- name: { en: Scholar’s Pack, fr: Paquetage d’érudit }
  type: gear
  icon: knapsack
  price: 40
  weight: 22
  notes:
    en: "Backpack, book, ink, pen, lamp, oil (10), parchment (10), tinderbox."
    fr: "Sac à dos, livre, encre, porte-plume, lampe, huile (10), parchemin (10), boîte à amadou."
