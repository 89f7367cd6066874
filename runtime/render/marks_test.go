package render

import (
	"encoding/xml"
	"errors"
	"image"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

func at(row, col int) world.Cell { return world.Cell{Row: row, Col: col} }

// looks reads rows of looks, apart by commas.
func looks(rows ...string) board {
	return board{len(rows), strings.Count(rows[0], ",") + 1, func(c world.Cell) scene.Piece {
		return must(scene.ReadLook('?', strings.Split(rows[c.Row], ",")[c.Col]))
	}}
}

// everyLook has each figure, plain and in a colour, and each sort of mark.
func everyLook() scene.Frame {
	marks := scene.Marks{}.WithPaint(scene.Green, cells(4, 0, 4, 1, 0, 9)...).WithPaint(scene.Heat(0.9), at(4, 2)).
		WithLabel(at(4, 1), "17").WithLabel(at(4, 2), "<b>").WithLabel(at(0, 2), "x").
		WithTrail(scene.Trail{Cells: cells(4, 0, 4, 5, 3, 7), Color: scene.Red}).
		WithTrail(scene.Trail{Cells: cells(4, 3, 4, 8), Color: scene.Blue})
	return scene.Frame{Marks: marks, Marked: cells(4, 0), Board: looks(
		"wall,box,target,nut,larry,home,key,door,flag,water",
		"red wall,blue box,green target,purple nut,red larry,blue home,red key,green door,yellow flag,green water",
		"box target,larry target,larry home,larry water,key water,target box,a key,A door,robot-up yellow,larry flag",
		"A,g,7,#,♞,red Q,Z purple,blue key,blue door,green",
		",,,,,,,,,",
	)}
}

func contrast(a, b rgb) float64 {
	return (max(a.luminance(), b.luminance()) + 0.05) / (min(a.luminance(), b.luminance()) + 0.05)
}

func TestTextIsLegibleOnAnyPaint(t *testing.T) {
	for c := range scene.Colors {
		_, onTerminal := xterm(softShade(c))
		for _, paint := range []rgb{softShade(c), strongShade(c), onTerminal} {
			if ratio := contrast(paint, paint.textColor()); ratio < 4.5 {
				t.Errorf("text on colour %d (%v) has a contrast of %.1f", c, paint, ratio)
			}
		}
	}
}

func TestColorsDifferInLightness(t *testing.T) {
	lightness := func(c rgb) float64 { return 116*math.Cbrt(c.luminance()) - 16 } // CIE's L*
	for _, shade := range []func(scene.Color) rgb{softShade, strongShade} {
		for a := scene.Red; a <= scene.Grey; a++ {
			for b := scene.NoColor; b < a; b++ {
				if gap := math.Abs(lightness(shade(a)) - lightness(shade(b))); gap < 5 {
					t.Errorf("%v and %v differ by %.1f", shade(a), shade(b), gap)
				}
			}
		}
	}
	for c := scene.Heat(0); c < scene.Heat(1); c++ {
		if lightness(softShade(c+1)) >= lightness(softShade(c)) {
			t.Errorf("the heat scale does not darken after %v", softShade(c))
		}
	}
}

func TestLabelsStayText(t *testing.T) {
	const markup = `</text><b>&"`
	f := scene.Marks{}.WithLabel(at(0, 0), markup+"\x1b").Frame(empty(1, 1))
	var picture struct {
		Texts []string `xml:"text"`
	}
	if err := xml.NewDecoder(file(t, ".svg", f)).Decode(&picture); err != nil || !slices.Contains(picture.Texts, markup+"\uFFFD") {
		t.Errorf("texts: %q, %v", picture.Texts, err)
	}
	if page := file(t, ".html", f).String(); strings.Contains(page, "<b>") || strings.Contains(page, `\u003cb\u003e`) {
		t.Error("the player would take a label for markup")
	}
	if text := Text(scene.Marks{}.WithLabel(at(0, 0), "\x1b[2J").Frame(empty(1, 1)), TextStyle{}); strings.Contains(text, "\x1b") {
		t.Errorf("a label steers the terminal: %q", text)
	}
}

func TestTheFirstFigureOfALookLiesOnTop(t *testing.T) {
	for look, want := range map[string][]figure{
		"box target": {coveredTargetFigure, boxFigure},
		"target box": {boxFigure, targetFigure},
		"water nut":  {nutFigure, waterFigure},
	} {
		var got []figure
		for _, l := range must(still(t.Context(), scene.Frame{Board: looks(look)})).layers {
			for _, s := range l.stamps {
				got = append(got, s.figure)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is drawn as %v, want %v", look, got, want)
		}
	}
}

func TestPaintLiesOnItsCellsAtAnySize(t *testing.T) {
	for _, side := range []int{3, 120, 900} {
		c := at(side*2/3, side/3)
		f := scene.Marks{}.WithPaint(scene.Purple, c, at(side, side)).Frame(empty(side, side))
		img, centre := must(png.Decode(file(t, ".png", f))), must(still(t.Context(), f)).centre(c)
		if got := img.At(centre.X, centre.Y); got != softShade(scene.Purple).rgba() {
			t.Errorf("on a board of %d the painted cell is %v", side, got)
		}
	}
}

func TestTrailsThatShareAWayLieSideBySide(t *testing.T) {
	trail := func(numbers ...int) scene.Trail { return scene.Trail{Cells: cells(numbers...)} }
	trails := []scene.Trail{trail(0, 0, 0, 5), trail(0, 3, 0, 2, 1, 2), trail(0, 5, 4, 5), trail(0, 2, 0, 3), trail(7, 0, 7, 1)}
	if got, count := assignLanes(cells(7, 1, 7, 0), trails); !slices.Equal(got, []int{0, 1, 0, 2, 1}) || count != 3 {
		t.Errorf("got the lanes %v, %d in all", got, count)
	}
}

func TestAStrokeCoversWhatLiesNearItsLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		end := rapid.Custom(func(t *rapid.T) image.Point {
			return image.Pt(rapid.IntRange(-5, 35).Draw(t, "x"), rapid.IntRange(-5, 35).Draw(t, "y"))
		})
		s := stroke{end.Draw(t, "from"), end.Draw(t, "to"), rapid.IntRange(2, 12).Draw(t, "width"), paper}
		img := image.NewRGBA(image.Rect(0, 0, 30, 30))
		s.paint(img)
		for i := range 30 * 30 {
			centre, nearest := point{float64(i%30) + 0.5, float64(i/30) + 0.5}, math.Inf(1)
			for k := range 101 {
				nearest = min(nearest, pointAt(s.from).towards(pointAt(s.to), float64(k)/100).minus(centre).length())
			}
			got, beyond := img.RGBAAt(i%30, i/30).R, nearest-float64(s.width)/2
			if beyond < -0.6 && got != 255 || beyond > 0.9 && got != 0 {
				t.Fatalf("the pixel at %v, %.1f beyond the edge, is %d", centre, beyond, got)
			}
		}
	})
}

