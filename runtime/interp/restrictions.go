package interp

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// alsoForbidden gives for a forbidden word the built-in functions that would do the same for the learner.
var alsoForbidden = map[string][]string{
	"step": {"collisions"}, "distance": {"path"}, "place": {"put"}, "remove": {"put"}, "solve": {"explore", "ways"},
	// the fields that give cells
	"walls": {"find"}, "robots": {"find"}, "nuts": {"find"}, "larry": {"find"}, "home": {"find"}, "blank": {"find"}, "order": {"find"},
}

// submissionOptions returns what binds a submission to the exercise that has this header and these
// top-level statements. Its error is for the words of forbid and require that make no sense.
func submissionOptions(header *ast.Exercise, stmts []ast.Stmt) (resolve.Options, error) {
	options := resolve.Options{
		Forbidden: map[string]bool{}, ExerciseWorlds: resolve.Worlds(stmts), Withheld: withheldBy(stmts), HasBoard: header.Given != nil,
	}
	known := predeclared().Words()
	var errs diag.List
	texts := func(refusal msg.Text, words []ast.Word) (texts []string) {
		for _, word := range words {
			if slices.Contains(known, word.Text) {
				texts = append(texts, word.Text)
			} else if len(errs) < resolve.MaxErrors {
				errs = append(errs, unknownWord(refusal, word, known))
			}
		}
		return texts
	}
	for _, word := range texts("cannot forbid %s: it is no statement, built-in function or field", header.Forbid) {
		options.Forbidden[word] = true
		for _, function := range alsoForbidden[word] {
			options.Forbidden[function] = true
		}
	}
	for _, line := range header.Require {
		if words := texts("cannot require %s: it is no statement, built-in function or field", line); len(words) > 0 {
			options.Required = append(options.Required, words)
		}
	}
	for _, words := range header.Require {
		if !slices.ContainsFunc(words, func(word ast.Word) bool { return !options.Forbidden[word.Text] }) {
			errs = append(errs, diag.New(words[0].Span(), "cannot require %s: the exercise forbids it", words[0].Text).
				WithHint("no submission could pass; drop the require or the forbid"))
		}
	}
	if len(errs) > 0 {
		return options, errs
	}
	return options, nil
}

func unknownWord(refusal msg.Text, word ast.Word, known []string) *diag.Diagnostic {
	d := diag.New(word.Span(), refusal, word.Text)
	if near, ok := spell.Nearest(word.Text, known); ok {
		return d.Suggesting(near)
	}
	return d.WithHint("grid doc lists them")
}
