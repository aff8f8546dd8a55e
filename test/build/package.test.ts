import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const node = (...inputs: string[]) => spawnSync(process.execPath, inputs, { encoding: "utf8" });

test("the package exports these names", () => {
  const { stdout } = node("--input-type=module", "-e", 'console.log(Object.keys(await import("arbiter")).join())');
  expect(stdout.trim().split(",")).toMatchSnapshot();
});

test("the manual's Node example runs against the built package", () => {
  const [, example] = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const { stdout, stderr } = node("--input-type=module", "-e", example);
  expect(stderr + stdout).toBe("Damage: 2d6 fire\nResistance to fire: 12 → 6\nTakes 6 damage: 30 → 24 hp.\n");
});

test("the example module type-checks against the package's declarations", () => {
  const tsc = (...inputs: string[]) => node("node_modules/typescript/bin/tsc", ...inputs).stdout;
  expect(tsc("-p", "src/modules") + tsc("-p", "examples")).toBe("");
}, 400_000);
