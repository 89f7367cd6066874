package repl

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/internal/editor"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// typedSource makes a script of what was typed. File names in it are relative to the working folder.
func typedSource(text string) *diag.Source { return diag.NewSource("<prompt>", []byte(text)) }

// eval runs what was typed, all of it or none, and returns how long the running took.
func (p *prompt) eval(ctx context.Context, text string) (took time.Duration, err error) {
	file, err := lang.Parse(typedSource(text))
	if err != nil {
		return 0, err
	}
	next, globals := p.now, p.now.Globals()
	changes := !onlyLooks(file.Stmts, globals)
	if changes {
		next = next.copy()
	}
	ctx, stop := p.running(ctx)
	defer stop()

	for _, piece := range piecesOf(file, globals) {
		value, spent, err := p.run(ctx, &next, piece.source, !piece.newBoard)
		if took += spent; err != nil {
			return took, piece.locate(err, file.Source)
		}
		if err := p.echo(value); err != nil {
			return took, err
		}
	}
	if changes {
		p.advance(text, next)
	} else {
		p.now = next
	}
	return took, nil
}

// load runs a script, all of it or none.
func (p *prompt) load(ctx context.Context, what string, script *diag.Source) error {
	next := p.now.copy()
	err := p.runScript(ctx, &next, script)
	if err == nil {
		p.advance(what, next)
	}
	return err
}

// open runs the script of grid -i. What ran before an error stays, to be looked into.
func (p *prompt) open(ctx context.Context, script *diag.Source) error {
	err := p.runScript(ctx, &p.now, script)
	p.now.inputs[0].failed = err != nil
	if err != nil && p.now.Board() == nil && len(p.now.Globals()) == len(p.fresh.Globals()) {
		p.now = state{Session: p.fresh.Clone()} // it left nothing
	}
	if errors.Is(err, context.Canceled) {
		return mistake(script.Name+" was stopped by Ctrl-C", "")
	}
	return err
}

func (p *prompt) runScript(ctx context.Context, s *state, script *diag.Source) error {
	ctx, stop := p.running(ctx)
	defer stop()
	_, _, err := p.run(ctx, s, script, false)
	return err
}

// running returns the context that one input runs in.
func (p *prompt) running(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := p.t.Interruptible(ctx)
	ctx, cancel := interp.WithTimeout(ctx, p.Timeout)
	return ctx, func() {
		cancel()
		stop()
	}
}

// run runs a source, and shows the board if it changed and has not just been shown.
// The value, which may be nil, is for the caller to echo.
func (p *prompt) run(ctx context.Context, s *state, source *diag.Source, mark bool) (*interp.Value, time.Duration, error) {
	before := s.Board()
	p.t.TakeShown()
	value, took, err := p.record(ctx, s, source)
	board := s.Board()
	if err != nil || board == before || board == p.t.TakeShown() {
		return value, took, err
	}
	if value != nil && value.Board == board {
		value = nil
	}
	if !mark {
		before = nil
	}
	return value, took, p.showBoard(before, board)
}

// record runs a source, and adds it to the state's inputs with the lines that it read from the keyboard.
func (p *prompt) record(ctx context.Context, s *state, source *diag.Source) (*interp.Value, time.Duration, error) {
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
	value, err := s.Eval(ctx, source)
	took := time.Since(start)
	for _, v := range s.Globals() {
		in.globals = append(in.globals, v.Name)
	}
	s.add(in)
	return value, took, err
}

func (p *prompt) echo(value *interp.Value) error {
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
	if before == nil || !sameWorld(before, after) {
		return nil
	}
	// On a large board, pictures are far quicker to compare than cells.
	old, now := strings.Split(before.String(), "\n"), strings.Split(after.String(), "\n")
	var changed []world.Cell
	for row := 0; row < after.Rows() && (changed == nil || row < changed[0].Row+rows); row++ {
		if old[row] == now[row] {
			continue
		}
		for col := range after.Cols() {
			if cell := (world.Cell{Row: row, Col: col}); before.At(cell) != after.At(cell) {
				changed = append(changed, cell)
			}
		}
	}
	return changed
}
