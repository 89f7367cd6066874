package render

import (
	"bufio"
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/scene"
)

//go:embed player.html
var player string

// playerIn returns the player with its words, each of which stands there in braces, in a language.
func playerIn(language msg.Language) string {
	pairs := []string{"{en}", language.Tag()}
	for _, words := range []msg.Text{
		"Play the film", "Pause the film", "Previous frame", "Next frame", "Frame", "Speed",
		"Space plays and pauses. The arrow keys step; Home and End jump.", "This player needs JavaScript.",
	} {
		pairs = append(pairs, "{"+string(words)+"}", html.EscapeString(msg.New(words).In(language)))
	}
	return strings.NewReplacer(pairs...).Replace(player)
}

// IsPlayer reports whether a page is a recording, which the next one may replace.
func IsPlayer(page []byte) bool {
	const head = 400
	return bytes.Contains(page[:min(len(page), head)], []byte("<title>gridlang recording</title>"))
}

// The layers of the player's picture. The drawing's own lie above these.
const (
	boardLayer = iota
	dotsLayer
	firstDrawingLayer
)

// part is a piece of SVG that frames share.
type part struct {
	Layer  int    `json:"layer"`
	Markup string `json:"svg"`
}

// delta is how the player gets from the frame before to this one, and back.
type delta struct {
	Caption string `json:"caption"`
	Parts   []part `json:"parts,omitempty"` // those seen for the first time; they are numbered on from 0
	// Toggles are the parts that appear or vanish, each as the step from the number before it.
	Toggles []int `json:"toggles,omitempty"`
}

func playerFormat() format { return format{cell: 144, side: 1200, maxSide: 1600} }

func writeHTML(ctx context.Context, w io.Writer, frames []scene.Frame) error {
	frames, err := drawable(frames)
	if err != nil {
		return err
	}
	p := newPage(playerFormat(), frames)
	head, tail, _ := strings.Cut(playerIn(frames[0].Language), "<!-- film -->\n")
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `%s<script id="film" type="application/json" data-milliseconds="%d">`,
		head, frameTime(len(frames)).Milliseconds())
	// The encoder escapes < and &, so no caption can end the script element.
	encoder := json.NewEncoder(out)
	r := deltaEncoder{boards: map[placement]int{}, stamps: map[layered[stamp]]int{}, strokes: map[layered[stroke]]int{}, defined: map[sprite]bool{}}
	var d drawing
	separator := "["
	for i, f := range frames {
		reportProgress(ctx, i, len(frames))
		if err := d.sketch(ctx, p, f); err != nil {
			return err
		}
		fmt.Fprint(out, separator)
		if err := encoder.Encode(r.deltaTo(&d, oneLine(f.CaptionText()))); err != nil {
			return err
		}
		separator = ","
	}
	fmt.Fprint(out, "]</script>\n", p.svgStart(), r.definitions.String(), "</svg>\n", tail)
	return out.Flush()
}

// deltaEncoder numbers the parts of a film, and knows which of them the last frame showed.
type deltaEncoder struct {
	boards      map[placement]int
	stamps      map[layered[stamp]]int
	strokes     map[layered[stroke]]int
	defined     map[sprite]bool
	definitions strings.Builder

	dots          *image.Paletted // the last dots, where they lay, and their part
	dotsPlacement placement
	dotsPart      int

	frame     int   // counted from 1
	forgotten int   // how many of the first parts will not be shown again
	lastSeen  []int // the last frame that showed each of the others
	shown     []int
	fresh     []part
}

func (r *deltaEncoder) add(layer int, markup string) int {
	r.fresh = append(r.fresh, part{layer, markup})
	r.lastSeen = append(r.lastSeen, -1)
	return r.forgotten + len(r.lastSeen) - 1
}

// mostRemembered bounds the memory of a film whose frames keep bringing new parts. Past it, parts are written anew.
const mostRemembered = 200_000

// deltaTo moves on to the next frame.
func (r *deltaEncoder) deltaTo(d *drawing, caption string) delta {
	r.fresh = nil
	if len(r.lastSeen) > mostRemembered+2*len(r.shown) {
		r.forgotten, r.lastSeen, r.dots = r.forgotten+len(r.lastSeen), r.lastSeen[:0], nil
		clear(r.boards)
		clear(r.stamps)
		clear(r.strokes)
	}
	parts := r.partsOf(d)
	r.frame++
	var toggles []int
	for _, id := range parts {
		if r.lastSeen[id-r.forgotten] < r.frame-1 {
			toggles = append(toggles, id)
		}
		r.lastSeen[id-r.forgotten] = r.frame
	}
	for _, id := range r.shown {
		if id < r.forgotten || r.lastSeen[id-r.forgotten] != r.frame {
			toggles = append(toggles, id)
		}
	}
	r.shown = parts
	slices.Sort(toggles)
	toggles = slices.Compact(toggles) // a cell may be marked twice
	for i := len(toggles) - 1; i > 0; i-- {
		toggles[i] -= toggles[i-1]
	}
	return delta{caption, r.fresh, toggles}
}

func (r *deltaEncoder) partsOf(d *drawing) []int {
	if _, known := r.boards[d.placement]; !known {
		r.boards[d.placement] = r.add(boardLayer, d.svgBoard())
	}
	parts := append(make([]int, 0, len(r.shown)), r.boards[d.placement])
	if d.dots != nil {
		if r.dots == nil || r.dotsPlacement != d.placement || !slices.Equal(r.dots.Pix, d.dots.Pix) {
			r.dots, r.dotsPlacement, r.dotsPart = d.dots, d.placement, r.add(dotsLayer, d.svgDots())
		}
		parts = append(parts, r.dotsPart)
	}
	for i, l := range d.layers {
		for _, s := range l.strokes {
			parts = append(parts, partOf(r, r.strokes, i, s))
		}
		for _, s := range l.stamps {
			fresh := len(r.fresh)
			if parts = append(parts, partOf(r, r.stamps, i, s)); len(r.fresh) > fresh && !r.defined[s.sprite] {
				r.defined[s.sprite] = true
				r.definitions.WriteString(s.svgDefinition())
			}
		}
	}
	return parts
}

// layered is an element in one of a drawing's layers.
type layered[E element] struct {
	layer   int
	element E
}

// partOf returns the number of an element's part, which it adds if no frame has shown it yet.
func partOf[E element](r *deltaEncoder, known map[layered[E]]int, layer int, e E) int {
	id, ok := known[layered[E]{layer, e}]
	if !ok {
		id = r.add(firstDrawingLayer+layer, e.svg())
		known[layered[E]{layer, e}] = id
	}
	return id
}
