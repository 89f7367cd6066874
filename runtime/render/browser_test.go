package render

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridlang/gridlang/runtime/scene"
)

// browser is a tab of headless Chromium.
type browser struct {
	*testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) context.Context {
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(names, func(name string) bool { _, err := exec.LookPath(name); return err == nil })
	if found < 0 {
		t.Skip("no Chromium on PATH, so the HTML player is not tested")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(names[found]), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 2*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); stopBrowser(); stopClock() })
	return ctx
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

// open shows a file, and fails the test if the page asks its server for anything else.
func (b browser) open(name string, frames ...scene.Frame) {
	data := file(b, name, frames...).Bytes()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/"+name && r.URL.Path != "/favicon.ico" {
			b.Errorf("the page asks for %s", r.URL)
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}))
	b.Cleanup(server.Close)
	b.do(chromedp.Navigate(server.URL + "/" + name))
}

func (b browser) want(expression, want string) {
	b.Helper()
	if got := must(chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))); got != want {
		b.Errorf("%s is %.300q, want %.300q", expression, got, want)
	}
}

// wantFrame compares what the player shows with a fresh drawing of the frame.
func (b browser) wantFrame(frames []scene.Frame, i int) {
	b.Helper()
	var d drawing
	if err := d.sketch(b.ctx, newPage(playerFormat(), frames), frames[i]); err != nil {
		b.Fatal(err)
	}
	var uses []string
	strokes := 0
	for _, l := range d.layers {
		strokes += len(l.strokes)
		for _, s := range l.stamps {
			if s.figure != symbolFigure {
				uses = append(uses, fmt.Sprintf("#%s %d %d", s.svgID(), s.x, s.y))
			}
		}
	}
	b.want(`document.querySelectorAll("path[stroke]").length`, fmt.Sprint(strokes))
	slices.Sort(uses)
	b.want(`[...document.querySelectorAll("use")].filter(u => u.getBBox().width > 0).
		map(u => [u.href.baseVal, u.x.baseVal.value, u.y.baseVal.value].join(" ")).sort()`, strings.Join(slices.Compact(uses), ","))
	b.want(`document.querySelectorAll("g > rect").length`, fmt.Sprint(len(d.boxes())))
	b.want(`document.querySelectorAll("image").length == 1`, fmt.Sprint(d.dots != nil))
	b.want(`byId("caption").textContent`, frames[i].CaptionText())
	b.want(`byId("slider").value`, fmt.Sprint(i))
}

func crop(img image.Image, area image.Rectangle) *image.RGBA {
	part := image.NewRGBA(area)
	draw.Draw(part, area, img, area.Min, draw.Src)
	return part
}

func TestInChromium(t *testing.T) {
	ctx := startBrowser(t)
	frames := sampler()
	last := len(frames) - 1

	t.Run("keys and buttons step", func(t *testing.T) {
		b := browser{t, ctx}
		b.open("film.html", frames...)
		b.do(chromedp.KeyEvent(kb.ArrowLeft))
		for i := range frames {
			b.wantFrame(frames, i)
			b.do(chromedp.KeyEvent(kb.ArrowRight))
		}
		b.do(chromedp.KeyEvent(kb.ArrowLeft), chromedp.Click(chromedp.CSS("#back")))
		b.wantFrame(frames, last-2)
		b.do(chromedp.KeyEvent(kb.Home), chromedp.Click(chromedp.CSS("#forward")))
		b.wantFrame(frames, 1)
		b.do(chromedp.KeyEvent(kb.End))
		b.wantFrame(frames, last)
		b.want("window.ran", "undefined")
		b.want(`performance.getEntriesByType("resource").length`, "0")
	})

	t.Run("the slider jumps", func(t *testing.T) {
		b := browser{t, ctx}
		b.open("film.html", frames...)
		b.do(chromedp.Click(chromedp.CSS("#slider")))
		b.wantFrame(frames, last/2)
		b.do(chromedp.KeyEvent(kb.ArrowRight)) // one step, though the slider has the focus
		b.wantFrame(frames, last/2+1)
	})

	t.Run("it plays and pauses", func(t *testing.T) {
		b := browser{t, ctx}
		b.open("long.html", slices.Repeat(frames[:1], 2000)...)
		b.do(chromedp.Click(chromedp.CSS("#play")))
		must(chromedp.Run(ctx, chromedp.Poll[bool](`byId("slider").value > 3`)))
		b.want(`byId("play").textContent`, "Pause the film")
		b.do(chromedp.KeyEvent(" "))
		stopped := must(chromedp.Run(ctx, chromedp.Value(chromedp.CSS("#slider"))))
		b.do(chromedp.Sleep(200 * time.Millisecond))
		b.want(`byId("slider").value + byId("play").textContent`, stopped+"Play the film")

		b.do(chromedp.KeyEvent(kb.End + kb.ArrowLeft + kb.ArrowLeft + " "))
		must(chromedp.Run(ctx, chromedp.Poll[bool](`byId("slider").value == 1999 && byId("play").textContent == "Play the film"`)))
	})

	t.Run("SVG looks like PNG", func(t *testing.T) {
		b := browser{t, ctx}
		for i, f := range frames[1:4] {
			want := must(png.Decode(file(t, ".png", f))).(*image.RGBA)
			b.do(chromedp.EmulateViewport(int64(want.Rect.Dx()), int64(want.Rect.Dy()), chromedp.EmulateScale(2)))
			b.open("still.svg", f)
			// The fonts differ, so only the boards are compared.
			area := must(still(ctx, f)).area
			shot := must(png.Decode(bytes.NewReader(must(chromedp.Run(ctx, chromedp.CaptureScreenshot())))))
			if diff := difference(crop(shot, area), crop(want, area)); diff > 2 { // smoothing the edges differently makes about 1
				t.Errorf("picture %d is off by %.2f", i, diff)
			}
		}
	})
}
