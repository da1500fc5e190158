//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// cost is what one run of the built program took, with its compilers.
type cost struct {
	seconds, processorSeconds, peakMB float64
	printed                           string
}

func costOf(b *testing.B, arguments ...string) cost {
	if *builtProgram == "" {
		b.Skip("run make bench-compare")
	}
	command, began := exec.Command(*builtProgram, arguments...), time.Now()
	printed, err := command.CombinedOutput()
	if err != nil {
		b.Fatalf("%v\n%s", err, printed)
	}
	state := command.ProcessState
	return cost{
		time.Since(began).Seconds(), (state.UserTime() + state.SystemTime()).Seconds(),
		float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1000, string(printed),
	}
}

func smallGames() []string { return []string{"keys", "buttons", "bare", "guide"} }

func studentFolder(class string, number int) string {
	return filepath.Join(class, fmt.Sprintf("student%03d", number))
}

// generateClass returns a folder in which no two hand-ins are the same program.
func generateClass(b *testing.B, students int) (class string) {
	class = b.TempDir()
	for number := range students {
		game := filepath.Join("internal/examine/testdata", smallGames()[number%len(smallGames())])
		if err := os.CopyFS(studentFolder(class, number), os.DirFS(game)); err != nil {
			b.Fatal(err)
		}
		vary(b, class, number)
	}
	return class
}

// vary gives a hand-in one more class, with an object that the compiler cannot leave out.
func vary(b *testing.B, class string, number int) {
	name := filepath.Join(studentFolder(class, number), "main.cpp")
	code := contents(b, name)
	write(b, name, code+fmt.Sprintf("\nstruct Own%[1]d { volatile int mark = %[2]d; } own%[1]d;\n", len(code), number))
}

// Its targets are of-40-alone at most 0.6 or of-CPU-bound at most 1.15, and second-of-one near 1.
// The times of one hand-in and of a second run are means, over the games that the class is made of.
func BenchmarkClassOf40(b *testing.B) {
	const students = 40
	class := generateClass(b, students)
	costOf(b, "-out", b.TempDir(), studentFolder(class, 0)) // prepares the compiler
	for b.Loop() {
		out := b.TempDir()
		first := costOf(b, "-out", out, class)
		var one, second float64
		for number := range smallGames() {
			vary(b, class, number)
			again := costOf(b, "-out", out, class)
			if strings.Contains(first.printed, " | ") || strings.Count(again.printed, "(unchanged)") != students-1 {
				b.Fatalf("not all were played, or not just once:\n%s\n%s", first.printed, again.printed)
			}
			second += again.seconds / float64(len(smallGames()))
			one += costOf(b, "-out", b.TempDir(), studentFolder(class, number)).seconds / float64(len(smallGames()))
		}
		b.ReportMetric(one, "s/one")
		b.ReportMetric(first.seconds, "s/40")
		b.ReportMetric(first.seconds/(students*one), "of-40-alone")
		b.ReportMetric(first.seconds/(first.processorSeconds/float64(runtime.NumCPU())), "of-CPU-bound")
		b.ReportMetric(second/one, "second-of-one")
		b.ReportMetric(first.peakMB, "MB")
	}
}

// Its targets are times-the-time near 10, and times-the-memory near 1.
func BenchmarkClassOf400Against40(b *testing.B) {
	small, large := generateClass(b, 40), generateClass(b, 400)
	for b.Loop() {
		few := costOf(b, "-play=false", "-out", b.TempDir(), small)
		many := costOf(b, "-play=false", "-out", b.TempDir(), large)
		b.ReportMetric(many.seconds, "s/400")
		b.ReportMetric(many.peakMB, "MB/400")
		b.ReportMetric(many.seconds/few.seconds, "times-the-time")
		b.ReportMetric(many.peakMB/few.peakMB, "times-the-memory")
	}
}
