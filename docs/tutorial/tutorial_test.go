package main

import (
	"flag"
	"log"
	"regexp"
	"testing"

	"missile-command/docs/tutorial/internal/checks"
)

var wanted = flag.Bool("check", false, "check the tutorial's exercises, also if -run names none")

// TestMain checks an exercise that is asked for, by -run or by -check. Otherwise it runs
// none, so that an unfinished exercise does not fail the project's own tests.
func TestMain(m *testing.M) {
	flag.Parse()
	name := flag.Lookup("test.run").Value
	exists, _ := regexp.MatchString("(?m)"+name.String(), "TestBalloon\nTestFourthTower\nTestSplitter\nTestShield")
	if *wanted && !exists {
		log.Fatalf("There is no exercise %s. They are Balloon, FourthTower, Splitter and Shield.", name)
	} else if !*wanted && name.String() == "" {
		_ = name.Set("^$") // any text is a valid value
	}
	m.Run()
}

func TestBalloon(t *testing.T)     { checks.Balloon(t, addBalloon) }
func TestFourthTower(t *testing.T) { checks.FourthTower(t, addFourthTower) }
func TestSplitter(t *testing.T)    { checks.Splitter(t, addSplitters) }
func TestShield(t *testing.T)      { checks.Shield(t, addShield) }
