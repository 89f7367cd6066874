package console

import (
	"context"
	"errors"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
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
	page, unknown := c.now.Manual().Page(topic, width, c.config.Language)
	if err := c.emit(event.Output{Text: page}); err != nil {
		return err
	}
	// A word may be the prompt's as well as the language's, as save is.
	if command, ok := findCommand(strings.TrimPrefix(topic, ":")); ok && topic != "" {
		return c.emit(event.Table{Title: c.say("At the prompt"), Rows: [][]string{{c.words(command.usage()), c.say(command.summary)}}})
	}
	if strings.EqualFold(topic, keysTopic) && c.front.Keys != nil {
		keys := event.Table{Title: c.say("At the prompt")}
		for _, key := range c.front.Keys {
			keys.Rows = append(keys.Rows, []string{key.Names, c.say(key.Does)})
		}
		return c.emit(keys)
	}
	return unknown
}

func (c *Console) overview() error {
	worlds, table := event.Table{Title: c.say("Try a world, and then :play it")}, event.Table{Title: c.say("Commands")}
	var names []string
	for _, w := range interp.Worlds() {
		if names = append(names, w.Name); w.Steps || w.Moves {
			worlds.Rows = append(worlds.Rows, []string{w.Name, w.Example})
		}
	}
	worlds.Rows = append(worlds.Rows, []string{"sokoban", `grid sokoban from ["#######", "#@ $ .#", "#######"]`})
	for _, command := range commands() {
		table.Rows = append(table.Rows, []string{c.words(command.usage()), c.say(command.summary)})
	}
	more := event.Table{Title: c.say("More help"), Rows: [][]string{
		{":help " + names[0], c.say("a world's rules; also %s", msg.And(names[1:]))},
		{":help library", strings.Join(shipped.Names(), " ")},
		{":help " + indexTopic, c.say("every statement, function, field and topic")},
	}}
	if c.front.Keys != nil {
		more.Rows = append(more.Rows, []string{":help " + keysTopic, c.say("the keys for editing")})
	}
	return errors.Join(c.emit(worlds), c.emit(table), c.emit(more))
}
