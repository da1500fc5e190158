package toolchain

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"missile-command/compare/internal/cache"
)

var compiles = flag.Bool("compile", false, "run the tests that compile C++, as make test-compare does")

func TestMain(m *testing.M) {
	ServeIfWorker()
	m.Run()
}

// withEach runs a test with the system's compiler, if there is one, and with the carried one.
func withEach(t *testing.T, test func(t *testing.T, compile func(code string, limit time.Duration) (Outcome, error))) {
	if !*compiles {
		t.Skip("run make test-compare")
	}
	for name, path := range map[string]string{"installed": os.Getenv("PATH"), "carried": ""} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("PATH", path)
			tools, err := New(t.Context(), cache.Open(func(string) func() { return func() {} }))
			if err != nil {
				t.Fatal(err)
			}
			defer tools.Close()
			test(t, func(code string, limit time.Duration) (Outcome, error) {
				source := filepath.Join(t.TempDir(), "source")
				if err := os.WriteFile(source, []byte(code), 0o600); err != nil {
					t.Fatal(err)
				}
				return tools.Run(t.Context(), Job{
					Tool: Clang, Files: Files{"/game.cpp": source}, Output: source + ".o", Limit: limit,
					Arguments: strings.Fields(
						"-triple wasm32-unknown-wasip1 -emit-obj -fconstexpr-steps=2000000000 /game.cpp"),
				})
			})
		})
	}
}

func TestACompilerThatPassesALimitIsStoppedAndTheNextJobRuns(t *testing.T) {
	withEach(t, func(t *testing.T, compile func(string, time.Duration) (Outcome, error)) {
		for _, job := range []struct {
			code, says string
			limit      time.Duration
		}{
			{"constexpr int spin(int n) { while (n) {} return n; } static_assert(spin(1));", "seconds of work", time.Second / 2},
			{"constexpr int big() { int a[99999999]{}; return a[0]; } constexpr int x = big();", "memory", time.Minute},
			{"char big[200 << 20] = {1};", "a file of more than 128 MiB", time.Minute},
		} {
			_, err := compile(job.code, job.limit)
			if _, isLimit := errors.AsType[LimitError](err); !isLimit || !strings.Contains(err.Error(), job.says) {
				t.Errorf("%s gives %v", job.code, err)
			}
		}
		if outcome, err := compile("int main() {}", time.Minute); !outcome.Succeeded {
			t.Errorf("%+v %v", outcome, err)
		}
	})
}

func TestTheCompilerSeesOnlyTheFilesOfItsJob(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "secret.h")
	if err := os.WriteFile(secret, []byte("private_words"), 0o600); err != nil {
		t.Fatal(err)
	}
	withEach(t, func(t *testing.T, compile func(string, time.Duration) (Outcome, error)) {
		outcome, err := compile(`#include "`+filepath.ToSlash(secret)+`"`, time.Minute)
		if err != nil || !strings.Contains(outcome.Messages, "file not found") {
			t.Errorf("%+v %v", outcome, err)
		}
	})
}
