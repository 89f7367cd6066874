package main

import (
	"context"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/collector"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp"
)

// runFlags are the flags of every command that runs scripts.
type runFlags struct {
	seed      int64
	timeout   timeLimit
	maxSteps  stepLimit
	maxMemory memoryLimit
}

func (f *runFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Int64Var(&f.seed, "seed", 0, "start the random numbers from `N`")
	flags.Var(&f.timeout, "timeout", "stop after this long, such as 5s or 2m")
	flags.Var(&f.maxSteps, "max-steps", "stop after this much counted work, the same on every machine")
	flags.Var(&f.maxMemory, "max-memory", "stop when a script's values take this much, such as 512MiB")
}

// config returns the flags' part of a session's configuration.
func (a *app) config(f *runFlags) interp.Config {
	return interp.Config{
		Seed: f.seed, MaxSteps: int64(f.maxSteps), MaxMemory: int64(f.maxMemory),
		Language: a.languageOn(os.Stdout), EnglishFiles: a.lang == "",
	}
}

// machineConfig returns the configuration of a script that has this process to itself, and readies the process for it.
func (a *app) machineConfig(f *runFlags) interp.Config {
	config := a.config(f)
	config.Files, config.Clock, config.Animates = safefile.Disk{}, interp.Stopwatch(), true
	collector.Tune(config.MaxMemory)
	return config
}

// context returns a context that Ctrl-C or --timeout ends.
func (f *runFlags) context(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return f.timeout.context(cmd)
}

// timeLimit is the value of --timeout; 0 is no limit.
type timeLimit time.Duration

// context returns a context that Ctrl-C or the limit ends.
func (l *timeLimit) context(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := interruptible(cmd)
	ctx, cancel := interp.WithTimeout(ctx, time.Duration(*l))
	return ctx, func() { cancel(); stop() }
}

func (*timeLimit) Type() string { return "TIME" }

func (l *timeLimit) String() string {
	if *l == 0 {
		return ""
	}
	return time.Duration(*l).String()
}

func (l *timeLimit) Set(value string) error {
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		value += "s"
	}
	d, err := time.ParseDuration(value)
	if err != nil || d <= 0 {
		return msg.Error("it must be a time above 0, such as 500ms, 5s or 2m")
	}
	*l = timeLimit(d)
	return nil
}

// stepLimit is the value of --max-steps; 0 is no limit.
type stepLimit int64

func (*stepLimit) Type() string     { return "N" }
func (l *stepLimit) String() string { return strconv.FormatInt(int64(*l), 10) }

func (l *stepLimit) Set(value string) error {
	n, ok := scaled(value, 1)
	if !ok {
		return msg.Error("it must be a number above 0, such as 1000000")
	}
	*l = stepLimit(n)
	return nil
}

// memoryLimit is the value of --max-memory, in bytes; 0 is the default.
type memoryLimit int64

func (*memoryLimit) Type() string     { return "SIZE" }
func (l *memoryLimit) String() string { return strconv.FormatInt(int64(*l), 10) }

func (l *memoryLimit) Set(value string) error {
	units := map[string]float64{
		"": 1, "b": 1,
		"k": 1 << 10, "kib": 1 << 10, "kb": 1e3,
		"m": 1 << 20, "mib": 1 << 20, "mb": 1e6,
		"g": 1 << 30, "gib": 1 << 30, "gb": 1e9,
	}
	value = strings.ToLower(value)
	number := strings.TrimRight(value, "kmgib ")
	n, ok := scaled(number, units[strings.TrimSpace(value[len(number):])])
	if !ok {
		return msg.Error("it must be a size above 0, such as 512MiB or 4GiB")
	}
	*l = memoryLimit(n)
	return nil
}

// scaled returns number times unit, if that is at least 1; it stops at the largest int.
func scaled(number string, unit float64) (int64, bool) {
	f, err := strconv.ParseFloat(strings.ReplaceAll(number, "_", ""), 64)
	if f *= unit; f >= math.MaxInt64 {
		return math.MaxInt64, err == nil
	}
	return int64(f), err == nil && f >= 1
}
