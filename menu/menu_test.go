package menu

import (
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/internal/scores"
	"missile-command/scene"
)

func TestLeftAndRightMoveAlongARowButNotAColumn(t *testing.T) {
	items := []Item{{Label: "A"}, {Label: "B"}, {Label: "C"}}
	row, column := Help(Frame{}, Instructions{}, nil, items...), &Menu{Items: items}
	for _, step := range []struct {
		key  scene.Key
		want int
	}{{scene.KeyRight, 1}, {scene.KeyLeft, 0}, {scene.KeyLeft, 2}} {
		press(row, step.key)
		if press(column, step.key); row.selected != step.want || column.selected != 0 {
			t.Errorf("after %s the row is at %d and the column at %d", step.key, row.selected, column.selected)
		}
	}
}

func TestScreensWorkWithNothingFilledIn(t *testing.T) {
	keys := []scene.Key{scene.KeyDown, scene.KeyRight, ".", "p", scene.KeyEnter, scene.KeyEscape}
	for index, screen := range []scene.Screen{
		&Menu{}, &Menu{Items: []Item{{}}}, &GameOver{},
		Help(Frame{}, Instructions{}, nil), HighScores(Frame{}, nil, nil), HighScores(Frame{}, []Board{{}}, nil),
	} {
		for _, key := range keys {
			scenetest.Look(t, screen)
			if screen.HandleEvent(scenetest.Press(key)) != screen || screen.Update(scene.Step) != screen {
				t.Errorf("screen %d leads away after %s", index, key)
			}
		}
	}
}

func TestGameOverWithNoItemsOffersExit(t *testing.T) {
	screen := Ending(Frame{}, Outcome{}, &scores.Placing{})
	if wait(screen, guardTicks); !scenetest.Look(t, screen).Says("Exit") || screen.HandleEvent(scenetest.Press(scene.KeyEnter)) != nil {
		t.Error("it does not")
	}
}
