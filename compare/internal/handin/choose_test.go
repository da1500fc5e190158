package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	licence = "// Permission is hereby granted, free of charge\n"
	tower   = "class Tower { void fire(); };"
)

func including(names ...string) string {
	return `#include "` + strings.Join(names, "\"\n#include \"") + "\"\n"
}

func project(items string) string { return "<Project><ItemGroup>" + items + "</ItemGroup></Project>" }

// The outline has the files that were read, then those that were left out, and then those in doubt.
func TestTheGameIsWhatTheProjectNamesOrWhatMainNeeds(t *testing.T) {
	larger := "class Tower { int old; }; class Firework {};" + strings.Repeat(" ", 999)
	for want, hand := range map[string]files{
		"Ext/Maths.cpp Ext/Maths.h main.cpp | Ext/glm/ |": {
			"main.cpp": including(`ext\maths.h`) + mainFunction, "Ext/Maths.h": "int f();",
			"Ext/Maths.cpp": including("Maths.h") + "int f() {}", "Ext/glm/glm.hpp": "",
		},
		"game/Tower.h main.cpp | vendor/ |": {
			"main.cpp": including("Tower.h", "vendor/tween.h", "ecs.h") + mainFunction, "game/LICENSE.txt": "",
			"game/Tower.h": licence + tower, "vendor/tween.h": licence + "class Tween {};",
			"vendor/ecs/LICENSE": "", "vendor/ecs/ecs.h": "",
		},
		"Tower.h main.cpp | huge.hpp noise.hpp |": {
			"main.cpp": including("Tower.h", "noise.hpp") + mainFunction, "Tower.h": tower,
			"noise.hpp": "class Noise {};\n" + licence, "huge.hpp": licence + strings.Repeat(" ", largestSource),
		},
		"Dice.h main.cpp |  |": {"main.cpp": licence + including("Dice.h") + mainFunction, "Dice.h": licence},
		"src/Tower.h src/main.cpp | backup/ |": {
			"src/main.cpp": including("Tower.h") + mainFunction, "src/Tower.h": tower,
			"backup/main.cpp": including("Tower.h") + mainFunction, "backup/Tower.h": larger,
		},
		"Game.cpp Tower.h | v1/ |": {
			"Game.cpp": including("Tower.h") + mainFunction, "Tower.h": tower,
			"v1/main.cpp": including("Tower.h") + mainFunction, "v1/Tower.h": larger,
		},
		"Tower.cpp Tower.h main.cpp | spare/Tower.cpp spare/Tower.h |": {
			"main.cpp": including("Tower.h") + mainFunction, "Tower.h": tower, "spare/Tower.h": tower,
			"Tower.cpp": "void Tower::fire() {}", "spare/Tower.cpp": including("Tower.h") + "void Tower::fire() {}",
		},
		"Game.cpp Tower.h | main.cpp |": {
			"Game.cpp": including("Tower.h") + mainFunction, "Tower.h": tower, "main.cpp": mainFunction,
		},
		"src/Tower.h src/main.cpp | editor/ |": {
			"src/main.cpp": including("Tower.h") + mainFunction, "src/Tower.h": tower,
			"editor/main.cpp": including("Tower.h") + "class Editor {};" + mainFunction,
		},
		"a/main.cpp |  | b/": {
			"a/main.cpp": larger + mainFunction, "b/main.cpp": tower + "class Menu {};" + mainFunction,
		},
		"Tower.h main.cpp |  | Menu.h": {
			"main.cpp": including("Tower.h") + mainFunction, "Tower.h": tower, "Menu.h": "class Menu {};",
		},
		"Tower.h main.cpp | Menu.h Spark.cpp |": {
			"main.cpp": mainFunction, "Tower.h": tower, "Menu.h": "class Menu {};", "Spark.cpp": "class Spark {};",
			"p.vcxproj": project(`<ClCompile Include="main.cpp"/><ClInclude Include="Tower.h"/>
				<ClCompile Include="Spark.cpp"><ExcludedFromBuild>true</ExcludedFromBuild></ClCompile>`),
		},
	} {
		handIn, err := read(hand.zip(t))
		if err != nil {
			t.Fatal(err)
		}
		var lists [3][]string
		for _, file := range handIn.Program.Files {
			lists[0] = append(lists[0], file.Path)
		}
		for _, note := range handIn.LeftOut {
			lists[1] = append(lists[1], note.Path)
		}
		for _, note := range handIn.Unread {
			lists[2] = append(lists[2], note.Path)
		}
		got := strings.NewReplacer("[", "", "] ", " | ", "]", "").Replace(fmt.Sprint(lists))
		if strings.TrimSpace(got) != want {
			t.Errorf("got\n%s, not\n%s", got, want)
		}
	}
}

