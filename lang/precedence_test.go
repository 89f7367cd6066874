package lang_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// precedence lists the operators from the loosest to the tightest, as Python's manual does.
var precedence = [...]struct {
	ops    []string
	prefix bool
}{
	{ops: []string{"or"}},
	{ops: []string{"and"}},
	{ops: []string{"not"}, prefix: true},
	{ops: []string{"==", "!=", "<", "<=", ">", ">=", "in", "not in"}},
	{ops: []string{"|"}},
	{ops: []string{"^"}},
	{ops: []string{"&"}},
	{ops: []string{"<<", ">>"}},
	{ops: []string{"+", "-"}},
	{ops: []string{"*", "/", "//", "%"}},
	{ops: []string{"-", "+", "~"}, prefix: true},
	{ops: []string{"**"}},
}

// randomExpr returns an expression without parentheses, of operators from the
// given level on, and the tree that it must have.
func randomExpr(random *rand.Rand, lowest, depth int) (code, tree string) {
	if depth == 0 || lowest == len(precedence) {
		leaf := fmt.Sprint(random.IntN(100))
		return leaf, leaf
	}
	level := lowest + random.IntN(min(5, len(precedence)-lowest))
	ops := precedence[level].ops
	op := ops[random.IntN(len(ops))]
	if precedence[level].prefix {
		code, tree = randomExpr(random, level, depth-1)
		return op + " " + code, "(" + op + " " + tree + ")"
	}
	left, right := level, level+1
	switch ops[0] {
	case "==":
		left = level + 1
	case "**":
		left, right = level+1, level-1
	}
	x, xTree := randomExpr(random, left, depth-1)
	y, yTree := randomExpr(random, right, depth-1)
	return x + " " + op + " " + y, "(" + xTree + " " + op + " " + yTree + ")"
}

func TestPrecedence(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		code, want := randomExpr(random, 0, 1+random.IntN(6))
		if got := strings.TrimSpace(treeOf(t, source(code))); got != want {
			t.Fatalf("%s\n got %s\nwant %s", code, got, want)
		}
	}
}
