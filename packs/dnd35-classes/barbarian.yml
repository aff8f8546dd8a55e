- name: { en: Rage, fr: Rage de berserker }
  type: ability
  icon: enrage
  notes:
    en: "It grows at levels 11 and 20, and no longer tires from 17. The fatigue is meant to last the encounter: end it when that is over. No skill that needs patience can be used."
    fr: "Elle croît aux niveaux 11 et 20, et ne fatigue plus dès le 17. La fatigue dure le temps de la rencontre : retirez-la à la fin. Aucune compétence demandant de la patience n’est utilisable."
  traits:
    - { kind: resource, id: rage, max: 1+floor(@classLevel/4) }
    - kind: ongoing
      afterwards: [{ kind: condition, id: fatigued, duration: 5 minutes, when: ["@classLevel<=16"] }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      when: ["!self:running:rage", "!self:fatigued"]
      effects:
        - { kind: spend, resource: rage }
        - kind: buff
          traits:
            - kind: modifier
              to: str
              value: 4+2*(min(1,floor(@classLevel/11))+min(1,floor(@classLevel/20)))
            - kind: modifier
              to: con
              value: 4+2*(min(1,floor(@classLevel/11))+min(1,floor(@classLevel/20)))
            - kind: modifier
              to: save.will
              value: 2+(min(1,floor(@classLevel/11))+min(1,floor(@classLevel/20)))
              type: morale
            - { kind: modifier, to: ac, value: -2 }
            - { kind: forbids, actions: [kind:spell|kind:sp|kind:power] }
          duration: max(1,5+@con+(min(1,floor(@classLevel/11))+min(1,floor(@classLevel/20)))) rounds

- name: { en: Indomitable will, fr: Volonté indomptable }
  type: ability
  icon: brain
  traits: [{ kind: modifier, to: save.will, value: 4, when: [self:running:rage, school:enchantment] }]
