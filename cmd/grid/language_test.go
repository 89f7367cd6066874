package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/termtest"
)

func TestPreferredLocales(t *testing.T) {
	for settings, want := range map[string]string{
		"LANG=ro_RO.UTF-8":                         "ro_RO.UTF-8",
		"LANG=ro_RO LC_MESSAGES=zh_CN.utf8":        "zh_CN.utf8",
		"LC_ALL=en_GB LC_MESSAGES=zh_CN.UTF-8":     "en_GB",
		"LANG=en_US.UTF-8 LANGUAGE=hu:ro":          "hu ro en_US.UTF-8",
		"LC_ALL=C.UTF-8 LANG=ro_RO LANGUAGE=ro:en": "",
		"LANG=zh_CN.GBK":                           "",
	} {
		got := preferredLocales(func(name string) string {
			_, rest, _ := strings.Cut(settings, name+"=")
			value, _, _ := strings.Cut(rest, " ")
			return value
		})
		if strings.TrimSpace(strings.Join(got, " ")) != want {
			t.Errorf("%s gives %q, want %q", settings, got, want)
		}
	}
}

func TestOnlyATerminalFollowsTheLocale(t *testing.T) {
	romanian, _ := msg.Named("ro")
	for flag, want := range map[string]struct{ terminal, file msg.Language }{
		"--seed=0": {romanian, msg.English}, "--lang=ro": {romanian, romanian}, "--lang=en": {},
	} {
		var pipe strings.Builder
		cmd := exec.Command("grid", flag, "-e", `record "a.html" { grid 2 }; grid nuts { L# }; solve; fail("")`)
		cmd.Dir, cmd.Env, cmd.Stdout = t.TempDir(), termtest.Env("LC_ALL=ro_RO.UTF-8", "LANGUAGE=", "NO_COLOR=1"), &pipe
		screen := termtest.Start(t, cmd, 80, 24)
		screen.WaitFor(msg.New("failed").In(want.terminal))
		screen.ExitCode()
		film, err := os.ReadFile(filepath.Join(cmd.Dir, "a.html"))
		if !strings.Contains(string(film), `<html lang="`+want.file.Tag()+`">`) {
			t.Errorf("%s: the film is not in %s (%v)", flag, want.file.Tag(), err)
		}
		plain, _ := exec.Command("grid", "--lang", want.file.Tag(), "-e", "grid nuts { L# }; solve").Output()
		if pipe.String() != string(plain) {
			t.Errorf("%s: a pipe got %q, want %q", flag, &pipe, plain)
		}
	}
}

func TestTheFirstCourseAndThePromptSpeakChinese(t *testing.T) {
	const lesson = "../../scripts/course/first-steps/01-first-move.grid"
	answer := filepath.Join(t.TempDir(), "ada.grid")
	if err := os.WriteFile(answer, []byte("apply moves R"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		input      string
		args, want []string
	}{
		{"", []string{"test", lesson}, []string{"你的第一步", "Larry 拿到坚果"}},
		{"", []string{"grade", lesson, answer}, []string{"你的第一步：1 个测试，1 分", "测试 1，Larry 拿到坚果", "漏掉了"}},
		{"", []string{"grade", lesson, answer, "--format", "csv"}, []string{",Larry gets the nut,"}},
		{":help\n:load\n", []string{"-i", "-e", ""}, []string{":help [主题]", "错误：:load", "提示：:load 文件"}},
	} {
		cmd := exec.Command("grid", append(c.args, "--lang", "zh")...)
		cmd.Stdin = strings.NewReader(c.input)
		said, err := cmd.CombinedOutput()
		for _, want := range c.want {
			if err != nil || !strings.Contains(string(said), want) {
				t.Errorf("grid %s lacks %q (%v):\n%s", c.args, want, err, said)
			}
		}
	}
}
