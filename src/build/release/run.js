// npm run release -- DOWNLOAD_ADDRESS [--manifest ADDRESS] [--url ADDRESS]
import process from "node:process";
import { runnerImport } from "vite";

const { module } = await runnerImport("./src/build/release/index.ts", { configFile: false });
process.exitCode = module.releaseCommand(process.argv.slice(2));
