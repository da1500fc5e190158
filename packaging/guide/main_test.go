package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestEveryLinkLeadsIntoThePage(t *testing.T) {
	var page strings.Builder
	err := write(&page)
	links := regexp.MustCompile(`href="#?([^"]*)"`).FindAllStringSubmatch(page.String(), -1)
	if err != nil || len(links) < 50 {
		t.Fatalf("%d links (%v)", len(links), err)
	}
	for _, link := range links {
		if !strings.Contains(page.String(), `id="`+link[1]+`"`) {
			t.Errorf("%s leads nowhere", link[0])
		}
	}
}
