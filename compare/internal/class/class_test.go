package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	tower    = "class Tower {};"
	game     = tower + " int main() {}"
	exercise = "int main() {}"
)

type files map[string]string

func (f files) zipped() string {
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, _ := writer.Create(name)
		fmt.Fprint(entry, f[name])
	}
	writer.Close()
	return data.String()
}

func (f files) folder(t *testing.T) string {
	root := t.TempDir()
	for name, text := range f {
		path := filepath.Join(root, name)
		err := os.MkdirAll(filepath.Dir(path), 0o755)
		if strings.HasSuffix(name, "/") {
			err = os.MkdirAll(path, 0o755)
		} else {
			err = errors.Join(err, os.WriteFile(path, []byte(text), 0o644))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// forms returns the files as a folder, as a zip, and wrapped as they are after a download or an unpacking.
func (f files) forms(t *testing.T) []string {
	wrapped := files{}
	for name, text := range f {
		wrapped["test class/"+name] = text
	}
	zips := files{"a.zip": f.zipped(), "b/submissions.zip": wrapped.zipped()}.folder(t)
	return []string{f.folder(t), wrapped.folder(t), filepath.Join(zips, "a.zip"), filepath.Join(zips, "b")}
}

// describe returns a line for each hand-in, with its files.
func describe(paths []string, kind Kind) string {
	found, err := Find(paths, kind)
	if err != nil {
		return err.Error()
	}
	defer found.Close()
	if found.IsSingle {
		return "one"
	}
	var lines []string
	for _, one := range found.HandIns {
		line := one.ID + " = " + one.Student
		if one.Late != nil && *one.Late {
			line += ", late"
		}
		lines = append(lines, line+":"+contents(one))
	}
	return strings.Join(append(lines, found.Ignored...), "\n")
}

func contents(one HandIn) (text string) {
	archive, err := one.Open()
	if err != nil {
		return " " + err.Error()
	}
	defer archive.Close()
	for _, entry := range archive.Entries {
		text += " " + entry.Path
	}
	for _, earlier := range archive.Earlier {
		text += " not " + earlier.Path
	}
	return text
}

func TestEachStudentGetsTheirOwnFilesAndNoOthers(t *testing.T) {
	packed := files{"main.cpp": game}.zipped()
	const includer = "#include \"Tower.h\"\n" + exercise
	inParts := files{"src/main.cpp": includer, "Tower.h": tower}.zipped()
	for want, class := range map[string]files{
		`anon_x7Yz1 = anon_x7Yz1, late: main.cpp
berganna_11 = berganna: Report.pdf game.zip/main.cpp
berganna_12 = berganna, late: main.cpp
ek_13 = ek: Tower.h font-1.ttf font.ttf main.cpp not Tower.h
lind_14 = lind: link.html
öst_15 = öst: spel-1.zip/new.cpp not spel.zip`: {
			"berganna_11_501_game.zip": packed, "berganna_11_502_Report.pdf": "",
			"berganna_LATE_12_503_my_1_2_game.zip": packed, "LATE_anon_x7Yz1_504_a.zip": packed,
			"ek_13_505_Tower.h": tower, "ek_13_610_Tower-1.h": tower, "ek_13_611_main-2.cpp": exercise,
			"ek_13_612_font-1.ttf": "", "lind_14_link.html": "",
			"öst_15_999_spel.zip": packed, "öst_15_1000_spel-1.zip": files{"new.cpp": game}.zipped(),
		},
		`a_1 = a: b.zip: it is neither a folder nor a whole zip, 7z, rar or tar.gz. There is also a.zip
b_2 = b: game.zip/main.cpp`: {
			"a_1_5_a.zip": packed, "a_1_6_b.zip": "cut", "b_2_7_game.zip": packed,
			"b_2_8_lab.zip": files{"lab.cpp": exercise}.zipped(),
		},
		`a_1 = a: game.zip/Tower.h game.zip/src/main.cpp not game.zip/src/main.cpp
b_2 = b: game.zip/Tower.h game.zip/src/main.cpp not game.zip/Tower.h
c_3 = c: game.zip/Tower.h game.zip/src/main.cpp not main.cpp
d_4 = d: main.cpp`: {
			"a_1_5_game.zip": inParts, "a_1_6_main.cpp": includer, "b_2_7_game.zip": inParts, "b_2_8_Tower.h": tower,
			"c_3_9_main.cpp": includer, "c_3_10_game.zip": inParts, "d_4_11_game.zip": inParts, "d_4_12_main.cpp": game,
		},
		`Anna Berg_71 = Anna Berg: game.zip/main.cpp onlinetext.html
Anna Berg_72 = Anna Berg: Lab/main.cpp Spel/main.cpp
Bo Ek_73 = Bo Ek: Tower.h main.cpp
Default team = Default team: main.cpp`: {
			"Anna Berg_71_assignsubmission_file_/game.zip":              packed,
			"Anna Berg_71_assignsubmission_onlinetext_/onlinetext.html": "",
			"Anna Berg_72_assignsubmission_file/Spel/main.cpp":          game,
			"Anna Berg_72_assignsubmission_file/Lab/main.cpp":           game,
			"Bo Ek_73_assignsubmission_file_main.cpp":                   exercise,
			"Bo Ek_73_assignsubmission_file_Tower.h":                    tower,
			"Default team_assignsubmission_file_a.zip":                  packed,
		},
		`anna = anna: anna.pdf anna.zip/main.cpp
bo = bo: Alpha/main.cpp Beta/main.cpp
cia = cia:
dan = dan: it is an empty file
assignment.pdf`: {
			"anna.zip": packed, "anna.pdf": "", "bo/Alpha/main.cpp": game, "bo/Beta/main.cpp": game, "cia/": "",
			"dan.rar": "", "assignment.pdf": "", "missile-compare-result/index.html": "",
		},
		"anna = anna: main.cpp\nbo = bo: Tower.h": {"anna/main.cpp": game, "bo/Tower.h": tower},
	} {
		for _, path := range class.forms(t) {
			if got := describe([]string{path}, Unknown); got != want {
				t.Errorf("%s gives\n%s\nand not\n%s", path, got, want)
			}
		}
	}
}

func TestAClassIsToldFromOneStudentsProjectsOrTheDoubtIsSaid(t *testing.T) {
	const doubt, class = "add -as one if they are, or -as class", " = "
	games := func(folders ...string) files {
		all := files{}
		for _, folder := range folders {
			all[folder+"/main.cpp"] = game
		}
		return all
	}
	with := func(all files, name, text string) files {
		all[name] = text
		return all
	}
	packed := files{"main.cpp": game}.zipped()
	for want, layouts := range map[string][]files{
		"one": {
			{"src/main.cpp": exercise, "include/Tower.h": tower, "tests/main.cpp": exercise},
			{"main.cpp": game, "blast_64_64_a.png": "", "blast_64_64_b.png": "", "level_1_2_data.h": ""},
			{"MissileCommand/main.cpp": game, "Pong/main.cpp": exercise, "Lab1/main.cpp": exercise},
			{"Fyrverkeri/main.cpp": game, "Fyrverkeri.zip": packed, "SFML-2.6.1/examples/a.cpp": exercise},
			games("Raket", "Raket - Copy", "gammal"), games("MissileCommand", "MissileCommand_v2"),
			with(games("Spel", "Project1"), "Spel.sln", ""),
		},
		class: {
			games("anna", "bo"), games("Anna_MissileCommand", "Bo_MissileCommand"), games("student1", "student2"),
			games("s123456", "s123457"), games("李明", "王芳"), games("Goldberg", "Arnold"),
			{"anna/main.cpp": game, "bo/main.cpp": exercise}, {"anna.zip": packed, "bo.zip": "cut"},
		},
		doubt: {
			games("1", "2"), games("anna", "MissileCommand"), games("test1", "test2", "test3"),
			{"game.zip": packed, "game (1).zip": packed},
			with(games("Alpha", "Beta"), "report.pdf", ""), with(games("anna", "bo", "cia"), "main.cpp", game),
		},
	} {
		for _, layout := range layouts {
			for _, path := range layout.forms(t) {
				got := describe([]string{path}, Unknown)
				if !strings.Contains(got, want) || (got == "one") != (want == "one") {
					t.Errorf("%q gives %q, not %q", slices.Sorted(maps.Keys(layout)), got, want)
				}
			}
		}
	}
	unclear := []string{games("1", "2").folder(t)}
	if one, all := describe(unclear, OneHandIn), describe(unclear, WholeClass); one != "one" ||
		all != "1 = 1: main.cpp\n2 = 2: main.cpp" {
		t.Errorf("the flag gives %q and %q", one, all)
	}
}

func TestSeveralPathsAreNeitherMergedNorSplit(t *testing.T) {
	t.Chdir(files{
		"group/anna/main.cpp": game, "group/bo/main.cpp": game, "cia/main.cpp": game,
		"ek_1_5_main.cpp": game, "ek_1_6_report.pdf": "", "lind_2_7_a.zip": files{"main.cpp": game}.zipped(),
	}.folder(t))
	for paths, want := range map[string]string{
		"cia cia":   "cia = cia: main.cpp\ncia (2) = cia: main.cpp",
		"cia group": "cia = cia: main.cpp\ngroup = group: it may hold several students (anna and bo): name it alone",
		"ek_1_5_main.cpp ek_1_6_report.pdf lind_2_7_a.zip": "ek_1 = ek: main.cpp report.pdf\n" +
			"lind_2_7_a.zip = lind: main.cpp",
	} {
		if got := describe(strings.Fields(paths), Unknown); !strings.HasPrefix(got, want) {
			t.Errorf("%s gives\n%s", paths, got)
		}
	}
}

func TestOneStudentOverALimitStopsNoOther(t *testing.T) {
	class := files{"anna/main.cpp": game, "bo/" + strings.Repeat("d/", 45) + "main.cpp": game}
	for _, path := range class.forms(t) {
		got := describe([]string{path}, Unknown)
		if !strings.Contains(got, "anna: main.cpp\nbo = bo: its folders are nested") {
			t.Errorf("%s gives\n%s", path, got)
		}
	}
}

func TestAFingerprintChangesWithNamesContentsAndSettingsOnly(t *testing.T) {
	fingerprint := func(hand files, settings string) string {
		found, _ := Find([]string{hand.folder(t)}, OneHandIn)
		sum, err := found.HandIns[0].Fingerprint(settings)
		if err != nil {
			t.Fatal(err)
		}
		return sum
	}
	first := fingerprint(files{"a.cpp": "1"}, "")
	changed := []string{
		fingerprint(files{"a.cpp": "2"}, ""), fingerprint(files{"b.cpp": "1"}, ""),
		fingerprint(files{"a.cpp": "1"}, "x"),
	}
	if fingerprint(files{"a.cpp": "1"}, "") != first || slices.Contains(changed, first) {
		t.Errorf("%s against %q", first, changed)
	}
}

func TestAStudentIsTheSameAfterAMacHasUnpackedTheDownload(t *testing.T) {
	var found []string
	for _, name := range []string{"berg\u00e5sa", "berga\u030asa"} {
		download := files{name + "_1_5_main.cpp": game, "ek_2_6_main.cpp": game}.folder(t)
		found = append(found, describe([]string{download}, Unknown))
	}
	if found[0] != found[1] || !strings.Contains(found[0], "berg\u00e5sa_1") {
		t.Errorf("the classes are %+q", found)
	}
}

func TestACorrectedSourceIsReadAndATieIsCalledOne(t *testing.T) {
	packed := files{"Tower.h": "old", "main.cpp": game}.zipped()
	download := files{
		"a_1_5_game.zip": packed, "a_1_6_Tower.h": tower,
		"Bo_2_assignsubmission_file/final.zip": packed, "Bo_2_assignsubmission_file/old.zip": packed,
	}
	found, err := Find([]string{filepath.Join(files{"all.zip": download.zipped()}.folder(t), "all.zip")}, Unknown)
	if err != nil {
		t.Fatal(err)
	}
	defer found.Close()
	var got []string
	for _, one := range found.HandIns {
		archive, err := one.Open()
		if err != nil {
			t.Fatal(err)
		}
		header, _ := archive.Entries[0].Read()
		got = append(got, string(header), archive.Earlier[0].Reason)
		archive.Close()
	}
	want := []string{
		"old", "final.zip is taken instead, though it cannot be told which is later",
		tower, "the later Tower.h is taken instead",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
