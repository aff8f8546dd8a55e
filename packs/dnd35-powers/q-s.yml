- name: { en: Quintessence, fr: Quintessence }
  type: power
  icon: droplets
  level: 4
  automated: false
  notes:
    en: "Makes one ounce of a gel that stops time for whatever it wholly coats. Partial contact deals others 1 damage a round after 10 rounds. Scraped off, it vanishes 75% of the time. Within 5 ft. of a pound or more, powers cost double without a Will save."
    fr: "Crée 30 g d’un gel qui fige le temps pour ce qu’il enrobe entièrement. Un contact partiel inflige aux autres 1 dégât par round après 10 rounds. Raclé, il disparaît dans 75 % des cas. À 1,50 m de 500 g ou plus, les facultés coûtent le double sauf jet de Volonté réussi."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 4 }]
      displays: [material]
      activation: long
      time: 1 round
      range: { type: fixed, feet: 0 }
      maxTargets: 0

- name: { en: Read Thoughts, fr: Lecture des pensées }
  type: power
  icon: telepathy
  level: 2
  notes:
    en: "You hear the surface thoughts of those who fail; one save holds for the whole manifestation. A mind with Intelligence 26 or more, and 10 above yours, stuns you for a round and ends it. Thick walls or lead block it."
    fr: "Vous entendez les pensées superficielles de ceux qui échouent ; un jet vaut pour toute la manifestation. Un esprit d’Intelligence 26 ou plus, supérieure de 10 à la vôtre, vous étourdit 1 round et y met fin. Un mur épais ou du plomb la bloque."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: telepath, level: 2 }]
      displays: [mental]
      range: { type: fixed, feet: 60 }
      duration: { time: "@casterLevel minutes", concentration: true, dismissible: true }
      save: { type: will }
      area: { shape: cone, feet: 60 }
      effects:
        - { kind: overwhelm, least: 26, gap: 10 }

- name: { en: Reality Revision, fr: Révision de la réalité }
  type: power
  icon: galaxy
  level: 9
  automated: false
  notes:
    en: "Choose one: copy a psion power up to level 8 (7 if barred to you) or another up to level 6, at a level 9 DC; undo a power; make an item (25,000 gp if mundane); give +1 inherent to a score; cure, or transport, one creature a level; resurrect; force a reroll from the last round. The unwilling get a Will save and resistance. Costlier powers and psionic items take more XP."
    fr: "Au choix : imiter une faculté de psion de niveau 8 au plus (7 si elle vous est interdite) ou une autre de niveau 6, au DD du niveau 9 ; défaire une faculté ; créer un objet (25 000 po s’il est ordinaire) ; donner +1 inné à une caractéristique ; guérir ou transporter une créature par niveau ; ressusciter ; faire relancer un jet du dernier round. Qui refuse a droit à un jet de Volonté et à sa résistance. Les facultés coûteuses et les objets psioniques demandent plus de PX."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 9 }]
      displays: [visual]
      range: { type: unlimited }
      maxTargets: 0
      xp: 5000

- name: { en: Recall Agony, fr: Rappel de la souffrance }
  type: power
  icon: backward-time
  level: 2
  actions:
    - nature: power
      school: clairsentience
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [material]
      range: { type: medium }
      save: { type: will, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      maxTargets: 1
      augments:
        - id: damage
          name: { en: "+1d6 damage, +1 DC for every two", fr: "+1d6 aux dégâts, +1 au DD tous les deux" }
      effects: [{ kind: damage, amount: (2+@extra)d6, type: untyped }]

- name: { en: Recall Death, fr: Rappel de la mort }
  type: power
  icon: grim-reaper
  level: 8
  actions:
    - nature: power
      school: clairsentience
      descriptors: [mindAffecting, death]
      lists: [{ list: psionWilder, level: 8 }]
      displays: [material]
      range: { type: medium }
      save: { type: will, onSuccess: partial }
      resistible: true
      maxTargets: 1
      effects: [{ kind: death, when: ["!saved"] }, { kind: damage, amount: 5d6, type: untyped, when: [saved] }]

- name: { en: Reddopsi, fr: Reddopsi }
  type: power
  icon: shield-reflect
  level: 7
  notes:
    en: "The next power aimed at you alone strikes its manifester instead. Areas, touch powers and dispelling are not turned."
    fr: "La prochaine faculté qui ne vise que vous frappe celui qui la manifeste. Les zones, le contact et la dissipation ne sont pas renvoyés."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 7 }]
      displays: [auditory, mental, olfactory]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      effects: [{ kind: buff, traits: [{ kind: rebound }] }]

