package ide

import (
	"context"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// Choice is one way to complete a word.
type Choice struct {
	Text   string
	Suffix string // follows Text once it is the only choice, such as " " or "("
	Class  Class  // String for a file
	Usage  string // one line of code, such as a function's parameters; may be empty
	Help   string // one line of plain text; may be empty
}

// Complete returns the word being typed at the end of text, and what could stand in its place.
func (c Context) Complete(text string) (typed string, choices []Choice) {
	return c.CompleteAt(context.Background(), &diag.Source{Text: text}, len(text))
}

// CompleteAt returns the part of a word that is typed before an offset, and
// what could stand in the place of that part, the likeliest first.
func (c Context) CompleteAt(ctx context.Context, source *diag.Source, offset int) (typed string, choices []Choice) {
	// A letter at the cursor lands inside whatever is open there, and most often makes the statement whole.
	probed := c.Analyze(ctx, &diag.Source{Name: source.Name, Text: source.Text[:offset] + "a" + source.Text[offset:]})
	typed, choices = cursor{probed, offset}.choices(ctx)
	return typed, Matching(typed, choices)
}

// Matching keeps the choices that start with what is typed, in another letter case only if none does as it is.
func Matching(typed string, choices []Choice) []Choice {
	for _, fold := range []func(string) string{norm.NFC.String, spell.Fold} {
		var found []Choice
		seen := map[string]bool{}
		for _, choice := range choices {
			if strings.HasPrefix(fold(choice.Text), fold(typed)) && !seen[choice.Text] {
				found, seen[choice.Text] = append(found, choice), true
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// cursor is the place of a completion, in a document that has one more letter there.
type cursor struct {
	*Document
	offset int
}

func (c cursor) choices(ctx context.Context) (typed string, choices []Choice) {
	before := c.tokensBefore(c.offset + 1)
	if len(before) == 0 || before[len(before)-1].End <= c.offset {
		return "", nil // the script is past its limits
	}
	word := before[len(before)-1]
	typed = c.Source.Text[word.Start:c.offset]
	switch {
	case word.Class == lang.String && word.text[0] == '"', word.Class == lang.String && word.text[0] == '\'':
		folder, typed := filepath.Split(typed[min(1, len(typed)):])
		return typed, c.context.Files(folder, typed, word.text[:1])
	case !word.isWord():
		return "", nil
	}
	holder, start := c.statement(word)
	// The statement is split again without the word, which may have changed how those before it are read.
	head := c.Source.Text[start:word.Start]
	statement := slices.DeleteFunc(tokensOf(head), func(t token) bool { return t.Class == lang.Comment })
	if ast.Is[*ast.Exercise](holder) {
		return typed, c.headerWords(statement)
	}
	if ast.Is[*ast.World](holder) && (len(statement) == 0 || len(statement) == 1 && statement[0].is("let", "fn")) {
		return typed, c.worldWords(statement)
	}
	switch last := len(statement) - 1; {
	case last < 0 && typed == "":
		return typed, c.entries(manual.Statement)
	case last < 0:
		return typed, append(c.entries(manual.Statement), c.names(typed)...)
	case statement[last].is("."):
		return typed, c.fields(ctx, head, statement[:last])
	case statement[last].Class == lang.Number && statement[last].End == len(head), c.declares(word):
		return typed, nil
	}
	worlds := c.worlds()
	words, operand := nextWords(statement, worlds)
	choices = c.describe(words, worlds)
	// Where the statement has words of its own, names would bury them, so they come only if no word fits.
	if operand && Matching(typed, choices) == nil {
		choices = append(c.names(typed), c.describe([]string{"true", "false", "none", "not ", "grid ", "load ", "solve ", "fn"}, nil)...)
	}
	return typed, choices
}

// statement returns the start of the statement that a word is in, and the node
// whose braces hold that statement: the file, or what its block belongs to.
func (c cursor) statement(word token) (holder ast.Node, start int) {
	nodes := c.path(word.Start)
	holder, start = c.analysis.File, word.Start
	for i, node := range nodes[1:] {
		switch parent := nodes[i].(type) {
		case *ast.File:
			start = node.Span().Start
		case *ast.Block:
			holder, start = nodes[i-1], node.Span().Start
			if ast.Is[*ast.Exercise](holder) {
				holder = parent // the code of a starter is no part of the header
			}
		}
	}
	// The parts of a header are no statements of the tree.
	if header, ok := nodes[len(nodes)-1].(*ast.Exercise); ok && word.Start > header.Title.End {
		return header, max(lineOf(c.span(word.Start, word.Start)).Start, strings.LastIndexAny(c.Source.Text[:word.Start], "{;")+1)
	}
	return holder, start
}

// declares reports whether a word is the name in a declaration, for which there is nothing to suggest.
func (c cursor) declares(word token) bool {
	b := c.bindingOf(word)
	return b != nil && slices.Contains(b.Decls, c.nameAt[word.Start])
}

// Files offers what is in a folder; hidden files only once their dot is typed. Closing follows a file's name.
func (c Context) Files(folder, typed, closing string) []Choice {
	if c.Folders == nil {
		return nil
	}
	entries, _ := fs.ReadDir(c.Folders, path.Clean(folder)) // one that cannot be read offers nothing
	var choices []Choice
	for _, e := range entries {
		if !strings.HasPrefix(strings.ToLower(e.Name()), strings.ToLower(typed)) || typed == "" && e.Name()[0] == '.' {
			continue
		}
		choice := Choice{Text: e.Name(), Suffix: closing, Class: String}
		if info, err := fs.Stat(c.Folders, path.Join(folder, e.Name())); err == nil && info.IsDir() { // it may be a link
			choice = Choice{Text: e.Name() + "/", Class: String}
		}
		choices = append(choices, choice)
	}
	return Matching(typed, choices)
}
