package host

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
)

// contextReader is a source, such as a terminal, whose wait for input can be
// given up without losing what is typed next.
type contextReader interface {
	ReadContext(ctx context.Context, p []byte) (int, error)
}

// input is standard input, decoded as files are.
type input struct {
	source   io.Reader
	decoded  io.Reader       // made anew after an error: a terminal goes on after Ctrl-C and Ctrl-D
	ctx      context.Context // of the read under way, for a contextReader
	unread   []byte
	reserved int        // unread may grow this long before memory is asked for again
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
		if end := bytes.IndexByte(in.unread[searched:], '\n'); end >= 0 {
			end += searched
			line, in.unread = string(in.unread[:end]), in.unread[end+1:]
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
			return h.input.takeAll(), nil
		}
	}
}

func (in *input) takeAll() string {
	rest := string(in.unread)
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
	if in.unread = append(in.unread, got.data...); got.err != nil {
		in.decoded = nil
	}
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if got.err != nil && !errors.Is(got.err, io.EOF) {
		return false, safefile.Cannot("read", "standard input", got.err)
	}
	return got.err == nil, nil
}

// Read gives the decoder the source's bytes.
func (in *input) Read(p []byte) (int, error) { return ReadContext(in.ctx, in.source, p) }

// ReadContext reads from a source, and gives up when ctx is done if the source knows how to.
func ReadContext(ctx context.Context, source io.Reader, p []byte) (int, error) {
	if source, ok := source.(contextReader); ok {
		return source.ReadContext(ctx, p)
	}
	return source.Read(p)
}

// read returns the next text, or nothing as soon as ctx is done.
func (in *input) read(ctx context.Context) chunk {
	if in.decoded == nil {
		in.decoded = text.NewReader(in)
	}
	next := func() chunk {
		buffer := make([]byte, 4<<10)
		n, err := in.decoded.Read(buffer)
		return chunk{buffer[:n], err}
	}
	if _, ok := in.source.(contextReader); ok {
		in.ctx = ctx
		return next()
	}
	if in.waiting == nil {
		result := make(chan chunk, 1)
		in.waiting = result
		go func() { result <- next() }()
	}
	select {
	case got := <-in.waiting:
		in.waiting = nil
		return got
	case <-ctx.Done():
		return chunk{}
	}
}
