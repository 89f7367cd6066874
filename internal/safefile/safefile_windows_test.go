package safefile

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

func TestOnWindowsAWriteWaitsForAReaderToLetGo(t *testing.T) {
	// This runs under Wine too, where the cleanup of t.TempDir fails.
	folder, err := os.MkdirTemp("", "safefile")
	if err != nil {
		t.Fatal(err)
	}
	name := filepath.Join(folder, "a.txt")
	defer func() { _, _ = os.Remove(name), os.Remove(folder) }()
	if err := WriteBytes(name, 0o644, []byte("old")); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	if err := WriteBytes(name, 0o644, []byte("lost")); err == nil || Reason(err).String() != "another program has it open" {
		t.Errorf("with the file held open, the write gave %v", err)
	}
	time.AfterFunc(50*time.Millisecond, func() { _ = reader.Close() })
	err = WriteBytes(name, 0o644, []byte("new"))
	data, _ := os.ReadFile(name)
	if entries, _ := os.ReadDir(folder); err != nil || string(data) != "new" || len(entries) != 1 {
		t.Errorf("the error is %v, the file holds %q, and the folder %v", err, data, entries)
	}
}

func TestOnWindowsAFullDiskHasAnErrorOfItsOwn(t *testing.T) {
	if got := Reason(&os.PathError{Op: "write", Path: "a", Err: windows.ERROR_DISK_FULL}); got.String() != "the disk is full" {
		t.Errorf("the reason is %q", got)
	}
}
