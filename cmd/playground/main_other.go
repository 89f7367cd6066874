//go:build !js

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/gridlang/gridlang/cmd/playground/internal/engine"
	"github.com/gridlang/gridlang/lang/diag"
)

func main() {
	if err := printClass(os.Args[1:]); err != nil {
		fmt.Fprint(os.Stderr, diag.Render(err, false))
		os.Exit(1)
	}
}

func printClass(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: playground FOLDER TITLE")
	}
	class, warnings, err := engine.ReadClass(os.DirFS(args[0]), args[0], args[1])
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		fmt.Fprint(os.Stderr, diag.Render(warning, false))
	}
	return json.NewEncoder(os.Stdout).Encode(class)
}
