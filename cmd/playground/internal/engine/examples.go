package engine

import (
	"context"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/render"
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

// shelved has the title and the summary of each example. A library's world has a summary of its own.
var shelved = map[string]struct{ title, summary msg.Text }{
	"ice_levels":      {"A level maker", "20 ice levels of 8 x 8 that take exactly 20 moves, each in only one way."},
	"knight_estimate": {"Marking an estimate", "An exercise that marks an estimate by the boards that it saves."},
	"nuts":            {"Nuts", "Larry's shortest tour, and what walls and a bad start do to it."},
	"nuts_2opt":       {"2-opt", "A good tour, quickly: go to the nearest nut each time, then untangle the result with 2-opt."},
	"nuts_dp":         {"Dynamic programming", "The shortest tour, exactly, by dynamic programming over subsets (Held-Karp)."},
	"puzzle":          {"The sliding puzzle", "Moves, solutions, other goals, and boards that have none."},
	"puzzle_astar":    {"A*", "A* solves the puzzle in the fewest moves, and meets far fewer boards than breadth-first search does."},
	"puzzle_bfs":      {"Breadth-first search", "Breadth-first search solves the puzzle in the fewest moves."},
	"robots":          {"Robots", "One step at a time, then further than any loop could go."},
	"slide_search":    {"A search, painted", "Breadth-first search beside A*, on one maze, for a slide."},
	"slide_tours":     {"Greedy against shortest", "A greedy tour over the shortest one, for a slide."},
	"tour":            {"A tour", "A tour of the three worlds."},
	"first-robots":    {title: "Robots"}, "first-nuts": {title: "Nuts"}, "first-puzzle": {title: "Puzzle"}, "first-plain": {title: "Plain"},
	"ice": {title: "Ice"}, "keys": {title: "Keys and doors"}, "klotski": {title: "Klotski"}, "knight": {title: "Knight"}, "life": {title: "Life"},
	"lights": {title: "Lights"}, "peg": {title: "Peg"}, "rush": {title: "Rush"}, "sokoban": {title: "Sokoban"}, "terrain": {title: "Terrain"},
}

// examples lists a small script for each built-in world, the worlds that scripts declare, and the examples.
func (e *Engine) examples(context.Context, none) (all []Example, _ error) {
	for _, w := range interp.Worlds() {
		text := "# " + w.Summary.In(e.language) + "\n\n" + w.Example + "\n"
		all = append(all, Example{Group: e.say("Start here"), Name: "first-" + w.Name + ".grid", Title: e.say(shelved["first-"+w.Name].title), Summary: w.Summary.In(e.language), Text: text})
	}
	for _, shelf := range []struct {
		group msg.Text
		tree  fs.FS
	}{{"Worlds with rules of their own", worlds.Files}, {"Examples", examples.Files}} {
		files, err := readTree(shelf.tree)
		if err != nil {
			return nil, err
		}
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if stem, ok := strings.CutSuffix(name, ".grid"); ok && path.Dir(name) == "." {
				title, summary := shelved[stem].title, shelved[stem].summary
				if i := slices.Index(worlds.Names(), stem); i >= 0 {
					summary = worlds.All[i].Summary
				}
				all = append(all, Example{e.say(shelf.group), name, e.say(title), e.say(summary), files[name], filesNamedIn(files[name], files)})
			}
		}
	}
	return all, nil
}

// thumbnail draws the first board that an example shows or moves on or, if it takes long to get there, the one that it has by then.
func (e *Engine) thumbnail(ctx context.Context, example Example) (*render.Drawing, error) {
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
	return render.Sketch(ctx, first, side, side, maxCell)
}
