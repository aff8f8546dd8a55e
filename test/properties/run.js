// npm run soak -- [STEPS] [SEED]
import process from "node:process";
import { runnerImport } from "vite";

const [steps = "100000", seed = "soak"] = process.argv.slice(2);
if (!/^\d+$/.test(steps)) throw new Error(`"${steps}" is not a number of steps.`);
const { module } = await runnerImport("./test/properties/soak.ts", { configFile: false });
process.exitCode = (await module.soak(Number(steps), seed)) > 0 ? 1 : 0;
