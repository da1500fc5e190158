package main

import (
	"testing"

	"missile-command/docs/tutorial/internal/checks"
)

func TestBalloon(t *testing.T)     { checks.Balloon(t, addBalloon) }
func TestFourthTower(t *testing.T) { checks.FourthTower(t, addFourthTower) }
func TestSplitter(t *testing.T)    { checks.Splitter(t, addSplitters) }
func TestShield(t *testing.T)      { checks.Shield(t, addShield) }
