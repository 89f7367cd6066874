package engine

import (
	"reflect"
	"runtime/metrics"
	"slices"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
)

// Update is what has happened since the last one.
type Update struct {
	Clear    bool      `json:"clear"`   // the output starts again with these entries
	Skipped  bool      `json:"skipped"` // more came than the page could keep, and these are the last
	Entries  []Entry   `json:"entries"`
	Frames   int       `json:"frames"` // how many the timeline has
	Progress *Progress `json:"progress,omitempty"`
	Asking   bool      `json:"asking"` // the script waits for a line of input
	// Swollen says that the Worker has taken much memory. It can give none back, so the next run had better have a new one.
	Swollen bool `json:"swollen"`
}

// Entry is one piece of the output.
type Entry struct {
	Kind    EntryKind  `json:"kind"`
	Text    string     `json:"text"`
	Rows    [][]string `json:"rows,omitempty"`  // of a table
	Frame   *int       `json:"frame,omitempty"` // a board's place on the timeline
	Problem *Problem   `json:"problem,omitempty"`
}

// EntryKind is what an Entry is. The Text of a file is its name, and that of a table its title.
type EntryKind string

func (EntryKind) values() []string {
	return []string{"output", "board", "value", "note", "file", "problem", "table"}
}

// Progress is how a solver's search stands.
type Progress struct {
	Stage   string  `json:"stage"`
	Best    int     `json:"best"`
	Bound   int     `json:"bound"`
	Seconds float64 `json:"seconds"`
}

const (
	// An update holds no more than the page keeps.
	mostUpdateBytes   = 200_000
	mostUpdateEntries = 400

	floodBytes = 8 << 20
	entryBytes = 40 // what a board counts for beside its text
)

var errFlood = msg.Error("the script has printed more than 8 MiB, so it may be in a loop that never ends")

// output gathers the next update.
type output struct {
	Update
	language     msg.Language
	hasNews      bool
	printed      int       // by this job, in bytes
	patientUntil time.Time // before which a flood is left for the user to stop
}

func (o *output) startJob(patience time.Duration) {
	o.printed, o.patientUntil = 0, time.Now().Add(patience)
}

func (o *output) add(entry Entry) {
	o.Entries, o.hasNews = append(o.Entries, entry), true
}

// print adds what a script has shown, unless that is a flood.
func (o *output) print(entry Entry) error {
	if o.printed += len(entry.Text); entry.Kind != "output" {
		o.printed += entryBytes
	}
	if o.printed > floodBytes && !time.Now().Before(o.patientUntil) {
		return errFlood
	}
	o.add(entry)
	return nil
}

func (o *output) note(message msg.Message) { o.add(Entry{Kind: "note", Text: message.In(o.language)}) }

func (o *output) report(err error) {
	for _, problem := range problemsOf(err, o.language) {
		o.add(Entry{Kind: "problem", Problem: &problem})
	}
}

func (o *output) clear() { o.Clear, o.Entries, o.hasNews = true, nil, true }

// trim drops all but the end of the entries.
func (o *output) trim() {
	room := mostUpdateBytes
	for i, entry := range slices.Backward(o.Entries) {
		if room -= len(entry.Text); i > 0 && (room < 0 || len(o.Entries)-i >= mostUpdateEntries) {
			o.Entries, o.Skipped = o.Entries[i:], true
			return
		}
	}
}

// flush sends the page what is new, if anything is.
func (e *Engine) flush() {
	o := &e.output
	if !o.hasNews && !e.timeline.hasChanged {
		return
	}
	o.trim()
	update := o.Update
	update.Frames = len(e.film().frames)
	fillLists(reflect.ValueOf(&update))
	o.Entries, o.Clear, o.Skipped, o.hasNews, e.timeline.hasChanged = nil, false, false, false, false
	e.send(Reply{Update: &update})
}

func (e *Engine) endJob() {
	taken := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(taken)
	e.output.Progress, e.output.Swollen, e.output.hasNews = nil, taken[0].Value.Uint64() > MaxMemory*3/4, true
	e.flush()
}
