- id: 24-LIGHT
  name: { en: Light, fr: Lumière }
  rules:
    - id: 24-LIGHT-1
      kind: auto
      explains: [35-ATK-4, trait-light]
      en: Bright Light hinders nobody. In Dim Light, Perception by sight has Disadvantage.
      fr: La Lumière vive ne gêne personne. En Lumière faible, la Perception par la vue a le Désavantage.
    - id: 24-LIGHT-2
      kind: auto
      en: What lies in Darkness cannot be seen, as if the viewer were Blinded.
      fr: Ce qui est dans les Ténèbres ne se voit pas, comme si l’on était Aveuglé.
  rulings:
    - en: A Perception check is taken to rest on sight, unless its roller says otherwise.
      fr: Un test de Perception est censé reposer sur la vue, sauf indication contraire.

- id: 24-SENSE
  name: { en: Senses, fr: Sens }
  rules:
    - id: 24-SENSE-1
      kind: auto
      explains: [trait-sense-darkvision]
      en: Within its range, Darkvision makes Dim Light bright and Darkness dim, in shades of grey.
      fr: Dans sa portée, la Vision dans le noir rend vive la Lumière faible et faibles les Ténèbres, en nuances de gris.
    - id: 24-SENSE-2
      kind: auto
      explains: [trait-sense-blindsight]
      en: Within its range, Blindsight sees without eyes or light, the Invisible included. Total Cover stops it.
      fr: Dans sa portée, la Vision aveugle voit sans yeux ni lumière, y compris l’Invisible. Un abri total l’arrête.
    - id: 24-SENSE-3
      kind: auto
      explains: [trait-sense-truesight, trait-sense-seeInvisibility]
      en: Within its range, Truesight sees through any Darkness, and sees the Invisible, true shapes and the Ethereal Plane. Visual illusions do not fool it.
      fr: Dans sa portée, la Vision véritable perce toutes les Ténèbres et voit l’Invisible, les vraies formes et le plan Éthéré. Les illusions visuelles ne la trompent pas.
    - id: 24-SENSE-4
      kind: auto
      explains: [trait-sense-tremorsense]
      en: Within its range, Tremorsense finds whatever touches the same ground or water. It does not count as seeing.
      fr: Dans sa portée, la Perception des vibrations localise ce qui touche le même sol ou la même eau. Ce n’est pas voir.
    - id: 24-SENSE-5
      kind: auto
      en: Passive Perception is 10 plus the Perception bonus, 5 higher with Advantage and 5 lower with Disadvantage.
      fr: La Perception passive vaut 10 plus le bonus de Perception, 5 de plus avec l’Avantage et 5 de moins avec le Désavantage.

- id: 24-MOVE
  name: { en: Movement, fr: Déplacement }
  rules:
    - id: 24-MOVE-1
      kind: auto
      explains: [trait-grantedSpeed, trait-quality-halfSpeed, trait-quality-immobile]
      en: A turn allows movement up to the creature’s Speed. On changing to another speed, what was covered comes off it. Whatever alters Speed alters every speed.
      fr: Un tour permet de parcourir sa Vitesse. En passant à une autre vitesse, on en déduit le chemin parcouru. Ce qui modifie la Vitesse modifie toutes les vitesses.
    - id: 24-MOVE-2
      kind: auto
      en: "Difficult Terrain costs double, however many causes it has: furniture, deep snow, ice, rubble, brush, wading, a narrow gap, a steep slope, or the space of a creature that is neither Tiny nor an ally."
      fr: "Le Terrain difficile coûte le double, quel que soit le nombre de ses causes : meubles, neige épaisse, glace, gravats, broussailles, gué, passage étroit, forte pente, ou l’espace d’une créature ni TP ni alliée."
    - id: 24-MOVE-3
      kind: auto
      en: Climbing, swimming and crawling cost double, or triple in Difficult Terrain. A Climb or Swim Speed removes its own surcharge.
      fr: Escalader, nager et ramper coûtent le double, ou le triple en Terrain difficile. Une Vitesse d’escalade ou de nage supprime son propre surcoût.
    - id: 24-MOVE-4
      kind: assist
      en: Rough water or a slippery wall takes a DC 15 Athletics check. Burrowing goes through sand, earth, mud and ice, not rock.
      fr: Des eaux agitées ou une paroi glissante demandent un test d’Athlétisme DD 15. Le fouissement traverse sable, terre, boue et glace, pas la roche.
    - id: 24-MOVE-5
      kind: auto
      explains: [trait-quality-hover]
      en: A flier that cannot hover falls when it is Incapacitated, Prone, or left with no Fly Speed.
      fr: Sans vol stationnaire, une créature volante tombe si elle est Neutralisée, À terre ou privée de Vitesse de vol.

- id: 24-JUMP
  name: { en: Jumping, fr: Saut }
  rules:
    - id: 24-JUMP-1
      kind: auto
      en: After a 10-foot run, a Long Jump covers a foot for each point of Strength, and a High Jump rises 3 feet plus the Strength modifier. From a standstill, half. The distance costs movement.
      fr: Après 3 m d’élan, un saut en longueur couvre 30 cm par point de Force, et un saut en hauteur 90 cm plus 30 cm par point de modificateur de Force. Sans élan, la moitié. La distance compte dans le déplacement.
    - id: 24-JUMP-2
      kind: assist
      en: A DC 10 Athletics check clears an obstacle a quarter as high as the jump is long. Landing in Difficult Terrain takes DC 10 Acrobatics to stay up.
      fr: Un test d’Athlétisme DD 10 franchit un obstacle haut d’un quart de la longueur du saut. Atterrir en Terrain difficile demande Acrobaties DD 10 pour rester debout.

- id: 24-CARRY
  name: { en: Carrying, fr: Capacité de charge }
  rules:
    - id: 24-CARRY-1
      kind: auto
      en: "A creature carries 15 pounds for each point of Strength: half that if Tiny, twice if Large, four times if Huge, eight if Gargantuan. It can drag or lift twice as much, at 5 feet a turn."
      fr: "Une créature porte 6,8 kg par point de Force : moitié moins en taille TP, le double en G, le quadruple en TG, huit fois plus en Gig. Elle peut traîner ou soulever le double, à 1,50 m par tour."

- id: 24-SIZE
  name: { en: Size, fr: Taille }
  rules:
    - id: 24-SIZE-1
      kind: auto
      explains: [trait-resize]
      en: A Tiny creature takes a square of 2½ feet, a Small or Medium one 5, Large 10, Huge 15 and Gargantuan 20.
      fr: Une créature TP occupe un carré de 75 cm, P ou M de 1,50 m, G de 3 m, TG de 4,50 m et Gig de 6 m.