- name: { en: Remote View Trap, fr: Piège à vision lointaine }
  type: power
  icon: eye-shield
  level: 6
  notes:
    en: "When someone scries on you, you know it: spring the trap on them. If they fail the save, they see nothing."
    fr: "Si l’on vous scrute, vous le savez : déclenchez le piège sur l’observateur. S’il rate son jet, il ne voit rien."
  actions:
    - nature: power
      school: clairsentience
      descriptors: [electricity]
      lists: [{ list: psionWilder, level: 6 }]
      displays: [mental, visual]
      range: { type: personal }
      duration: { time: (24+@casterLevel) hours }
    - id: spring
      name: { en: Spring the trap, fr: Déclencher le piège }
      when: [running]
      nature: power
      activation: free
      descriptors: [electricity]
      maxTargets: 1
      save: { type: will, onSuccess: partial }
      effects:
        - { kind: damage, amount: 8d6, type: electricity, when: ["!saved"] }
        - { kind: damage, amount: 4d6, type: electricity, when: [saved] }

- name: { en: Remote Viewing, fr: Vision lointaine }
  type: power
  icon: crystal-ball
  level: 4
  automated: false
  notes:
    en: "You see and hear 30 ft. around the subject, at any distance; a save bars it for a day. Its save modifier: unknown +10, heard of +5, familiar −5, likeness −2, belonging −4, body part −10, other plane +5. One power can pass through, at double cost and Concentration DC 20 + level, which ends it."
    fr: "Vous voyez et entendez à 9 m autour du sujet, à toute distance ; un jet réussi l’interdit pour un jour. Modificateur à son jet : inconnu +10, ouï-dire +5, familier −5, portrait −2, possession −4, partie du corps −10, autre plan +5. Une faculté peut passer, au double du coût et sur Concentration DD 20 + niveau, ce qui y met fin."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 4 }]
      displays: [mental]
      activation: long
      time: 1 hour
      range: { type: unlimited }
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, dcBonus: 0-@input.modifier }
      resistible: true
      maxTargets: 1
      xp: 20
      inputs: [{ id: modifier, name: { en: Subject’s save modifier, fr: Modificateur au jet du sujet } }]

- name: { en: "Restoration, Psionic", fr: Restauration psionique }
  type: power
  icon: healing
  level: 6
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 6 }]
      displays: [material]
      activation: long
      time: 3 rounds
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: restore
          abilityDamage: all
          abilityDrain: one
          negativeLevels: true
          lostLevels: one
          within: "@casterLevel days"
          fatigue: all

- name: { en: Restore Extremity, fr: Restauration d’extrémité }
  type: power
  icon: arm-bandage
  level: 5
  automated: false
  notes:
    en: "Regrows one lost finger, limb or head on a mostly whole body, alive or dead. It gives no life back."
    fr: "Fait repousser un doigt, un membre ou une tête sur un corps presque entier, vivant ou mort. Elle ne rend pas la vie."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 5 }]
      displays: [auditory]
      range: { type: reach }
      save: { type: will, onSuccess: half, harmless: true }
      resistible: true
      maxTargets: 1

- name: { en: Retrieve, fr: Récupération }
  type: power
  icon: grab
  level: 6
  automated: false
  notes:
    en: "A one-handed object that you see, of up to 10 lb. a level, appears in your hand. Only its holder saves."
    fr: "Un objet visible, tenant dans une main et pesant au plus 5 kg par niveau, apparaît dans la vôtre. Seul son porteur a droit au jet."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 6 }]
      displays: [visual]
      range: { type: medium }
      save: { type: will }
      maxTargets: 1
      augments: [{ id: weight, name: { en: +10 lb., fr: +5 kg } }]

- name: { en: Schism, fr: Schisme }
  type: power
  icon: duality-mask
  level: 4
  automated: false
  notes:
    en: "From next round, a second mind takes one mental standard action a round. It manifests from your reserve, six levels lower, without provoking. Against a charm or compulsion you save twice; any failure ends the schism, and only two let the effect through."
    fr: "Dès le round suivant, un second esprit accomplit une action simple mentale par round. Il puise dans votre réserve, avec six niveaux de moins, sans provoquer d’attaque. Contre un charme ou une coercition, vous avez deux jets ; un échec met fin au schisme, il en faut deux pour subir l’effet."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: telepath, level: 4 }]
      displays: [auditory, visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Second Chance, fr: Seconde chance }
  type: power
  icon: rolling-dices
  level: 5
  automated: false
  notes:
    en: "Once a round, reroll an attack, save, ability check or skill check, and keep the new roll."
    fr: "Une fois par round, relancez une attaque, une sauvegarde ou un test, et gardez le nouveau résultat."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 5 }]
      displays: [mental]
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }

