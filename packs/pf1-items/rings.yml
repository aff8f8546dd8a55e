- from: dnd35.gear.ringOfProtection1
- from: dnd35.gear.ringOfProtection2
- from: dnd35.gear.ringOfProtection3
- from: dnd35.gear.ringOfProtection4
- from: dnd35.gear.ringOfProtection5
- from: dnd35.gear.ringOfClimbing
- from: dnd35.gear.ringOfImprovedClimbing
- from: dnd35.gear.ringOfSwimming
- from: dnd35.gear.ringOfImprovedSwimming

- from: dnd35.gear.ringOfJumping
  automated: false
  notes:
    en: +5 competence on Acrobatics checks to jump.
    fr: +5 d’aptitude aux tests d’Acrobaties pour sauter.
  traits: null

- from: dnd35.gear.ringOfImprovedJumping
  automated: false
  notes:
    en: +10 competence on Acrobatics checks to jump.
    fr: +10 d’aptitude aux tests d’Acrobaties pour sauter.
  traits: null

- from: dnd35.gear.ringOfFeatherFalling
- from: dnd35.gear.ringOfSustenance
- from: dnd35.gear.ringOfForceShield
- from: dnd35.gear.ringOfEvasion
- from: dnd35.gear.ringOfInvisibility
- from: dnd35.gear.ringOfFreedomOfMovement

- name: { en: Ring of regeneration, fr: Anneau de régénération }
  type: gear
  icon: ring
  price: 90000
  tags: [magic, jewelry]
  nature: su
  notes:
    en: It heals only wounds taken while it is worn, and regrows lost limbs.
    fr: Il ne soigne que les blessures reçues en le portant, et fait repousser les membres perdus.
  traits: [{ kind: fastHealing, amount: 1 }, { kind: immunity, to: [bleed] }]

- from: dnd35.gear.ringOfMinorAcidResistance
- from: dnd35.gear.ringOfMinorColdResistance
- from: dnd35.gear.ringOfMinorElectricityResistance
- from: dnd35.gear.ringOfMinorFireResistance
- from: dnd35.gear.ringOfMinorSonicResistance
- from: dnd35.gear.ringOfMajorAcidResistance
- from: dnd35.gear.ringOfMajorColdResistance
- from: dnd35.gear.ringOfMajorElectricityResistance
- from: dnd35.gear.ringOfMajorFireResistance
- from: dnd35.gear.ringOfMajorSonicResistance
- from: dnd35.gear.ringOfGreaterAcidResistance
- from: dnd35.gear.ringOfGreaterColdResistance
- from: dnd35.gear.ringOfGreaterElectricityResistance
- from: dnd35.gear.ringOfGreaterFireResistance
- from: dnd35.gear.ringOfGreaterSonicResistance
