// Takes the page's own messages from the catalogues that the interpreter has too.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { po } from "gettext-parser";

const folder = "../../../internal/msg/catalogues";

const catalogues = readdirSync(folder).map((file) => {
  const { headers, translations } = po.parse(readFileSync(join(folder, file)));
  const own = Object.values(translations[""]).filter(
    ({ comments, msgstr }) => comments?.reference?.includes("cmd/playground/web/") && msgstr.every(Boolean),
  );
  return {
    tag: basename(file, ".po"),
    rule: /plural=([^;]+)/.exec(headers["Plural-Forms"])[1], // in C, which reads the same as JavaScript
    messages: new Map(own.map(({ msgid, msgstr }) => [msgid, msgstr])),
  };
});

/** The esbuild plugin that supplies the module "catalogues". */
export const cataloguesModule = {
  name: "catalogues",
  setup(build) {
    const entries = catalogues.map(
      ({ tag, rule, messages }) =>
        `"${tag}": { plural: (n) => Number(${rule}), messages: ${JSON.stringify(JSON.stringify([...messages]))} }`,
    );
    build.onResolve({ filter: /^catalogues$/ }, ({ path }) => ({ path, namespace: path }));
    build.onLoad({ filter: /^/, namespace: "catalogues" }, () => ({ contents: `export default { ${entries} }` }));
  },
};

/** Returns a text as a paragraph in each language, for where no script runs that could choose one. */
function phrase(text) {
  const escaped = (words) => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return [["en", text], ...catalogues.map(({ tag, messages }) => [tag, messages.get(text)?.[0]])]
    .map(([tag, words]) => (words ? `<p lang="${tag}">${escaped(words)}</p>` : ""))
    .join("");
}

export const splash = phrase(
  "gridlang is starting. It needs JavaScript, and a browser from 2023 or later. If this stays, a preview may be showing the page: download the file, and open that.",
);
