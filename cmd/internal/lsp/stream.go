package lsp

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"regexp"
	"strconv"

	"go.lsp.dev/jsonrpc2"
)

const (
	maxHeader  = 1 << 10
	maxMessage = 256 << 20 // room for the largest script, however it is escaped in practice
)

// stream is the library's, but for reading. That one gives up at the first
// malformed message, and allocates whatever length a header claims. This one
// answers bad JSON with an error, and looks for the next header after anything else.
type stream struct {
	jsonrpc2.Stream
	bodies *bufio.Scanner
}

func newStream(in io.Reader, out io.Writer) stream {
	bodies := bufio.NewScanner(in)
	bodies.Buffer(make([]byte, 64<<10), maxHeader+maxMessage)
	bodies.Split(splitBodies)
	return stream{jsonrpc2.NewHeaderStream(writeOnly{out}), bodies}
}

func (s stream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for s.bodies.Scan() {
		message, err := jsonrpc2.DecodeMessage(s.bodies.Bytes())
		if err == nil {
			return message, int64(len(s.bodies.Bytes())), nil
		}
		if _, err := s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err)); err != nil {
			return nil, 0, err
		}
	}
	return nil, 0, cmp.Or(s.bodies.Err(), io.EOF)
}

var header = regexp.MustCompile(`(?i)content-length: *(\d+) *\r?\n(?:[\w-]+:.*\n)*\r?\n`)

// splitBodies is a bufio.SplitFunc that gives what follows each well-formed header, and passes over all else.
func splitBodies(data []byte, _ bool) (advance int, body []byte, err error) {
	for {
		at := header.FindSubmatchIndex(data[advance:])
		if at == nil {
			return max(advance, len(data)-maxHeader), nil, nil
		}
		length, err := strconv.Atoi(string(data[advance+at[2] : advance+at[3]]))
		switch start := advance + at[1]; {
		case err != nil || length > maxMessage:
			advance = start
		case start+length > len(data):
			return advance + at[0], nil, nil
		default:
			return start + length, data[start : start+length], nil
		}
	}
}

// writeOnly is a connection that is never read from, and that its owner closes.
type writeOnly struct{ io.Writer }

func (writeOnly) Read([]byte) (int, error) { return 0, io.EOF }
func (writeOnly) Close() error             { return nil }
