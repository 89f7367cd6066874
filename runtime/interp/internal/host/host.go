// Package host is a script's only way to the outside: output, input and files,
// as far as its caller's configuration allows them.
package host

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/session"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Host buffers a script's output and input. The clones of a session share one.
type Host struct {
	config session.Config
	output []byte
	input  input
}

const outputBuffer = 32 << 10

// New returns the host that config describes.
func New(config session.Config) *Host {
	if config.Stdout == nil {
		config.Stdout = io.Discard
	}
	return &Host{config: config, input: input{source: config.Stdin}}
}

// Config returns what the host was made from.
func (h *Host) Config() *session.Config { return &h.config }

// Print writes text to standard output.
func (h *Host) Print(text string) error {
	for len(h.output)+len(text) > outputBuffer {
		room := outputBuffer - len(h.output)
		h.output, text = append(h.output, text[:room]...), text[room:]
		if err := h.Flush(); err != nil {
			return err
		}
	}
	h.output = append(h.output, text...)
	return nil
}

// Flush passes on what has been printed.
func (h *Host) Flush() error {
	if len(h.output) == 0 {
		return nil
	}
	_, err := h.config.Stdout.Write(h.output)
	h.output = h.output[:0]
	if err != nil {
		return safefile.Cannot("write", "the output", err)
	}
	return nil
}

// Display returns the terminal, or nil, with all that was printed before already on it.
func (h *Host) Display() (session.Display, error) {
	if h.config.Display == nil {
		return nil, nil
	}
	return h.config.Display, h.Flush()
}

// Show draws a frame on the terminal or, without one, prints its caption and its bare picture.
func (h *Host) Show(frame scene.Frame) error {
	display, err := h.Display()
	switch {
	case err != nil:
		return err
	case display != nil:
		return display.Show(frame)
	case frame.Caption != "":
		return h.Print(frame.Caption + "\n" + frame.Board.String() + "\n")
	}
	return h.Print(frame.Board.String() + "\n")
}

// Locate returns the path of a file that a script names.
func Locate(script *diag.Source, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(script.Name), name)
}

// Identity is the same for two ways of writing one path.
func Identity(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// ErrNoFiles refuses a file to a script that may touch none.
var ErrNoFiles = errors.New("files cannot be used here")

// ReadSource reads a file of at most limit bytes; what names that limit in an error.
func (h *Host) ReadSource(path string, limit int64, what string) (*diag.Source, error) {
	if h.config.Files == nil {
		return nil, ErrNoFiles
	}
	var data []byte
	file, err := h.config.Files.Open(path)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, limit+1))
	}
	if err != nil {
		return nil, safefile.Cannot("read", path, err)
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s is past %s", path, what)
	}
	return diag.NewSource(path, data), nil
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
		return safefile.Cannot("write", path, err)
	}
	return nil
}
