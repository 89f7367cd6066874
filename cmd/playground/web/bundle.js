// Bundles the page's sources and writes them, with the interpreter, into one HTML file.
// It is the second half of `go run ./scripts/page`, which prepares the files that it is given.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import * as zstd from "@bokuweb/zstd-wasm";
import { build, transform } from "esbuild";
import { cataloguesModule, splash } from "./catalogues.js";

const text = { type: "string" };
const { values: args } = parseArgs({
  options: { module: text, runtime: text, licences: text, class: text, version: text, out: text },
});
const read = (file) => readFileSync(file, "utf8");

const common = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  legalComments: "none",
  outdir: "out",
  target: ["chrome110", "firefox115", "safari16.4"],
  loader: { ".woff2": "dataurl", ".svg": "dataurl", ".md": "text" },
};
const loader = await build({
  ...common,
  entryPoints: ["src/engine/loader.ts"],
  define: { MODULE_BYTES: String(statSync(args.module).size) },
});
const boot = await build({
  ...common,
  entryPoints: ["src/engine/boot.ts"],
  define: { LOADER_SOURCE: JSON.stringify(loader.outputFiles[0].text) },
});
const worker = await build({
  ...common,
  entryPoints: ["src/engine/worker.ts"],
  banner: { js: (await transform(read(args.runtime), { minify: true })).code },
});
const page = await build({
  ...common,
  entryPoints: ["src/main.tsx"],
  plugins: [cataloguesModule],
  charset: "utf8",
  define: {
    WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text),
    VERSION: JSON.stringify(args.version),
  },
});
const output = (extension) => page.outputFiles.find((file) => file.path.endsWith(extension)).text;

/** Returns the licences of the npm packages in the bundle, which ask to go with it. */
function packageLicences() {
  const folders = Object.keys({ ...page.metafile.inputs, ...loader.metafile.inputs }).flatMap(
    (file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${folder} has no licence file`);
    return `==== ${folder.split("node_modules/").at(-1)}\n\n${read(join(folder, licence))}\n`;
  });
}

/** Returns JSON that cannot end the script element which holds it. */
const embedded = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");

// esbuild escapes "</script"; an opened comment could still hide the element's end from a browser.
const scripts = [boot.outputFiles[0].text, output(".js")].map((code) => code.replaceAll("<!--", "\\x3c!--"));
await zstd.init();
const parts = {
  splash,
  boot: scripts[0],
  script: scripts[1],
  hashes: scripts.map((code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`).join(" "),
  style: output(".css"),
  icon: encodeURIComponent(read("src/icon.svg")),
  module: Buffer.from(zstd.compress(readFileSync(args.module), 16)).toString("base64"),
  class: embedded(JSON.parse(read(args.class))),
  licences: embedded(read(args.licences) + packageLicences().join("")),
};
writeFileSync(
  args.out,
  read("src/page.template").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]),
);
