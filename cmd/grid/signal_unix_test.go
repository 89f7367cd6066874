//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestASignalDuringAWriteLeavesNoDraft(t *testing.T) {
	// The judge has its draft open while it solves, and this field takes it seconds.
	field, err := exec.Command("grid", "gen", "nuts", "--size", "300", "--count", "800").Output()
	if err != nil {
		t.Fatal(err)
	}
	// Under nohup or in the background the judge would inherit that a signal is ignored, unless this process handles it.
	handled := make(chan os.Signal, 1)
	signal.Notify(handled, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT)
	defer signal.Stop(handled)
	for _, s := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT} {
		folder := t.TempDir()
		answers := filepath.Join(folder, "answers.out")
		judge := exec.Command("grid", "judge", "nuts", "-o", answers)
		judge.Stdin = strings.NewReader(strings.Repeat(string(field), 20))
		if err := errors.Join(os.WriteFile(answers, []byte("old"), 0o600), judge.Start()); err != nil {
			t.Fatal(err)
		}
		files := func() int {
			entries, _ := os.ReadDir(folder)
			return len(entries)
		}
		for deadline := time.Now().Add(time.Minute); files() < 2 && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		hadDraft := files() == 2
		_ = judge.Process.Signal(s)
		_ = judge.Wait()
		data, _ := os.ReadFile(answers)
		ended := judge.ProcessState.Sys().(syscall.WaitStatus)
		if bySignal := ended.Signal() == s || ended.ExitStatus() == 128+int(s); !hadDraft || !bySignal || files() != 1 || string(data) != "old" {
			t.Errorf("%v: a draft was seen: %v; the judge ended with %v, and left %d files and %q", s, hadDraft, judge.ProcessState, files(), data)
		}
	}
}
