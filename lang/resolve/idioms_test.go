package resolve

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

func TestTheCodeOfEveryIdiomParsesWhateverItQuotes(t *testing.T) {
	for _, part := range []string{"v", "v[0]", "v.begin()", "f(1)", "[3, 1]", `"a"`, "1", "-v", "not v", "a + b", "a if b else c"} {
		file, err := lang.Parse(&diag.Source{Text: "f(" + strings.Repeat(part+", ", 2) + ")"})
		if err != nil {
			t.Fatal(err)
		}
		call := file.Stmts[0].(*ast.ExprStmt).X.(*ast.Call)
		for _, entry := range append(nameIdioms, methodIdioms...) {
			if entry.code == nil {
				continue
			}
			// Each piece of its code comes on a line of its own.
			entry.hint, entry.isRewrite = msg.Text(strings.Repeat("%s\n", len(entry.code))), false
			d := &diag.Diagnostic{}
			idioms{entry}.advise(d, strings.Fields(entry.words)[0], call.Args[0], call)
			for code := range strings.Lines(d.Hint) {
				_, asStatement := lang.Parse(&diag.Source{Text: code})
				if _, asValue := lang.Parse(&diag.Source{Text: "(" + code + ")"}); asStatement != nil && asValue != nil {
					t.Errorf("for %s, %s gives %s", entry.words, part, code)
				}
			}
		}
	}
}
