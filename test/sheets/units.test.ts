import { expect, test } from "vitest";
import { localeFor } from "../../src/modules/words.ts";
import { format } from "../../src/rules/engine/format.ts";
import { modifier } from "../../src/rules/engine/modifiers.ts";
import { dnd35 } from "../../src/rules/dnd35/index.ts";

const read = (phrase, language, metric) => format(phrase, { ...localeFor(language), metric });

test.each([
  ["It sees 60 feet.", "It sees 18 m."],
  ["A 10-foot cube, 5 ft. high, of 1,000 pounds.", "A 3 m cube, 1.5 m high, of 500 kg."],
  ["Rope (50 ft)", "Rope (15 m)"],
  ["10 by 20 feet; range 80/320 ft.", "3 by 6 m; range 24/96 m."],
  ["1d6 feet, 3 footmen, on foot", "1d6 feet, 3 footmen, on foot"],
])("with metres, %j reads %j", (en, wanted) => {
  expect(read({ en }, "en", true)).toBe(wanted);
  expect(read({ en }, "en", false)).toBe(en);
});

test.each([
  ["Il voit à 18 m.", "Il voit à 60 pieds."],
  ["1,50 mètre sur 3 m, 2,5 kg", "5 pieds sur 10 pieds, 5 livres"],
  ["1 500 m, 3 minutes, 9 m²", "5000 pieds, 3 minutes, 9 m²"],
])("with feet, %j reads %j", (fr, wanted) => {
  expect(read({ en: "", fr }, "fr", false)).toBe(wanted);
  expect(read({ en: "", fr }, "fr", true)).toBe(fr);
});

test("a bonus to speed is a distance", () => {
  const described = dnd35.catalogue.traits.describe(modifier.make({ to: "speed", value: 10 }));
  expect([read(described, "en", false), read(described, "fr", true)]).toEqual([
    "+10 ft speed",
    expect.stringMatching(/^\+3\sm /),
  ]);
});
