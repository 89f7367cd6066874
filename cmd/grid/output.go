package main

import (
	"errors"
	"io"
	"os"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/teach/exercise"
)

// writeOutput lets fill write to the named file, or to standard output for "" and "-".
func writeOutput(name string, fill func(io.Writer) error) error {
	var err error
	if name == "" || name == "-" {
		name, err = "the output", fill(os.Stdout)
	} else {
		err = safefile.Write(name, 0o666, fill)
	}
	if errors.As(err, new(*os.PathError)) || errors.As(err, new(*os.LinkError)) {
		return safefile.Cannot("write", name, err)
	}
	return err
}

// refuseOverwrite returns an error if the output file is one of the inputs.
func refuseOverwrite(output string, inputs []string) error {
	written, err := os.Stat(output)
	if err != nil {
		return nil
	}
	for _, input := range inputs {
		if read, err := os.Stat(input); err == nil && os.SameFile(read, written) {
			return usagef("--output would overwrite %s", exercise.Clean(input))
		}
	}
	return nil
}
