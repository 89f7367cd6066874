package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/shipped"
	"github.com/gridlang/gridlang/runtime/interp"
	builtin "github.com/gridlang/gridlang/scripts/course"
	"github.com/gridlang/gridlang/scripts/worlds"
	"github.com/gridlang/gridlang/teach/course"
)

// scripts adds the courses' titles, the texts of the first course and of the templates, and the worlds' brushes and failures.
func (x *extractor) scripts() error {
	for _, info := range builtin.All() {
		x.addShipped("scripts/course", shipped.Key(info.Title))
		x.addShipped("scripts/course", shipped.Key(info.Summary))
	}
	first, err := course.BuiltIn("first-steps")
	if err != nil {
		return err
	}
	for _, l := range first.Lessons {
		place := "scripts/course/first-steps/" + l.FileName()
		texts := append([]string{l.Title, l.Task, l.Debrief}, l.Hints...)
		for _, test := range l.Tests {
			texts = append(texts, test.Name.Value)
		}
		for line := range strings.Lines(l.Starter()) {
			texts = append(texts, shipped.Comment(line))
		}
		for _, text := range texts {
			x.addShipped(place, shipped.Key(text))
		}
		x.failures(place, l.Source().Text)
	}
	for _, template := range builtin.Templates {
		if _, err := builtin.Template(template.Name, func(words string) string {
			x.addShipped("scripts/course/templates/"+template.Name+".grid", shipped.Key(words))
			return words
		}); err != nil {
			return err
		}
	}
	x.brushes()
	for _, w := range worlds.All {
		_, block, _ := w.Parts()
		x.failures("scripts/worlds/"+w.Name+".grid", block)
	}
	return nil
}

// brushes adds the names of what can be drawn in each world. Blocks, and the cells of a plain board, go by their letters.
func (x *extractor) brushes() {
	session := interp.New(interp.Config{})
	for _, w := range session.Worlds() {
		for _, picture := range session.Pictures(context.Background(), &diag.Source{Text: "grid " + w.Name + " 3 x 3"}) {
			for _, brush := range picture.Draft.Palette() {
				if strings.ToUpper(brush.Name) != brush.Name && !strings.HasSuffix(brush.Name, " block") {
					x.addShipped("cmd/playground/internal/engine", shipped.Key(brush.Name))
				}
			}
		}
	}
}

// failures adds the message of each fail in a script.
func (x *extractor) failures(place, script string) {
	file, err := lang.Parse(&diag.Source{Name: place, Text: script})
	if err != nil {
		x.faults = append(x.faults, err)
		return
	}
	for node := range ast.All[ast.Node](file) {
		if expect, ok := node.(*ast.Expect); ok && expect.Message != nil {
			x.faults = append(x.faults, fmt.Errorf("%v: only the message of a fail can be translated", node.Span()))
		} else if call, ok := node.(*ast.Call); ok && call.X.Span().Text() == "fail" && len(call.Args) == 1 {
			key, _ := shipped.Sentence(call.Args[0])
			if x.addShipped(place, key); key == "" || strings.Contains(key, "\n") {
				x.faults = append(x.faults, fmt.Errorf("%v: a message must be one string or f-string, of one line", node.Span()))
			}
		}
	}
}

func (x *extractor) addShipped(place, key string) {
	m := message{text: key, place: place}
	if strings.Contains(key, "%d") {
		m.plural = key
	}
	x.add(m)
}
