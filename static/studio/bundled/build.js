// Bundles the editor and the worker into out/, beside Python's own files and the licences.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, minify: true, format: "esm", outdir: "out", logLevel: "error" };
await build({ ...common, entryPoints: ["editor.js"], target: ["safari16", "chrome109"] });
await build({ ...common, entryPoints: ["worker.js"], external: ["node:*", "ws"] });
for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) copyFileSync(`node_modules/pyodide/${name}`, `out/${name}`);

const { packages } = JSON.parse(readFileSync("package-lock.json"));
const notices = Object.entries(packages)
  .filter(([folder]) => folder && !folder.includes("esbuild"))
  .map(([folder, { version, license }]) => {
    const text = existsSync(`${folder}/LICENSE`) ? readFileSync(`${folder}/LICENSE`, "utf8") : "";
    return `${folder.replace("node_modules/", "")} ${version} (${license})\n\n${text}`;
  });
writeFileSync("out/LICENSES.txt", notices.join("\n\n"));
