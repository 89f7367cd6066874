package render

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

const markupCaption = `</script><script>window.ran = 1</script> & "ț" <!--`

// sampler has every figure and mark, and boards that differ in size and kind.
func sampler() []scene.Frame {
	robots := scene.Frame{Board: letters("..D.X R..L. .XX.U"), Crashes: cells(2, 0), Marked: cells(0, 2, 0, 2), Caption: msg.Verbatim("step 3")}
	return []scene.Frame{
		robots,
		robots,
		{Board: letters("&.# .#X"), Route: cells(0, 0, 1, 1, 0, 2, 1, 1, 1, 0, 0, 0), Caption: msg.Verbatim(markupCaption)},
		{Board: letters("H.# .@X")},
		{Board: tiles(3, "1 2 3 0 4 5"), Marked: cells(1, 0, 1, 1), Caption: msg.Verbatim("move 1")},
		{Board: scattered(20, 500, "X#", 40, 1).with(world.Cell{}, pieceOf('@')), Route: cells(0, 0, 1, 1, 2, 2)},
		{Board: scattered(20, 500, "UDLR", 2, 1), Crashes: cells(1, 1)},
		{Board: empty(3, 45).with(world.Cell{}, pieceOf('&')), Route: cells(0, 0, 1, 1, 1, 2, 1, 3)},
		everyLook(),
		{Board: scattered(30, 400, "X", 4, 1), Marks: everyLook().Marks},
		robots,
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// writeFile writes all the frames as an animation, or the first as a still.
func writeFile(ctx context.Context, w io.Writer, name string, frames ...scene.Frame) error {
	if write, ok := Still(name); ok {
		return write(ctx, w, frames[0])
	}
	if write, ok := Animation(name); ok {
		return write(ctx, w, frames)
	}
	return errors.ErrUnsupported
}

func file(t testing.TB, name string, frames ...scene.Frame) *bytes.Buffer {
	t.Helper()
	var b bytes.Buffer
	if err := writeFile(t.Context(), &b, name, frames...); err != nil {
		t.Fatal(err)
	}
	return &b
}

func TestTheNameChoosesTheForm(t *testing.T) {
	for name, start := range map[string]string{"a.SVG": "<svg", "a.gif.png": "\x89PNG", "a.Gif": "GIF89a", "a.html": "<!DOCTYPE"} {
		if got := file(t, name, sampler()[0]); !bytes.HasPrefix(got.Bytes(), []byte(start)) {
			t.Errorf("%s starts %q", name, got.Next(10))
		}
	}
	for _, name := range []string{"png", "a.jpg", "a.svg/b"} {
		if err := writeFile(t.Context(), io.Discard, name); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestCaptionStaysTextInSVG(t *testing.T) {
	var picture struct {
		Texts []string `xml:"text"`
	}
	if err := xml.NewDecoder(file(t, ".svg", scene.Frame{Board: empty(1, 20), Caption: msg.Verbatim(markupCaption + "\x00")})).Decode(&picture); err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(picture.Texts, markupCaption+"\uFFFD") {
		t.Errorf("texts: %q", picture.Texts)
	}
}

// A viewer fills a shape black if it cannot read its colour, and the caption is dark.
func TestSVGLiesOnWhite(t *testing.T) {
	var picture struct {
		Rects []struct {
			Fill string `xml:"fill,attr"`
		} `xml:"rect"`
	}
	if err := xml.NewDecoder(file(t, ".svg", scene.Frame{Board: empty(2, 2)})).Decode(&picture); err != nil {
		t.Fatal(err)
	}
	if got := picture.Rects[0].Fill; got != "#ffffff" {
		t.Errorf("the background is filled with %q", got)
	}
}

func TestFiguresDifferInShapeNotOnlyInColor(t *testing.T) {
	seen := map[string]figure{}
	for f := waterFigure; f < figureCount; f++ {
		kind, _ := f.upright()
		if kind == settledTileFigure || kind == lineFigure {
			continue // a tile is known by its number, and a line's direction by its pointers
		}
		black := sprite{look{figure: f}, 24}.shapes()
		if len(black) == 0 {
			continue // a layer of strokes, or text
		}
		for i := range black {
			black[i].rgb = rgb(0xFF * (i % 2))
		}
		img := rasterize(black)
		silhouette := img.Rect.String() + string(img.Pix)
		if other, taken := seen[silhouette]; taken {
			t.Errorf("figures %d and %d have one shape", other, f)
		}
		seen[silhouette] = f
	}
}

func TestRobotsPointTheWayTheyFace(t *testing.T) {
	for dir := world.Up; dir <= world.Right; dir++ {
		img := rasterize(look{figure: robotFigure + figure(dir)}.shapes())
		way := world.Cell{}.Next(dir)
		// Off the middle line, the tail is still broad where the tip is already narrow.
		covered := func(along int) bool {
			return img.RGBAAt(along*way.Col+12*way.Row, along*way.Row+12*way.Col).A > 0
		}
		if covered(34) || !covered(-34) {
			t.Errorf("the robot %v points another way", dir)
		}
	}
}

func TestPiecesLieOnTheirCells(t *testing.T) {
	for _, size := range []boardSize{{1, 1}, {3, 7}, {2, 300}, {1, 4096}, {4096, 2}, {4096, 400}} {
		c := world.Cell{Row: size.rows * 2 / 3, Col: size.cols * 3 / 4}
		f := scene.Frame{Board: empty(size.rows, size.cols).with(c, pieceOf('R'))}
		img, area := must(png.Decode(file(t, ".png", f))), must(still(t.Context(), f)).area
		x := area.Min.X + int((float64(c.Col)+0.5)/float64(size.cols)*float64(area.Dx()))
		y := area.Min.Y + int((float64(c.Row)+0.5)/float64(size.rows)*float64(area.Dy()))
		if got := img.At(x-2, y); got != violet.rgba() || max(img.Bounds().Dx(), img.Bounds().Dy()) > 4000 {
			t.Errorf("%v: %v at the robot's place in a picture of %v", size, got, img.Bounds())
		}
	}
}

func TestTourNumbersItsNutsAndBendsWhereItComesBack(t *testing.T) {
	d := must(still(t.Context(), sampler()[2]))
	var badges []image.Point
	for _, s := range d.layers[badgeFigure].stamps {
		badges = append(badges, image.Pt(int(s.x), int(s.y)))
	}
	if want := []image.Point{d.centre(world.Cell{Row: 1, Col: 1}), d.centre(world.Cell{Col: 2})}; !slices.Equal(badges, want) {
		t.Errorf("badges at %v, want %v", badges, want)
	}
	for _, f := range []figure{stepFigure + figure(world.DownRight), returnStepFigure + figure(world.UpRight), returnStepFigure + figure(world.DownLeft)} {
		if len(d.layers[f].stamps) != 1 {
			t.Errorf("figure %d is drawn %d times", f, len(d.layers[f].stamps))
		}
	}
}

func TestStepsKnowEveryDirectionAndSkipJumps(t *testing.T) {
	route := cells(0, 0, 1, 2, 4, 2, 4, 2) // a jump, a slide and a halt
	var got []world.Dir
	want := []world.Dir{world.Down, world.Down, world.Down}
	for dir := range world.Dir(directions) {
		route, want = append(route, route[len(route)-1].Next(dir)), append(want, dir)
	}
	for _, dir := range steps(route) {
		got = append(got, dir)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// pictured is a board that also has its picture, from which eachPiece can tell the empty cells.
type pictured struct {
	board
	picture string
}

func (p pictured) String() string { return p.picture }

func TestSkippingEmptyCellsChangesNothing(t *testing.T) {
	for _, picture := range []string{"R", ".", "..D.X\nR..L.\n.XX.U", "#\n.\n@"} {
		plain := letters(picture)
		if file(t, ".svg", scene.Frame{Board: pictured{plain, picture}}).String() != file(t, ".svg", scene.Frame{Board: plain}).String() {
			t.Errorf("the drawings differ for\n%s", picture)
		}
	}
}

// difference is the mean difference of two images' channels, from 0 to 255.
func difference(a, b *image.RGBA) float64 {
	total := 0
	for i, v := range a.Pix {
		total += int(max(v, b.Pix[i]) - min(v, b.Pix[i]))
	}
	return float64(total) / float64(len(a.Pix))
}

func TestGIFPlaysBackEveryFrame(t *testing.T) {
	frames := sampler()
	film := must(gif.DecodeAll(file(t, ".gif", frames...)))
	if len(film.Image) != len(frames) || film.LoopCount != 0 || film.Delay[0] != 60 || film.Delay[len(frames)-1] != 200 {
		t.Fatalf("%d frames, delays %v, loop count %d", len(film.Image), film.Delay, film.LoopCount)
	}
	p := newPage(gifFormat(len(frames)), frames).withCaptions(frames)
	screen, want := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height)), image.NewRGBA(image.Rectangle{Max: p.size})
	for i, f := range frames {
		draw.Draw(screen, film.Image[i].Rect, film.Image[i], film.Image[i].Rect.Min, draw.Over)
		var d drawing
		if err := d.sketch(t.Context(), p, f); err != nil {
			t.Fatal(err)
		}
		if err := newRasterizer().paint(t.Context(), want, &d, f.CaptionText()); err != nil {
			t.Fatal(err)
		}
		if diff := difference(screen, want); diff > 0.3 {
			t.Errorf("frame %d is off by %.2f", i, diff)
		}
	}
}

func TestTheStockPaletteLeavesATransparentIndex(t *testing.T) {
	if n := len(stockPalette().colors); n > maxColors {
		t.Errorf("the stock colours make %d, and a GIF has room for %d: take fewer blends", n, maxColors)
	}
}

func TestAHeavyFilmIsThinnedAndSaysSo(t *testing.T) {
	var frames []scene.Frame
	for i := range 6 {
		frames = append(frames, scene.Frame{Board: empty(10, 10), Caption: msg.Verbatim(fmt.Sprint(i))})
	}
	for limit, want := range map[int64]string{
		600: "[0 1 2 3 4 5]",
		200: "[0 (1 frame in 3 is shown) 3 (1 frame in 3 is shown) 5 (1 frame in 3 is shown)]",
	} {
		var captions []string
		for _, f := range Thinned(frames, limit) {
			captions = append(captions, f.CaptionText())
		}
		if fmt.Sprint(captions) != want {
			t.Errorf("within %d cells: %q", limit, captions)
		}
	}
	if _, err := drawable(nil); err == nil {
		t.Error("a film without frames is no error")
	}
}

type fullDisk struct{}

var errFull = errors.New("the disk is full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestWritersStopAndSayWhy(t *testing.T) {
	for _, name := range []string{".svg", ".png", ".gif", ".html"} {
		if err := writeFile(t.Context(), fullDisk{}, name, sampler()[0]); !errors.Is(err, errFull) {
			t.Errorf("%s on a full disk: %v", name, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		looks := 0
		huge := board{4096, 4096, func(world.Cell) scene.Piece {
			if looks++; looks == 10_000 {
				cancel()
			}
			return scene.Piece{}
		}}
		if err := writeFile(ctx, io.Discard, name, scene.Frame{Board: huge}); !errors.Is(err, context.Canceled) || looks > 20_000 {
			t.Errorf("%s, interrupted: %v after %d cells", name, err, looks)
		}
		cancel()
	}
}

// BenchmarkAtTheLimits draws robots that all change in every frame.
func BenchmarkAtTheLimits(b *testing.B) {
	for _, c := range []struct {
		name         string
		side, frames int
		oneIn        uint64
	}{
		{".png", 4096, 1, 2}, {".svg", 4096, 1, 2}, {".png", 400, 1, 2}, {".svg", 400, 1, 2},
		{".gif", 20, 10_000, 10}, {".html", 20, 10_000, 10}, {".gif", 4096, 10_000, 1000}, {".html", 4096, 10_000, 1000},
	} {
		var frames []scene.Frame
		for i := range c.frames {
			frames = append(frames, scene.Frame{Board: scattered(c.side, c.side, "UDLR", c.oneIn, uint64(i)), Caption: msg.Verbatim(fmt.Sprint("step ", i))})
		}
		b.Run(fmt.Sprintf("%s/side=%d/frames=%d", c.name[1:], c.side, c.frames), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(file(b, c.name, frames...).Len())/1e6, "MB/file")
			}
		})
	}
}
