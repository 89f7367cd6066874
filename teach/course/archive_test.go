package course

import (
	"archive/zip"
	"bytes"
	"io"
	"reflect"
	"strings"
	"testing"
	"time"
)

func zipOf(t *testing.T, files Memory) []byte {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range files {
		w, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(w, content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestAnArchiveRecordsThePupilAndTheSet(t *testing.T) {
	at := time.Date(2027, 1, 4, 10, 0, 0, 0, time.UTC)
	archive := Archive{
		Manifest: Manifest{"Ana Mărin", at, map[string]SetRecord{"week-3": {"00ff", "Week 3"}}, map[string]time.Time{"week-3/a.grid": at}},
		Folders:  map[string]Memory{"week-3": {"a.grid": "1"}},
	}
	data, err := archive.Pack()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Unpack(data); err != nil || !reflect.DeepEqual(got, archive) {
		t.Errorf("unpacked %v (%v)", got, err)
	}
}

func TestAnArchiveThatWasZippedAgainOpens(t *testing.T) {
	const manifest = `{"version":1,"student":"Ada"}`
	want := Archive{Manifest: Manifest{Student: "Ada"}, Folders: map[string]Memory{"week": {"a.grid": "1\n"}}}
	for system, files := range map[string]Memory{
		"macOS": {
			"ada/": "", "ada/" + ManifestFile: manifest, "ada/week/a.grid": "1\n", "ada/week/.DS_Store": "x",
			"__MACOSX/ada/._" + ManifestFile: "x", "ada/week/photo.png": "\x89PNG\x00\x00\x00\x0d",
		},
		"Windows": {"x\\\x82a\\" + ManifestFile: "\ufeff" + manifest, "x\\\x82a\\week\\a.grid": "1\r\n"},
	} {
		if got, err := Unpack(zipOf(t, files)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("from %s: %q (%v)", system, got.Folders, err)
		}
	}
	got, err := Unpack(zipOf(t, Memory{"ada/week/a.grid": "1"}))
	if err != nil || !got.IsBare || got.Folders["ada/week"]["a.grid"] != "1" {
		t.Errorf("without a manifest: %v (%v)", got, err)
	}
	_, err = Unpack(zipOf(t, Memory{"a/" + ManifestFile: manifest, "b/" + ManifestFile: manifest}))
	if err == nil || !strings.Contains(err.Error(), "2 learners") {
		t.Errorf("a class's zip gives %v", err)
	}
}

func TestProgressTravelsInAnArchive(t *testing.T) {
	progress := NewProgress(&Course{Name: "first-steps"})
	progress.Current, progress.Exercises["a"] = "b", Record{Skipped: true, Hints: 1}
	archive := Archive{Manifest: Manifest{Student: "Ada"}, Folders: map[string]Memory{
		"first-steps": {ProgressFile: progress.Text(), BackupFolder + "/a-1.grid": "# Ștefan's try\n"}, ScriptsFolder: {"mine.grid": "print(1)"},
	}}
	data, err := archive.Pack()
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := Unpack(data)
	if err != nil || !reflect.DeepEqual(unpacked, archive) {
		t.Fatalf("unpacked %v (%v)", unpacked, err)
	}
	if got, err := ParseProgress(ProgressFile, unpacked.Folders["first-steps"][ProgressFile]); err != nil || !reflect.DeepEqual(got, progress) {
		t.Errorf("the progress is %+v (%v)", got, err)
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
