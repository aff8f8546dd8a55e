import * as v from "valibot";
import { byAbility, type Creature, type Profile, SIZES } from "../../rules/engine/creature.ts";
import { parseLastingTrait } from "../../rules/engine/feature.ts";
import type { Figures } from "../../rules/engine/figures.ts";
import { InputError, type Message, msg } from "../../rules/engine/message.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { figuresOf } from "../../rules/engine/rule-set.ts";
import type { StoredCreature } from "../../stored/actor.ts";
import { readName } from "../../stored/format.ts";
import { isNewer, migrate } from "../../stored/migrations.ts";
import { keptTraits } from "../documents/erased.ts";
import { say } from "../i18n.ts";
import { NOT_STORED } from "../platform/v14.ts";
import { rules, rulesInPlay, underRules } from "../rules.ts";
import { ruleSettings } from "../settings.ts";
import { runningSchema, unreadableItems } from "./damaged.ts";
import { bilingual, byId, formatStamp, gameStamp, group, html, integer, json, number, text, words } from "./fields.ts";
import { runningOf } from "./running.ts";

type Schema = foundry.data.fields.DataSchema;

interface Bar {
  value: number;
  max: number;
}

/** For a GM's own Active Effects: a change to `system.bonuses.NAME` is an untyped modifier to this figure. */
// prettier-ignore
const BONUSES = {
  ac: "ac", attack: "attack", damage: "damage", saves: "save", fort: "save.fort", ref: "save.ref", will: "save.will",
  skills: "skill", initiative: "initiative", speed: "speed", hp: "hp",
};

function derivedNumbers(names: string[]): foundry.data.fields.DataField.Any {
  return group(Object.fromEntries(names.map((name) => [name, number(0, NOT_STORED)])));
}

/** Characters and NPCs store the same things; they differ in their sheets and tokens. */
export class CreatureModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  declare figures: Figures;
  /** Faulty pieces, which do nothing until they are mended. */
  declare problems: Message[];
  declare hp: Bar;
  declare pp: Bar;
  declare bonuses: Record<keyof typeof BONUSES, number>;
  /** The latest commits that changed the tally. */
  declare receipts: string[];
  /** What the sheet keeps in view: an item's id, with an action's after a dot. */
  declare favourites: string[];

  static override defineSchema(): Schema {
    const atLeastZero = { min: 0 };
    return {
      format: formatStamp(),
      ruleset: gameStamp(),
      label: bilingual(),
      biography: html(),
      statBlock: text(),
      creatureType: text("humanoid"),
      subtypes: words(),
      size: text("medium", SIZES),
      alignment: text(),
      abilities: group(byAbility(() => integer(10, { ...atLeastZero, nullable: true }))),
      hitDice: number(0, atLeastZero),
      hitPoints: integer(0),
      baseAttack: integer(0),
      saves: byId(integer(0)),
      skills: byId(number(0)),
      speeds: byId(number(0, atLeastZero), { land: 30 }),
      reach: number(5, atLeastZero),
      challenge: number(null, atLeastZero),
      levels: byId(
        group({
          classId: text(),
          hitPoints: integer(1, atLeastZero),
          increase: text(),
          skills: byId(number(0)),
          build: json(),
        }),
      ),
      traits: byId(json()),
      tally: byId(number(0)),
      receipts: words(),
      favourites: words(),
      hp: derivedNumbers(["value", "max"]),
      pp: derivedNumbers(["value", "max"]),
      bonuses: derivedNumbers(Object.keys(BONUSES)),
    };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrate("Actor", source));
  }

  /** Its fields, with any Active Effects applied. */
  get data(): StoredCreature & { biography: string } {
    return this as unknown as StoredCreature & { biography: string };
  }

  get gameId(): string {
    return this.data.ruleset;
  }

  get inPlay(): boolean {
    return this.gameId === rulesInPlay().id && !isNewer(this.data);
  }

  get isDerived(): boolean {
    return "figures" in this;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    underRules(this.gameId, () => this.derive());
  }

  private derive(): void {
    const actor = this.parent;
    this.problems = [...actor.items.contents.flatMap((item) => item.problem ?? []), ...unreadableItems(actor)];
    const creature: Creature = {
      // An actor has no UUID until it is saved.
      id: actor.uuid || "unsaved",
      name: readName(actor._source.name, this.data.label),
      profile: profileOf(this, actor.type === "character"),
      features: actor.items.contents.map((item) => item.feature),
      tally: { ...this.data.tally },
      running: [...actor.allApplicableEffects()].flatMap((effect) => knownOnly(this, effect)),
    };
    this.figures = figuresOf(rules(), creature, ruleSettings());
    const { hp, conditions } = this.figures;
    const { pools, display } = rules();
    const points = display.secondBar ? pools(this.figures).find(({ id }) => id === display.secondBar) : undefined;
    this.hp = { value: hp.value, max: hp.max };
    this.pp = { value: points?.value ?? 0, max: points?.max ?? 0 };
    actor.name = say(creature.name);
    // Implied conditions are statuses too, and suppressed ones are not.
    actor.statuses.clear();
    for (const id of conditions) actor.statuses.add(id);
  }
}

function readTraits(model: CreatureModel, inputs: readonly unknown[]): Trait[] {
  return inputs.flatMap((input) => {
    try {
      return parseLastingTrait(rules().catalogue, input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      model.problems.push(error.reason);
      return [];
    }
  });
}

/** A trait from a module that is switched off is passed over. */
function knownOnly(model: CreatureModel, effect: ActiveEffect.Implementation): Creature["running"] {
  const running = runningOf(effect);
  if (!running) return [];
  const isSound: boolean = v.is(runningSchema, running);
  if (!isSound) model.problems.push(msg("Referee.unreadableEffect", { name: effect.name }));
  return isSound ? [{ ...running, traits: readTraits(model, running.traits) }] : [];
}

function profileOf(model: CreatureModel, character: boolean): Profile {
  const { creatureType, subtypes, size, abilities, hitDice, hitPoints, baseAttack, saves, skills } = model.data;
  const { speeds, reach, challenge, levels, traits, alignment } = model.data;
  const bonuses = Object.entries(BONUSES)
    .map(([name, to]) => ({ to, value: model.bonuses[name as keyof typeof BONUSES] }))
    .filter(({ value }) => value !== 0)
    .map((fields) => modifier.make(fields));
  return {
    ...{ character, type: creatureType, subtypes, size, abilities: { ...abilities }, hitDice, hitPoints, baseAttack },
    ...{ saves, skills, speeds, reach, challenge },
    ...(alignment && { alignment }),
    levels: Object.values(levels).map(({ increase, ...level }) => ({ ...level, ...(increase && { increase }) })),
    traits: [
      ...readTraits(
        model,
        keptTraits(traits).map(([, trait]) => trait),
      ),
      ...bonuses,
    ],
  };
}