- name: { en: Sense Link, fr: Lien sensoriel }
  type: power
  icon: linked-rings
  level: 1
  automated: false
  notes:
    en: "You share one of the subject’s senses, anywhere on the plane, with its skill checks and its exposure to gazes."
    fr: "Vous partagez un sens du sujet, partout sur le plan, avec ses tests de compétence et son exposition aux regards."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [visual]
      range: { type: medium }
      duration: { time: "@casterLevel minutes", concentration: true }
      maxTargets: 1
      willing: true
      augments:
        - id: reverse
          name: { en: It shares your sense instead, fr: Il partage plutôt votre sens }
          cost: 2
          max: 1
        - { id: second, name: { en: A second sense, fr: Un deuxième sens }, cost: 4, max: 1 }
      effects:
        - { kind: buff, onSelf: true, when: ["@augment.reverse<=0"], traits: [{ kind: quality, id: dexDenied }] }

- name: { en: "Sense Link, Forced", fr: Lien sensoriel forcé }
  type: power
  icon: andromeda-chain
  level: 2
  automated: false
  notes:
    en: "You share one of the subject’s senses, anywhere on the plane, with its skill checks and its exposure to gazes."
    fr: "Vous partagez un sens du sujet, partout sur le plan, avec ses tests de compétence et son exposition aux regards."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [visual]
      range: { type: medium }
      duration: { time: "@casterLevel minutes", concentration: true }
      save: { type: will }
      resistible: true
      maxTargets: 1
      effects: [{ kind: buff, onSelf: true, traits: [{ kind: quality, id: dexDenied }] }]

- name: { en: Sensitivity to Psychic Impressions, fr: Sensibilité aux impressions psychiques }
  type: power
  icon: spectre
  level: 2
  automated: false
  notes:
    en: "Each 10 minutes shows you one highly emotional event of this place, newest first, up to a century back for each level."
    fr: "Toutes les 10 minutes, vous voyez un événement chargé d’émotion survenu ici, du plus récent au plus ancien, jusqu’à un siècle par niveau."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 2 }]
      displays: [auditory, material]
      activation: long
      time: 1 hour
      range: { type: close }
      duration: { time: 10*@casterLevel minutes, concentration: true }
      maxTargets: 0
      area: { shape: spread, feet: 25+5*floor(@casterLevel/2) }

- name: { en: "Sequester, Psionic", fr: Dissimulation suprême psionique }
  type: power
  icon: invisible
  level: 7
  notes:
    en: "Divinations cannot find the subject, which neither ages nor acts. An object (a 2-ft. cube a level) saves with Will if it is attended or magical."
    fr: "Les divinations ne trouvent pas le sujet, qui ne vieillit ni n’agit. Un objet (un cube de 60 cm par niveau) a droit à un jet de Volonté s’il est porté ou magique."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 7 }]
      range: { type: reach }
      duration: { time: "@casterLevel days", dismissible: true }
      maxTargets: 1
      willing: true
      xp: 75
      effects:
        - { kind: condition, id: invisible, traits: [{ kind: immunity, to: [divination] }] }
        - { kind: condition, id: unconscious }

- name: { en: Shadow Body, fr: Corps d’ombre }
  type: power
  icon: shadow-follower
  level: 8
  notes:
    en: "You glide over any surface, water included, and cannot handle things. In shadow, use the second action before you hide."
    fr: "Vous glissez sur toute surface, eau comprise, sans rien pouvoir manipuler. Dans l’ombre, utilisez la seconde action avant de vous cacher."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 8 }]
      displays: [auditory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: damageReduction, amount: 10, bypass: [[magic]] }
            - { kind: sense, sense: darkvision, feet: 60 }
            - { kind: halfDamage, tags: [acid, electricity, fire] }
            - { kind: immunity, to: [critical, abilityDamage, disease, poison] }
            - { kind: spared, hazard: withoutAir }
            - { kind: quality, id: mentalOnly }
        - { kind: wallWalk }
    - id: hide
      name: { en: Keep to the shadows, fr: Rester dans l’ombre }
      when: [running]
      nature: power
      activation: free
      range: { type: personal }
      effects:
        - kind: buff
          name: { en: Keep to the shadows, fr: Rester dans l’ombre }
          duration: 1 round
          traits:
            - { kind: modifier, to: skill.hide, value: 15 }

