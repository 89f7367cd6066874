package main

import (
	"strings"
	"testing"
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
