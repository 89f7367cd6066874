package engine

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
)

// page stands in for the web page. It speaks JSON, and keeps the output as the page would.
type page struct {
	*testing.T
	engine  *Engine
	setup   Setup
	reply   Reply
	entries []Entry
	frames  int
	onAsk   func() // called when a script waits for input
	onFilm  func(FilmProgress)
}

func newPage(t *testing.T) *page {
	t.Helper()
	p := &page{T: t, onAsk: func() {}, onFilm: func(FilmProgress) {}}
	p.engine = New(Host{Send: p.receive, Turn: time.Hour})
	return p
}

func (p *page) receive(message []byte) {
	reply := Reply{Result: new(json.RawMessage)}
	if err := json.Unmarshal(message, &reply); err != nil {
		p.Fatal(err)
	}
	if reply.Film != nil {
		p.onFilm(*reply.Film)
		return
	}
	update := reply.Update
	if update == nil {
		p.reply = reply
		return
	}
	if update.Clear || update.Skipped {
		p.entries = nil
	}
	p.entries, p.frames = append(p.entries, update.Entries...), update.Frames
	if update.Asking {
		p.onAsk()
	}
}

// try makes a request, and returns its reply.
func (p *page) try(method string, params any) Reply {
	p.Helper()
	encoded, err := json.Marshal(params)
	if err == nil {
		encoded, err = json.Marshal(request{ID: 1, Method: method, Params: encoded, Setup: &p.setup})
	}
	if err != nil {
		p.Fatal(err)
	}
	p.engine.Serve(encoded)
	return p.reply
}

// ask makes a request that must not fail.
func ask[R any](p *page, method string, params any) (result R) {
	p.Helper()
	reply := p.try(method, params)
	if reply.Error != "" {
		p.Fatalf("%s: %s", method, reply.Error)
	}
	if raw, ok := reply.Result.(*json.RawMessage); ok {
		if err := json.Unmarshal(*raw, &result); err != nil {
			p.Fatal(err)
		}
	}
	return result
}

func scriptOf(text string) Script { return Script{Name: "main.grid", Text: text} }

func (p *page) run(text string) Outcome {
	p.Helper()
	p.entries = nil
	return ask[Outcome](p, "run", RunRequest{Script: scriptOf(text)})
}

// shown joins the output's entries of one kind.
func (p *page) shown(kind EntryKind) (text string) {
	for _, entry := range p.entries {
		if entry.Kind == kind && entry.Problem != nil {
			text += entry.Problem.Message + "\n"
		} else if entry.Kind == kind {
			text += entry.Text
		}
	}
	return text
}

// value returns what the prompt shows for an expression.
func (p *page) value(expression string) string {
	p.Helper()
	p.entries = nil
	ask[Entered](p, "enter", InputRequest{Text: expression})
	return strings.TrimSpace(p.shown("value") + p.shown("problem"))
}

func same[T comparable](p *page, what string, got, want T) {
	p.Helper()
	if got != want {
		p.Errorf("%s is %#v, not %#v", what, got, want)
	}
}

func (p *page) holds(what, got, part string) {
	p.Helper()
	if !strings.Contains(got, part) {
		p.Errorf("%s is %q, without %q", what, got, part)
	}
}

func TestARequestOutOfTurnIsRefusedAndTheEngineGoesOn(t *testing.T) {
	p := newPage(t)
	for _, c := range []struct {
		method string
		params any
		want   string
	}{
		{"fly", none{}, "there is no method"},
		{"run", 7, "cannot unmarshal"},
		{"step", StepRequest{Motion: "step"}, "no script is being stepped through"},
		{"play", GameRequest{Action: "undo"}, "the game is over"},
		{"play", GameRequest{Action: "start"}, "makes a board"},
		{"export", ExportRequest{Format: "png"}, "no board"},
		{"written", "a.txt", "a.txt is gone"},
		{"lesson", LessonID{"algorithms", "none"}, "no exercise called none"},
		{"decode", File{"a.png", []byte("\x89PNG\x00\x00\x00\r")}, "not plain text"},
		{"unpack", UnpackRequest{Name: "a.zip", Zip: []byte("text")}, "not a zip"},
	} {
		p.holds("the error of "+c.method, p.try(c.method, c.params).Error, c.want)
	}
	same(p, "the end of a run", p.run("print(1)").End, "finished")
}
