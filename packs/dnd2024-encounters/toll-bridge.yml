- key: tollBridge
  name: { en: The Toll Bridge, fr: Le pont à péage }
  icon: stone-bridge
  steps:
    - en: Target the Ogre, open the fighter’s sheet and click a weapon, or shove it Prone. The card names each source of Advantage.
      fr: Ciblez l’Ogre, ouvrez la fiche du guerrier et cliquez sur une arme, ou poussez-le à terre. La carte nomme chaque source d’Avantage.
    - en: Have the cleric cast Hold Person on the priest, and attack the wizard to be offered Shield.
      fr: Faites lancer Immobilisation de personne sur le prêtre par le clerc, et attaquez le magicien pour vous voir proposer Bouclier.
    - en: Read the card in the chat and undo it. The GM can paste a stat block in the Actors tab.
      fr: Lisez la carte dans le chat et annulez-la. Le MJ peut coller un profil dans l’onglet Acteurs.
  size: [20, 13]
  ground: "#45402f"
  walls:
    - [[9, 1], [9, 4], [15, 4], [15, 1]]
    - [[9, 12], [9, 9], [15, 9], [15, 12]]
    - [[2, 2], [3, 2], [3, 3], [2, 3], [2, 2]]
  tokens:
    - { creature: dwarfFighter5, at: [7, 6] }
    - { creature: orcCleric5, at: [5, 5] }
    - { creature: halflingRogue5, at: [6, 8] }
    - { creature: elfWizard5, at: [4, 7] }
    - { creature: ogre, at: [8, 6] }
    - { creature: hobgoblinCaptain, at: [11, 5] }
    - { creature: priest, at: [12, 4] }
    - { creature: goblinWarrior, at: [7, 10] }
    - { creature: tollGate, at: [14, 6] }
  creatures:
    - name: { en: Toll Gate, fr: Barrière du péage }
      icon: gate
      profile:
        type: object
        size: large
        speeds: { land: 0 }
        traits: [{ kind: material, substance: wood }, { kind: damageThreshold, amount: 5 }]
