package engine

import (
	"context"

	"github.com/gridlang/gridlang/internal/msg"
)

// languages lists the tags that a Setup may name, English first.
func (*Engine) languages(context.Context, none) ([]string, error) { return msg.Tags(), nil }

// speak sets the language. A run keeps the one that it started in, and so does the prompt that goes on from it.
func (e *Engine) speak(locale string) {
	e.language, _ = msg.Named(locale)
	clear(e.starts)
	if e.source == nil && e.job == nil {
		e.stage = e.newStage()
	}
}

func (e *Engine) say(text msg.Text) string { return msg.New(text).In(e.language) }
