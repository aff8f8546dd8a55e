type Documented = Actor.Implementation | Item.Implementation;

/** What `formInput` needs to show or edit a document's rich text. */
export async function proseOf(document: Documented, name: "biography" | "description"): Promise<object> {
  const { [name]: value = "" } = document._source.system as Record<string, string | undefined>;
  const options = { secrets: document.isOwner, relativeTo: document };
  return {
    name: `system.${name}`,
    field: document.model.schema.fields[name],
    value,
    enriched: await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options),
  };
}
