package handin

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

type files map[string]string

func (f files) folder(t *testing.T) string {
	root := filepath.Join(t.TempDir(), "mitt spel åäö")
	for name, text := range f {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755),
			os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func (f files) zip(t *testing.T) string {
	file, err := os.Create(filepath.Join(t.TempDir(), "spel.zip"))
	if err != nil {
		t.Fatal(err)
	}
	writer := zip.NewWriter(file)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, err := writer.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(entry, f[name])
	}
	if err := errors.Join(writer.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Name()
}

func read(name string) (*HandIn, error) {
	archive, err := Open(name)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	return Read(archive)
}

// outline returns the files that were read, a bar, and the paths that have a note.
func outline(t *testing.T, name string) string {
	handIn, err := read(name)
	if err != nil {
		t.Fatal(err)
	}
	var kept, noted []string
	for _, file := range handIn.Program.Files {
		kept = append(kept, file.Path)
	}
	for _, note := range slices.Concat(handIn.LeftOut, handIn.Unread) {
		noted = append(noted, note.Path)
	}
	slices.Sort(noted)
	return strings.Join(kept, " ") + " | " + strings.Join(noted, " ")
}

const mainFunction = "int main() {}"

func TestOnlyTheStudentsOwnGameIsRead(t *testing.T) {
	for want, hand := range map[string]files{
		"main.cpp | SFML-2.6.1/ build/ json.hpp lib/thing/ x64/": {
			"main.cpp": mainFunction, "SFML-2.6.1/include/SFML/Graphics.hpp": "",
			"SFML-2.6.1/examples/main.cpp": mainFunction, "build/a.cpp": "",
			"x64/Debug/b.h": "", ".vs/c.cpp": "", "json.hpp": "", "lib/thing/LICENSE": "", "lib/thing/thing.h": "",
		},
		"sfml/main.cpp | sfml/include/SFML/": {
			"sfml/LICENSE": "", "sfml/main.cpp": mainFunction, "sfml/include/SFML/Config.hpp": "",
		},
		"A.h main.cpp | main - Copy.cpp old/A.h": {
			"main.cpp": mainFunction, "main - Copy.cpp": mainFunction, "A.h": "class A {};", "old/A.h": "class A { int x; };",
		},
		"src/main.cpp | tests/": {
			"src/main.cpp": "int main() { play(); }", "tests/run.cpp": mainFunction,
		},
		"p/new/main.cpp | p/main.cpp": {
			"p/main.cpp": mainFunction, "p/new/main.cpp": mainFunction,
			"p/p.vcxproj": project(`<ClCompile Include="New\Main.cpp"/>`),
		},
		"src/A.h src/main.cpp | scratch.cpp": {
			"scratch.cpp": mainFunction, "src/main.cpp": mainFunction, "src/A.h": "class A {};",
		},
		"main.cpp src/A.h | tests/": {
			"main.cpp": mainFunction, "src/A.h": "class A { int x, y, z; };", "tests/run.cpp": "int main() { test(); }",
		},
		"main.cpp | old.cpp": {"main.cpp": mainFunction, "old.cpp": mainFunction},
		"Obj/A.cpp Obj/A.h main.cpp | Debug/": {
			"main.cpp": mainFunction, "Obj/A.cpp": "", "Obj/A.h": "", "Debug/b.h": "",
			"p.vcxproj": project(`<ClCompile Include="obj\A.cpp"/>`),
		},
		"a.cpp | huge.h photo.h": {
			"a.cpp": "", "huge.h": strings.Repeat(" ", largestSource+1), "photo.h": "\x00\x01",
		},
	} {
		for _, name := range []string{hand.folder(t), hand.zip(t)} {
			if got := outline(t, name); got != want {
				t.Errorf("%s gives\n%s, not\n%s", filepath.Base(name), got, want)
			}
		}
	}
}

func TestAFolderThatCannotBeListedMayHoldOwnCode(t *testing.T) {
	root, err := os.OpenRoot(files{"main.cpp": mainFunction}.folder(t))
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	archive := &Archive{}
	for _, folder := range []string{".", "src", "build"} { // a missing folder fails for root too
		if err := archive.addFolder(root, folder, new(int)); err != nil {
			t.Fatal(err)
		}
	}
	if handIn, err := Read(archive); err != nil || len(handIn.Unread) != 1 || handIn.Unread[0].Path != "src" ||
		len(handIn.LeftOut) != 1 {
		t.Errorf("%+v, %v", handIn, err)
	}
}

func TestAPanicWhileParsingIsAnError(t *testing.T) {
	faulty := Entry{Path: "a.cpp", Open: func() (io.ReadCloser, error) { panic("a fault") }}
	if _, err := Read(&Archive{Entries: []Entry{faulty}}); err == nil ||
		!strings.Contains(err.Error(), "itself failed") {
		t.Error(err)
	}
}

func TestEveryUsualEncodingGivesTheSameText(t *testing.T) {
	const clean = "// Tornet sköts här\nclass Tower {};"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	handIn, err := read(files{"a.cpp": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"b.cpp": strings.NewReplacer("ö", "\xF6", "ä", "\xE4", "Tower", "Other").Replace(clean),
		"c.cpp": strings.ReplaceAll(wide, "T\x00o\x00w", "P\x00o\x00w")}.folder(t))
	if err != nil || len(handIn.Program.Classes) != 3 {
		t.Fatal(handIn, err)
	}
	for index, file := range handIn.Program.Files {
		if !strings.HasPrefix(file.Text, "// Tornet sköts här\nclass ") || handIn.Program.Classes[index].Line != 2 {
			t.Errorf("%s reads %q", file.Path, file.Text)
		}
	}
}

func TestNothingLeadsOutside(t *testing.T) {
	hostile := files{"../up.cpp": "", "/abs.cpp": "", `..\back.cpp`: "", `C:\drive.cpp`: "", "sp\x84l\\a.cpp": ""}
	if got, want := outline(t, hostile.zip(t)),
		"späl/a.cpp | ../back.cpp ../up.cpp /abs.cpp C:/drive.cpp"; got != want {
		t.Errorf("got %s, not %s", got, want)
	}
	folder, outside := files{"a.cpp": ""}.folder(t), files{"secret.cpp": ""}.folder(t)
	if err := errors.Join(os.Symlink(outside, filepath.Join(folder, "in")),
		os.Symlink(filepath.Join(outside, "secret.cpp"), filepath.Join(folder, "b.cpp"))); err != nil {
		t.Skip(err)
	}
	if got := outline(t, folder); got != "a.cpp | b.cpp in" {
		t.Errorf("got %s", got)
	}
}

func TestWhatCannotBeUsedIsRefusedWithItsCause(t *testing.T) {
	many := files{}
	for number := range mostSources + 1 {
		many[fmt.Sprint(number, ".h")] = ""
	}
	chain := "class C0 {};"
	for number := range mostBases + 1 {
		chain += fmt.Sprintf("class C%d : C%d {};", number+1, number)
	}
	deep := files{strings.Repeat("d/", deepestFolder+1) + "a.cpp": ""}
	for name, want := range map[string]string{
		files{"a.h": chain}.zip(t):                                                        "more than 50 bases",
		files{"a.h": strings.Repeat("class A {};", mostClasses+1)}.zip(t):                 "2000 classes",
		files{"a.h": "class A {" + strings.Repeat("int a;", mostMembers+1) + "};"}.zip(t): "500 members",
		files{"a.h": "void f() {" + strings.Repeat("g();", mostActions+1) + "}"}.zip(t):   "3000 statements",
		files{"report.pdf": ""}.folder(t):                                                 "no C++ in it",
		files{"SFML/Config.hpp": ""}.zip(t):                                               "no C++ of your own",
		filepath.Join(files{"a.zip": "PK"}.folder(t), "a.zip"):                            "nor a whole zip",
		filepath.Join(t.TempDir(), "gone"):                                                "no such folder",
		many.zip(t):                                                                       "more than 2000",
		deep.zip(t):                                                                       "nested",
		deep.folder(t):                                                                    "nested",
	} {
		if _, err := read(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, which does not say %q", name, err, want)
		}
	}
}
