package repl

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/scene"
	"github.com/gridlang/gridlang/internal/session"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/internal/editor"
	"github.com/gridlang/gridlang/runtime/world"
)

// typedSource makes a script of what was typed. File names in it are relative to the working folder.
func typedSource(text string) *diag.Source { return diag.NewSource("<prompt>", []byte(text)) }

// eval runs what was typed, all of it or none, and returns how long the running took.
func (p *prompt) eval(ctx context.Context, text string) (took time.Duration, err error) {
	file, err := lang.Parse(typedSource(text))
	if err == nil {
		err = p.now.Check(file.Source)
	}
	if err != nil {
		return 0, err
	}
	next := p.now
	changes := !onlyLooks(file.Stmts, p.now.Globals())
	if changes {
		next.Session = next.Clone()
	}
	ctx, stop := p.running(ctx)
	defer stop()

	start, first := 0, 0
	for i := range file.Stmts {
		piece, end := pieceUpTo(file, start, i)
		if piece == nil || end < len(file.Source.Text) && next.Check(piece) != nil {
			continue // it uses a name that a later line defines
		}
		r, err := p.run(ctx, &next, piece, file.Stmts[first:i+1])
		if took += r.took; err != nil {
			return took, err
		}
		if err := p.echo(r.value); err != nil {
			return took, err
		}
		start, first = end, i+1
	}
	if changes {
		p.advance(text, next)
	} else {
		p.now = next
	}
	return took, nil
}

// pieceUpTo returns the source from start to where statement i ends, if the
// input is to be cut there. It is cut after each line with a value, so that a
// paste echoes as it would if typed. The piece keeps its line numbers.
func pieceUpTo(file *ast.File, start, i int) (piece *diag.Source, end int) {
	text := file.Source.Text
	end = len(text)
	if i+1 < len(file.Stmts) {
		end = strings.LastIndexByte(text[:file.Stmts[i+1].Span().Start], '\n') + 1
		if valueOf(file.Stmts[i]) == nil || end <= file.Stmts[i].Span().End {
			return nil, 0
		}
	}
	above := strings.Repeat("\n", strings.Count(text[:start], "\n"))
	return &diag.Source{Name: file.Source.Name, Text: above + text[start:end]}, end
}

// load runs a script, all of it or none.
func (p *prompt) load(ctx context.Context, what string, script *diag.Source) error {
	next := state{p.now.Clone(), p.now.inputs}
	err := p.runScript(ctx, &next, script)
	if err == nil {
		p.advance(what, next)
	}
	return err
}

// open runs the script of grid -i. What ran before an error stays, to be looked into.
func (p *prompt) open(ctx context.Context, script *diag.Source) error {
	if err := p.now.Check(script); err != nil {
		return err
	}
	err := p.runScript(ctx, &p.now, script)
	if err != nil {
		p.now.inputs[0].failed = true
	}
	if errors.Is(err, context.Canceled) {
		return mistake(script.Name+" was stopped by Ctrl-C", "")
	}
	return err
}

func (p *prompt) runScript(ctx context.Context, s *state, script *diag.Source) error {
	ctx, stop := p.running(ctx)
	defer stop()
	before := s.Board()
	p.t.TakeShown()
	_, err := p.record(ctx, s, script, func(ctx context.Context) error { return s.Run(ctx, script) })
	if board := s.Board(); err == nil && board != before && board != p.t.TakeShown() {
		return p.showBoard(nil, board)
	}
	return err
}

// running returns the context that one input runs in.
func (p *prompt) running(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := p.t.Interruptible(ctx)
	ctx, cancel := session.WithTimeout(ctx, p.Timeout)
	return ctx, func() {
		cancel()
		stop()
	}
}

type result struct {
	value *session.Value // nil if there is none
	took  time.Duration
}

// run runs a piece of an input, and shows the board if it changed and has not just been shown.
func (p *prompt) run(ctx context.Context, s *state, piece *diag.Source, stmts []ast.Stmt) (r result, err error) {
	before := s.Board()
	p.t.TakeShown()
	r.took, err = p.record(ctx, s, piece, func(ctx context.Context) (err error) {
		r.value, err = s.Eval(ctx, piece)
		return err
	})
	board := s.Board()
	if err != nil || board == before || board == p.t.TakeShown() || r.value != nil && board == r.value.Board {
		return r, err
	}
	if slices.ContainsFunc(stmts, makesBoard) {
		before = nil
	}
	return r, p.showBoard(before, board)
}

// record calls run, which runs source, and adds source to the state's inputs
// along with the lines that it reads from the keyboard.
func (p *prompt) record(ctx context.Context, s *state, source *diag.Source, run func(context.Context) error) (time.Duration, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	in := input{source: source}
	p.t.ReadLinesWith(func(ctx context.Context) (string, error) {
		line, err := p.readLine(ctx, inputPrompt)
		switch {
		case errors.Is(err, editor.ErrDropped):
			cancel()
			return "", context.Canceled
		case errors.Is(err, io.EOF):
			in.answers = append(in.answers, nil)
		case err == nil:
			in.answers = append(in.answers, &line)
		}
		return line, err
	})
	defer p.t.ReadLinesWith(nil)

	start := time.Now()
	err := run(ctx)
	took := time.Since(start)
	s.inputs = s.with(in)
	return took, err
}

func (p *prompt) echo(value *session.Value) error {
	switch {
	case value == nil:
	case value.Board != nil:
		return p.showBoard(nil, value.Board)
	default:
		p.say("%s", value.Text)
	}
	return nil
}

// showBoard shows a board, if there is one, marking where it differs from before, which may be nil.
func (p *prompt) showBoard(before, board scene.Board) error {
	if board == nil {
		return nil
	}
	_, height := p.t.Size()
	return p.t.Show(scene.Frame{Board: board, Marked: changedCells(before, board, height)})
}

// changedCells returns where two boards of one size and world differ. It looks
// no further than so many rows from the first change, since no more can be shown.
func changedCells(before, after scene.Board, rows int) []world.Cell {
	if before == nil || before.Rows() != after.Rows() || before.Cols() != after.Cols() ||
		(before.Kind() == "puzzle") != (after.Kind() == "puzzle") {
		return nil
	}
	var changed []world.Cell
	for row := 0; row < after.Rows() && (changed == nil || row < changed[0].Row+rows); row++ {
		for col := range after.Cols() {
			if cell := (world.Cell{Row: row, Col: col}); before.At(cell) != after.At(cell) {
				changed = append(changed, cell)
			}
		}
	}
	return changed
}
