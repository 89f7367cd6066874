package safefile

import (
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
	if err == nil || Reason(err) != "the disk is full" || string(data) != "old" || len(entries) != 1 {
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
