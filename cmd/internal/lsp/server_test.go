package lsp

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestProblemsFollowTheEdits(t *testing.T) {
	c := connect(t)
	c.open("a.grid", "let total = 1\r\nprint(\"😀é\", totl)\r\n")
	c.want(c.awaitProblems("a.grid", 1), `"range":1:13-1:17`, `"severity":1`, `"code":"unknown-name"`, `unknown name totl\nhint: did you mean total?`)
	c.want(c.ask("codeAction", "a.grid", `,"range":{"start":{"line":1,"character":0},"end":{"line":1,"character":0}},"context":{"diagnostics":[]}`),
		`"title":"Change to total"`, `"kind":"quickfix"`, `"a.grid":[{"range":1:13-1:17,"newText":"total"}]`)
	for version := 2; version < 200; version++ {
		c.change("a.grid", version, fmt.Sprintf("print(n%d)", version))
	}
	c.change("a.grid", 200, "let f = U\nif f == L or R { }")
	c.want(c.awaitProblems("a.grid", 200), `"severity":2`)
	c.change("a.grid", 201, "print(1)")
	c.wantJust(c.awaitProblems("a.grid", 201), "[]")

	c.notify("textDocument/didClose", fmt.Sprintf(`{"textDocument":{"uri":%q}}`, c.address("a.grid")))
	c.wantJust(c.awaitProblems("a.grid", 0), "[]")
	c.want(c.ask("hover", "a.grid", at(0, 0)), "is not open")
}

func TestNothingIsAnsweredBeforeInitialize(t *testing.T) {
	c := start(t)
	c.open("a.grid", "print(1)")
	c.want(c.ask("hover", "a.grid", at(0, 0)), "error -32002")
	c.want(c.call("shutdown", "null"), "error -32002")
	c.want(c.call("initialize", `{"capabilities":{},"rootUri":null}`), "hoverProvider")
	c.want(c.ask("hover", "a.grid", at(0, 0)), "is not open")
	c.want(c.call("initialize", `{"capabilities":{}}`), "error -32600")
}

func TestTheRootIsSearchedWhereThereAreNoFolders(t *testing.T) {
	for _, root := range []string{`"rootUri":%q`, `"workspaceFolders":null,"rootUri":%q`, `"workspaceFolders":[],"rootUri":%q`} {
		c := start(t, "far/user.grid", "include \"../lib/lib.grid\"\ntwice(1)")
		c.want(c.call("initialize", fmt.Sprintf(`{"capabilities":{},`+root+`}`, c.address(""))), "hoverProvider")
		c.open("lib/lib.grid", "fn twice(n) { }")
		c.want(c.ask("rename", "lib/lib.grid", at(0, 3)+`,"newName":"double"`), `"far/user.grid":[{"range":1:0-1:5,"newText":"double"}]`)
	}
}

func TestOnlyTheKindsOfActionAskedForAreGiven(t *testing.T) {
	c := connect(t)
	c.open("a.grid", "prnt(1)")
	for only, want := range map[string]bool{`[]`: true, `["refactor","quickfix"]`: true, `["source.fixAll"]`: false, `["quickfix.other"]`: false} {
		got := c.ask("codeAction", "a.grid", `,"range":{"start":{"line":0,"character":0},"end":{"line":0,"character":0}},"context":{"diagnostics":[],"only":`+only+`}`)
		if strings.Contains(got, "Change to print") != want {
			t.Errorf("only %s: got %s", only, got)
		}
	}
}

func TestAnIncludeSeesTheEditorsTextAndThenTheDisks(t *testing.T) {
	c := connect(t)
	c.open("a.grid", "include \"lib.grid\"\nprint(twice(1))")
	c.want(c.awaitProblems("a.grid", 1), `"range":0:8-0:18`, "lib.grid")

	c.write("lib.grid", "\uFEFF\r\nfn twice(n) { return m }")
	c.notify("workspace/didChangeWatchedFiles", `{"changes":[]}`)
	c.want(c.awaitProblems("a.grid", 1), `"range":0:8-0:18`, "unknown name m", `"uri":"lib.grid","range":1:21-1:22`)

	c.open("lib.grid", "\uFEFFfn twice(n) { return n }")
	c.wantJust(c.awaitProblems("a.grid", 1), "[]")
	c.wantJust(c.ask("definition", "a.grid", at(1, 8)), `[{"uri":"lib.grid","range":0:4-0:9}]`)
}