- name: { en: Share Pain, fr: Partage de la douleur }
  type: power
  icon: chained-heart
  level: 2
  notes:
    en: "One target bears half of your wounds. With two targets, the second bears half of the first’s."
    fr: "Une cible subit la moitié de vos blessures. Avec deux cibles, la seconde subit la moitié de celles de la première."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 2 }]
      displays: [material, mental]
      range: { type: reach }
      duration: { time: "@casterLevel hours", dismissible: true }
      maxTargets: 2
      willing: true
      effects: [{ kind: sharePain }]

- name: { en: "Share Pain, Forced", fr: Partage forcé de la douleur }
  type: power
  icon: pierced-heart
  level: 3
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 3 }]
      displays: [material, mental]
      range: { type: close }
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: fort, dcBonus: "@augment.dc" }
      resistible: true
      maxTargets: 1
      augments: [{ id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }]
      effects: [{ kind: sharePain }]

- name: { en: Shatter Mind Blank, fr: Bris d’esprit impénétrable }
  type: power
  icon: shattered-glass
  level: 5
  actions:
    - nature: power
      school: telepathy
      lists: [{ list: psionWilder, level: 5 }]
      displays: [olfactory]
      range: { type: fixed, feet: 30 }
      save: { type: will }
      resistible: true
      area: { shape: burst, feet: 30, affects: others }
      effects: [{ kind: shatter, keys: [mindBlankPsionic, mindBlankPersonal], bonus: "min(@casterLevel,20)" }]

- name: { en: Skate, fr: Glissade }
  type: power
  icon: ice-skate
  level: 1
  notes:
    en: "On level ground. Uphill the bonus is lost, downhill it doubles. An object (100 lb. a level) drags at a tenth of its weight."
    fr: "Sur terrain plat. En montée le bonus disparaît, en descente il double. Un objet (50 kg par niveau) se traîne au dixième de son poids."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [material, visual]
      range: { type: reach }
      duration: { time: "@casterLevel minutes", dismissible: true }
      resistible: true
      maxTargets: 1
      willing: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: speed.land, value: 15, type: enhancement }] }]

- name: { en: Solicit Psicrystal, fr: Sollicitation du cristal psi }
  type: power
  icon: floating-crystal
  level: 3
  automated: false
  notes:
    en: "Your psicrystal concentrates on one of your powers for you, with your modifier. That power ends when this one does."
    fr: "Votre cristal psi se concentre à votre place sur une de vos facultés, avec votre modificateur. Elle prend fin avec celle-ci."
  actions:
    - nature: power
      school: telepathy
      lists: [{ list: psionWilder, level: 3 }]
      displays: [auditory]
      activation: swift
      range: { type: close }
      duration: { time: (@casterLevel+@extra) rounds, dismissible: true }
      maxTargets: 0
      augments: [{ id: duration, name: { en: +1 round, fr: +1 round } }]

- name: { en: Steadfast Perception, fr: Perception inébranlable }
  type: power
  icon: eye-target
  level: 4
  automated: false
  notes:
    en: "No figment or glamer fools your eyes, and you save again against false sensory input. The GM applies this, except for invisibility."
    fr: "Ni chimère ni hallucination ne trompe vos yeux, et vous rejouez votre jet contre une fausse perception. Le MJ l’applique, sauf pour l’invisibilité."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psychicWarrior, level: 4 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: skill.spot, value: 6, type: enhancement }
            - { kind: modifier, to: skill.search, value: 6, type: enhancement }
            - { kind: sense, sense: seeInvisibility }

- name: { en: Stomp, fr: Piétinement }
  type: power
  icon: boot-stomp
  level: 1
  notes: { en: Only creatures that stand on the ground are caught., fr: Seules les créatures au sol sont touchées. }
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [auditory, visual]
      range: { type: fixed, feet: 20 }
      save: { type: ref }
      area: { shape: cone, feet: 20 }
      augments: [{ id: damage, name: { en: +1d4 damage, fr: +1d4 aux dégâts } }]
      effects:
        - { kind: damage, amount: (1+@extra)d4, type: untyped, nonlethal: true }
        - { kind: condition, id: prone }

