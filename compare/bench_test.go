//go:build linux

package main

import (
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"missile-command/compare/internal/handin"
)

var (
	builtProgram = flag.String("program", "", "the built missile-compare, for the benchmarks and the tests that play")
	benchFolder  = flag.String("folder", ourCpp, "the hand-in for the benchmarks")
)

// measure runs a whole program, and reports its peak memory too.
func measure(b *testing.B, input, program string, arguments ...string) {
	if *builtProgram == "" {
		b.Skip("run make bench-compare")
	}
	var peakKB int64
	for b.Loop() {
		command := exec.Command(program, arguments...)
		command.Stdin = strings.NewReader(input)
		if printed, err := command.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, printed)
		}
		peakKB = max(peakKB, command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}
	b.ReportMetric(float64(peakKB)/1000, "MB")
}

func BenchmarkRead(b *testing.B) { measure(b, "", *builtProgram, "-out", b.TempDir(), *benchFolder) }

func BenchmarkPlay(b *testing.B) {
	measure(b, "", *builtProgram, "-play", "-out", b.TempDir(), *benchFolder)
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
	measure(b, "", *builtProgram, "-out", b.TempDir(), folder)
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