func TestALearnersAnswerHasItsExercisesBoard(t *testing.T) {
	c := connect(t, "work/grid-progress.json", `{"version": 2, "builtin": "first-steps"}`)
	c.open("work/01-first-move.grid", "")
	c.change("work/01-first-move.grid", 2, "apply moves R")
	c.wantJust(c.awaitProblems("work/01-first-move.grid", 2), "[]")
	c.open("01-first-move.grid", "apply moves R")
	c.want(c.awaitProblems("01-first-move.grid", 1), "apply needs a grid")
}

func TestHelpWhileTyping(t *testing.T) {
	c := connect(t, "data/map.txt", "")
	c.open("sub/a.grid", "# <b>a</b> *b*\r\nfn größe(\U0001D465, b = \"```\") { }\r\nprint(\"😀\", grö\r\ngröße(1, \r\n")
	c.want(c.ask("completion", "sub/a.grid", at(2, 15)), `"label":"größe"`, `"textEdit":{"range":2:12-2:15,"newText":"größe"}`)
	c.want(c.ask("hover", "sub/a.grid", at(1, 4)), "````grid\\nfn größe(", `\\<b\\>a\\<\\/b\\> \\*b\\*`, `"range":1:3-1:8`)
	c.want(c.ask("hover", "sub/a.grid", at(2, 0)), "```grid\\nprint(value, ...)\\n```")
	c.want(c.ask("signatureHelp", "sub/a.grid", at(3, 9)), `{"label":[6,8]},{"label":[10,19]}`, `"activeParameter":1`)
	c.wantJust(c.ask("hover", "sub/a.grid", at(99, 99)), "null")
	c.wantJust(c.ask("signatureHelp", "sub/a.grid", at(0, 0)), "null")

	c.change("sub/a.grid", 2, `load plain "../data/m"`)
	c.want(c.ask("completion", "sub/a.grid", at(0, 21)), `{"range":0:20-0:21,"newText":"map.txt"}`)
	c.change("sub/a.grid", 3, `find(board, "../data/map."`)
	c.want(c.ask("completion", "sub/a.grid", at(0, 25)), "map.txt")
	c.want(c.ask("completion", "sub/a.grid", at(0, 25)+`,"context":{"triggerKind":2,"triggerCharacter":"."}`), `"items":[]`)
}

func TestRenameReachesFilesThatAreNotOpen(t *testing.T) {
	c := connect(t, "deep/user.grid", "include \"../lib.grid\"\r\nprint(\"😀\", twice(1))", "stranger.grid", "fn twice() { }")
	c.open("lib.grid", "fn twice(n) { }\ntwice(")
	c.wantJust(c.ask("references", "lib.grid", at(0, 3)+`,"context":{"includeDeclaration":false}`),
		`[{"uri":"deep/user.grid","range":1:12-1:17},{"uri":"lib.grid","range":1:0-1:5}]`)
	c.wantJust(c.ask("documentHighlight", "lib.grid", at(0, 3)), `[{"range":0:3-0:8,"kind":1},{"range":1:0-1:5,"kind":1}]`)
	c.wantJust(c.ask("prepareRename", "lib.grid", at(1, 5)), "1:0-1:5")
	renamed := c.ask("rename", "lib.grid", at(0, 3)+`,"newName":"double"`)
	c.want(renamed, `"deep/user.grid":[{"range":1:12-1:17,"newText":"double"}]`,
		`"lib.grid":[{"range":0:3-0:8,"newText":"double"},{"range":1:0-1:5,"newText":"double"}]`)
	if strings.Contains(renamed, "stranger") {
		t.Error(renamed)
	}
	c.want(c.ask("rename", "lib.grid", at(0, 3)+`,"newName":"print"`), "error -32803: print is taken")
}

