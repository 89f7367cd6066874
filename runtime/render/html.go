package render

import (
	"bufio"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/runtime/scene"
)

//go:embed player.html
var player string

// The layers of the player's picture. Each figure has one of its own above these.
const (
	boardLayer = iota
	dotsLayer
	firstFigureLayer
)

// part is a piece of SVG that frames share.
type part struct {
	Layer  int    `json:"layer"`
	Markup string `json:"svg"`
}

// cut is how the player gets from the frame before to this one, and back.
type cut struct {
	Caption string `json:"caption"`
	Parts   []part `json:"parts,omitempty"` // those seen for the first time; they are numbered on from 0
	// Flips are the parts that appear or vanish, each as the step from the number before it.
	Flips []int `json:"flips,omitempty"`
}

func playerFormat() format { return format{cell: 144, side: 1200, maxSide: 1600} }

func writeHTML(ctx context.Context, w io.Writer, frames []scene.Frame) error {
	frames, err := drawable(frames)
	if err != nil {
		return err
	}
	p := newPage(playerFormat(), frames)
	head, tail, _ := strings.Cut(player, "<!-- film -->\n")
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `%s<script id="film" type="application/json" data-milliseconds="%d">`,
		head, frameTime(len(frames)).Milliseconds())
	// The encoder escapes < and &, so no caption can end the script element.
	encoder := json.NewEncoder(out)
	r := reel{boards: map[sheet]int{}, stamps: map[stamp]int{}, defined: map[sprite]bool{}}
	var d drawing
	separator := "["
	for _, f := range frames {
		if err := d.sketch(ctx, p, f); err != nil {
			return err
		}
		next, err := r.cutTo(&d, oneLine(f.Caption))
		if err != nil {
			return err
		}
		fmt.Fprint(out, separator)
		if err := encoder.Encode(next); err != nil {
			return err
		}
		separator = ","
	}
	fmt.Fprint(out, "]</script>\n", p.svgStart(), r.definitions.String(), "</svg>\n", tail)
	return out.Flush()
}

// reel numbers the parts of a film, and knows which of them the last frame showed.
type reel struct {
	boards      map[sheet]int
	stamps      map[stamp]int
	defined     map[sprite]bool
	definitions strings.Builder

	dots     *image.Paletted // the last dots, where they lay, and their part
	dotsOn   sheet
	dotsPart int

	frame    int   // counted from 1
	lastSeen []int // the last frame that showed each part
	shown    []int
	fresh    []part
}

func (r *reel) add(layer int, markup string) int {
	r.fresh = append(r.fresh, part{layer, markup})
	r.lastSeen = append(r.lastSeen, -1)
	return len(r.lastSeen) - 1
}

// cutTo moves on to the next frame.
func (r *reel) cutTo(d *drawing, caption string) (cut, error) {
	r.fresh = nil
	parts, err := r.partsOf(d)
	if err != nil {
		return cut{}, err
	}
	r.frame++
	var flips []int
	for _, id := range parts {
		if r.lastSeen[id] < r.frame-1 {
			flips = append(flips, id)
		}
		r.lastSeen[id] = r.frame
	}
	for _, id := range r.shown {
		if r.lastSeen[id] != r.frame {
			flips = append(flips, id)
		}
	}
	r.shown = parts
	slices.Sort(flips)
	flips = slices.Compact(flips) // a cell may be marked twice
	for i := len(flips) - 1; i > 0; i-- {
		flips[i] -= flips[i-1]
	}
	return cut{caption, r.fresh, flips}, nil
}

func (r *reel) partsOf(d *drawing) ([]int, error) {
	if _, known := r.boards[d.sheet]; !known {
		r.boards[d.sheet] = r.add(boardLayer, d.svgBoard())
	}
	parts := append(make([]int, 0, len(r.shown)), r.boards[d.sheet])
	if d.dots != nil {
		if r.dots == nil || r.dotsOn != d.sheet || !slices.Equal(r.dots.Pix, d.dots.Pix) {
			markup, err := d.svgDots()
			if err != nil {
				return nil, err
			}
			r.dots, r.dotsOn, r.dotsPart = d.dots, d.sheet, r.add(dotsLayer, markup)
		}
		parts = append(parts, r.dotsPart)
	}
	for _, stamps := range d.stamps {
		for _, s := range stamps {
			parts = append(parts, r.partOf(s))
		}
	}
	return parts, nil
}

func (r *reel) partOf(s stamp) int {
	id, known := r.stamps[s]
	if !known {
		id = r.add(firstFigureLayer+int(s.figure), s.svg())
		r.stamps[s] = id
		if !r.defined[s.sprite] {
			r.defined[s.sprite] = true
			r.definitions.WriteString(s.svgDefinition())
		}
	}
	return id
}
