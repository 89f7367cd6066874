package engine

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/scripts/examples"
	"github.com/gridlang/gridlang/scripts/worlds"
)

// Example is a script of the menu's.
type Example struct {
	Group   string            `json:"group"`
	Name    string            `json:"name"`
	Title   string            `json:"title"`
	Summary string            `json:"summary"`
	Text    string            `json:"text"`
	Files   map[string]string `json:"files"` // what it includes and loads
}

// titles are those that a file's name does not give well.
var titles = map[string]msg.Text{
	"tour": "A tour", "puzzle": "The sliding puzzle", "nuts_2opt": "2-opt", "nuts_dp": "Dynamic programming",
	"puzzle_bfs": "Breadth-first search", "puzzle_astar": "A*",
	"ice_levels": "A level maker", "knight_estimate": "Marking an estimate",
	"slide_search": "A search, painted", "slide_tours": "Greedy against shortest",
}

// examples lists a small script for each built-in world, the worlds that scripts declare, and the examples.
func (e *Engine) examples(context.Context, none) (all []Example, _ error) {
	for _, w := range interp.Worlds() {
		text := "# " + w.Summary.In(e.language) + "\n\n" + w.Example + "\n"
		all = append(all, Example{Group: msg.New("Start here").In(e.language), Name: "first-" + w.Name + ".grid", Title: capital(w.Name), Summary: w.Summary.In(e.language), Text: text})
	}
	for _, shelf := range []struct {
		group msg.Text
		tree  fs.FS
	}{{"Worlds with rules of their own", worlds.Files}, {"Examples", examples.Files}} {
		files, names, err := readTree(shelf.tree)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if stem, ok := strings.CutSuffix(name, ".grid"); ok && path.Dir(name) == "." {
				title := cmp.Or(msg.New(titles[stem]).In(e.language), capital(strings.NewReplacer("_", " ", "-", " ").Replace(stem)))
				summary := summaryOf(files[name])
				if i := slices.Index(worlds.Names(), stem); i >= 0 {
					summary = msg.New(worlds.All[i].Summary).In(e.language)
				}
				all = append(all, Example{msg.New(shelf.group).In(e.language), name, title, summary, files[name], filesNamedIn(files[name], files)})
			}
		}
	}
	return all, nil
}

// summaryOf returns the first sentence of the comment that a script starts with, without a title before a colon.
func summaryOf(script string) string {
	var words []string
	for line := range strings.Lines(script) {
		comment, ok := strings.CutPrefix(line, "# ")
		if !ok {
			break
		}
		words = append(words, strings.Fields(comment)...)
	}
	summary, _, _ := strings.Cut(strings.Join(words, " ")+" ", ". ")
	if title, rest, ok := strings.Cut(summary, ": "); ok && strings.Count(title, " ") < 3 {
		summary = rest
	}
	return capital(strings.TrimSpace(summary)) + "."
}

func capital(text string) string {
	for _, first := range text {
		return string(unicode.ToUpper(first)) + text[len(string(first)):]
	}
	return ""
}

// thumbnail draws the first board that an example shows or moves on or, if it takes long to get there, the one that it has by then.
func (e *Engine) thumbnail(ctx context.Context, example Example) (*Drawing, error) {
	const side, maxCell, steps = 360, 64, 200_000
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var first scene.Frame
	take := func(f scene.Frame) bool {
		if first.Board == nil {
			first = f
			cancel()
		}
		return false
	}
	config := interp.Config{Files: folderOf(example.Files), MaxSteps: steps, Animates: true, Follows: true}
	config.Events = func(ev event.Event) error {
		switch ev := ev.(type) {
		case event.Frame:
			take(ev.Frame)
		case event.Animation:
			ev.Frames(take)
		case event.Change:
			if ev.Length > 1 {
				ev.Frames(take)
			}
		}
		return nil
	}
	session := interp.New(config)
	source := &diag.Source{Name: example.Name, Text: example.Text}
	_ = session.Run(ctx, source) // most are cut short
	ctx = context.WithoutCancel(ctx)
	if first.Board == nil {
		first = session.Frame()
	}
	if first.Board == nil { // it keeps its boards in variables
		pictures := interp.New(interp.Config{}).Pictures(ctx, source)
		if len(pictures) == 0 || pictures[0].Err != nil {
			return nil, nil //nolint:nilerr // the menu does without
		}
		first.Board = pictures[0].Draft.Board()
	}
	return sketch(ctx, first, side, side, maxCell)
}
