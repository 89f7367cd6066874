package repl

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/internal/editor"
	"github.com/gridlang/gridlang/runtime/render"
)

const scriptExtension = ".grid"

func (p *prompt) save(ctx context.Context, name string) error {
	_, still := render.Still(name)
	if _, animation := render.Animation(name); still || animation {
		return mistake(":save writes your inputs as a script, not a picture",
			"for pictures there are the statements save and record: see :help save")
	}
	if len(p.now.inputs) == 0 {
		p.note("there is nothing to save yet")
		return nil
	}
	if ok, err := p.mayReplace(ctx, name); !ok {
		p.note("nothing was saved")
		return err
	}
	script := scriptOf(p.now.inputs, p.Seed, filepath.Dir(name))
	if err := safefile.WriteBytes(name, 0o666, []byte(script)); err != nil {
		return safefile.Cannot("write", name, err)
	}
	p.note("saved %s", name)

	if first := p.now.inputs[0]; first.failed {
		p.warn(fmt.Errorf("%s did not run to its end, and %s holds all of it", first.source.Name, name))
	} else if err := p.fresh.Check(&diag.Source{Name: name, Text: script}); err != nil {
		p.note("grid check finds fault with it:")
		return err
	}
	return nil
}

// mayReplace asks before a file is lost that :save did not write.
func (p *prompt) mayReplace(ctx context.Context, name string) (bool, error) {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() == 0 || !p.t.HasKeys() {
		return true, nil
	}
	if file, err := os.Open(name); err == nil {
		first, _ := bufio.NewReader(io.LimitReader(file, int64(len(scriptHeader)))).ReadString('\n')
		if err := file.Close(); err == nil && first == scriptHeader {
			return true, nil
		}
	}
	answer, err := p.readLine(ctx, "That file is there already. Replace it? (y/n) ")
	if errors.Is(err, editor.ErrDropped) || errors.Is(err, io.EOF) {
		return false, nil
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes", err
}