func TestAHeaderSeesTheMacrosOfTheSourceThatIncludesIt(t *testing.T) {
	handIn, err := read(files{
		"z.cpp": "#define WITH_TOWER\n" + including("Base.h", "A.h") + mainFunction, "Base.h": "#define BASE public B",
		"A.h": "#ifdef WITH_TOWER\nclass Tower : BASE {};\n#endif",
	}.zip(t))
	if err != nil || len(handIn.Program.Classes) != 1 || handIn.Program.Classes[0].Bases[0].Name != "B" {
		t.Errorf("%+v, %v", handIn, err)
	}
}

func TestTheProjectIsReadForItsDebugConfiguration(t *testing.T) {
	const debug, other = `Condition="'$(Configuration)|$(Platform)'=='Debug|x64'"`, `Condition="'$(Platform)'=='Win32'"`
	handIn, err := read(files{
		"game.sln": "", "p/Main.cpp": mainFunction, "p/src/a/A.cpp": "", "p/src/Old.cpp": "", "p/B.cpp": "",
		"p/C.cpp":     "",
		"Include/A.h": "", "imgui/imgui.cpp": "", "SFML-2.6/include/SFML/Config.hpp": "", "SFML-2.6/examples/a.cpp": "",
		"p/p.vcxproj": `<?xml version="1.0" encoding="utf-8"?><Project>
		<ItemGroup><ProjectConfiguration Include="Debug|Win32"/><ProjectConfiguration Include="Debug|x64"/></ItemGroup>
		<ItemDefinitionGroup ` + debug + `><ClCompile><LanguageStandard>stdcpp20</LanguageStandard>
			<PreprocessorDefinitions>_DEBUG;N=3;%(PreprocessorDefinitions)</PreprocessorDefinitions>
			<AdditionalIncludeDirectories>$(SolutionDir)include;C:\SFML\include;
				$(ProjectDir)</AdditionalIncludeDirectories>
			<ConformanceMode>true</ConformanceMode></ClCompile></ItemDefinitionGroup>
		<ItemDefinitionGroup ` + other + `><ClCompile><LanguageStandard>stdcpp14</LanguageStandard></ClCompile>
		</ItemDefinitionGroup>
		<ItemGroup><ClCompile Include="main.cpp"/><ClCompile Include="SRC\**\*.cpp" Exclude="src\old.cpp"/>
			<ClCompile Include="B.cpp"><ExcludedFromBuild ` + debug + `>true</ExcludedFromBuild></ClCompile>
			<ClCompile Include="C.cpp"><ExcludedFromBuild ` + other + `>true</ExcludedFromBuild></ClCompile>
			<ClCompile Include="Gone.cpp"/><ClCompile Include="..\imgui\imgui.cpp"/></ItemGroup></Project>`,
	}.zip(t))
	if err != nil {
		t.Fatal(err)
	}
	p := handIn.Project
	got := fmt.Sprint(p.Sources, p.Missing, p.IncludeFolders, p.Defines, p.ConformanceMode)
	const want = "[p/Main.cpp p/src/a/A.cpp p/C.cpp imgui/imgui.cpp] [p/Gone.cpp] [Include p] [_DEBUG N=3] true"
	if got != want || p.LanguageStandard != "stdcpp20" {
		t.Errorf("%s %s", got, p.LanguageStandard)
	}
}

func TestAFileInTheCloudIsReadAndASpecialFileIsNamed(t *testing.T) {
	archive, disk := &Archive{}, fstest.MapFS{"a.cpp": {Mode: fs.ModeIrregular}, "b.cpp": {Mode: fs.ModeNamedPipe}}
	for name := range disk {
		info, _ := disk.Stat(name)
		archive.add(name, info, func() (io.ReadCloser, error) { return disk.Open(name) })
	}
	if len(archive.Entries) != 1 || archive.Entries[0].Path != "a.cpp" || len(archive.Unread) != 1 {
		t.Errorf("%+v", archive)
	}
}

func TestAZipThatCannotBeUnpackedSaysWhy(t *testing.T) {
	for want, header := range map[string]zip.FileHeader{
		"Deflate64": {Method: deflate64}, "another method": {Method: 14}, "password": {Flags: 1},
	} {
		var data bytes.Buffer
		writer := zip.NewWriter(&data)
		header.Name, header.CompressedSize64, header.UncompressedSize64 = "a.cpp", 4, 4
		entry, _ := writer.CreateRaw(&header)
		fmt.Fprint(entry, "\xff\xff\xff\xff")
		writer.Close()
		_, err := read(files{"a.zip": data.String()}.folder(t) + "/a.zip")
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "unpack the zip") {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestExactlyAsManyBasesAsTheLimitAreRead(t *testing.T) {
	chain := "class C0 {};"
	for number := range mostBases {
		chain += fmt.Sprintf("class C%d : C%d {};", number+1, number)
	}
	if _, err := read(files{"a.h": chain}.zip(t)); err != nil {
		t.Error(err)
	}
}
