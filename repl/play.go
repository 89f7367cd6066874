package repl

import (
	"context"
	"errors"
	"io"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/scene"
)

// play lets the keys drive the board. The moves that were made end as one input.
func (p *prompt) play(ctx context.Context, _ string) error {
	if !p.t.HasKeys() {
		return mistake(":play needs a terminal", "")
	}
	rules, ok := guideTo(p.now.Board())
	if !ok {
		return mistake("there is nothing to play yet", "make a board first; :help shows one of each world")
	}
	playing, stop := p.t.Interruptible(ctx)
	defer stop()
	g, err := newGame(playing, rules, p.now.Clone(), p.t)
	if err != nil {
		return err
	}
	if err := p.playGame(playing, g); err != nil {
		return err
	}
	if len(g.moves) > 0 {
		statement := g.statementOf(g.moves)
		next := p.now.copy()
		if _, _, err := p.record(playing, &next, typedSource(statement)); err != nil {
			return err
		}
		p.advance(statement, next)
		width, _ := p.t.Size()
		p.note("%s", style.Fit("you played: "+statement, width))
	}
	if verdict := g.verdict(playing); verdict != "" {
		p.say("%s", verdict)
	}
	return nil
}

// playGame draws the game and does its keys until it is over.
func (p *prompt) playGame(ctx context.Context, g *game) error {
	defer p.t.Enter(terminal.Keys)()
	defer p.t.HideCursor()()
	region := p.t.NewRegion()
	for message, over := "", false; !over; {
		region.Draw(p.gameRows(g, message))
		key, err := p.t.ReadKey(ctx)
		if key.Code == terminal.Resumed {
			region.Restart()
		}
		if err == nil && key.Code != terminal.Resumed && key.Code != terminal.Resized {
			message, over, err = g.press(ctx, key.Code)
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			region.Close("")
			return err
		}
	}
	region.Close(p.t.Picture(scene.Frame{Board: g.frame().Board}))
	return nil
}

// gameRows ends in an empty row, where the solver's progress may be drawn.
func (p *prompt) gameRows(g *game, message string) []string {
	width, _ := p.t.Size()
	frame := g.frame()
	if message == "" {
		message = frame.Caption
	}
	frame.Caption = ""
	below := []string{style.Fit(message, width), p.t.Paint(style.Dim, style.Fit(g.keyHelp, width)), ""}
	return append(p.t.Rows(frame, len(below)), below...)
}

// press does a key, and returns what to say about it, if anything, and whether the game is over.
func (g *game) press(ctx context.Context, key terminal.Code) (message string, over bool, err error) {
	if key.IsCharacter() {
		key = terminal.Code(unicode.ToLower(rune(key)))
	}
	switch key {
	case 'q', terminal.Escape, terminal.Ctrl | 'd':
		return "", true, nil
	case terminal.Ctrl | 'c':
		return "", true, context.Canceled
	case 'u', terminal.Backspace:
		message, err = g.undo(ctx)
	case 'h', '?':
		message, err = g.hint(ctx)
	default:
		if move, ok := g.moveOf(key); ok {
			err = g.move(ctx, move)
		}
	}
	if fault, ok := errors.AsType[*diag.Diagnostic](err); ok && ctx.Err() == nil {
		// An illegal move is always the first of its statement, which says nothing here.
		return strings.Replace(fault.Message, "move 1 ", "that move ", 1), false, nil
	}
	return message, g.solved, err
}
