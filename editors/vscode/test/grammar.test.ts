// These run from editors/vscode, with grid on the PATH.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as lsp from "vscode-languageserver-protocol/node";
import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";

async function loadGrammar(): Promise<textmate.IGrammar> {
  await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const file = "syntaxes/grid.tmLanguage.json";
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: () => Promise.resolve(textmate.parseRawGrammar(readFileSync(file, "utf8"), file)),
  });
  const loaded = await registry.loadGrammar("source.grid");
  assert.ok(loaded);
  return loaded;
}

const grammar = loadGrammar();

/** A letter for each sort of scope. The first that fits the innermost scope counts. */
const letters = Object.entries({
  c: "comment",
  g: "string.other.picture",
  s: "string",
  e: "constant.character",
  m: "constant.language.move",
  1: "constant.numeric",
  t: "entity.name.type",
  f: "entity.name.function",
  p: "variable.other.property",
  v: "variable",
  o: "keyword.operator.grid",
  k: "(keyword|storage|constant.language)",
});

/** Returns the lines of a script with each character that has a colour replaced by its letter, and the rest by spaces. */
async function colour(script: string): Promise<string[]> {
  const loaded = await grammar;
  let state = textmate.INITIAL;
  return script.split("\n").map((line) => {
    const { tokens, ruleStack } = loaded.tokenizeLine(line, state);
    state = ruleStack;
    const runs = tokens.map(({ startIndex, endIndex, scopes }) => {
      const letter = letters.find(([, scope]) => new RegExp(`^${scope}`).test(scopes.at(-1) ?? ""))?.[0] ?? " ";
      return letter.repeat(Math.min(endIndex, line.length) - startIndex);
    });
    return runs.join("");
  });
}

/** Each case is lines of a script, each followed by its colours. */
const cases: Record<string, string[]> = {
  "# in a picture is no comment": [
    "grid nuts { L.# } # a nut",
    "kkkk tttt ggggggg ccccccc",
    "let b = grid maze {",
    "kkk v o kkkk tttt g",
    "  #@#",
    "ggggg",
    "} # done",
    "g cccccc",
    "GRID Nuts",
    "kkkk tttt",
    "{ # }",
    "ggggg",
  ],
  "in a head, a brace after grid NAME opens the block": [
    "if b == grid n { # why",
    "kk v oo kkkk v   ccccc",
    "} else if b == (grid maze { # }) or b == grid nuts { # } { step }",
    "  kkkk kk v oo  kkkk tttt ggggg  kk v oo kkkk tttt ggggg   kkkk  ",
  ],
  strings: [
    String.raw`print("a#\n", f"{n + 1:#>3} {{ {m["k"]}")`,
    "fffff sssees  ss v o 1 sss sees v sss  s ",
    'let s = "open',
    "kkk v o sssss",
    'task """a',
    "kkkk ssss",
    '# b""" # c',
    "ssssss ccc",
  ],
  "words that are the language's only in their place": [
    "world maze { }; let world = b.step",
    "kkkkk tttt      kkk vvvvv o v pppp",
    "place robot R at (at, 1.5)",
    "kkkkk kkkkk m kk  vv  111 ",
    "grid plain 5 x 7; apply moves UL; let x = été",
    "kkkk ttttt 1 k 1  kkkkk kkkkk mm  kkk v o vvv",
  ],
};

for (const [name, lines] of Object.entries(cases)) {
  void test(name, async () => {
    const script = lines.filter((_, i) => i % 2 === 0);
    const colours = await colour(script.join("\n"));
    assert.deepEqual(
      script.flatMap((line, i) => [line, colours[i]]),
      lines,
    );
  });
}

void test("in every script that is shipped, comments and pictures are where the server finds them", async (t) => {
  const server = spawn("grid", ["lsp", "--stdio"]);
  t.after(() => server.stdin.end());
  const connection = lsp.createProtocolConnection(server.stdout, server.stdin);
  connection.listen();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the type demands rootUri
  const { capabilities } = await connection.sendRequest(lsp.InitializeRequest.type, { processId: null, rootUri: null, capabilities: {} });
  const types = capabilities.semanticTokensProvider?.legend.tokenTypes ?? [];
  const compared: Record<string, string> = { comment: "c", regexp: "g" };

  const names = readdirSync("../../scripts", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".grid"));
  assert.ok(names.length > 20);
  for (const name of names) {
    const text = readFileSync(`../../scripts/${name}`, "utf8");
    const textDocument = { uri: `untitled:${name}`, languageId: "grid", version: 1, text };
    await connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, { textDocument });
    const tokens = await connection.sendRequest(lsp.SemanticTokensRequest.type, { textDocument });

    const want = text.split("\n").map((line) => Array<string>(line.length).fill(" "));
    let [line, column] = [0, 0];
    for (let i = 0; tokens && i < tokens.data.length; i += 5) {
      const [down = 0, across = 0, length = 0, type = 0] = tokens.data.slice(i, i + 4);
      [line, column] = [line + down, down > 0 ? across : column + across];
      want[line]?.fill(compared[types[type] ?? ""] ?? " ", column, column + length);
    }
    const got = (await colour(text)).map((colours) => colours.replace(/[^cg]/g, " "));
    assert.deepEqual(
      got,
      want.map((colours) => colours.join("")),
      name,
    );
  }
});
