package host

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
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
	source  io.Reader
	decoded io.Reader       // made anew after an error: a terminal goes on after Ctrl-C and Ctrl-D
	ctx     context.Context // of the read under way, for a contextReader
	unread  []string        // as it came, since one buffer that grew would take several times its size
	size    int64           // of all that
	buffer  []byte
	waiting chan chunk // a read that an interrupted run left behind
}

type chunk struct {
	data string
	err  error
}

// Fits is asked before more input is read, with the bytes that are held so far, and may refuse.
type Fits func(bytes int64) error

// ReadLine returns a line of standard input without its end; ok is false when there is none.
func (h *Host) ReadLine(ctx context.Context, fits Fits) (line string, ok bool, err error) {
	in := &h.input
	for searched, more := 0, true; ; {
		for ; searched < len(in.unread); searched++ {
			if end := strings.IndexByte(in.unread[searched], '\n'); end >= 0 {
				line = in.take(searched, in.unread[searched][:end])
				in.unread[0], in.size = in.unread[0][end+1:], in.size-1
				return line, true, nil
			}
		}
		if !more {
			line = in.take(searched, "")
			return line, line != "", nil
		}
		if more, err = h.fill(ctx, fits); err != nil {
			return "", false, err
		}
	}
}

// ReadRest returns all that is left of standard input.
func (h *Host) ReadRest(ctx context.Context, fits Fits) (string, error) {
	for {
		if more, err := h.fill(ctx, fits); err != nil {
			return "", err
		} else if !more {
			return h.input.take(len(h.input.unread), ""), nil
		}
	}
}

// take removes the first so many pieces of unread, and returns a copy of them and of tail, which starts the next.
func (in *input) take(pieces int, tail string) string {
	text := strings.Clone(tail)
	if pieces > 0 {
		text = strings.Join(append(in.unread[:pieces:pieces], tail), "")
		in.unread = slices.Delete(in.unread, 0, pieces)
	}
	in.size -= int64(len(text))
	return text
}

// fill reads some more, and reports whether more may follow.
func (h *Host) fill(ctx context.Context, fits Fits) (more bool, err error) {
	in := &h.input
	if err := h.Flush(); err != nil || in.source == nil { // a question shows before its answer is awaited
		return false, err
	}
	if err := fits(in.size); err != nil {
		return false, err
	}
	got := in.read(ctx)
	if len(got.data) > 0 {
		in.unread, in.size = append(in.unread, got.data), in.size+int64(len(got.data))
	}
	if got.err != nil {
		in.decoded = nil
	}
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if got.err != nil && !errors.Is(got.err, io.EOF) {
		return false, safefile.CannotRead(msg.New("standard input"), got.err)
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
		in.decoded, in.buffer = text.NewReader(in), make([]byte, 4<<10)
	}
	next := func() chunk {
		n, err := in.decoded.Read(in.buffer)
		return chunk{string(in.buffer[:n]), err}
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
