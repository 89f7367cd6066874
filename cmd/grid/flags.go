package main

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gridlang/gridlang/cmd/internal/collector"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp"
)

// parsedFlag is a flag whose text a function reads.
type parsedFlag[T any] struct {
	target *T
	kind   string // names the value in help
	parse  func(string) (T, error)
}

func parsed[T any](target *T, kind string, parse func(string) (T, error)) pflag.Value {
	return parsedFlag[T]{target, kind, parse}
}

func (f parsedFlag[T]) Type() string { return f.kind }
func (parsedFlag[T]) String() string { return "" } // a flag's usage names its default

func (f parsedFlag[T]) Set(text string) (err error) {
	*f.target, err = f.parse(text)
	return err
}

// addChoice adds a flag whose value is one of some names, in any case. The shell completes them.
func addChoice[T ~string](cmd *cobra.Command, target *T, name, kind, usage string, names []string) {
	cmd.PersistentFlags().Var(parsed(target, kind, func(text string) (T, error) {
		if text = strings.ToLower(text); !slices.Contains(names, text) {
			return "", msg.Error("it must be %s", msg.Or(names))
		}
		return T(text), nil
	}), name, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // it fails only for a flag that does not exist
}

// runFlags are the flags of every command that runs scripts. A limit of 0 is the default, or none.
type runFlags struct {
	seed, maxSteps, maxMemory int64
	timeout                   time.Duration
}

func (f *runFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Int64Var(&f.seed, "seed", 0, "start the random numbers from `N`")
	flags.Var(parsed(&f.timeout, "TIME", parseTime), "timeout", "stop after this long, such as 5s or 2m")
	flags.Var(parsed(&f.maxSteps, "N", parseSteps), "max-steps", "stop after this much counted work, the same on every machine")
	flags.Var(parsed(&f.maxMemory, "SIZE", parseBytes), "max-memory", "stop when a script's values take this much, such as 512MiB")
}

// config returns the flags' part of a session's configuration.
func (a *app) config(f *runFlags) interp.Config {
	return interp.Config{Seed: f.seed, MaxSteps: f.maxSteps, MaxMemory: f.maxMemory, Language: a.languageOn(os.Stdout), EnglishFiles: a.lang == ""}
}

// machineConfig returns the configuration of a script that has this process to itself, and readies the process for it.
func (a *app) machineConfig(f *runFlags) interp.Config {
	config := a.config(f)
	config.Files, config.Clock, config.Animates = safefile.Disk{}, interp.Stopwatch(), true
	collector.Tune(config.MaxMemory)
	return config
}

func parseTime(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	if d, err := time.ParseDuration(text); err == nil && d > 0 {
		return d, nil
	}
	return 0, msg.Error("it must be a time above 0, such as 500ms, 5s or 2m")
}

func parseSteps(text string) (int64, error) {
	return scaled(text, 1, "it must be a number above 0, such as 1000000")
}

func parseBytes(text string) (int64, error) {
	units := map[string]float64{
		"": 1, "b": 1,
		"k": 1 << 10, "kib": 1 << 10, "kb": 1e3,
		"m": 1 << 20, "mib": 1 << 20, "mb": 1e6,
		"g": 1 << 30, "gib": 1 << 30, "gb": 1e9,
	}
	text = strings.ToLower(text)
	number := strings.TrimRight(text, "kmgib ")
	return scaled(number, units[strings.TrimSpace(text[len(number):])], "it must be a size above 0, such as 512MiB or 4GiB")
}

// scaled returns number times unit, or the refusal unless that is at least 1. It stops at the largest int.
func scaled(number string, unit float64, refusal msg.Text) (int64, error) {
	f, err := strconv.ParseFloat(strings.ReplaceAll(number, "_", ""), 64)
	if f *= unit; err != nil || math.IsNaN(f) || f < 1 {
		return 0, msg.Error(refusal)
	} else if f >= math.MaxInt64 {
		return math.MaxInt64, nil
	}
	return int64(f), nil
}
