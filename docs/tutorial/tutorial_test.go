package main

import (
	"flag"
	"testing"

	"missile-command/docs/tutorial/internal/checks"
	"missile-command/docs/tutorial/internal/workshop"
)

var wanted = flag.Bool("check", false, "check the tutorial's exercises")

// check runs only when asked, so an unfinished exercise fails no other test.
func check(t *testing.T, isDone func(testing.TB, workshop.Exercise), exercise workshop.Exercise) {
	t.Helper()
	if !*wanted {
		t.Skip("add -check to see whether this exercise is done")
	}
	isDone(t, exercise)
}

func TestBalloon(t *testing.T)     { check(t, checks.Balloon, addBalloon) }
func TestFourthTower(t *testing.T) { check(t, checks.FourthTower, addFourthTower) }
func TestSplitter(t *testing.T)    { check(t, checks.Splitter, addSplitters) }
func TestShield(t *testing.T)      { check(t, checks.Shield, addShield) }
