import { asList, type Data } from "../../common/objects.ts";
import type { DocumentCollection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { ArrayField, SchemaField, type Schema } from "../data/nested-fields.ts";
import { HTMLField, ObjectField } from "../data/value-fields.ts";
import { Document } from "./document.ts";
import {
  carried,
  EmbeddedCollectionField,
  ForeignDocumentField,
  identity,
  listed,
  nullableText,
  number,
  object,
  requiredName,
  stats,
  text,
} from "./fields.ts";

export class JournalEntryPage extends Document {
  declare text: { content: string };
  declare sort: number;
  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...carried("title image video src category ownership"),
      name: requiredName(),
      type: text("text"),
      system: object(),
      text: new SchemaField({
        ...carried("markdown"),
        content: new HTMLField(),
        format: number(1, { choices: [1, 2] }),
      }),
      sort: number(0),
    };
  }
}

export class JournalEntry extends Document {
  declare pages: DocumentCollection<JournalEntryPage>;
  static override documentName = "JournalEntry";
  static override defineSchema(): Schema {
    return { ...listed(), ...carried("categories"), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class Folder extends Document {
  static override documentName = "Folder";
  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...carried("description sorting color"),
      name: requiredName(),
      type: requiredName(),
      folder: new ForeignDocumentField("Folder"),
      sort: number(0),
    };
  }
}

const CONTENTS = {
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  combats: "Combat",
  folders: "Folder",
};

export class Adventure extends Document {
  declare description: string;
  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...carried("folder sort tables macros cards playlists"),
      ...Object.fromEntries(Object.keys(CONTENTS).map((field) => [field, new ArrayField(new ObjectField())])),
      name: requiredName(),
      img: nullableText(),
      caption: new HTMLField(),
      description: new HTMLField(),
    };
  }

  static override validateJoint(source: Data): void {
    for (const [field, documentName] of Object.entries(CONTENTS)) {
      for (const data of asList(source[field]))
        configOf(documentName).documentClass.fromSource(data, { unprepared: true });
    }
  }
}
