package host

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/session"
	"github.com/gridlang/gridlang/internal/text"
)

// input is standard input, decoded as files are.
type input struct {
	source   io.Reader
	unread   []byte
	reserved int // unread may grow this long before memory is asked for again
	started  bool
	afterCR  bool       // the last line ended in CR, so an LF that follows belongs to it
	waiting  chan chunk // a read that an interrupted run left behind
}

type chunk struct {
	data []byte
	err  error
}

// Reserve is asked before so many bytes of input are held, and may refuse.
type Reserve func(bytes int64) error

// ReadLine returns a line of standard input without its end; ok is false when there is none.
func (h *Host) ReadLine(ctx context.Context, reserve Reserve) (line string, ok bool, err error) {
	in := &h.input
	for searched, more := 0, true; ; {
		in.dropLoneLF()
		if end := bytes.IndexAny(in.unread[searched:], "\r\n"); end >= 0 {
			end += searched
			line, in.afterCR, in.unread = string(in.unread[:end]), in.unread[end] == '\r', in.unread[end+1:]
			return line, true, nil
		}
		if !more {
			line = in.takeAll()
			return line, line != "", nil
		}
		searched = len(in.unread)
		if more, err = h.fill(ctx, reserve); err != nil {
			return "", false, err
		}
	}
}

// ReadRest returns all that is left of standard input.
func (h *Host) ReadRest(ctx context.Context, reserve Reserve) (string, error) {
	for {
		if more, err := h.fill(ctx, reserve); err != nil {
			return "", err
		} else if !more {
			h.input.dropLoneLF()
			return h.input.takeAll(), nil
		}
	}
}

func (in *input) dropLoneLF() {
	if in.afterCR && len(in.unread) > 0 {
		in.unread, in.afterCR = bytes.TrimPrefix(in.unread, []byte("\n")), false
	}
}

func (in *input) takeAll() string {
	rest := text.Decode(string(in.unread))
	in.unread = nil
	return rest
}

// fill reads some more, and reports whether more may follow.
func (h *Host) fill(ctx context.Context, reserve Reserve) (more bool, err error) {
	in := &h.input
	if err := h.Flush(); err != nil || in.source == nil { // a question shows before its answer is awaited
		return false, err
	}
	if len(in.unread) > in.reserved {
		in.reserved = 2 * len(in.unread)
		if err := reserve(int64(len(in.unread))); err != nil {
			return false, err
		}
	}
	got := in.read(ctx)
	in.unread = append(in.unread, got.data...)
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if got.err != nil && !errors.Is(got.err, io.EOF) {
		return false, safefile.Cannot("read", "standard input", got.err)
	}
	if !in.started && len(in.unread) > 0 {
		in.started = true
		in.unread = bytes.TrimPrefix(in.unread, []byte("\uFEFF"))
		if start := string(in.unread[:min(2, len(in.unread))]); start == "\xFF\xFE" || start == "\xFE\xFF" {
			// UTF-16 comes only from files, so it can be decoded whole.
			rest, err := h.ReadRest(ctx, reserve)
			in.unread = []byte(rest)
			return false, err
		}
	}
	return got.err == nil, nil
}

// read returns the next bytes, or nothing as soon as ctx is done.
func (in *input) read(ctx context.Context) chunk {
	buffer := make([]byte, 64<<10)
	if reader, ok := in.source.(session.ContextReader); ok {
		n, err := reader.ReadContext(ctx, buffer)
		return chunk{buffer[:n], err}
	}
	if in.waiting == nil {
		result := make(chan chunk, 1)
		in.waiting = result
		go func() {
			n, err := in.source.Read(buffer)
			result <- chunk{buffer[:n], err}
		}()
	}
	select {
	case got := <-in.waiting:
		in.waiting = nil
		return got
	case <-ctx.Done():
		return chunk{}
	}
}
