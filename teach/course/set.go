package course

import (
	"cmp"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
)

// SetFile, among a teacher's exercises, records which set they are.
const SetFile = "grid-set.json"

const (
	setVersion = 1
	idBytes    = 8
)

var setLimit = safefile.Limit{Bytes: 256 << 10, For: "the record of a set"}

// Set is what a SetFile holds.
type Set struct {
	// ID is made once, and stays when the set is corrected or renamed. Pupils' work is kept under it.
	ID    string `json:"id"`
	Title string `json:"title"`
	// Exercises are the names of files, in the order in which they are taken. Any others follow, by their names.
	Exercises []string `json:"exercises,omitempty"`
	// Language is the tag of the one language that the class's page speaks, if it is not each pupil's to choose.
	Language string `json:"language,omitempty"`
	// Folder is the name of the folder that a page was last built from, by which a copy of that folder is known.
	Folder string `json:"folder,omitempty"`
}

type storedSet struct {
	Version int `json:"version"`
	Set
}

// NewSetID returns an ID that no other set has.
func NewSetID() string {
	id := make([]byte, idBytes)
	_, _ = rand.Read(id) // it never fails
	return hex.EncodeToString(id)
}

// ReadSet reads the SetFile at the top of files, or returns the zero Set if there is none.
// Folder is where files is, for messages.
func ReadSet(files fs.FS, folder string) (Set, error) {
	path := filepath.Join(folder, SetFile)
	text, err := readText(files, SetFile, path, setLimit)
	if errors.Is(err, fs.ErrNotExist) {
		return Set{}, nil
	} else if err != nil {
		return Set{}, err
	}
	var stored storedSet
	// Unmarshal reads on past a field of another type, so a later version is still seen.
	switch err := json.Unmarshal([]byte(text), &stored); {
	case stored.Version > setVersion:
		return Set{}, diag.New(diag.Span{}, "%s was written by a newer gridlang", path).WithHint("update gridlang to open this set")
	case err != nil || len(stored.ID) != 2*idBytes || strings.Trim(stored.ID, "0123456789abcdef") != "":
		return Set{}, diag.New(diag.Span{}, "%s is damaged", path).
			WithHint("put back a copy of it; if you delete it, the exercises become a new set, without pupils' earlier work")
	}
	return stored.Set, nil
}

var digits = regexp.MustCompile(`\d+`)

// Compare orders the names of two exercises' files. Their numbers are padded, so that lab2 comes before lab10.
func (s Set) Compare(a, b string) int {
	place := func(file string) uint { return uint(slices.Index(s.Exercises, file)) } // -1 comes last
	key := func(file string) string {
		name := strings.ToLower(strings.TrimSuffix(file, filepath.Ext(file)))
		return digits.ReplaceAllStringFunc(name, func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(key(a), key(b)))
}

// Text returns what the set's SetFile holds.
func (s Set) Text() string { return indented(storedSet{setVersion, s}) }
