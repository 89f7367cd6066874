// Package host is a script's only way to the outside: events, input and files,
// as far as its caller's configuration allows them.
package host

import (
	"io"
	"path/filepath"
	"time"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// Config is all that a script can reach of the world outside. The zero value is a closed box.
type Config struct {
	// Stdin is for input() and read(); nil is empty. If it also has a method
	// ReadContext(ctx, p), an interrupted wait for it loses nothing that is typed next.
	Stdin  io.Reader
	Events event.Handler // nil drops them
	// Animates says that Events can play an event.Animation. Otherwise watch gives only its last frame.
	Animates bool
	// Follows asks for an event.Change whenever a statement changes the board, for a timeline of the run.
	Follows   bool
	Files     safefile.Files       // nil refuses every file
	Clock     func() time.Duration // nil makes clock() count work, the same on every machine
	Seed      int64
	MaxSteps  int64 // counted work for each run, input or test; 0 is no limit
	MaxMemory int64 // in bytes; 0 is interp.DefaultMaxMemory
	// Language is that of the sentences which a run writes into its output or its files.
	Language msg.Language
	// EnglishFiles keeps the captions of pictures and films in English, whatever the Language.
	EnglishFiles bool
	// KeepsAttempts asks marking for the Attempts of each visible test that fails.
	KeepsAttempts bool
	// MemoryName is how an error names that limit, as in "the limit of 256 MiB"; if empty, it names --max-memory.
	MemoryName msg.Text
}

// FileLanguage returns the language of the files that a run writes.
func (c Config) FileLanguage() msg.Language {
	if c.EnglishFiles {
		return msg.English
	}
	return c.Language
}

// Host buffers a script's output and input. The clones of a session share one.
type Host struct {
	config Config
	output []byte
	input  input
	muted  bool
	// Uses counts what has been printed or emitted, even while muted.
	Uses uint64
}

const outputBuffer = 32 << 10

// New returns the host that config describes.
func New(config Config) *Host {
	if config.Events == nil {
		config.Events = func(event.Event) error { return nil }
	}
	return &Host{config: config, input: input{source: config.Stdin}}
}

// Config returns what the host was made from.
func (h *Host) Config() *Config { return &h.config }

// Mute drops all that is printed or emitted until unmute is called.
func (h *Host) Mute() (unmute func()) {
	was := h.muted
	h.muted = true
	return func() { h.muted = was }
}

// Print writes text to standard output.
func (h *Host) Print(text string) error {
	if h.Uses++; h.muted {
		return nil
	}
	if len(h.output)+len(text) <= outputBuffer {
		h.output = append(h.output, text...)
		return nil
	}
	if err := h.Flush(); err != nil {
		return err
	}
	return h.write(text)
}

// Flush passes on what has been printed.
func (h *Host) Flush() error {
	if len(h.output) == 0 {
		return nil
	}
	text := string(h.output)
	h.output = h.output[:0]
	return h.write(text)
}

// write passes text on in pieces, so that a huge one needs no second copy. No piece splits a character.
func (h *Host) write(text string) error {
	for text != "" {
		end := min(len(text), outputBuffer)
		for end < len(text) && !utf8.RuneStart(text[end]) {
			end++
		}
		if err := h.config.Events(event.Output{Text: text[:end]}); err != nil {
			return safefile.CannotWrite(msg.New("the output"), err)
		}
		text = text[end:]
	}
	return nil
}

// Emit hands the front end an event, after all that was printed before it.
func (h *Host) Emit(e event.Event) error {
	h.Uses++
	if err := h.Flush(); err != nil || h.muted {
		return err
	}
	return h.config.Events(e)
}

// Locate returns the path of a file that a script names.
func Locate(script *diag.Source, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(script.Name), name)
}

// ErrNoFiles refuses a file to a script that may touch none.
var ErrNoFiles = msg.Error("files cannot be used here")

// ReadSource reads a file as text.
func (h *Host) ReadSource(path string, limit safefile.Limit) (*diag.Source, error) {
	if h.config.Files == nil {
		return nil, ErrNoFiles
	}
	text, err := safefile.ReadText(h.config.Files, path, limit)
	if err != nil {
		return nil, err
	}
	return &diag.Source{Name: path, Text: text}, nil
}

// WriteFile stores what fill writes, whole or not at all.
func (h *Host) WriteFile(path string, fill func(io.Writer) error) error {
	if h.config.Files == nil {
		return ErrNoFiles
	}
	if err := h.Flush(); err != nil { // the file may be standard output itself
		return err
	}
	if err := h.config.Files.Write(path, fill); err != nil {
		return safefile.CannotWrite(path, err)
	}
	return nil
}
