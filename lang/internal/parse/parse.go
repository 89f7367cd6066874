// Package parse matches a script's tokens to the grammar, and builds its tree.
package parse

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/advice"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// maxErrors is about as many as anybody mends before trying again.
const maxErrors = 10

// ErrUnfinished is the cause of errors that more lines could cure.
var ErrUnfinished = errors.New("the script is unfinished")

// Parse returns the tree of source and its tokens, or a diag.List.
func Parse(source *diag.Source) (*ast.File, []scan.Token, error) {
	if len(source.Text) > scan.MaxBytes {
		return nil, nil, diag.List{{
			Span:    diag.Span{Source: source},
			Message: fmt.Sprintf("this script is larger than the limit of %d MiB", scan.MaxBytes>>20),
		}}
	}
	script := scan.Scan(source.Text)
	p, file := parseScript(source, script)
	if len(p.faults) == 0 {
		return file, script.Tokens, nil
	}
	unfinished := !p.incurable
	if mended := script.Mended(); mended != script {
		p, _ = parseScript(source, mended)
	}
	slices.SortFunc(p.faults, func(a, b fault) int { return cmp.Compare(a.lineStart, b.lineStart) })
	list := make(diag.List, len(p.faults))
	for i, f := range p.faults {
		if list[i] = f.Diagnostic; unfinished {
			f.Cause = ErrUnfinished
		}
	}
	return nil, nil, list
}

type parser struct {
	source      *diag.Source
	tokens      []scan.Token
	depth       int // of nesting; 0 at top level
	sawExercise bool
	faults      []fault
	incurable   bool // some fault would remain whatever lines were added
	stopped     bool // by a limit, or by too many faults
}

// fault is an error with the line that it stands on.
type fault struct {
	*diag.Diagnostic
	lineStart, lineEnd int
}

func parseScript(source *diag.Source, script *scan.Script) (*parser, *ast.File) {
	p := &parser{source: source, tokens: script.Tokens}
	eof := len(p.tokens) - 1
	switch script.Exceeded {
	case scan.TooManyTokens:
		p.refuse(p.span(eof, eof), "this script is longer than the limit of 1 million tokens (words, numbers and marks)",
			"keep bulky data in a picture, a string, or a file of its own")
	case scan.TooDeep:
		p.refuseDepth(p.span(eof, eof))
	}
	return p, &ast.File{Source: source, Stmts: p.statements(0, eof)}
}

func (p *parser) statements(start, end int) (list []ast.Stmt) {
	p.eachLine(start, end, false, func(l *line, at ast.At) { list = append(list, l.Statement.build(p, at)) })
	return list
}

// eachLine matches the statements, or the parts of an exercise's header, from
// start up to end. It reports those that do not match, and passes on the rest.
func (p *parser) eachLine(start, end int, header bool, use func(*line, ast.At)) {
	afterMismatch := false
	for start < end && !p.stopped {
		stop := p.statementEnd(start, end)
		if stop > start && !p.faulted(p.tokens[start].Start) {
			matched, misfit := match(p.tokens, start, stop)
			if header && p.tokens[start].Kind != scan.Word {
				matched, misfit = nil, start
			}
			m := advice.Mistake{Source: p.source, Tokens: p.tokens, Start: start, End: stop, At: misfit, InHeader: header}
			switch {
			case matched != nil:
				use(matched, p.span(start, stop-1))
			case len(p.faults) == 0 || !m.Echoes(afterMismatch):
				p.mismatch(m)
			default:
				p.incurable = true
			}
			afterMismatch = matched == nil
		}
		start = stop + 1
	}
}

// statementEnd returns the index of the token that ends the statement starting at i.
func (p *parser) statementEnd(i, limit int) int {
	for ; i < limit && p.tokens[i].Kind != scan.End; i++ {
		if p.tokens[i].Opens() {
			i = p.tokens[i].Match
		}
	}
	return i
}

// mismatch reports a statement that does not match, and looks for more errors in its blocks.
func (p *parser) mismatch(m advice.Mistake) {
	p.incurable = p.incurable || !p.curable(m)
	p.add(m.Explain())
	if first := p.tokens[m.Start]; first.Kind != scan.Keyword || first.Is("exercise") || first.Is("let") {
		return // its braces may hold anything
	}
	for i := m.Start; i < m.End; i++ {
		if p.tokens[i].Kind == scan.Block && p.tokens[p.tokens[i].Match].Kind != scan.Missing {
			p.blockAt(i)
		}
		if p.tokens[i].Opens() {
			i = p.tokens[i].Match
		}
	}
}

