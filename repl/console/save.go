package console

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/render"
)

const scriptExtension = ".grid"

// load runs a script, all of it or none.
func (c *Console) load(ctx context.Context, name string) error {
	text, err := safefile.ReadText(c.config.Files, name, interp.ScriptLimit)
	if errors.Is(err, fs.ErrNotExist) {
		if other, otherErr := safefile.ReadText(c.config.Files, name+scriptExtension, interp.ScriptLimit); otherErr == nil {
			name, text, err = name+scriptExtension, other, nil
		}
	}
	if err != nil {
		return err
	}
	next := c.now.copy()
	if err := c.runScript(ctx, &next, &diag.Source{Name: name, Text: text}); err != nil {
		return c.takeBack(next, err)
	}
	c.advance(":load "+name, next)
	return c.note("loaded %s", name)
}

func (c *Console) save(ctx context.Context, name string) error {
	_, still := render.Still(name)
	if _, animation := render.Animation(name); still || animation {
		return mistake(":save writes your inputs as a script, not a picture").
			WithHint("for pictures there are the statements save and record: see :help save")
	}
	if len(c.now.inputs) == 0 {
		return c.note("there is nothing to save yet")
	}
	if ok, err := c.mayReplace(ctx, name); !ok {
		return errors.Join(err, c.note("nothing was saved"))
	}
	script := scriptOf(c.now.inputs, c.config.Seed, filepath.Dir(name))
	err := c.config.Files.Write(name, func(w io.Writer) error {
		_, err := w.Write(scriptSeal.On([]byte(script)))
		return err
	})
	if err != nil {
		return safefile.CannotWrite(name, err)
	}
	if err := c.note("saved %s", name); err != nil {
		return err
	}
	if warning := c.warningAbout(name); warning != nil {
		warning.Warning = true
		return c.emit(event.Warning{Diagnostic: warning})
	}
	if err := c.fresh.Check(&diag.Source{Name: name, Text: script}); err != nil {
		return errors.Join(c.note("grid check finds fault with it:"), err)
	}
	return nil
}

// warningAbout says why the script saved under a name may not run to the present state, or returns nil.
func (c *Console) warningAbout(name string) *diag.Diagnostic {
	if first := c.now.inputs[0]; first.failed {
		return diag.New(diag.Span{}, "%s did not run to its end, and %s holds all of it", first.text.Source.Name, name)
	}
	if function, world := keepsFormerWorld(c.now.inputs); function != "" {
		return diag.New(diag.Span{}, "in %s, %s keeps to the world %s as it was declared at the time", name, function, world)
	}
	for _, in := range c.now.inputs {
		if relativeFolder(filepath.Dir(name), filepath.Dir(in.text.Source.Name)) == "" {
			continue
		}
		if function := passesFileFunction(in); function != "" {
			return diag.New(diag.Span{}, "where %s calls %s under another name, it looks for files in its own folder", name, function)
		}
	}
	return nil
}

// scriptSeal ends a saved script, so that one which has since been edited is known.
const scriptSeal safefile.Seal = "# :save may replace this file until it is edited (%08x)."

// mayReplace asks before a file is lost that is not as :save wrote it. Where nobody can be asked, it refuses.
func (c *Console) mayReplace(ctx context.Context, name string) (bool, error) {
	saved := safefile.Sort{Name: "a script just as :save wrote it", Holds: safefile.HoldsText(func(old string) bool {
		return scriptSeal.Unbroken([]byte(old))
	})}
	if err := saved.MayReplace(c.config.Files, name); err == nil {
		return true, nil
	} else if !c.front.Attended {
		return false, diag.From(err).WithHint("choose another name, or delete that file first")
	}
	answer, err := c.front.ReadLine(ctx, c.say("That file is there already. Replace it? (y/n)")+" ")
	if errors.Is(err, context.Canceled) || errors.Is(err, io.EOF) {
		return false, nil
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes", err
}
