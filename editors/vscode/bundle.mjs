// Bundles the extension into dist/, with the licences of the project and of the libraries in the bundle.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});

// The lock file is asked, since a library that comes bundled itself hides its own libraries from esbuild.
const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
const libraries = Object.keys(packages).filter((folder) => folder && !packages[folder].dev);
const licences = libraries.sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file`);
  return `==== ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
writeFileSync("dist/LICENSES.txt", [`==== gridlang\n\n${readFileSync("../../LICENSE", "utf8")}`, ...licences].join("\n"));
