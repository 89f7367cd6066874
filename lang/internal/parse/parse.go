// Package parse matches a script's tokens to the grammar, and builds its tree.
//
// It goes a statement at a time. participle matches the statement's tokens to
// the structs of grammar.go, and their build methods make nodes of them and
// check what a grammar cannot. Package advice words a failure to match.
package parse

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/advice"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// ErrUnfinished is the cause of errors that more lines could cure.
var ErrUnfinished = errors.New("the script is unfinished")

// Parse returns the tree of source, or else its errors. The script is the scan that either comes from.
func Parse(source *diag.Source) (*ast.File, *scan.Script, diag.List) {
	if len(source.Text) > scan.MaxBytes {
		d := diag.New(diag.Span{Source: source}, "this script is larger than the limit of %d MiB", scan.MaxBytes>>20)
		return nil, scan.Scan(""), diag.List{d.WithCode(Syntax)}
	}
	script := scan.Scan(source.Text)
	if d := advice.ZeroByte(source, script.Tokens); d != nil {
		return nil, script, diag.List{d.WithCode(Syntax)}
	}
	p := &parser{source: source}
	if file := p.file(script); len(p.errors) == 0 {
		return file, script, nil
	}
	unfinished := !p.incurable
	if recovered := script.Recovered(); recovered != script {
		p, script = &parser{source: source}, recovered
		p.file(script)
	}
	slices.SortFunc(p.errors, func(a, b lineError) int { return cmp.Compare(a.lineStart, b.lineStart) })
	list := make(diag.List, len(p.errors))
	for i, e := range p.errors {
		if list[i] = e.Diagnostic; unfinished {
			e.Cause = ErrUnfinished
		}
	}
	return nil, script, list
}

type parser struct {
	source      *diag.Source
	script      []scan.Token // all of them
	tokens      []scan.Token // of the statement that is being built, as flatten gives them
	depth       int          // of nesting; 0 at top level
	scriptDepth int          // of the statements of the starter or model that is being read; otherwise 0
	sawExercise bool
	errors      []lineError
	incurable   bool // some error would remain whatever lines were added
	stopped     bool // by a limit, or by too many errors
	lenient     bool // it reports nothing, and makes what it can of each broken statement
	probing     bool // it stops at the first statement that does not match, and words no advice
	repairs     int  // how many of those it has tried to repair
}

func (p *parser) file(script *scan.Script) *ast.File {
	p.script = script.Tokens
	eof := len(p.script) - 1
	switch script.Exceeded {
	case scan.TooManyTokens:
		p.abort(p.tokenSpan(p.script[eof]), "this script is longer than the limit of 1 million tokens (words, numbers and marks)").
			WithHint("keep bulky data in a picture, a string, or a file of its own")
	case scan.TooDeep:
		p.abortTooDeep(p.tokenSpan(p.script[eof]))
	}
	return &ast.File{Source: p.source, Stmts: p.statements(0, eof)}
}

func (p *parser) statements(start, end int) (list []ast.Stmt) {
	p.eachLine(start, end, false, func(l *line, at ast.At) {
		if l == nil || l.Statement == nil {
			list = append(list, p.salvage(at))
		} else {
			list = append(list, l.Statement.build(p, at))
		}
	})
	return list
}

// eachLine matches the statements, or the parts of an exercise's header, among
// the script's tokens from start up to end. It reports those that do not
// match, and passes on the rest. A lenient parser passes on all, with a nil
// line for one that it cannot repair.
func (p *parser) eachLine(start, end int, header bool, use func(*line, ast.At)) {
	defer func(outer []scan.Token) { p.tokens = outer }(p.tokens)
	p.tokens = nil
	afterMismatch := false
	var stop int
	for ; start < end && !p.stopped; start = stop + 1 {
		if p.tokens, stop = p.flatten(p.tokens[:0], start, end); stop == start || p.hasError(p.script[start].Start) {
			continue
		}
		at, m, known := p.span(0, len(p.tokens)-1), matchStatement(p.tokens), len(p.errors)
		if header && p.tokens[0].Kind != scan.Word {
			m = match{}
		} else if m.line == nil && p.lenient {
			m = p.repair(m)
		}
		mistake := advice.Mistake{Source: p.source, Tokens: p.script, Start: start, End: stop, InHeader: header, Parses: parses}
		if m.line != nil || p.lenient {
			use(m.line, at)
		} else if mistake.At = p.scriptIndex(start, m.reach); known == 0 || !mistake.FollowsOn(afterMismatch) {
			p.mismatch(mistake)
		} else {
			p.incurable = true
		}
		if len(p.errors) > known {
			if d := mistake.PictureInHead(); d != nil { // what was found in the braces would only mislead
				p.errors, p.incurable, p.stopped = p.errors[:known], true, false
				p.add(d)
			}
		}
		afterMismatch = m.line == nil
	}
}

// flatten appends to list the tokens of the statement that starts at the
// script's token i, and returns the index of the token that ends it. A block
// becomes one token, which spans it whole; its Match still points into the script.
func (p *parser) flatten(list []scan.Token, i, limit int) (statement []scan.Token, end int) {
	for ; i < limit && p.script[i].Kind != scan.End; i++ {
		t := p.script[i]
		if t.Kind == scan.Block {
			i, t.End = t.Match, p.script[t.Match].End
		}
		list = append(list, t)
	}
	return list, i
}

// scriptIndex undoes flatten for token n of the statement that starts at the script's token start.
func (p *parser) scriptIndex(start, n int) int {
	for _, t := range p.tokens[:n] {
		if start++; t.Kind == scan.Block {
			start = t.Match + 1
		}
	}
	return start
}

// block builds a block, or returns nil for one that is left out.
func (p *parser) block(brace tokens) *ast.Block {
	if len(brace) == 0 {
		return nil
	}
	return p.blockOf(p.token(brace))
}

func (p *parser) blockOf(brace scan.Token) *ast.Block {
	block := &ast.Block{At: p.tokenSpan(brace)}
	p.inBraces(brace, func(start, end int) { block.Stmts = p.statements(start, end) })
	return block
}

// inBraces calls read, one level deeper, with the range of the script's tokens inside a block.
func (p *parser) inBraces(brace scan.Token, read func(start, end int)) {
	if brace.Start == brace.End {
		return // a repair made it up
	}
	open, end := p.script[brace.Match].Match, brace.Match
	if p.enter(p.tokenSpan(brace)) {
		read(open+1, end)
	}
	p.leave()
	if p.script[end].Kind == scan.Missing {
		p.incurable = p.incurable || !p.nothingFrom(end)
		if p.wantsError(brace.Start) {
			p.add(advice.Unclosed(p.source, p.script, open))
		}
	}
}

// enter goes one level deeper, and reports whether to go on. Either way, leave must follow.
func (p *parser) enter(at ast.At) bool {
	if p.depth++; p.depth > scan.MaxDepth {
		p.abortTooDeep(at)
	}
	return !p.stopped
}

func (p *parser) leave() { p.depth-- }
