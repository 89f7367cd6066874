package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"go.lsp.dev/uri"
)

// client plays an editor, in raw JSON, so that the tests see what goes over the wire.
type client struct {
	testing.TB
	folder   string
	input    *io.PipeWriter
	messages chan message
	problems map[string][]published // those not yet awaited, by address
	exit     chan error
	calls    int
}

type message struct {
	ID     json.RawMessage
	Method string
	Params published
	Result json.RawMessage
	Error  *struct {
		Code    int
		Message string
	}
}

type published struct {
	URI         string
	Version     int
	Diagnostics json.RawMessage
}

// connect starts a server on a folder of files, given as names and texts in turn.
func connect(tb testing.TB, files ...string) *client {
	c := start(tb, files...)
	c.want(c.call("initialize", fmt.Sprintf(`{"capabilities":{},"workspaceFolders":[{"uri":%q,"name":"w"}]}`, uri.File(c.folder))), "hoverProvider")
	return c
}

// start is connect for a server that has yet to be initialized.
func start(tb testing.TB, files ...string) *client {
	in, input := io.Pipe()
	output, out := io.Pipe()
	c := &client{TB: tb, folder: tb.TempDir(), input: input, messages: make(chan message, 1000), problems: map[string][]published{}, exit: make(chan error, 1)}
	for i := 0; i < len(files); i += 2 {
		c.write(files[i], files[i+1])
	}
	go func() { c.exit <- Serve(context.Background(), in, out, failing{tb}, "test", "") }()
	go func() {
		for bodies := newStream(output, io.Discard).bodies; bodies.Scan(); {
			var m message
			if err := json.Unmarshal(bodies.Bytes(), &m); err != nil {
				tb.Errorf("the server sent %s: %v", bodies.Bytes(), err)
			}
			c.messages <- m
		}
	}()
	tb.Cleanup(func() { _, _ = input.Close(), out.Close() })
	return c
}

// failing fails a test with whatever is written to it.
type failing struct{ testing.TB }

func (f failing) Write(p []byte) (int, error) {
	f.Errorf("the server logged %s", p)
	return len(p), nil
}

func (c *client) write(name, text string) {
	path := filepath.Join(c.folder, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		c.Fatal(err)
	}
}

func (c *client) address(name string) string { return string(uri.File(filepath.Join(c.folder, name))) }

func (c *client) sendRaw(data string) {
	if _, err := io.WriteString(c.input, data); err != nil {
		c.Fatal(err)
	}
}

func (c *client) send(body string) {
	c.sendRaw(fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body))
}

func (c *client) notify(method, params string) {
	c.send(fmt.Sprintf(`{"jsonrpc":"2.0","method":%q,"params":%s}`, method, params))
}

func (c *client) receive() message {
	c.Helper()
	select {
	case m := <-c.messages:
		if m.Method != "" {
			c.problems[m.Params.URI] = append(c.problems[m.Params.URI], m.Params)
		}
		return m
	case <-time.After(2 * time.Minute):
		c.Fatal("the server is silent")
		return message{}
	}
}

// response returns the next result with the folder's address left out, or the next error's code and message.
func (c *client) response() string {
	c.Helper()
	for {
		if m := c.receive(); m.Error != nil {
			return fmt.Sprintf("error %d: %s", m.Error.Code, m.Error.Message)
		} else if m.Method == "" {
			return c.brief(m.Result)
		}
	}
}

var rangeJSON = regexp.MustCompile(`\{"start":\{"line":(\d+),"character":(\d+)\},"end":\{"line":(\d+),"character":(\d+)\}\}`)

// brief shortens a message's ranges and addresses.
func (c *client) brief(data []byte) string {
	return rangeJSON.ReplaceAllString(strings.ReplaceAll(string(data), c.address("")+"/", ""), "$1:$2-$3:$4")
}

func (c *client) call(method, params string) string {
	c.Helper()
	c.calls++
	c.send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, c.calls, method, params))
	return c.response()
}

// ask makes a request about a file; more is further members of its parameters.
func (c *client) ask(method, name, more string) string {
	c.Helper()
	return c.call("textDocument/"+method, fmt.Sprintf(`{"textDocument":{"uri":%q}%s}`, c.address(name), more))
}

func at(line, column int) string {
	return fmt.Sprintf(`,"position":{"line":%d,"character":%d}`, line, column)
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always encodes
	return quoted
}

func (c *client) open(name, text string) {
	c.notify("textDocument/didOpen", fmt.Sprintf(`{"textDocument":{"uri":%q,"languageId":"grid","version":1,"text":%s}}`, c.address(name), quote(text)))
}

func (c *client) change(name string, version int, text string) {
	c.notify("textDocument/didChange",
		fmt.Sprintf(`{"textDocument":{"uri":%q,"version":%d},"contentChanges":[{"text":%s}]}`, c.address(name), version, quote(text)))
}

// awaitProblems returns the next problems that are published for a version of a file.
func (c *client) awaitProblems(name string, version int) string {
	c.Helper()
	for address := c.address(name); ; c.receive() {
		for len(c.problems[address]) > 0 {
			p := c.problems[address][0]
			if c.problems[address] = c.problems[address][1:]; p.Version == version {
				return c.brief(p.Diagnostics)
			}
		}
	}
}

// want fails the test unless got holds each of parts.
func (c *client) want(got string, parts ...string) {
	c.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			c.Errorf("want %s in %.2000s", part, got)
		}
	}
}

func (c *client) wantJust(got, want string) {
	c.Helper()
	if got != want {
		c.Errorf("got  %.2000s\nwant %s", got, want)
	}
}
