package parse

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/advice"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file gathers a script's errors, one a line, and tells whether more lines could cure them.

// Syntax is the code of every error that parsing finds.
const Syntax diag.Code = "syntax"

// maxErrors is about as many as anybody mends before trying again.
const maxErrors = 10

// lineError is an error with the line that it stands on.
type lineError struct {
	*diag.Diagnostic
	lineStart, lineEnd int
}

// mismatch reports a statement that does not match, and looks for more errors in its blocks.
func (p *parser) mismatch(m advice.Mistake) {
	p.incurable = p.incurable || !p.stopsShort(m)
	if p.probing {
		p.abort(p.span(0, 0), "")
		return
	}
	p.add(m.Explain())
	if first := p.tokens[0]; first.Kind != scan.Keyword || first.Is("exercise") || first.Is("let") {
		return // its braces may hold anything
	}
	for i := m.Start; i < m.End; i++ {
		if t := p.script[i]; t.Kind == scan.Block && p.script[t.Match].Kind != scan.Missing {
			p.blockOf(t)
		}
		if p.script[i].Opens() {
			i = p.script[i].Match
		}
	}
}

// stopsShort reports whether a statement fails only because the text ends too soon.
func (p *parser) stopsShort(m advice.Mistake) bool {
	switch t := p.script[m.At]; {
	case t.Kind == scan.Bad:
		return t.End == len(p.source.Text) && t.Continuable()
	case !p.nothingFrom(m.At), m.CutsFString():
		return false
	case t.Kind != scan.End:
		return true
	}
	// Only a block or a picture may start on the next line.
	return slices.ContainsFunc([]scan.Kind{scan.Block, scan.Picture}, func(kind scan.Kind) bool {
		return matchStatement(append(slices.Clip(p.tokens), scan.Token{Kind: kind})).reach > len(p.tokens)
	})
}

// nothingFrom reports whether the text has ended by the script's token i.
func (p *parser) nothingFrom(i int) bool {
	return !slices.ContainsFunc(p.script[i:], func(t scan.Token) bool { return t.End > t.Start })
}

func (p *parser) abortTooDeep(at ast.At) {
	p.abort(at, "this is nested deeper than the limit of %d", scan.MaxDepth).
		WithHint("give the inner parts names with let, or move them into functions")
}

// abort reports a limit, and gives up.
func (p *parser) abort(at ast.At, text msg.Text, args ...any) *diag.Diagnostic {
	d := p.fail(at, text, args...)
	p.stopped = true
	return d
}

// fail reports an error that no further line could cure, and returns it to be given its hint.
func (p *parser) fail(at ast.At, text msg.Text, args ...any) *diag.Diagnostic {
	d := diag.New(at.Span(), text, args...)
	p.report(d)
	return d
}

// report is fail for an error that is already worded.
func (p *parser) report(d *diag.Diagnostic) {
	p.incurable = true
	p.add(d)
}

// add keeps an error, unless its line has one: a second is nearly always caused by the first.
func (p *parser) add(d *diag.Diagnostic) {
	if !p.wantsError(d.Span.Start) {
		return
	}
	start, end := text.LineAt(p.source.Text, d.Span.Start)
	p.errors = append(p.errors, lineError{d.WithCode(Syntax), start, end})
	p.stopped = len(p.errors) == maxErrors
}

// wantsError reports whether add would keep an error at offset. Wording one can take a
// pass over the text, so where a line may have thousands, this is asked first.
func (p *parser) wantsError(offset int) bool { return !p.stopped && !p.lenient && !p.hasError(offset) }

func (p *parser) hasError(offset int) bool {
	return slices.ContainsFunc(p.errors, func(e lineError) bool { return e.lineStart <= offset && offset <= e.lineEnd })
}

// parses reports whether the code of a hint has no syntax error.
func parses(code string) bool {
	p := &parser{source: &diag.Source{Text: code}, probing: true}
	p.file(scan.Scan(code))
	return len(p.errors) == 0
}
