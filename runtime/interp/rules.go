package interp

import (
	"slices"

	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// alsoForbidden gives for a forbidden word the built-in function that would do the same for the learner.
var alsoForbidden = map[string]string{
	"step": "collisions", "distance": "path", "place": "put", "remove": "put",
	// the fields that give cells
	"walls": "find", "robots": "find", "nuts": "find", "larry": "find", "home": "find", "blank": "find", "order": "find",
}

// submissionOptions returns what binds a submission to the exercise that has this header and these
// top-level statements. Its error is for the words of forbid and require that make no sense.
func submissionOptions(header *ast.Exercise, stmts []ast.Stmt) (resolve.Options, error) {
	options := resolve.Options{
		Forbidden: map[string]bool{}, ExerciseWorlds: resolve.Worlds(stmts), HasBoard: header.Given != nil,
	}
	known := predeclared().Words()
	var errs diag.List
	texts := func(verb string, words []ast.Word) (texts []string) {
		for _, word := range words {
			if slices.Contains(known, word.Text) {
				texts = append(texts, word.Text)
			} else if len(errs) < resolve.MaxErrors {
				errs = append(errs, unknownWord(verb, word, known))
			}
		}
		return texts
	}
	for _, word := range texts("forbid", header.Forbid) {
		options.Forbidden[word] = true
		if function, ok := alsoForbidden[word]; ok {
			options.Forbidden[function] = true
		}
	}
	for _, line := range header.Require {
		if words := texts("require", line); len(words) > 0 {
			options.Required = append(options.Required, words)
		}
	}
	for _, words := range header.Require {
		if !slices.ContainsFunc(words, func(word ast.Word) bool { return !options.Forbidden[word.Text] }) {
			errs = append(errs, &diag.Diagnostic{
				Span: words[0].Span(), Hint: "no submission could pass; drop the require or the forbid",
				Message: "cannot require " + words[0].Text + ": the exercise forbids it",
			})
		}
	}
	if len(errs) > 0 {
		return options, errs
	}
	return options, nil
}

func unknownWord(verb string, word ast.Word, known []string) *diag.Diagnostic {
	hint := "grid doc lists them"
	if near, ok := spell.Nearest(word.Text, known); ok {
		hint = "did you mean " + near + "?"
	}
	return &diag.Diagnostic{
		Span: word.Span(), Hint: hint,
		Message: "cannot " + verb + " " + word.Text + ": it is no statement, built-in function or field",
	}
}
