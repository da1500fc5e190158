package report

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"missile-command/report/internal/collect"
	"missile-command/report/internal/diagram"
	"missile-command/report/internal/pages"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Error(err)
	}
	return string(data)
}

func TestP1_TheGradeIsStated(t *testing.T) {
	if !strings.Contains(contents(t, "README.md"), "aims at **grade A**") {
		t.Error("it is not")
	}
}

func TestP2_TheDiagramsMatchTheCode(t *testing.T) {
	sources, err := diagram.Sources("..")
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range sources {
		stem, laidOut := strings.CutSuffix(name, ".dot")
		if contents(t, "diagrams/"+name) != text || (laidOut && !strings.HasSuffix(contents(t, "diagrams/"+stem+".svg"), diagram.Stamp(text))) {
			t.Errorf("diagrams/%s is stale: run make report", name)
		}
	}
}

func TestMissileCompareShowsTodaysSolution(t *testing.T) {
	data, err := collect.JSON("..")
	if err != nil || contents(t, "../"+collect.File) != string(data) {
		t.Errorf("%s is stale: run make report (%v)", collect.File, err)
	}
}

func TestP3_EveryCriterionIsJustifiedAndPlacedInBothPrograms(t *testing.T) {
	const fewestWords = 15
	report, guide := contents(t, "README.md"), contents(t, "guide.md")
	for group, count := range map[string]int{"C": 4, "E": 14, "M": 3, "T": 2, "R": 4, "H": 4, "P": 4} {
		for number := 1; number <= count; number++ {
			id := fmt.Sprint(group, number)
			row := regexp.MustCompile(`(?m)^\| ` + id + ` \| \*\*.+?\*\*(.+) \| (.+) \|$`).FindStringSubmatch(report)
			switch {
			case row == nil || len(strings.Fields(row[1])) < fewestWords:
				t.Errorf("%s has no row that says how it is met", id)
			case !strings.Contains(row[2], "[`Test"+id+"_"):
				t.Errorf("%s names no test", id)
			case group != "P" && (!strings.Contains(row[2], "Go: [") || !strings.Contains(row[2], "C++: [")):
				t.Errorf("%s lacks its place in one of the programs", id)
			case !regexp.MustCompile(`(?m)^(\*\*Now met:|\|).*\b` + id + `\b`).MatchString(guide):
				t.Errorf("guide.md does not say how to check %s in one's own game", id)
			}
		}
	}
}

func TestP4_TheDesignIsWeighed(t *testing.T) {
	for _, heading := range []string{"Pros", "Cons", "What we learned", "What we would do differently"} {
		if !strings.Contains(contents(t, "README.md"), "\n### "+heading+"\n") {
			t.Errorf("no section %q", heading)
		}
	}
}

func TestThePDFIsOfTodaysReport(t *testing.T) {
	_, stamp, err := pages.HTML(".")
	if err != nil || contents(t, pages.StampFile) != stamp || !strings.HasPrefix(contents(t, "report.pdf"), "%PDF") {
		t.Errorf("report.pdf is stale: run make report (%v)", err)
	}
}