func TestHundredsOfNutsCanBeSeen(t *testing.T) {
	frames := []scene.Frame{{Board: scattered(300, 300, "#", 112, 1)}}
	for name, p := range map[string]page{
		"still": must(still(t.Context(), frames[0])).page, "GIF": newPage(gifFormat(1), frames), "HTML": newPage(playerFormat(), frames),
	} {
		var d drawing
		if err := d.sketch(t.Context(), p, frames[0]); err != nil {
			t.Fatal(err)
		}
		if nuts := d.layers[nutFigure].stamps; len(nuts) < 700 || int(nuts[0].size) < d.longSide()/100 {
			t.Errorf("%s: %d nuts are drawn as figures, on a board of %d pixels", name, len(nuts), d.longSide())
		}
	}
}

func TestMarksAsText(t *testing.T) {
	marks := scene.Marks{}.WithPaint(scene.Green, cells(0, 0, 1, 0, 1, 1)...).WithPaint(scene.Heat(1), at(1, 2)).
		WithLabel(at(1, 1), "12").WithLabel(at(0, 3), "5").WithCaption("two ways").
		WithTrail(scene.Trail{Cells: cells(0, 1, 0, 3), Color: scene.Red}).
		WithTrail(scene.Trail{Cells: cells(0, 2, 1, 3), Color: scene.Blue})
	f := marks.Frame(letters("@..# ...."))
	wantText(t, Text(f, TextStyle{Heading: true}), `

two ways
      0    1    2    3
  +--------------------+
0 |(  L)   >    >\ #:5+|
1 |   g ( 12)   &    + |
  +--------------------+
(paint: g green, -~=%& 0 to 1)
`)
	wantText(t, Text(f, TextStyle{Width: 17, Height: 6}), `
     0  1  2  3
  +-------------+
0 |( L) >  >\ 5+|
1 |  g(12) &  + |
  +-------------+
two ways
`)
	if got, want := Text(f, TextStyle{Color: true}), style.Painter(true).Paint(background(scene.Green), "12"); !strings.Contains(got, want) {
		t.Errorf("the label does not stand on its paint:\n%q", got)
	}
}

