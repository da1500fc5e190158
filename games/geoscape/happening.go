package geoscape

import (
	"slices"

	"missile-command/mathutil"
)

// Listener is told what happens in a campaign, and makes the sound and the
// sparks. The rules never depend on it.
type Listener func(Happening)

// Happening is something worth seeing or hearing.
type Happening struct {
	Kind     HappeningKind
	Position mathutil.Vector
	From     mathutil.Vector // where a shot came from
}

// HappeningKind says what happened.
type HappeningKind int

// The kinds of happening. Those up to Founded, and Captured, are also news, and
// a saved game holds their numbers.
const (
	Raided   HappeningKind = iota // a saucer cut a nation's funding
	Fell                          // a nation collapsed
	ShotDown                      // a saucer crashed
	Bombed                        // a saucer was destroyed on the ground
	Salvaged                      // a wreck was turned into money
	Rescued                       // a wreck flies again
	Founded                       // a base was built

	Detected // a radar found a saucer
	Launched // a craft left its base
	Fired    // a craft used its weapon
	Paid     // a day ended
	Bought   // a base got something new
	Chosen   // a button was pressed
	Refused  // the player asked for what cannot be done

	Captured // a landed saucer was taken whole
)

const mostNews = 8

// newsItem is one line of news.
type newsItem struct {
	Kind  HappeningKind   `json:"kind"`
	Day   int             `json:"day"`
	Place mathutil.Vector `json:"place"`
}

// announce reports a happening and puts it in the news.
func (w *War) announce(kind HappeningKind, place mathutil.Vector) {
	if len(w.news) == mostNews {
		w.news = slices.Delete(w.news, 0, 1)
	}
	w.news = append(w.news, newsItem{Kind: kind, Day: w.Day(), Place: place})
	w.report(Happening{Kind: kind, Position: place})
}

func (w *War) report(happening Happening) {
	if w.listener != nil {
		w.listener(happening)
	}
}
