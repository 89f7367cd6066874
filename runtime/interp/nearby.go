package interp

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/world"
)

// showNearby adds to the error of a run that has just failed the values of a few
// variables near its place. While a submission is marked, only its own code's are
// shown: the exercise's might hold the answer.
func (s *Session) showNearby(r *run.Run, err error, marking bool) {
	const mostVariables, longest = 4, 60
	d, ok := errors.AsType[*diag.Diagnostic](err)
	if !ok || r.Depth() == 0 || errors.Is(err, context.Canceled) || errors.Is(err, ErrInternal) {
		return
	}
	at := r.Activation(r.Depth())
	if marking && !at.Module.Sandboxed || at.Site.Source == nil || inLibrary(at.Site) || hasOwnWords(at.Site) {
		return
	}
	var lines []msg.Message
	for _, name := range namesNear(at.Site, errors.Is(err, world.ErrBudget) || errors.Is(err, context.DeadlineExceeded)) {
		v := valueOf(at, name)
		if v.IsUnset() || v.Is(value.KindFunction) || len(lines) == mostVariables {
			continue
		}
		lines = append(lines, msg.New("%s is %s", name, value.Excerpt(v, longest)))
	}
	words := d.Words()
	words.Detail = msg.Lines(append(lines, words.Detail)...)
	d.Reword(words)
}

// hasOwnWords reports whether a place is an expect, which shows what it compared, or a call of fail.
func hasOwnWords(site diag.Span) bool {
	text := strings.ToLower(site.Text()[:min(len(site.Text()), len("expect "))])
	return text == "expect " || text == "expect(" || strings.HasPrefix(text, "fail(")
}

// valueOf returns what a name stands for in a call, or Unset.
func valueOf(at vm.Activation, name string) value.Value {
	if i := slices.IndexFunc(at.Locals, func(local vm.Binding) bool { return local.Name == name }); i >= 0 {
		return at.Locals[i].Value
	}
	if slot, ok := at.Module.Names[name]; ok {
		return at.Module.Globals[slot]
	}
	return value.Unset()
}

// namesNear returns the names in a place, and then the others of its statement. A limit is met at the
// head of a loop, which tells little by itself, so withBlock goes on into the block that follows.
func namesNear(site diag.Span, withBlock bool) []string {
	const reach = 500 // in bytes, each way
	text := site.Source.Text
	start := max(strings.LastIndexByte(text[:site.Start], '\n')+1, site.Start-reach)
	text = text[start:min(len(text), site.Start+reach)]
	var inside, round []string
	depth, afterDot := 0, false
	for _, token := range lang.Tokens(text) {
		word, at := text[token.Start:token.End], start+token.Start
		parts := token.Class == lang.Punctuation && (word == ";" || word == "{" || word == "}")
		switch {
		case at >= site.End && depth == 0 && strings.Contains(site.Source.Text[site.End:at], "\n"):
			return distinct(inside, round)
		case at < site.Start && parts:
			round = nil
		case at >= site.End && parts:
			switch word {
			case "{":
				depth++
			case "}":
				depth--
			}
			if depth <= 0 || !withBlock {
				return distinct(inside, round)
			}
		case token.Class != lang.Name || afterDot:
		case at >= site.Start && at < site.End:
			inside = append(inside, word)
		default:
			round = append(round, word)
		}
		afterDot = word == "."
	}
	return distinct(inside, round)
}

func distinct(lists ...[]string) (names []string) {
	for _, name := range slices.Concat(lists...) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
