package parse

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/internal/scan"
)

// The statements are many enough to fill both generations, and short enough to repeat.
func TestARememberedMatchIsTheGrammarsOwn(t *testing.T) {
	words := strings.Fields(`a b 1 2.5 "s" U + - == in = += , . ( ) [ ] let grid plain nuts x place robot at if else step`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 40_000 {
		var line []string
		for range 1 + random.IntN(5) {
			line = append(line, words[random.IntN(len(words))])
		}
		p := parser{script: scan.Scan(strings.Join(line, " ")).Tokens}
		statement, _ := p.flatten(nil, 0, len(p.script)-1)
		if got, want := matchStatement(statement), matchGrammar(statement); !reflect.DeepEqual(got, want) {
			t.Fatalf("%v: got %+v, want %+v", line, got, want)
		}
	}
	if memo.old == nil || memo.tokens > memoTokens {
		t.Errorf("the memo holds %d shapes of %d tokens, and %d older ones", len(memo.young), memo.tokens, len(memo.old))
	}
}
