package safefile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNoOther(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "a.txt")
	if err := WriteBytes(name, 0o644, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := Write(name, 0o644, func(w io.Writer) error {
		if _, err := w.Write(make([]byte, 1<<16)); err != nil {
			return err
		}
		return syscall.ENOSPC
	})
	data, _ := os.ReadFile(name)
	entries, _ := os.ReadDir(folder)
	if err == nil || Reason(err).String() != "the disk is full" || string(data) != "old" || len(entries) != 1 {
		t.Errorf("the error is %v, the file holds %.20q, and the folder %v", err, data, entries)
	}
}

func TestALinkKeepsItsTargetAndAFileItsPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links and permissions work otherwise on Windows")
	}
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	if err := os.WriteFile(target, nil, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	if err := WriteBytes(link, 0o644, []byte("new")); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(target)
	if info, err := os.Stat(target); err != nil || string(data) != "new" || info.Mode().Perm() != 0o700 {
		t.Errorf("the target holds %q and is %v, %v", data, info, err)
	}
}

func TestADanglingLinkIsFollowed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making a link takes special rights on Windows")
	}
	t.Chdir(t.TempDir())
	// The last link's ".." leads out of deep/real, not out of the link to it.
	err := errors.Join(os.MkdirAll("deep/real", 0o700), os.Symlink("deep/real", "short"), os.Symlink("short/second", "first"),
		os.Symlink("../target", "short/second"), os.Symlink("loop", "loop"), os.Symlink("missing/file", "lost"))
	if err = errors.Join(err, WriteBytes("first", 0o644, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if data, err := os.ReadFile("deep/target"); string(data) != "new" {
		t.Errorf("the target holds %q, %v", data, err)
	}
	for _, name := range []string{"loop", "lost"} {
		if WriteBytes(name, 0o644, nil) == nil {
			t.Errorf("%s was written", name)
		}
	}
	for _, name := range []string{"first", "short/second", "loop", "lost"} {
		if _, err := os.Readlink(name); err != nil {
			t.Errorf("%s is no link any more: %v", name, err)
		}
	}
}

func TestAStreamIsWrittenWhereItStands(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no names for descriptors")
	}
	t.Chdir(t.TempDir())
	log, err := os.Create("log")
	if err != nil {
		t.Fatal(err)
	}
	stream := fmt.Sprintf("/dev/fd/%d", log.Fd())
	_, before := log.WriteString("before ")
	err = errors.Join(before, os.Symlink(stream, "link"), WriteBytes(stream, 0o644, []byte("one ")), WriteBytes("link", 0o644, []byte("two ")))
	_, after := log.WriteString("after")
	data, _ := os.ReadFile("log")
	if err = errors.Join(err, after, log.Close()); err != nil || string(data) != "before one two after" {
		t.Errorf("the log holds %q, %v", data, err)
	}
}

func TestAFolderIsCalledThat(t *testing.T) {
	folder := t.TempDir()
	_, err := ReadText(Disk{}, folder, Limit{Bytes: 10})
	if want := "cannot read " + folder + ": it is a folder"; err == nil || err.Error() != want {
		t.Errorf("reading gave %v", err)
	}
	if err := WriteBytes(folder, 0o644, nil); err == nil || Reason(err).String() != "it is a folder" {
		t.Errorf("writing gave %v", err)
	}
}

func TestAFileInPlaceOfAFolderIsCalledThat(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := WriteBytes(file, 0o644, nil); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{os.MkdirAll(file, 0o777), WriteBytes(filepath.Join(file, "a", "b"), 0o644, nil)} {
		if got := Reason(err); got.String() != "a file stands where a folder must be" {
			t.Errorf("the reason for %v is %q", err, got)
		}
	}
}
