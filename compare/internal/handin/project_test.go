package handin

import (
	"io"
	"slices"
	"strings"
	"testing"
)

func FuzzAProjectFileCompilesOnlyWhatWasHandedIn(f *testing.F) {
	f.Add(`<Project><ItemGroup Condition="'$(Platform)'=='x64'">` +
		`<ClCompile Include="$(SolutionDir)**\*.cpp;..\b%20.cpp" Exclude="a.cpp"/></ItemGroup></Project>`)
	f.Add(`<Project><ItemDefinitionGroup><ClCompile><AdditionalIncludeDirectories>"src";..` +
		`</AdditionalIncludeDirectories></ClCompile></ItemDefinitionGroup></Project>`)
	f.Fuzz(func(t *testing.T, text string) {
		open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
		project := readProjects([]Entry{
			{Path: "a.cpp"}, {Path: "game.vcxproj", Size: int64(len(text)), Open: open}, {Path: "src/b.cpp"},
		})[0]
		for _, name := range slices.Concat(project.Sources, project.IncludeFolders) {
			if !slices.Contains([]string{"a.cpp", "src/b.cpp", "src", "."}, name) {
				t.Errorf("it names %q", name)
			}
		}
	})
}
