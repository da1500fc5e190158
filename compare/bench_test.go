//go:build linux

package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"missile-command/compare/internal/handin"
)

var (
	builtProgram   = flag.String("program", "", "the built missile-compare, for the benchmarks and the tests that play")
	earlierProgram = flag.String("earlier", "", "missile-compare 1.2.0, to measure playing against")
	benchFolder    = flag.String("folder", ourCpp, "the hand-in for the benchmarks")
)

// measure runs a whole program, and reports its peak memory too.
func measure(b *testing.B, input, program string, arguments ...string) {
	var peakKB int64
	for b.Loop() {
		peakKB = max(peakKB, runOnce(b, input, program, arguments...))
	}
	b.ReportMetric(float64(peakKB)/1000, "MB")
}

// runOnce returns the peak memory of the program's largest process.
func runOnce(b *testing.B, input, program string, arguments ...string) (peakKB int64) {
	if *builtProgram == "" {
		b.Skip("run make bench-compare")
	}
	command := exec.Command(program, arguments...)
	command.Stdin = strings.NewReader(input)
	if printed, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, printed)
	}
	return command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
}

func BenchmarkRead(b *testing.B) {
	measure(b, "", *builtProgram, "-play=false", "-out", b.TempDir(), *benchFolder)
}

func BenchmarkPlayInRelease120(b *testing.B) {
	measure(b, "", *earlierProgram, "-play", "-out", b.TempDir(), *benchFolder)
}

// An empty PATH leaves only the compiler that the program carries. The first use is with an empty cache.
func BenchmarkPlay(b *testing.B) {
	for _, compiler := range []struct{ name, path string }{{"installed", os.Getenv("PATH")}, {"carried", ""}} {
		b.Run(compiler.name, func(b *testing.B) {
			b.Setenv("PATH", compiler.path)
			b.Setenv("XDG_CACHE_HOME", b.TempDir())
			arguments := []string{"-out", b.TempDir(), *benchFolder}
			start := time.Now()
			peakKB := runOnce(b, "", *builtProgram, arguments...)
			firstUse := time.Since(start)
			measure(b, "", *builtProgram, arguments...)
			b.ReportMetric(firstUse.Seconds(), "s-first-use")
			b.ReportMetric(float64(peakKB)/1000, "MB-first-use")
		})
	}
}

// Each copy of the student's own code is in a namespace of its own.
func BenchmarkReadTenTimesAsMuch(b *testing.B) {
	archive, err := handin.Open(*benchFolder)
	if err != nil {
		b.Fatal(err)
	}
	defer archive.Close()
	own, err := handin.Read(archive)
	if err != nil {
		b.Fatal(err)
	}
	folder := b.TempDir()
	for number := range 10 {
		for _, file := range own.Program.Files {
			write(b, filepath.Join(folder, fmt.Sprint(number), file.Path), fmt.Sprintf("namespace copy%d {\n%s\n}", number, file.Text))
		}
	}
	measure(b, "", *builtProgram, "-play=false", "-as", "one", "-out", b.TempDir(), folder)
}

func BenchmarkDoxygen(b *testing.B) {
	for _, withGraphviz := range []string{"YES", "NO"} {
		b.Run("Graphviz="+withGraphviz, func(b *testing.B) {
			const settings = "INPUT=%q\nOUTPUT_DIRECTORY=%q\nRECURSIVE=YES\nEXTRACT_ALL=YES\nGENERATE_LATEX=NO\nQUIET=YES\nHAVE_DOT=%s\n"
			// Doxygen keeps the pictures of an earlier run, so each run gets an empty folder.
			out := filepath.Join(b.TempDir(), "out")
			measure(b, fmt.Sprintf(settings, *benchFolder, out, withGraphviz), "sh", "-c", `rm -rf "$0" && doxygen -`, out)
		})
	}
}
