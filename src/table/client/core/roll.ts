import { asData, asList, asText, getProperty, type Data } from "../../common/objects.ts";
import { CONFIG, configOf } from "./config.ts";
import { checkOptions, notModelled, report } from "./problems.ts";
import { escapeHTML } from "./utils.ts";

const MAX_DICE = 999;
const TERM = /\s*([+\-\s]*)(?:(\d*)d(\d+)(k[hl])?|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?\s*/iy;

export class Die {
  results: { result: number; active: boolean }[] = [];
  constructor(
    readonly number: number,
    readonly faces: number,
    readonly options: Data = {},
    /** "kh" keeps the highest die alone, "kl" the lowest. */
    readonly modifiers: string[] = [],
  ) {}
  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get formula(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
}

type Term = Die | { operator: string } | { number: number };

export const isSum = (formula: string): boolean =>
  /^-?(\d{0,3}d[1-9]\d*|\d+)([+-](\d{0,3}d[1-9]\d*|\d+))*$/i.test(formula.replace(/\s*([+-])\s*/g, "$1").trim());

function parse(formula: string): Term[] {
  const terms: Term[] = [];
  TERM.lastIndex = 0;
  do {
    const [match, signs = "", count, faces, keep, number, flavor] = TERM.exec(formula) ?? [];
    if (!match || (terms.length && !signs.trim()))
      notModelled(`The formula "${formula}" (only sums of dice and numbers)`);
    const negative = signs.split("-").length % 2 === 0;
    if (terms.length || negative) terms.push({ operator: negative ? "-" : "+" });
    if (Number(count) > MAX_DICE) throw new Error(`A term may not roll more than ${MAX_DICE} dice.`);
    terms.push(
      faces
        ? new Die(Number(count || 1), Number(faces), flavor ? { flavor } : {}, keep ? [keep.toLowerCase()] : [])
        : { number: Number(number) },
    );
  } while (TERM.lastIndex < formula.length);
  return terms;
}

/** Sums of dice and numbers. */
export class Roll {
  terms: Term[];
  _evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.terms = parse(Roll.replaceFormulaData(formula, data));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data): string {
    return formula.replace(/@([\w.-]*\w)/g, (_match, path: string) => {
      const value = asText(getProperty(data, path));
      if (!value) report(`The roll data has no @${path}`);
      return value || "0";
    });
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }
  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }
  get formula(): string {
    return this.spell((die) => die.formula);
  }
  get result(): string {
    return this.spell((die) => String(die.total));
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    let [sum, sign] = [0, 1];
    for (const term of this.terms) {
      if ("operator" in term) sign = term.operator === "-" ? -1 : 1;
      else sum += sign * (term instanceof Die ? term.total : term.number);
    }
    return sum;
  }

  private spell(spellDie: (die: Die) => string): string {
    return this.terms
      .map((term) => (term instanceof Die ? spellDie(term) : "operator" in term ? term.operator : term.number))
      .join(" ");
  }

  async evaluate(options: { allowInteractive?: boolean; minimize?: boolean; maximize?: boolean } = {}): Promise<this> {
    checkOptions("Roll#evaluate", options, ["allowInteractive", "minimize", "maximize"]);
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    await Promise.resolve();
    for (const die of this.dice) {
      const face = (): number =>
        options.minimize ? 1 : options.maximize ? die.faces : Math.ceil((1 - CONFIG.Dice.randomUniform()) * die.faces);
      die.results = Array.from({ length: die.number }, () => ({ result: face(), active: true }));
      const [keep] = die.modifiers;
      const kept = keep && die.values.indexOf(Math[keep === "kh" ? "max" : "min"](...die.values));
      if (typeof kept === "number") for (const [index, result] of die.results.entries()) result.active = index === kept;
    }
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const terms = this.terms.map((term) => {
      if (!(term instanceof Die)) return { class: "operator" in term ? "OperatorTerm" : "NumericTerm", ...term };
      return { class: "Die", number: term.number, faces: term.faces, results: term.results, options: term.options };
    });
    return {
      class: this.constructor.name,
      options: this.options,
      formula: this.formula,
      terms,
      total: this.total,
      evaluated: this._evaluated,
    };
  }

  static fromData(data: Data): Roll {
    const RollClass = (CONFIG.Dice.rolls as (typeof Roll)[]).find(({ name }) => name === data.class);
    if (!RollClass) throw new Error(`The roll class ${asText(data.class)} is not in CONFIG.Dice.rolls.`);
    const roll = new RollClass(asText(data.formula), {}, asData(data.options));
    const stored = asList(data.terms).filter((term) => term.class === "Die");
    for (const [index, die] of roll.dice.entries()) die.results = (stored[index]?.results ?? []) as Die["results"];
    roll._evaluated = data.evaluated === true;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  render({ isPrivate = false } = {}): Promise<string> {
    const faces = this.dice.map((die) => `[${die.results.map(({ result }) => result).join(", ")}]`).join(" ");
    const [formula, total] = isPrivate ? ["???", "?"] : [`${this.formula} ${faces}`, Number(this.total?.toFixed(2))];
    return Promise.resolve(
      `<div class="dice-roll"><div class="dice-formula">${escapeHTML(formula)}</div><div class="dice-total">${escapeHTML(total)}</div></div>`,
    );
  }

  async toMessage(data: Data = {}, options: { messageMode?: string; create?: boolean } = {}): Promise<unknown> {
    checkOptions("Roll#toMessage", options, ["messageMode", "create"]);
    if (!this._evaluated) await this.evaluate();
    const Message = configOf("ChatMessage").documentClass as unknown as {
      applyMode(data: Data, mode?: string): Data;
      create(data: Data): Promise<unknown>;
    };
    const message = Message.applyMode(
      { content: String(this.total), ...data, rolls: [JSON.stringify(this)] },
      options.messageMode,
    );
    return options.create === false ? message : Message.create(message);
  }
}

CONFIG.Dice.rolls.push(Roll);
