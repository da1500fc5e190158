package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/result"
)

// The page has the rest.
const mostLinesOfAKind = 6

// printSummary prints the short form of the page.
func printSummary(stdout io.Writer, found *result.Result) {
	var leftOut, problems, guesses, playing, failures, tips []string
	for _, note := range found.LeftOut {
		leftOut = append(leftOut, note.Path+": "+note.Reason)
	}
	for _, note := range found.Problems {
		problems = append(problems, note.Path+": "+note.Reason)
	}
	for _, role := range found.Roles {
		if role.Class != "" && role.Class != role.Role {
			guesses = append(guesses, role.Role+" is your "+role.Class+", "+role.Why)
		}
	}
	for _, step := range check.Steps(found) {
		failures = append(failures, strings.Join(step.IDs, " ")+": "+step.Text)
	}
	for _, rule := range advice.Rules() {
		isOfRule := func(finding result.Finding) bool { return finding.Rule == rule.Name }
		if index := slices.IndexFunc(found.Findings, isOfRule); index >= 0 {
			tips = append(tips, rule.Title+". "+located(found.Findings[index]))
		}
	}
	if found.Play != nil {
		playing = slices.Clone(found.Play.Notes)
		for _, fault := range found.Play.Errors {
			playing = append(playing, located(fault))
		}
	}
	fmt.Fprintf(stdout, "Read %s. Files: %d. Classes: %d.\n",
		printable(found.Name), len(found.Files), len(found.Classes))
	printList(stdout, "Left out", leftOut)
	printList(stdout, "Not read whole", problems)
	printList(stdout, "Taken for the assignment's classes (-role corrects this)", guesses)
	printList(stdout, "Playing", playing)
	printList(stdout, "Not met", failures)
	printList(stdout, "Advice", tips)
	fmt.Fprintf(stdout, "\n%s. The highest grade that this does not rule out: %s.\n", tally(found), found.Grade)
}

func tally(found *result.Result) string {
	count := func(verdict result.Verdict) int { return len(check.With(found, verdict)) }
	return counts(count(result.Met), count(result.NotMet), count(result.NotChecked))
}

func counts(met, notMet, notChecked int) string {
	return fmt.Sprintf("%d met, %d not met, %d not checked", met, notMet, notChecked)
}

func located(finding result.Finding) string {
	if finding.File == "" {
		return finding.Message
	}
	return fmt.Sprintf("%s:%d: %s", finding.File, finding.Line, finding.Message)
}

func printList(stdout io.Writer, heading string, lines []string) {
	if len(lines) == 0 {
		return
	}
	fmt.Fprintf(stdout, "\n%s:\n", heading)
	for _, line := range lines[:min(len(lines), mostLinesOfAKind)] {
		fmt.Fprintln(stdout, " ", printable(line))
	}
	if len(lines) > mostLinesOfAKind {
		fmt.Fprintf(stdout, "  and %d more, on the page\n", len(lines)-mostLinesOfAKind)
	}
}

// printable keeps a student's text from giving orders to the terminal.
func printable(text string) string {
	return strings.Map(func(letter rune) rune {
		if unicode.IsControl(letter) {
			return ' '
		}
		return letter
	}, text)
}
