package main

import (
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/shipped"
	builtin "github.com/gridlang/gridlang/scripts/course"
	"github.com/gridlang/gridlang/scripts/worlds"
	"github.com/gridlang/gridlang/teach/course"
)

// scripts adds the courses' titles, the texts of the first course, and those with which the library's worlds fail.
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
	for _, w := range worlds.All {
		_, block, _ := w.Parts()
		x.failures("scripts/worlds/"+w.Name+".grid", block)
	}
	return nil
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
