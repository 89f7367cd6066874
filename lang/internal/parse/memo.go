package parse

import (
	"sync"

	"github.com/gridlang/gridlang/lang/internal/scan"
)

// Matching takes nearly all of the parser's time, and its outcome depends only
// on a statement's shape: its tokens, less the spelling of names and literals.
// Shapes repeat within a script, and all but one do when an editor parses it
// again after a key. So matches are remembered, and never changed once made.

const (
	memoTokens    = 40_000 // in the shapes of one generation; about 4,000 different lines
	longestShape  = 4_000
	bytesPerToken = 4 // in a shape's key, as a rule
)

// memo holds two generations, so that it forgets only what has long gone unused.
var memo struct {
	sync.Mutex
	young, old map[string]match
	tokens     int // in the shapes of young
}

// matchStatement is matchGrammar, but quick for a shape that was met before.
func matchStatement(statement []scan.Token) match {
	if len(statement) > longestShape {
		return matchGrammar(statement)
	}
	shape := make([]byte, 0, bytesPerToken*len(statement))
	for _, t := range statement {
		_, value := terminal(t)
		shape = append(append(shape, byte(t.Kind), byte(t.Role), byte(len(value))), value...)
	}
	memo.Lock()
	defer memo.Unlock()
	m, found := memo.young[string(shape)]
	if found {
		return m
	}
	if m, found = memo.old[string(shape)]; !found {
		memo.Unlock()
		m = matchGrammar(statement)
		memo.Lock()
	}
	if memo.tokens += len(statement); memo.young == nil || memo.tokens > memoTokens {
		memo.young, memo.old, memo.tokens = map[string]match{}, memo.young, len(statement)
	}
	memo.young[string(shape)] = m
	return m
}
