/** The game's own round figures: 5 feet are 1.5 metres, and 2 pounds a kilogram. */
export const METRIC = { feet: 0.3, pounds: 0.5 };

interface Conversion {
  /** Its first group is a number, or several that share the unit. */
  pattern: RegExp;
  factor: number;
  unit: string;
}

function measure(number: string, joins: string, unit: string): RegExp {
  return new RegExp(
    `(?<![\\p{L}\\d.,])(${number}(?:(?:${joins})${number})*)[- \\u00a0](?:${unit})(?![\\p{L}’'²³])`,
    "gu",
  );
}

const ENGLISH = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const FRENCH = String.raw`\d+(?:[ \u00a0\u202f]\d{3})*(?:,\d+)?`;
const [ENGLISH_JOINS, FRENCH_JOINS] = [" (?:by|to|or|×) |[/–]", " (?:sur|à|ou|×) |[/–]"];

const TO_METRIC: Conversion[] = [
  {
    pattern: measure(ENGLISH, ENGLISH_JOINS, String.raw`feet|foot|ft(?:\.(?= \p{Ll}|[,)]))?`),
    factor: METRIC.feet,
    unit: "m",
  },
  {
    pattern: measure(ENGLISH, ENGLISH_JOINS, String.raw`pounds?|lbs?(?:\.(?= \p{Ll}|[,)]))?`),
    factor: METRIC.pounds,
    unit: "kg",
  },
];
const FROM_METRIC: Conversion[] = [
  { pattern: measure(FRENCH, FRENCH_JOINS, "mètres?|m"), factor: 1 / METRIC.feet, unit: "pieds" },
  { pattern: measure(FRENCH, FRENCH_JOINS, "kilos?|kg"), factor: 1 / METRIC.pounds, unit: "livres" },
];

function scaled(written: string, factor: number, french: boolean): string {
  const value = Number(french ? written.replace(/\s/g, "").replace(",", ".") : written.replaceAll(",", ""));
  const text = String(Math.round(value * factor * 100) / 100);
  return french ? text.replace(".", ",") : text;
}

/** English prose is written in feet and pounds, and French in metres and kilograms. This gives it the reader's units. */
export function inUnits(prose: string, french: boolean, metric: boolean): string {
  if (french === metric) return prose;
  const numbers = new RegExp(french ? FRENCH : ENGLISH, "gu");
  return (french ? FROM_METRIC : TO_METRIC).reduce(
    (text, { pattern, factor, unit }) =>
      text.replace(
        pattern,
        (_, amounts: string) => `${amounts.replace(numbers, (each) => scaled(each, factor, french))} ${unit}`,
      ),
    prose,
  );
}
