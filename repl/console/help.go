package console

import (
	"context"
	"errors"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	shipped "github.com/gridlang/gridlang/scripts/worlds"
)

// The topics of help that are the prompt's own.
const (
	keysTopic  = "editing"
	indexTopic = "index"
)

func (c *Console) help(_ context.Context, topic string) error {
	if topic == "" {
		return c.overview()
	}
	if strings.EqualFold(topic, indexTopic) {
		topic = ""
	}
	width, _ := c.front.Size()
	page, unknown := c.now.Manual().Page(topic, width, msg.English)
	if err := c.emit(event.Output{Text: page}); err != nil {
		return err
	}
	// A word may be the prompt's as well as the language's, as save is.
	if command, ok := findCommand(strings.TrimPrefix(topic, ":")); ok && topic != "" {
		return c.emit(event.Table{Title: "At the prompt", Rows: [][]string{{command.usage(), command.summary}}})
	}
	if strings.EqualFold(topic, keysTopic) && c.front.Keys != nil {
		return c.emit(event.Table{Title: "At the prompt", Rows: c.front.Keys})
	}
	return unknown
}

func (c *Console) overview() error {
	worlds, table := event.Table{Title: "Try a world, and then :play it"}, event.Table{Title: "Commands"}
	var names []string
	for _, w := range interp.Worlds() {
		if names = append(names, w.Name); w.Steps || w.Moves {
			worlds.Rows = append(worlds.Rows, []string{w.Name, w.Example})
		}
	}
	worlds.Rows = append(worlds.Rows, []string{"sokoban", `grid sokoban from ["#######", "#@ $ .#", "#######"]`})
	for _, command := range commands() {
		table.Rows = append(table.Rows, []string{command.usage(), command.summary})
	}
	more := event.Table{Title: "More help", Rows: [][]string{
		{":help " + names[0], "a world's rules; also " + text.List(names[1:], "and")},
		{":help library", strings.Join(shipped.Names(), " ")},
		{":help " + indexTopic, "every statement, function, field and topic"},
	}}
	if c.front.Keys != nil {
		more.Rows = append(more.Rows, []string{":help " + keysTopic, "the keys for editing"})
	}
	return errors.Join(c.emit(worlds), c.emit(table), c.emit(more))
}
