package main

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
)

// addForceFlag lets the user override a guard.
func addForceFlag(cmd *cobra.Command, guard *safefile.Guard) {
	cmd.Flags().BoolVar(&guard.Force, "force", false, "replace files that would be kept, though never an input")
}

// mayWrite asks a guard about the file that writeOutput would write.
func mayWrite(guard *safefile.Guard, name string, sort safefile.Sort) error {
	if name == "" || name == "-" {
		return nil
	}
	return guard.MayWrite(name, sort)
}

// explainRefusal says what to do about a file that a guard has kept.
func explainRefusal(refusal *safefile.Refusal) error {
	d := diag.Saying(diag.Span{}, refusal.Say())
	if refusal.IsInput {
		return d.WithHint("choose another name for the output")
	}
	return d.WithHint("choose another name for the output, or add --force to replace it")
}

// writeOutput lets fill write to the named file, or to standard output for "" and "-".
func writeOutput(name string, fill func(io.Writer) error) error {
	var err error
	what := msg.Verbatim(name)
	if name == "" || name == "-" {
		what, err = msg.New("the output"), fill(os.Stdout)
	} else {
		err = safefile.Write(name, 0o666, fill)
	}
	if errors.As(err, new(*os.PathError)) || errors.As(err, new(*os.LinkError)) {
		return safefile.CannotWrite(what, err)
	}
	return err
}

func writeText(name, text string) error {
	return writeOutput(name, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
