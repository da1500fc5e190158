package war

import (
	"slices"

	"missile-command/games/geoscape/war/defence"
	"missile-command/mathutil"
)

// Listener is told what happens in a war, and makes the sound and the sparks.
// The rules never depend on it.
type Listener func(Happening)

// Happening is something worth seeing or hearing.
type Happening struct {
	Kind     HappeningKind
	Position mathutil.Vector
	From     mathutil.Vector       // where a shot came from
	InBattle defence.HappeningKind // what happened, if Kind is Fought
}

// HappeningKind says what happened.
type HappeningKind int

// These kinds are also news, and a saved game holds their numbers.
const (
	Raided       HappeningKind = 0   // a saucer cut a nation's funding
	Fell         HappeningKind = 1   // a nation collapsed
	ShotDown     HappeningKind = 2   // a saucer crashed
	Bombed       HappeningKind = 3   // a saucer was destroyed on the ground
	Salvaged     HappeningKind = 4   // a wreck was turned into money
	Rescued      HappeningKind = 5   // a wreck flies again
	Founded      HappeningKind = 6   // a base was built
	Captured     HappeningKind = 14  // a landed saucer was taken whole
	CraftLost    HappeningKind = 100 // an interceptor was shot down
	Researched   HappeningKind = 101 // a project is done
	BaseFound    HappeningKind = 102 // by a scout
	BaseAttacked HappeningKind = 103 // and the battle is over
)

// These kinds are never saved.
const (
	Detected HappeningKind = iota + 200 // a radar found a saucer
	Launched                            // a craft left its base
	Fired                               // a craft used its weapon
	Paid                                // a day ended
	Bought                              // a base got something new
	Missed                              // an interceptor's shot
	CraftHit                            // by a saucer
	BrokeOff                            // an interceptor left its fight
	Supplied                            // alien supplies came in
	Fought                              // something happened in the battle over a base
)

const mostNews = 8

// NewsItem is one line of news.
type NewsItem struct {
	Kind  HappeningKind   `json:"kind"`
	Day   int             `json:"day"`
	Place mathutil.Vector `json:"place"`
}

// News keeps the latest news, and tells the listener all that happens.
type News struct {
	Items    []NewsItem // the newest last
	listener Listener   // may be nil

	clock *Clock
}

// announce reports a happening and puts it in the news.
func (n *News) announce(kind HappeningKind, place mathutil.Vector) {
	if len(n.Items) == mostNews {
		n.Items = slices.Delete(n.Items, 0, 1)
	}
	n.Items = append(n.Items, NewsItem{Kind: kind, Day: n.clock.Day(), Place: place})
	n.report(Happening{Kind: kind, Position: place})
}

func (n *News) report(happening Happening) {
	if n.listener != nil {
		n.listener(happening)
	}
}
