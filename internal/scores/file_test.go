package scores

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"missile-command/internal/property"
)

func emptyFile(t *testing.T) File {
	return File{Path: filepath.Join(t.TempDir(), "highscores.txt"), Warn: func(string) {}}
}

func fileWith(t *testing.T, text string) File {
	file := emptyFile(t)
	if err := os.WriteFile(file.Path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

func add(t *testing.T, file File, score int) entryTicket {
	t.Helper()
	_, ticket, err := file.addScore(score)
	if err != nil {
		t.Error(err)
	}
	return ticket
}

func TestH2_TheFileHoldsTheFiveBestInOrder(t *testing.T) {
	property.Check(t, func(check *rapid.T) {
		file, played := emptyFile(t), rapid.SliceOfN(rapid.IntRange(0, 9), 0, 8).Draw(check, "scores")
		var want []Entry
		for _, score := range played {
			add(t, file, score)
		}
		slices.Sort(played)
		slices.Reverse(played)
		for _, score := range played[:min(len(played), Capacity)] {
			want = append(want, Entry{Score: score})
		}
		if got, err := file.Load(); err != nil || !slices.Equal(got, want) {
			check.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestH3_ABetterScorePushesOutTheLowest(t *testing.T) {
	file := fileWith(t, "900\tA\n700\tB\n500\tC\n300\tD\n100\tE\n")
	if list, ticket, _ := file.addScore(100); ticket.place(list) != -1 {
		t.Error("equalling the lowest was enough")
	}
	if _, err := file.setName(add(t, file, 700), "Åsa"); err != nil {
		t.Fatal(err)
	}
	if got := contents(t, file.Path); got != "900\tA\n700\tB\n700\tÅsa\n500\tC\n300\tD\n" {
		t.Errorf("the file is\n%s", got)
	}
	if backups, _ := filepath.Glob(file.Path + ".backup*"); len(backups) > 0 {
		t.Errorf("a beaten score made %v", backups)
	}
}

func TestGamesEndingTogetherAllKeepTheirScoreAndName(t *testing.T) {
	file := emptyFile(t)
	var players sync.WaitGroup
	for _, name := range []string{"A", "B", "C", "D", "E"} {
		players.Go(func() {
			if _, err := file.setName(add(t, file, 500), name); err != nil {
				t.Error(err)
			}
		})
	}
	players.Wait()
	lines := strings.Fields(strings.ReplaceAll(contents(t, file.Path), "\t", ""))
	if slices.Sort(lines); strings.Join(lines, " ") != "500A 500B 500C 500D 500E" {
		t.Errorf("the file holds %v", lines)
	}
}

func TestARewriteKeepsEveryOriginalThatHadMore(t *testing.T) {
	file := emptyFile(t)
	originals := []string{"My scores\n900\n", "900\n12 34\n700\n"}
	for _, original := range originals {
		if err := os.WriteFile(file.Path, []byte(original), 0o644); err != nil {
			t.Fatal(err)
		}
		add(t, file, 100)
	}
	if got := []string{contents(t, file.Path+".backup-1"), contents(t, file.Path+".backup-2")}; !slices.Equal(got, originals) {
		t.Errorf("the backups are %q", got)
	}
}

func TestAMissingFolderIsASilentFirstRun(t *testing.T) {
	file := File{Path: filepath.Join(t.TempDir(), "a", "b", "scores.txt"), Warn: func(warning string) { t.Error(warning) }}
	if list, err := file.Load(); err != nil || len(list) > 0 {
		t.Fatalf("got %q, %v", list, err)
	}
	if add(t, file, 5); contents(t, file.Path) != "5\n" {
		t.Error("the score is not there")
	}
}

func TestAFileThatCannotBeUsedIsLeftAlone(t *testing.T) {
	huge, readOnly := fileWith(t, strings.Repeat("1\n", sizeLimit/2+1)), fileWith(t, "900\n")
	if err := os.Chmod(readOnly.Path, 0o444); err != nil {
		t.Fatal(err)
	}
	for cause, file := range map[string]File{"over 1 MiB": huge, "read-only": readOnly, "unclear": fileWith(t, "12 34\n56 78\n"), "not text": fileWith(t, "9\x000\x00")} {
		before := contents(t, file.Path)
		_, _, err := file.addScore(5000)
		if err == nil || !strings.Contains(err.Error(), cause) || contents(t, file.Path) != before {
			t.Errorf("%s: %v", cause, err)
		}
	}
}
