import type { Running } from "../../rules/engine/creature.ts";
import { term } from "../../rules/engine/message.ts";
import { migrate } from "../../stored/migrations.ts";
import { say } from "../i18n.ts";
import { ActiveEffectTypeDataModel } from "../platform/v14.ts";
import { formatStamp, json, text } from "./fields.ts";
import { unpacked } from "./packed.ts";

type Schema = foundry.data.fields.DataSchema;

/** A condition, buff or affliction that the rules started. Its id and conditions are the effect's id and statuses. */
export class RunningModel extends ActiveEffectTypeDataModel {
  declare running: Partial<Omit<Running, "id" | "conditions">>;
  /** The last commit that edited it. */
  declare receipt: string;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), format: formatStamp(), running: json(), receipt: text() };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrate("ActiveEffect", source));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.running = unpacked(this.running);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.running.name !== undefined) this.parent.name = say(this.running.name);
  }
}

/** Only an icon, for a condition that follows from others or from hit points. The rules never read it. */
export class MarkerModel extends ActiveEffectTypeDataModel {
  declare condition: string;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), format: formatStamp(), condition: text() };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrate("ActiveEffect", source));
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.parent.name = say(term("Condition", this.condition));
  }
}