func TestOutlineLayoutAndColours(t *testing.T) {
	const options = `,"options":{"tabSize":8,"insertSpaces":false}`
	c := connect(t)
	c.open("a.grid", "fn f(é){len(\"😀\")}\r\ngrid nuts {\r\nL#\r\n}")
	c.wantJust(c.ask("documentSymbol", "a.grid", ""), `[{"name":"f","detail":"(é)","kind":12,"range":0:0-0:18,"selectionRange":0:3-0:4}]`)
	c.wantJust(c.ask("formatting", "a.grid", options), `[{"range":0:0-3:1,"newText":"fn f(é) { len(\"😀\") }\r\ngrid nuts {\r\n  L#\r\n}\r\n"}]`)
	c.wantJust(c.ask("semanticTokens/full", "a.grid", ""),
		`{"data":[0,0,2,0,0,0,3,1,3,0,0,2,1,2,0,0,3,3,3,1,0,4,4,7,0,1,0,4,0,0,0,5,4,5,0,0,5,1,9,0,1,0,2,9,0,1,0,1,9,0]}`)
	c.change("a.grid", 2, "if  a {")
	c.wantJust(c.ask("formatting", "a.grid", options), "[]")
}

func TestNothingIsRun(t *testing.T) {
	c := connect(t)
	c.open("a.grid", "fn f() { write(\"ran.txt\", \"\"); while true { } }\nlet xs = [f()]\nxs[f()].")
	c.awaitProblems("a.grid", 1)
	c.want(c.ask("completion", "a.grid", at(2, 8)), `"label":"rows"`)
	if _, err := os.Stat(filepath.Join(c.folder, "ran.txt")); err == nil {
		t.Error("the script ran")
	}
}

func TestMalformedMessagesDoNotEndIt(t *testing.T) {
	c := connect(t)
	c.open("a.grid", "print(1)")
	for _, body := range []string{"", "{", "[]", "7", `{"jsonrpc":"2.0"}`, "\xff", `{"jsonrpc":"2.0","id":{},"method":3}`} {
		c.send(body)
		c.want(c.response(), "error -32")
	}
	for _, junk := range []string{
		"hello\r\n\r\n", "no line end", strings.Repeat("x", 1<<20), "Content-Length: -1\r\n\r\n{}", "Content-Type: a\r\n\r\n{}",
		"Content-Length: 99999999999999999999\r\n\r\n{}", "Content-Length: 9999999999\r\n\r\n{}",
	} {
		c.sendRaw(junk)
		c.want(c.ask("hover", "a.grid", at(0, 0)), "print")
	}
	c.send(`{"jsonrpc":"2.0","id":99,"result":1}`)
	for _, method := range []string{"textDocument/didOpen", "textDocument/didChange", "$/cancelRequest", "no/such"} {
		for _, params := range []string{"null", "{}", "[1]", `{"textDocument":7}`, `{"textDocument":{"uri":"%"}}`} {
			c.notify(method, params)
		}
	}
	c.want(c.call("no/such", "{}"), "error -32601")
	c.want(c.call("textDocument/hover", `{"position":"here"}`), "error -32")
	c.want(c.ask("hover", "a.grid", at(-1, 0)), "error -32")
	c.want(c.ask("hover", "a.grid", at(0, 0)), "print")
}

func TestHugeAndOddFilesDoNotEndIt(t *testing.T) {
	c := connect(t, "loop.grid", `include "loop.grid"`, "folder/a", "")
	for text, problem := range map[string]string{
		strings.Repeat(";", 1_000_001):      "1 million tokens",
		strings.Repeat("(", 5000):           "limit of 200",
		strings.Repeat("def f(x):\n", 5000): "gridlang has no `def`",
		`include "` + os.DevNull + `"`:      "cannot read",
		`include "folder"`:                  "it is a folder",
		`include "loop.grid"; print(a)`:     "unknown name a",
	} {
		c.calls++
		c.change("a.grid", c.calls, text)
		c.want(c.awaitProblems("a.grid", c.calls), problem)
		c.want(c.ask("completion", "a.grid", at(0, len(text))), `"items"`)
		c.want(c.ask("semanticTokens/full", "a.grid", ""), `"data"`)
	}
}

func TestExit(t *testing.T) {
	c := connect(t)
	c.wantJust(c.call("shutdown", "null"), "null")
	c.want(c.ask("hover", "a.grid", at(0, 0)), "error -32600")
	if c.notify("exit", "null"); <-c.exit != nil {
		t.Error("a clean exit is an error")
	}
	c = connect(t)
	if c.notify("exit", "null"); !errors.Is(<-c.exit, ErrNoShutdown) {
		t.Error("an exit without shutdown is no error")
	}
	c = connect(t)
	if c.sendRaw("Content-Length: 9\r\n\r\n{"); c.input.Close() != nil || <-c.exit != nil {
		t.Error("the end of the input is an error")
	}
}