func TestWideGlyphsKeepTheColumnsStraight(t *testing.T) {
	b := empty(2, 2).with(at(0, 0), scene.Character('猫')).with(at(1, 1), scene.Integer(-12))
	wantText(t, Text(scene.Frame{Board: b}, TextStyle{}), `
      0    1
  +----------+
0 |  猫    . |
1 |   .  -12 |
  +----------+
`)
}

func TestTheViewFollowsTheLatestMarkUnlessItIsPanned(t *testing.T) {
	f, window := scene.Marks{}.WithPaint(scene.Red, at(3, 3), at(150, 170)).Frame(empty(200, 200)), TextStyle{Width: 60, Height: 20}
	v := ViewportOf(f, window)
	if !at(150-v.Corner.Row, 170-v.Corner.Col).In(v.Rows, v.Cols) {
		t.Errorf("the mark is not in %+v", v)
	}
	window.Corner = &world.Cell{Row: -4, Col: 199}
	if v := ViewportOf(f, window); v.Corner != at(0, 200-v.Cols) {
		t.Errorf("panned past the edges, the view is %+v", v)
	}
}

func TestADisplayListFitsItsRoomAndHoldsTheWholeDrawing(t *testing.T) {
	for i, f := range sampler() {
		list := must(Sketch(t.Context(), f, 900, 500, 100))
		area := image.Rect(0, 0, list.Area.Width, list.Area.Height).Add(image.Pt(list.Area.X, list.Area.Y))
		if list.Width > 900 || list.Height > 500 || !area.In(image.Rect(0, 0, list.Width, list.Height)) {
			t.Errorf("frame %d takes %d x %d, with its cells in %v", i, list.Width, list.Height, area)
		}
		var d drawing
		if err := d.sketch(t.Context(), fittedPage(f, image.Pt(900, 500), 100), f); err != nil {
			t.Fatal(err)
		}
		missing := 0
		for _, l := range d.layers {
			missing += len(l.stamps) + len(l.strokes)
		}
		for _, l := range list.Layers {
			missing -= len(l.At)/4 + len(l.Lines)/8
		}
		if missing != 0 {
			t.Errorf("frame %d lacks %d things", i, missing)
		}
	}
}

// BenchmarkSketch is what the playground pays for each frame of a search on 100 x 100.
func BenchmarkSketch(b *testing.B) {
	var marks scene.Marks
	for i := range 5000 {
		marks = marks.WithPaint(scene.Heat(float64(i)/5000), at(i/100, i%100))
	}
	f := marks.Frame(scattered(100, 100, "X", 4, 1))
	for b.Loop() {
		must(Sketch(b.Context(), f, 1200, 1200, 100))
	}
}

func TestRepaintingOnlyWhatDiffersGivesTheSamePicture(t *testing.T) {
	r := newRasterizer()
	rapid.Check(t, func(t *rapid.T) {
		cell := rapid.Custom(func(t *rapid.T) world.Cell {
			return at(rapid.IntRange(0, 8).Draw(t, "row"), rapid.IntRange(0, 8).Draw(t, "col"))
		})
		first := scene.Marks{}.WithPaint(scene.Green, rapid.SliceOfN(cell, 0, 20).Draw(t, "paint")...).Frame(scattered(9, 9, "X#U", 4, 1))
		second, c := first, cell.Draw(t, "cell")
		switch rapid.IntRange(0, 4).Draw(t, "change") {
		case 0:
			second.Marks = first.Marks.WithPaint(scene.Red, c)
		case 1:
			second.Marks = first.Marks.WithLabel(c, strings.Repeat("W", rapid.IntRange(1, 24).Draw(t, "letters")))
		case 2:
			second.Marks = first.Marks.WithTrail(scene.Trail{Cells: []world.Cell{c, cell.Draw(t, "end")}, Color: scene.Blue})
		case 3:
			second.Route = []world.Cell{c, at(min(8, c.Row+1), max(0, c.Col-1))}
		case 4:
			second.Board = first.Board.(board).with(c, pieceOf('@'))
		}
		p := newPage(format{cell: 24, side: 216, maxSide: 216}, []scene.Frame{first, second})
		patched, whole := image.NewRGBA(image.Rectangle{Max: p.size}), image.NewRGBA(image.Rectangle{Max: p.size})
		var before, after drawing
		ctx := t.Context()
		err := errors.Join(before.sketch(ctx, p, first), after.sketch(ctx, p, second), r.paint(ctx, patched, &before, ""), r.paint(ctx, whole, &after, ""))
		err = errors.Join(err, r.paint(ctx, patched.SubImage(after.differenceFrom(&before)).(*image.RGBA), &after, ""))
		if err != nil || !slices.Equal(patched.Pix, whole.Pix) {
			t.Fatalf("the pictures differ (%v)", err)
		}
	})
}
