package storage_test

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"missile-command/internal/storage"
)

const (
	victimPath = "STORAGE_TEST_VICTIM"
	fileSize   = 64 << 10
)

func TestMain(m *testing.M) {
	if path := os.Getenv(victimPath); path != "" {
		writeUntilKilled(path)
	}
	os.Exit(m.Run())
}

// writeUntilKilled fills the file with one byte value after another.
func writeUntilKilled(path string) {
	for value := byte(0); ; value++ {
		if storage.Locked(path, func() error { return storage.Replace(path, bytes.Repeat([]byte{value}, fileSize)) }) != nil {
			os.Exit(1)
		}
		if value == 0 {
			fmt.Println("writing")
		}
	}
}

func TestAKillAtAnyMomentLeavesAWholeFile(t *testing.T) {
	path, random := filepath.Join(t.TempDir(), "file"), rand.New(rand.NewPCG(1, 1))
	for kill := range 200 {
		victim := exec.Command(os.Args[0])
		victim.Env = append(os.Environ(), victimPath+"="+path)
		output, err := victim.StdoutPipe()
		if err != nil || victim.Start() != nil || !bufio.NewScanner(output).Scan() {
			t.Fatalf("the writer did not start after %d kills: %v", kill, err)
		}
		time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
		_, _ = victim.Process.Kill(), victim.Wait()
		if data, err := os.ReadFile(path); err != nil || len(data) != fileSize || bytes.Count(data, data[:1]) != fileSize {
			t.Fatalf("after kill %d the file has %d bytes: %v", kill, len(data), err)
		}
	}
	if left, _ := filepath.Glob(path + "*"); len(left) > 3 {
		t.Errorf("files pile up: %v", left)
	}
}

func TestReplaceKeepsALinkAndTheFilesMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	target, link := filepath.Join(t.TempDir(), "real"), filepath.Join(t.TempDir(), "link")
	if os.WriteFile(target, nil, 0o600) != nil || os.Symlink(target, link) != nil || storage.Replace(link, []byte("new")) != nil {
		t.Fatal("cannot write through a link")
	}
	data, _ := os.ReadFile(target)
	if info, _ := os.Stat(target); string(data) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the target holds %q with mode %v", data, info.Mode())
	}
}

func TestAFolderIsNeitherReadNorReplaced(t *testing.T) {
	folder := t.TempDir()
	if _, err := storage.Read(folder, storage.MiB); err == nil || storage.Replace(folder, nil) == nil {
		t.Error("no error")
	}
}