- name: { en: Strength of My Enemy, fr: Force de mon ennemi }
  type: power
  icon: biceps
  level: 2
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 2 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      augments:
        - { id: limit, name: { en: +2 to the limit, fr: +2 au maximum }, cost: 3 }
        - { id: swift, name: { en: Swift action, fr: Action rapide }, cost: 6, max: 1, activation: swift }
      variants:
        - id: made
          name: { en: A wielded weapon, fr: Une arme maniée }
          effects: [{ kind: imbueWeapon, sort: made, traits: [{ kind: strengthSiphon, limit: 8+2*@augment.limit }] }]
        - id: natural
          name: { en: A natural weapon, fr: Une arme naturelle }
          effects:
            - { kind: imbueWeapon, sort: natural, traits: [{ kind: strengthSiphon, limit: 8+2*@augment.limit }] }

- name: { en: "Suggestion, Psionic", fr: Suggestion psionique }
  type: power
  icon: convince
  level: 2
  automated: false
  notes:
    en: "The subject follows a reasonable-sounding course, put in a sentence or two, until it is done. Plainly harmful orders fail. Targets stand within 15 ft. of one another."
    fr: "Le sujet suit jusqu’au bout une conduite d’apparence raisonnable, dite en une ou deux phrases. Un ordre clairement nuisible échoue. Les cibles sont à 4,50 m l’une de l’autre."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting, compulsion, language]
      lists: [{ list: telepath, level: 2 }]
      displays: [auditory]
      range: { type: close }
      duration: { time: "@casterLevel hours" }
      save: { type: will }
      resistible: true
      maxTargets: 1+@augment.targets
      augments: [{ id: targets, name: { en: One more target, fr: Une cible de plus }, cost: 2 }]

- name: { en: Suspend Life, fr: Suspension de la vie }
  type: power
  icon: night-sleep
  level: 6
  automated: false
  notes:
    en: "You stay aware but seem dead, even to powers, and a year counts as a day. You wake 4 rounds after a wound, or 10 after dismissing it."
    fr: "Vous restez conscient mais semblez mort, même pour les facultés, et un an compte pour un jour. Vous vous éveillez 4 rounds après une blessure, ou 10 après y avoir mis fin."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 6 }, { list: psychicWarrior, level: 6 }]
      displays: [olfactory]
      range: { type: personal }
      duration: { permanent: true, dismissible: true }

- name: { en: Sustenance, fr: Subsistance }
  type: power
  icon: meal
  level: 2
  notes: { en: You need no food or water for a day., fr: Vous vous passez de boire et de manger pendant un jour. }
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [material]
      range: { type: personal }
      effects:
        - { kind: buff, duration: 1 day, traits: [{ kind: spared, hazard: privation }] }

- name: { en: Swarm of Crystals, fr: Nuée de cristaux }
  type: power
  icon: crystal-cluster
  level: 2
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 2 }]
      displays: [material]
      range: { type: fixed, feet: 15 }
      area: { shape: cone, feet: 15 }
      augments: [{ id: damage, name: { en: +1d4 damage, fr: +1d4 aux dégâts } }]
      effects: [{ kind: damage, amount: (3+@extra)d4, type: slashing }]

- name: { en: Synesthete, fr: Synesthésie }
  type: power
  icon: sensuousness
  level: 1
  automated: false
  notes:
    en: "Your face must be bare. Left to the GM: switching sense as a swift action, and lifting the penalties of blindness or deafness."
    fr: "Votre visage doit être nu. À la charge du MJ : changer de sens par une action rapide, et lever les malus de cécité ou de surdité."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [material]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      variants:
        - id: light
          name: { en: Feel light, fr: Sentir la lumière }
          effects:
            - kind: buff
              traits:
                - { kind: modifier, to: skill.spot, value: 4, type: circumstance, when: ["!self:blinded"] }
                - { kind: modifier, to: skill.search, value: 4, type: circumstance, when: ["!self:blinded"] }
                - { kind: immunity, to: [gaze] }
        - id: sound
          name: { en: Feel sound, fr: Sentir le son }
          effects:
            - kind: buff
              traits: [{ kind: modifier, to: skill.listen, value: 4, type: circumstance, when: ["!self:deafened"] }]
