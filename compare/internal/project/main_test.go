package project

import (
	"os"
	"path/filepath"
	"testing"

	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/sandboxtest"
)

func TestMain(m *testing.M) { sandboxtest.Main(m) }

type texts = map[string]string

func open(t *testing.T, folder string) (*handin.Archive, *handin.HandIn) {
	t.Helper()
	archive, err := handin.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { archive.Close() })
	own, err := handin.Read(archive)
	if err != nil {
		t.Fatal(err)
	}
	return archive, own
}

func handIn(t *testing.T, contents texts) (*handin.Archive, *handin.HandIn) {
	t.Helper()
	folder := t.TempDir()
	for name, text := range contents {
		name = filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return open(t, folder)
}

// projectFile returns one that compiles main.cpp, with more settings and items.
func projectFile(settings, items string) string {
	return "<Project><ItemDefinitionGroup><ClCompile>" + settings + "</ClCompile></ItemDefinitionGroup>" +
		`<ItemGroup><ClCompile Include="main.cpp"/>` + items + "</ItemGroup></Project>"
}

const (
	emptyMain  = "int main() {}\n"
	conforming = "<ConformanceMode>true</ConformanceMode>"

	latestInRelease = `<LanguageStandard Condition="'$(Configuration)'=='Release'">stdcpplatest</LanguageStandard>`
)
