package course

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
)

func TestACourseCanBeTakenInMemoryAndPacked(t *testing.T) {
	c, err := BuiltIn(Default)
	if err != nil {
		t.Fatal(err)
	}
	store := Memory{}
	w := Workspace{Course: c, Store: store, Progress: NewProgress(c)}
	if err := errors.Join(w.CreateStarters(), w.RevealHint(), w.Skip()); err != nil {
		t.Fatal(err)
	}
	store[c.Lessons[1].FileName()] = "# Ștefan's try\n"
	if backup, err := w.Reset(1); err != nil || store[backup] != "# Ștefan's try\n" || store[c.Lessons[1].FileName()] != c.Lessons[1].StarterFile(msg.English) {
		t.Errorf("after a reset the copy is %q (%v)", backup, err)
	}

	archive := Archive{Manifest: Manifest{Student: "Ada"}, Folders: map[string]Memory{c.Name: store, ScriptsFolder: {"mine.grid": "print(1)"}}}
	data, err := archive.Pack()
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := Unpack(data)
	if err != nil || !reflect.DeepEqual(unpacked, archive) {
		t.Fatalf("unpacked %v (%v)", unpacked, err)
	}
	progress, err := ReadProgress(unpacked.Folders[c.Name])
	if want := (Record{Skipped: true, Hints: 1}); err != nil || progress.Exercises[c.Lessons[0].Name] != want || progress.Current != c.Lessons[1].Name {
		t.Errorf("the progress is %+v (%v)", progress, err)
	}
	if _, err := Unpack(data[:len(data)/2]); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("half a zip gives %v", err)
	}
}

func TestANameCannotLeaveTheArchive(t *testing.T) {
	for _, name := range []string{"../a.grid", `..\a.grid`, "/a.grid", ""} {
		if _, err := (Archive{Folders: map[string]Memory{"x": {name: ""}}}).Pack(); err == nil {
			t.Errorf("%q is packed", name)
		}
	}
}
