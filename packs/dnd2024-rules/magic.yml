- id: 24-CONC
  name: { en: Concentration, fr: Concentration }
  rules:
    - id: 24-CONC-1
      kind: auto
      en: When Concentration stops, so does all that it kept up, on every target. It stops with the duration, or whenever its holder likes.
      fr: Quand la Concentration cesse, tout ce qu’elle maintenait cesse aussi, sur toutes les cibles. Elle cesse avec la durée, ou au gré de son auteur.
    - id: 24-CONC-2
      kind: auto
      en: Beginning a second Concentration effect ends the first.
      fr: Entamer un second effet de Concentration met fin au premier.
    - id: 24-CONC-3
      kind: auto
      en: Damage calls for a Constitution save against half of it, with a DC of no less than 10 and no more than 30.
      fr: Des dégâts imposent une sauvegarde de Constitution contre leur moitié, avec un DD d’au moins 10 et d’au plus 30.
    - id: 24-CONC-4
      kind: auto
      en: The Incapacitated and the dead cannot concentrate.
      fr: Ni les Neutralisés ni les morts ne peuvent se concentrer.

- id: 24-SPELL
  name: { en: Spells, fr: Sorts }
  rules:
    - id: 24-SPELL-1
      kind: auto
      en: A prepared spell takes a slot at least as high as its level, and only one slot is spent in a turn. Cantrips take none.
      fr: Un sort préparé prend un emplacement au moins égal à son niveau, et un seul emplacement se dépense par tour. Les sorts mineurs n’en prennent pas.
    - id: 24-SPELL-2
      kind: auto
      en: Spell attacks add the casting modifier and the Proficiency Bonus. A spell’s DC is 8 more than that.
      fr: Les attaques de sort ajoutent le modificateur d’incantation et le bonus de maîtrise. Le DD d’un sort vaut 8 de plus.
    - id: 24-SPELL-3
      kind: assist
      en: A prepared spell marked as a ritual can be cast with no slot, in 10 minutes more.
      fr: Un sort préparé marqué comme rituel peut se lancer sans emplacement, en 10 minutes de plus.
    - id: 24-SPELL-4
      kind: assist
      en: A verbal component needs a voice, a somatic one a free hand, and a material one the item. A focus replaces an item that has no price and is not used up.
      fr: Une composante verbale demande la parole, une somatique une main libre, une matérielle l’objet cité. Un focaliseur remplace un objet sans prix et non consommé.
    - id: 24-SPELL-5
      kind: auto
      explains: [35-STACK-1, trait-modifier]
      en: Different spells add up. Of several castings of one spell, only the strongest that still runs counts.
      fr: Des sorts différents se cumulent. De plusieurs incantations d’un même sort, seule compte la plus forte encore active.
    - id: 24-SPELL-6
      kind: auto
      explains: [PSI-DUR-1, PSI-DUR-5]
      en: An effect ends by itself when its time is up, or when what it gave is used.
      fr: Un effet cesse de lui-même quand sa durée est écoulée, ou quand ce qu’il donnait est utilisé.

- id: 24-AREA
  name: { en: Areas of effect, fr: Zones d’effet }
  rules:
    - id: 24-AREA-1
      kind: auto
      explains: [PSI-AIM-7]
      en: An area leaves out whatever has Total Cover from its origin. An origin aimed behind an obstacle comes down in front of it.
      fr: Une zone exclut ce qui a un abri total vis-à-vis de son origine. Une origine visée derrière un obstacle apparaît devant lui.
    - id: 24-AREA-2
      kind: auto
      explains: [PSI-AIM-4]
      en: A Cone is as wide as it is far from its origin; a Cube starts from a face; a Line has a length and a width; an Emanation surrounds a creature and follows it. These leave their origin out.
      fr: Un Cône est aussi large qu’il est loin de son origine ; un Cube part d’une face ; une Ligne a une longueur et une largeur ; une Émanation entoure une créature et la suit. Ces formes excluent leur origine.
    - id: 24-AREA-3
      kind: auto
      en: A Sphere spreads from its centre, and a Cylinder from the middle of its base. These take their origin in.
      fr: Une Sphère s’étend depuis son centre, un Cylindre depuis le milieu de sa base. Ces formes incluent leur origine.
    - id: 24-AREA-4
      kind: auto
      explains: [PSI-DUR-3, 35-AM-2, trait-aura]
      en: A lasting area works on whoever is inside, and stops when they leave. What it deals, it deals once a turn.
      fr: Une zone durable agit sur quiconque s’y trouve, et cesse quand il en sort. Ce qu’elle inflige, elle l’inflige une fois par tour.

- id: 24-ATTUNE
  name: { en: Attunement, fr: Harmonisation }
  rules:
    - id: 24-ATTUNE-1
      kind: auto
      en: Some magic items work only for a bearer who has attuned to them. Three is the most.
      fr: Certains objets magiques ne servent qu’à un porteur harmonisé avec eux. Trois au plus.

- id: 24-MAGIC
  name: { en: Magical effects, fr: Effets magiques }
  rules:
    - id: 24-MAGIC-1
      kind: assist
      en: Effects that are running go on in a new shape. Death brings back the true one.
      fr: Les effets en cours se poursuivent sous une nouvelle forme. La mort ramène la forme véritable.
    - id: 24-MAGIC-2
      kind: assist
      en: Teleporting spends no movement and provokes nothing. Gear comes along, other creatures do not. If the space is taken, the nearest free one is used.
      fr: Se téléporter ne coûte aucun déplacement et ne provoque rien. L’équipement suit, pas les autres créatures. Si l’espace est pris, on arrive au plus proche espace libre.
    - id: 24-MAGIC-3
      kind: assist
      en: Telepathy reaches one creature in range that has a language or telepathy, and it may answer. No action or sight is needed. Contact breaks out of range, or if either is Incapacitated.
      fr: La télépathie atteint une créature à portée qui a une langue ou la télépathie, et celle-ci peut répondre. Ni action ni vue ne sont requises. Le contact se rompt hors de portée, ou si l’une des deux est Neutralisée.
    - id: 24-MAGIC-4
      kind: text
      en: A curse, an illusion or a possession does what its own text says. Remove Curse and Greater Restoration end curses. Protection from Evil and Good prevents possession, and Dispel Evil and Good ends it.
      fr: Une malédiction, une illusion ou une possession fait ce que dit son propre texte. Délivrance des malédictions et Restauration suprême lèvent les malédictions. Protection contre le mal et le bien empêche la possession, et Dissipation du mal et du bien y met fin.
    - id: 24-MAGIC-5
      kind: auto
      en: No magic is worked inside, and none reaches in. Running spells and magic items lie dormant while their time passes. Nothing teleports in or out.
      fr: Aucune magie ne s’y exerce ni n’y pénètre. Sorts en cours et objets magiques y sommeillent, leur durée s’écoulant. Rien ne s’y téléporte ni n’en sort ainsi.

- id: condition-antimagic
  name: { en: Antimagic field, fr: Zone d’antimagie }
  rules:
    - id: condition-antimagic
      kind: auto
      en: Works no magic and is reached by none. The spells on it and its magic items lie dormant.
      fr: N’exerce aucune magie et n’en subit aucune. Les sorts qui l’affectent et ses objets magiques sommeillent.
