// Package engine answers the page's requests. It is all that the page knows of the
// language, and knows nothing of a browser, so it is tested like any other package.
//
// A request names one of the [methods], and gets one reply. While it works it may send
// updates. Both are JSON; web/src/protocol.ts is generated from the types here.
// Offsets in a text count UTF-16 units, as JavaScript's do.
//
// A Worker has one thread, so requests take turns and need no locks: one runs until
// it ends, waits for input, or yields. It yields inside the Err of its context,
// which every long loop of the interpreter asks. That is how Stop gets through.
package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/course"
)

// Host is the Worker that an engine runs in.
type Host struct {
	Send  func(reply []byte)
	Yield func()        // returns once the requests that wait have been started
	Turn  time.Duration // how long a request keeps the thread before it yields
	// Patience is how long a flood of output may go on before it ends its run.
	Patience time.Duration
}

// Engine is one Worker's state.
type Engine struct {
	host    Host
	setup   Setup
	courses map[string]*course.Course    // those read so far
	starts  map[LessonID]*interp.Session // what the editor's text is analysed in; the zero ID is any other script
	marking *marking
	cancels map[string]context.CancelFunc // of each method's latest request, and under "job" of the latest job
	*stage

	language msg.Language // of whoever reads the page
}

// New returns an engine in which nothing has run.
func New(host Host) *Engine {
	e := &Engine{host: host, courses: map[string]*course.Course{}, starts: map[LessonID]*interp.Session{}}
	e.cancels, e.stage = map[string]context.CancelFunc{}, e.newStage()
	return e
}

// Setup is what every request may need, and seldom changes.
type Setup struct {
	Files map[string]string `json:"files"` // the user's, by name
	Class *Class            `json:"class,omitempty"`
	// Language is a tag or a locale, such as "ro" or "zh-CN". Without one that there is a catalogue for, it is English.
	Language string `json:"language,omitempty"`
}

type request struct {
	ID     int             `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
	Setup  *Setup          `json:"setup"` // if it has changed
}

// Reply ends the request that has its ID. With the ID 0, it only carries an Update or a FilmProgress.
type Reply struct {
	ID     int           `json:"id"`
	Result any           `json:"result"` // of the type that the method has
	Error  string        `json:"error,omitempty"`
	Update *Update       `json:"update,omitempty"`
	Film   *FilmProgress `json:"film,omitempty"`
}

// Serve answers one request.
func (e *Engine) Serve(message []byte) {
	var r request
	result, err := e.answer(message, &r)
	if err != nil {
		e.send(Reply{ID: r.ID, Error: withPageHelp(inOneLine(err), e.language)})
	} else {
		e.send(Reply{ID: r.ID, Result: result})
	}
}

func (e *Engine) answer(message []byte, r *request) (result any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = msg.Error("gridlang itself has a fault here; please report it: %v", cause)
		}
	}()
	if err := json.Unmarshal(message, r); err != nil {
		return nil, err
	}
	if r.Setup != nil {
		if r.Setup.Language != e.setup.Language {
			e.speak(r.Setup.Language)
		}
		e.setup = *r.Setup
	}
	m, ok := methods[r.Method]
	if !ok {
		return nil, fmt.Errorf("there is no method %q", r.Method)
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if e.cancels[r.Method] = cancel; m.isJob {
		e.cancels["job"] = cancel
		e.output.startJob(e.host.Patience)
		defer e.endJob()
	}
	return m.call(e, &yielding{Context: ctx, engine: e, since: time.Now()}, r.Params)
}

// speak sets the language. A run keeps the one that it started in, and so does the prompt that goes on from it.
func (e *Engine) speak(locale string) {
	e.language, _ = msg.Named(locale)
	clear(e.starts)
	if e.source == nil && e.job == nil {
		e.stage = e.newStage()
	}
}

func (e *Engine) say(text msg.Text, args ...any) string { return msg.New(text, args...).In(e.language) }

func (e *Engine) send(reply Reply) {
	message, err := json.Marshal(reply)
	if err != nil {
		message, _ = json.Marshal(Reply{ID: reply.ID, Error: err.Error()})
	}
	e.host.Send(message)
}

// cancel ends the latest request of a method or, for "job", what Stop does.
func (e *Engine) cancel(_ context.Context, method string) (none, error) {
	if cancel, ok := e.cancels[method]; ok {
		cancel()
	}
	return none{}, nil
}

// yielding is a context that lets other requests have their turn.
type yielding struct {
	context.Context
	engine *Engine
	since  time.Time
}

// Err sends the news and yields, if the turn is over.
func (y *yielding) Err() error {
	if time.Since(y.since) >= y.engine.host.Turn {
		y.engine.flush()
		y.engine.host.Yield()
		y.since = time.Now()
	}
	return y.Context.Err()
}
