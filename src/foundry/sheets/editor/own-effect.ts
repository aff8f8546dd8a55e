import * as v from "valibot";
import { conditionIdSchema } from "../../../rules/engine/conditions.ts";
import { ABILITIES } from "../../../rules/engine/creature.ts";
import { list, msg, term } from "../../../rules/engine/message.ts";
import { choiceSchema, parse, termSchema } from "../../../rules/engine/schema.ts";
import { iconPath, RUNNING_ICONS } from "../../../stored/icons.ts";
import { shownAndUntimed } from "../../platform/v14.ts";
import { update } from "../bases.ts";
import { readNumber } from "../numbers.ts";
import { asText, changesOf, describeChange } from "../view/changes.ts";
import { label } from "../words.ts";
import type { Draft } from "./draft.ts";
import { openEditor } from "./editor.ts";

// A GM's own Active Effect is Foundry's, not the rules': its changes are paths in the actor.

const BONUSES = "ac attack damage saves fort ref will skills initiative speed hp".split(" ");
const KEYS = [...BONUSES.map((id) => `system.bonuses.${id}`), ...ABILITIES.map((id) => `system.abilities.${id}`)];
const CHANGE_TYPES = ["add", "subtract", "multiply", "upgrade", "downgrade", "override", "custom"];

const effectSchema = v.object({
  name: v.pipe(v.string(), v.minLength(1)),
  statuses: v.array(conditionIdSchema),
  changes: v.array(
    // Loose, so that a change keeps its phase and priority.
    v.looseObject({
      key: termSchema("Field.EffectKey", KEYS),
      type: choiceSchema("Field.ChangeType", CHANGE_TYPES),
      value: v.pipe(v.string(), v.minLength(1)),
    }),
  ),
});

/** Edits an effect's name, conditions and changes. Without an effect, saving creates one. */
export function editOwnEffect(actor: Actor.Implementation, effect?: ActiveEffect.Implementation): Promise<unknown> {
  const changes = effect ? changesOf(effect).map((change) => ({ ...change, value: asText(change.value) })) : [];
  const draft = { name: effect?._source.name ?? label("newEffect"), statuses: [...(effect?.statuses ?? [])], changes };
  return openEditor({
    title: label("editorTitle", { what: label("effect"), name: actor.name }),
    kind: "ownEffect",
    entries: effectSchema.entries,
    draft,
    describe(edited: Draft) {
      const read = parse(effectSchema, edited);
      const parts = [...read.statuses.map((id) => term("Condition", id)), ...read.changes.map(describeChange)];
      return [{ id: "effect", label: read.name, value: parts.length > 0 ? list(parts) : msg("Describe.nothing") }];
    },
    async save(edited) {
      const { name, statuses, changes: read } = parse(effectSchema, edited);
      const written = read.map((change) => ({ ...change, value: readNumber(change.value) ?? change.value }));
      const data = { name, statuses: [...new Set(statuses)], system: { changes: written } };
      const created = { ...data, ...shownAndUntimed(), img: iconPath(RUNNING_ICONS.other) };
      await (effect ? update(effect, data) : actor.createEmbeddedDocuments("ActiveEffect", [created as never]));
      return true;
    },
  });
}
