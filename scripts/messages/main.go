// Command messages brings each catalogue in internal/msg/catalogues up to date with the product: it adds the
// messages that are new, untranslated, and drops those that are gone. Then it names whatever a translator has yet to mend.
//
// Run it from the root of the repository: go run ./scripts/messages
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/gridlang/gridlang/internal/safefile"
)

func main() {
	log.SetFlags(0)
	if err := update(); err != nil {
		log.Fatal(err)
	}
}

const catalogues = "internal/msg/catalogues/*.po"

func update() error {
	files, _ := filepath.Glob(catalogues) // the pattern is sound
	if len(files) == 0 {
		return errors.New("run this from the root of the repository")
	}
	messages, err := extract()
	if err != nil {
		return err
	}
	var faults []error
	for _, file := range files {
		old, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		updated, err := merge(file, string(old), messages)
		faults = append(faults, err, safefile.WriteBytes(file, 0o666, []byte(updated)))
	}
	return errors.Join(faults...)
}
