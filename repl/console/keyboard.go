package console

import (
	"context"
	"errors"
	"io"
	"strings"
)

// keyboard is a script's standard input at the prompt. It keeps what was typed, for :save.
type keyboard struct {
	readLine func(ctx context.Context, prompt string) (string, error)
	answers  []*string      // since the running input began; nil for an end of input
	rest     strings.Reader // of a line that did not fit into one read
}

func (k *keyboard) Read(p []byte) (int, error) { return k.ReadContext(context.Background(), p) }

// ReadContext gives at most one line.
func (k *keyboard) ReadContext(ctx context.Context, p []byte) (int, error) {
	if k.rest.Len() == 0 {
		line, err := k.readLine(ctx, InputPrompt)
		if errors.Is(err, io.EOF) {
			k.answers = append(k.answers, nil)
		}
		if err != nil {
			return 0, err
		}
		k.answers = append(k.answers, &line)
		k.rest.Reset(line + "\n")
	}
	return k.rest.Read(p)
}