// curable reports whether a statement fails only because the text ends too soon.
func (p *parser) curable(m advice.Mistake) bool {
	switch t := p.tokens[m.At]; {
	case t.Kind == scan.Bad:
		return t.End == len(p.source.Text) && t.GoesOn()
	case !p.nothingFrom(m.At):
		return false
	case t.Kind != scan.End:
		return true
	}
	// Only a block or a picture may start on the next line.
	return slices.ContainsFunc([]scan.Kind{scan.Block, scan.Picture}, func(kind scan.Kind) bool {
		saved := p.tokens[m.At]
		defer func() { p.tokens[m.At] = saved }()
		p.tokens[m.At] = scan.Token{Kind: kind, Match: m.At}
		_, misfit := match(p.tokens, m.Start, m.At+1)
		return misfit > m.At
	})
}

// nothingFrom reports whether the text has ended by token i.
func (p *parser) nothingFrom(i int) bool {
	return !slices.ContainsFunc(p.tokens[i:], func(t scan.Token) bool { return t.End > t.Start })
}

func (p *parser) block(brace tokens) *ast.Block {
	if len(brace) == 0 {
		return nil
	}
	return p.blockAt(index(brace))
}

func (p *parser) blockAt(open int) *ast.Block {
	block := &ast.Block{At: p.span(open, open)}
	p.inBraces(open, func(start, end int) { block.Stmts = p.statements(start, end) })
	return block
}

// inBraces has read take the tokens inside a block, one level deeper.
func (p *parser) inBraces(open int, read func(start, end int)) {
	end := p.tokens[open].Match
	if p.enter(p.span(open, open)) {
		read(open+1, end)
	}
	p.leave()
	if p.tokens[end].Kind == scan.Missing {
		p.incurable = p.incurable || !p.nothingFrom(end)
		if p.keeps(p.tokens[open].Start) {
			p.add(advice.Unclosed(p.source, p.tokens, open))
		}
	}
}

// enter goes one level deeper, and reports whether to go on. Either way, leave must follow.
func (p *parser) enter(at ast.At) bool {
	if p.depth++; p.depth > scan.MaxDepth {
		p.refuseDepth(at)
	}
	return !p.stopped
}

func (p *parser) leave() { p.depth-- }

func (p *parser) refuseDepth(at ast.At) {
	p.refuse(at, fmt.Sprintf("this is nested deeper than the limit of %d", scan.MaxDepth),
		"give the inner parts names with let, or move them into functions")
}

// refuse reports a limit, and gives up.
func (p *parser) refuse(at ast.At, message, hint string) {
	p.fail(at, message, hint)
	p.stopped = true
}

func (p *parser) fail(at ast.At, message, hint string) {
	p.incurable = true
	p.add(&diag.Diagnostic{Span: at.Span(), Message: message, Hint: hint})
}

// add keeps an error, unless its line has one: a second is nearly always an echo of the first.
func (p *parser) add(d *diag.Diagnostic) {
	offset, text := d.Span.Start, p.source.Text
	if !p.keeps(offset) {
		return
	}
	rest, _, _ := strings.Cut(text[offset:], "\n")
	p.faults = append(p.faults, fault{d, strings.LastIndexByte(text[:offset], '\n') + 1, offset + len(rest)})
	p.stopped = len(p.faults) == maxErrors
}

// keeps reports whether add would keep an error at offset. Wording one can take a
// pass over the text, so where a line may have thousands, this is asked first.
func (p *parser) keeps(offset int) bool { return !p.stopped && !p.faulted(offset) }

func (p *parser) faulted(offset int) bool {
	return slices.ContainsFunc(p.faults, func(f fault) bool { return f.lineStart <= offset && offset <= f.lineEnd })
}

// span returns the text from token first to token last, with the block that last may open.
func (p *parser) span(first, last int) ast.At {
	if p.tokens[last].Kind == scan.Block {
		last = p.tokens[last].Match
	}
	return ast.At{Source: p.source, Start: p.tokens[first].Start, End: p.tokens[last].End}
}

func (p *parser) spanOf(run tokens) ast.At { return p.span(index(run), index(run[len(run)-1:])) }

// index returns the place of a run's first token among the script's tokens.
func index(run tokens) int { return run[0].Pos.Offset }

func (p *parser) token(run tokens) scan.Token { return p.tokens[index(run)] }

// join returns the text from the start of a to the end of b.
func join(a, b ast.Node) ast.At {
	return ast.At{Source: a.Span().Source, Start: a.Span().Start, End: b.Span().End}
}
