package toolchain

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

// installed is the system's own clang and linker.
type installed struct {
	clang, linker string
	version       string
}

// findInstalled returns nil if the system has no clang 22 and linker that work.
func findInstalled(ctx context.Context) compiler {
	clang, errClang := exec.LookPath("clang-22")
	linker, errLinker := exec.LookPath("wasm-ld-22")
	if errClang != nil || errLinker != nil {
		return nil
	}
	version, err := exec.CommandContext(ctx, clang, "--version").Output()
	if err != nil {
		return nil
	}
	return installed{clang, linker, fmt.Sprintf("installed-%.4x", sha256.Sum256(version))}
}

func (i installed) name() string { return i.version }

func (installed) close() {}

func (i installed) run(ctx context.Context, job Job) (Outcome, error) {
	command, err := i.command(ctx, job)
	if err != nil {
		return Outcome{}, err
	}
	defer os.Remove(overlayOf(job))
	var printed messages
	command.Stdout, command.Stderr, command.Dir = &printed, &printed, filepath.Dir(job.Output)
	command.Env = []string{"LLVM_DISABLE_SYMBOLIZATION=1"}
	// Ctrl-C and a hang-up go to this program, which decides. The tool dies with it in any case.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if err := command.Start(); err != nil {
		return Outcome{}, err
	}
	if err := limit(command.Process.Pid, job); err != nil {
		return Outcome{}, errors.Join(err, command.Process.Kill(), command.Wait())
	}
	succeeded := command.Wait() == nil
	state := command.ProcessState
	outcome := Outcome{succeeded, string(printed), state.UserTime() + state.SystemTime()}
	switch status := state.Sys().(syscall.WaitStatus); {
	case succeeded:
	case status.Signal() == syscall.SIGXCPU || outcome.Used >= job.Limit:
		return outcome, errTooSlow(job.Limit)
	case status.Signal() == syscall.SIGXFSZ || status.Signaled() && outOfRoom.Match(printed):
		return outcome, errTooLarge()
	}
	return outcome, nil
}

func limit(process int, job Job) error {
	const ownSize = 512 << 20 // of the tool's code, which counts as its memory here
	seconds := uint64(math.Ceil(job.Limit.Seconds()))
	err := errors.Join(
		unix.Prlimit(process, unix.RLIMIT_CPU, &unix.Rlimit{Cur: seconds, Max: seconds + 1}, nil),
		unix.Prlimit(process, unix.RLIMIT_AS, &unix.Rlimit{Cur: mostMemory + ownSize, Max: mostMemory + ownSize}, nil),
		unix.Prlimit(process, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: largestFile, Max: largestFile}, nil),
		unix.Prlimit(process, unix.RLIMIT_CORE, &unix.Rlimit{}, nil),
	)
	if errors.Is(err, unix.EPERM) { // the user's own limit is already lower
		return nil
	}
	return err
}

func (i installed) command(ctx context.Context, job Job) (*exec.Cmd, error) {
	arguments := append(slices.Clone(job.Arguments), "-o", job.Output)
	if job.Tool == Clang {
		arguments = append([]string{"-cc1", "-ivfsoverlay", overlayOf(job)}, arguments...)
		return exec.CommandContext(ctx, i.clang, arguments...), writeOverlay(overlayOf(job), job.Files)
	}
	// The linker reads only the files that its arguments name.
	for index, argument := range arguments {
		if file, isFile := job.Files[argument]; isFile {
			arguments[index] = file
		}
	}
	return exec.CommandContext(ctx, i.linker, arguments...), nil
}

func overlayOf(job Job) string { return job.Output + ".overlay.json" }

// writeOverlay describes a file system for clang that has these files and no others.
func writeOverlay(name string, files Files) error {
	var roots []map[string]string
	for _, at := range slices.Sorted(maps.Keys(files)) {
		roots = append(roots, map[string]string{"type": "file", "name": at, "external-contents": files[at]})
	}
	data, err := json.Marshal(struct {
		Version       int                 `json:"version"`
		CaseSensitive bool                `json:"case-sensitive"`
		ExternalNames bool                `json:"use-external-names"`
		Redirecting   string              `json:"redirecting-with"`
		Roots         []map[string]string `json:"roots"`
	}{Redirecting: "redirect-only", Roots: roots})
	return errors.Join(err, os.WriteFile(name, data, 0o600))
}
