package terminal

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/signal"
	"time"
)

const (
	// lookInterval is how often a wait for a key looks at its context and the window.
	lookInterval = 50 * time.Millisecond
	// escapeWait is how long after ESC the rest of a sequence may come. If none does, it was the Esc key.
	escapeWait = 50 * time.Millisecond
	// sequenceWait is how long a sequence or a paste that has begun may stall.
	sequenceWait = 3 * time.Second
)

// input is what has been read from the terminal and not yet used.
type input struct {
	pending       []byte
	arrived       time.Time    // when pending last grew
	afterReturn   bool         // the last byte used was CR, so an LF is the same line end
	line          bytes.Reader // the rest of the line that Read is handing out
	width, height int          // the window, as the reader of keys last heard of it
}

// ReadKey waits for a key, in the mode Keys or Raw. Its error is the context's,
// or io.EOF if the terminal is gone. Ctrl-Z stops the process, and is not returned.
func (t *Terminal) ReadKey(ctx context.Context) (Key, error) {
	for {
		if key, ok := t.windowEvent(); ok {
			return key, nil
		}
		if key, ok := t.input.next(false); ok {
			if key.Code == Ctrl|'z' {
				t.suspend()
				continue
			}
			return key, nil
		}
		wait := lookInterval
		if deadline, ok := ctx.Deadline(); ok {
			wait = max(0, min(wait, time.Until(deadline)))
		}
		got, err := t.fill(wait)
		switch {
		case err != nil:
			return Key{}, io.EOF
		case got:
			continue
		case t.input.stalled():
			if key, ok := t.input.next(true); ok {
				return key, nil
			}
		}
		if err := ctx.Err(); err != nil {
			return Key{}, err
		}
	}
}

func (t *Terminal) windowEvent() (Key, bool) {
	width, height := t.Size()
	resized := t.input.width != 0 && (width != t.input.width || height != t.input.height)
	t.input.width, t.input.height = width, height
	if t.resumed.Swap(false) {
		return Key{Code: Resumed}, true
	}
	return Key{Code: Resized}, resized
}

// fill adds what is typed within a time to the pending input.
func (t *Terminal) fill(wait time.Duration) (got bool, err error) {
	data, err := readKeys(os.Stdin, wait)
	if len(data) > 0 {
		t.input.pending = append(t.input.pending, data...)
		t.input.arrived = time.Now()
	}
	return len(data) > 0, err
}

// next takes the first known key from the pending input; final is as in decode.
func (in *input) next(final bool) (Key, bool) {
	for {
		in.dropLineFeed()
		key, size := decode(in.pending, final)
		if size == 0 {
			return Key{}, false
		}
		in.afterReturn = in.pending[size-1] == '\r'
		in.pending = in.pending[size:]
		if key.Code&^(Ctrl|Alt) != unknown {
			return key, true
		}
	}
}

func (in *input) dropLineFeed() {
	if in.afterReturn && len(in.pending) > 0 {
		in.pending, in.afterReturn = bytes.TrimPrefix(in.pending, []byte("\n")), false
	}
}

// stalled reports whether the rest of an unfinished key is overdue.
func (in *input) stalled() bool {
	if len(in.pending) <= 2 && bytes.HasPrefix(in.pending, []byte{escape}) {
		return time.Since(in.arrived) >= escapeWait
	}
	return time.Since(in.arrived) >= sequenceWait
}

// TypedAhead returns the start of what waits to be read, in the mode Keys or
// Raw, and leaves it there. It does not block.
func (t *Terminal) TypedAhead() string {
	const enough = 256
	if len(t.input.pending) < enough {
		_, _ = t.fill(0) // the next ReadKey meets the same error
	}
	t.input.dropLineFeed()
	return string(t.input.pending[:min(enough, len(t.input.pending))])
}

// UnreadPaste makes text the next key, as a paste.
func (t *Terminal) UnreadPaste(text string) {
	if text != "" {
		t.input.pending = append([]byte(pasteStart+text+pasteEnd), t.input.pending...)
	}
}

// setAside hides what was typed ahead, which is meant for a later reader, until putBack is called.
func (t *Terminal) setAside() (putBack func()) {
	for got := true; got; {
		got, _ = t.fill(0) // the next ReadKey meets the same error
	}
	t.input.dropLineFeed()
	ahead := t.input.pending
	t.input.pending = nil
	return func() { t.input.pending = append(ahead, t.input.pending...) }
}

// Read reads a script's standard input. From a terminal it gives at most a line,
// and Ctrl-C ends the wait with context.Canceled.
func (t *Terminal) Read(p []byte) (int, error) { return t.ReadContext(context.Background(), p) }

// ReadContext is Read that gives up when ctx is done, having taken nothing.
func (t *Terminal) ReadContext(ctx context.Context, p []byte) (int, error) {
	if !t.inTTY {
		return t.readStream(ctx, p)
	}
	if t.input.line.Len() == 0 {
		line, err := t.ReadLine(ctx)
		if err != nil {
			return 0, err
		}
		t.input.line.Reset([]byte(line + "\n"))
	}
	return t.input.line.Read(p)
}

// readStream reads from a pipe or a file.
func (t *Terminal) readStream(ctx context.Context, p []byte) (int, error) {
	for ctx.Err() == nil {
		if n, err := readPlain(os.Stdin, p, lookInterval); n > 0 || err != nil || len(p) == 0 {
			return n, err
		}
	}
	return 0, ctx.Err()
}

// ReadLine reads a line as the terminal itself edits it, or from a pipe or a
// file, and returns it without its end. Ctrl-C ends the wait with context.Canceled.
func (t *Terminal) ReadLine(ctx context.Context) (string, error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	if t.readsKeys() {
		defer t.Enter(Normal)()
	}
	in := &t.input
	for {
		in.dropLineFeed()
		if end := bytes.IndexAny(in.pending, "\r\n"); end >= 0 {
			line := string(in.pending[:end])
			in.afterReturn, in.pending = in.pending[end] == '\r', in.pending[end+1:]
			return line, nil
		}
		var data [4096]byte
		n, err := readPlain(os.Stdin, data[:], lookInterval)
		in.pending = append(in.pending, data[:n]...)
		switch {
		case ctx.Err() != nil:
			return "", ctx.Err()
		case err != nil && len(in.pending) == 0:
			return "", io.EOF
		case err != nil:
			in.pending = append(in.pending, '\n')
		}
	}
}
