package table

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"missile-command/compare/internal/result"
)

var hasChromium = flag.Bool("chromium", false, "run the tests that open the page in Chromium")

func TestThePageSortsAndFilters(t *testing.T) {
	if !*hasChromium {
		t.Skip("it needs the flag -chromium")
	}
	isLate := true
	rows := []Row{rowOf("bo", "C"), {ID: "cia", Student: "cia", Error: "cut"}, rowOf("anna", "D"), rowOf("dan", "A")}
	rows[0].Late, rows[3].Summary.Criteria["E1"] = &isLate, Judgement{Verdict: result.NotMet}
	name := filepath.Join(t.TempDir(), "index.html")
	if err := os.WriteFile(name, must(Page(Class{Rows: rows})), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	// As root, Chromium starts only without its sandbox.
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.NoSandbox)...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	click := func(selector string) chromedp.Action[chromedp.Void] { return chromedp.Click(chromedp.CSS(selector)) }
	typeIn := func(field, text string) chromedp.Action[chromedp.Void] {
		return chromedp.SendKeys(chromedp.CSS("[name="+field+"]"), text)
	}
	const shown = `[...document.querySelectorAll("tbody tr:not([hidden]) th")].map((th) => th.dataset.key).join(" ")`
	for index, step := range []struct {
		action chromedp.Action[chromedp.Void]
		want   string
	}{
		{chromedp.Navigate("file://" + name), "bo cia anna dan"},
		{click("thead th:nth-child(1)"), "anna bo cia dan"},
		{click("thead th:nth-child(2)"), "dan bo anna cia"},
		{click("thead th:nth-child(2)"), "anna bo dan cia"},
		{click("thead th:nth-child(9)"), "dan anna bo cia"},
		{typeIn("student", "AN"), "dan anna"},
		{click(".bars a"), "dan"},
		{click("[type=reset]"), "dan anna bo cia"},
		{typeIn("tag", "late"), "bo"},
	} {
		patience := chromedp.WithPollingTimeout(10 * time.Second)
		isShown := chromedp.Poll[chromedp.Void](shown+` === "`+step.want+`"`, patience)
		if err := chromedp.Do(ctx, step.action, isShown); err != nil {
			t.Fatalf("step %d does not show %q: %v", index, step.want, err)
		}
	}
}
