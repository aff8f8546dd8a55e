import * as v from "valibot";
import { actionSchema, parseAction } from "../../../rules/engine/action.ts";
import { describeAction } from "../../../rules/engine/describe-action.ts";
import { type FeatureType, parseLastingTrait } from "../../../rules/engine/feature.ts";
import { list, msg, term } from "../../../rules/engine/message.ts";
import { faultAt, idSchema, parse, termSchema } from "../../../rules/engine/schema.ts";
import { isTokensOwn, noPiece } from "../../documents/erased.ts";
import { say } from "../../i18n.ts";
import { randomId } from "../../platform/game.ts";
import { replace } from "../../platform/v14.ts";
import { rules } from "../../rules.ts";
import { update } from "../bases.ts";
import { confirmDeletion } from "../confirm.ts";
import { type Changer, dataOf } from "../sheet.ts";
import { label } from "../words.ts";
import { blankPiece, type Draft, fieldsOfKind } from "./draft.ts";
import { openEditor } from "./editor.ts";
import type { Suggestions } from "./form.ts";
import { classOptions, kindName } from "./vocabulary.ts";

type Holder = Actor.Implementation | Item.Implementation;
type Store = "traits" | "actions";

function storedIn(holder: Holder, store: Store): Record<string, Draft> {
  return (holder._source.system as unknown as Record<Store, Record<string, Draft>>)[store];
}

/** The whole list is replaced, so that a field which the draft has lost does not survive the merge. */
async function store(holder: Holder, name: Store, key: string, draft: Draft): Promise<boolean> {
  const stored = storedIn(holder, name);
  if (JSON.stringify(stored[key]) === JSON.stringify(draft)) return true;
  // On a token, the actor's piece would show through the edited one, which therefore takes a new key.
  const pieces = isTokensOwn(holder)
    ? { ...(key in stored && { [key]: noPiece(holder) }), [randomId()]: draft }
    : replace({ ...stored, [key]: draft });
  return Boolean(await update(holder, { [`system.${name}`]: pieces }));
}

function suggestionsFor(holder: Holder): Suggestions {
  const actor = holder instanceof Actor ? holder : holder.actor;
  const own =
    holder instanceof Item && holder.type === "class" ? [{ value: holder.feature.key, label: holder.name }] : [];
  const attacks = actor?.creature.features.filter(({ actions }) => actions.some(({ attack }) => attack)) ?? [];
  return {
    classId: own.length > 0 ? own : classOptions(actor),
    feature: attacks.map(({ key, name }) => ({ value: key, label: say(name) })),
  };
}

function editTrait(holder: Holder, key: string, draft: Draft): Promise<unknown> {
  const { catalogue } = rules();
  const kind = String(draft.kind);
  return openEditor({
    title: label("editorTitle", { what: kindName("traits", kind), name: holder.name }),
    kind,
    entries: fieldsOfKind("traits", kind) ?? {},
    draft,
    suggestions: suggestionsFor(holder),
    describe: (edited) => [
      {
        id: "trait",
        label: kindName("traits", kind),
        value: catalogue.traits.describe(parseLastingTrait(catalogue, edited)),
      },
    ],
    save: (edited) => store(holder, "traits", key, edited),
  });
}

function otherActionIds(item: Holder, key: string): unknown[] {
  return Object.entries(storedIn(item, "actions")).flatMap(([other, { id = "main" }]) => (other === key ? [] : [id]));
}

function editAction(item: Holder, key: string, draft: Draft): Promise<unknown> {
  const { catalogue } = rules();
  return openEditor({
    title: label("editorTitle", { what: label("action"), name: item.name }),
    kind: "action",
    entries: actionSchema.entries,
    draft,
    suggestions: suggestionsFor(item),
    describe(edited) {
      const action = parseAction(catalogue, edited);
      if (otherActionIds(item, key).includes(action.id)) throw faultAt(["id"], msg("Sheet.Error.idTaken"));
      for (const field of ["augments", "inputs", "variants"] as const) {
        const index = action[field].map(({ id }) => id).findIndex((id, at, all) => all.indexOf(id) < at);
        if (index >= 0) throw faultAt([field, String(index), "id"], msg("Sheet.Error.idTaken"));
      }
      return describeAction(catalogue, action);
    },
    save: (edited) => store(item, "actions", key, edited),
  });
}

/** What a new action of an item of this type most likely is. */
function firstAction(type: string): object {
  const { blanks } = rules().display;
  return blanks[type as FeatureType]?.action ?? blanks.ability?.action ?? { nature: "ex" };
}

/** Edits a list of ids such as an item's tags. */
export function editWords(
  holder: Holder,
  field: string,
  vocabulary: string,
  known: readonly string[],
): Promise<unknown> {
  const stored = (): string[] => (holder._source.system as unknown as Record<string, string[]>)[field] ?? [];
  const read = (draft: Draft): string[] => [...new Set(parse(v.array(idSchema), draft[field], [field]))];
  const name = msg(`Field.Name.${field}`);
  return openEditor({
    title: label("editorTitle", { what: name, name: holder.name }),
    kind: field,
    entries: { [field]: v.array(termSchema(vocabulary, known)) },
    draft: { [field]: stored() },
    describe: (draft) => [{ id: field, label: name, value: list(read(draft).map((id) => term(vocabulary, id))) }],
    save: async (draft) =>
      String(read(draft)) === String(stored()) || update(holder, { [`system.${field}`]: read(draft) }),
  });
}

export async function deletePiece(holder: Holder, name: Store, target: HTMLElement): Promise<void> {
  if (!(await confirmDeletion(dataOf(target, "label")))) return;
  await update(holder, { [`system.${name}.${dataOf(target, "key")}`]: noPiece(holder) });
}

export function editPiece(holder: Holder, name: Store, target: HTMLElement): Promise<unknown> {
  const key = dataOf(target, "key");
  return (name === "traits" ? editTrait : editAction)(holder, key, storedIn(holder, name)[key] ?? {});
}

export function addAction(item: Holder): Promise<unknown> {
  const taken = otherActionIds(item, "");
  const ids = ["main", ...taken.map((_, index) => `action${index + 2}`)];
  return editAction(item, randomId(), { id: ids.find((id) => !taken.includes(id)), ...firstAction(item.type) });
}

export const addTrait: Changer<Holder> = (holder, { value }) => {
  if (value === "") return undefined;
  const draft = blankPiece("traits", value);
  const [ownClass] = suggestionsFor(holder).classId ?? [];
  if ("classId" in draft && ownClass) draft.classId = ownClass.value;
  return editTrait(holder, randomId(), draft);
};
