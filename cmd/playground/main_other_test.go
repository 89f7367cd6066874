//go:build !js

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gridlang/gridlang/teach/course"
)

func TestARenamedFolderIsTheSameSetAndACopyIsAnother(t *testing.T) {
	top := t.TempDir()
	identified := func(name, title string, record course.Set) course.Set {
		t.Helper()
		folder := filepath.Join(top, name)
		err := os.MkdirAll(folder, 0o777)
		if err == nil && record.ID != "" {
			err = os.WriteFile(filepath.Join(folder, course.SetFile), []byte(record.Text()), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
		set, err := identify(folder, title)
		if err != nil {
			t.Fatal(err)
		}
		return set
	}
	first := identified("week3", "", course.Set{})
	if other := identified("other", "week3", course.Set{}); first.Title != "week3" || other.ID == first.ID {
		t.Errorf("two folders of one title are %+v and %+v", first, other)
	}
	if renamed := identified("loops", "Loops", first); renamed.ID != first.ID || renamed.Title != "Loops" {
		t.Errorf("%+v, renamed, is %+v", first, renamed)
	}
	identified("week3", "", first)
	if copied := identified("week4", "", first); copied.ID == first.ID || copied.Title != "week4" {
		t.Errorf("a copy of %+v is %+v", first, copied)
	}
}
