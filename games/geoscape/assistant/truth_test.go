package assistant

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"missile-command/games/geoscape/autopilot"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// tips is a scene.RenderTarget that keeps the banner's line, and the line under the map.
type tips struct {
	scenetest.Blank
	lines []string
}

func (t *tips) DrawText(text scene.Text) {
	at := text.Position
	isInBanner := screen.Banner().Contains(at) && at.Y > screen.Banner().Center().Y && text.Align == scene.Left
	if text.Size == 16 && (isInBanner || at.X == screen.Margin && at.Y > war.MapHeight) {
		t.lines = append(t.lines, text.Content)
	}
}

// claim is a sentence of a tip, and a check that is given the parts of it that are in brackets.
type claim struct {
	pattern *regexp.Regexp
	holds   func(w witness, parts []string) bool
}

func claiming(pattern string, holds func(w witness, parts []string) bool) claim {
	return claim{regexp.MustCompile(pattern), holds}
}

// witness answers from the war's fields, and asks none of the functions that make the tips.
type witness struct {
	*war.War
	subject *war.Saucer // that the tip is about, or nil
}

func (w witness) nation(name string) *war.Nation {
	isNamed := func(nation war.Nation) bool { return nation.Name == name }
	return &w.Nations.List[slices.IndexFunc(w.Nations.List, isNamed)]
}

func (w witness) base(name string) *war.Base {
	return w.Bases.List[slices.IndexFunc(w.Bases.List, func(base *war.Base) bool { return base.Name == name })]
}

func (w witness) hasCraft(suits func(base *war.Base, craft *war.Craft) bool) bool {
	return slices.ContainsFunc(w.Bases.List, func(base *war.Base) bool {
		return slices.ContainsFunc(base.Fleet, func(craft *war.Craft) bool { return suits(base, craft) })
	})
}

func (w witness) canSend(kind war.Item) bool {
	return w.hasCraft(func(base *war.Base, craft *war.Craft) bool {
		return craft.Kind == kind && craft.State == war.Ready && base.Covers(w.subject.Position())
	})
}

func (w witness) citiesWhere(name string, suits func(place mathutil.Vector) bool) (count int) {
	for _, city := range w.nation(name).Cities {
		if suits(war.PlaceOf(city)) {
			count++
		}
	}
	return count
}

func (w witness) hasBomberFor(place mathutil.Vector) bool {
	return w.hasCraft(func(base *war.Base, craft *war.Craft) bool {
		return craft.Kind == war.Bomber && base.Covers(place)
	})
}

func nationClaims() []claim {
	return []claim{
		claiming(`(\w+) is at risk: (one|two)`, func(w witness, parts []string) bool {
			support, raids := w.nation(parts[0]).Support, map[string]int{"one": 1, "two": 2}[parts[1]]
			return support > (raids-1)*war.SupportPerRaid && support <= raids*war.SupportPerRaid
		}),
		claiming(`^(\w+) is .* bomber range: (\d+) of`, func(w witness, parts []string) bool {
			return strconv.Itoa(w.citiesWhere(parts[0], w.hasBomberFor)) == parts[1]
		}),
		claiming(`^(\w+) is .* Base (\w+) needs a bomber`, func(w witness, parts []string) bool {
			return w.base(parts[1]).Owned(war.Bomber) == 0 && w.citiesWhere(parts[0], w.base(parts[1]).Covers) > 0
		}),
		claiming(`^(\w+) is .* No radar covers`, func(w witness, parts []string) bool {
			covers := func(base *war.Base) bool { return w.citiesWhere(parts[0], base.Covers) > 0 }
			return !slices.ContainsFunc(w.Bases.List, covers)
		}),
		claiming(`(\w+) has collapsed. That is (\d+)`, func(w witness, parts []string) bool {
			return w.nation(parts[0]).Support == 0 && strconv.Itoa(w.Nations.Collapsed()) == parts[1]
		}),
		claiming(`^In (\w+)(, which is at risk)?`, func(w witness, parts []string) bool {
			nation := w.nation(parts[0])
			return w.subject != nil && w.subject.State == war.Landed && w.Nations.At(w.subject.Position()) == nation &&
				nation.AtRisk() == (parts[1] != "")
		}),
		claiming(`from the striped land`, func(w witness, _ []string) bool { return w.Nations.Collapsed() > 0 }),
	}
}

func forceClaims() []claim {
	return []claim{
		claiming(`radar has found a saucer`, func(w witness, _ []string) bool { return w.subject != nil }),
		claiming(`Click it to bomb`, func(w witness, _ []string) bool { return w.canSend(war.Bomber) }),
		claiming(`capture it`, func(w witness, _ []string) bool { return w.canSend(war.Lander) }),
		claiming(`No ready bomber`, func(w witness, _ []string) bool { return !w.canSend(war.Bomber) }),
		claiming(`A craft is after it`, func(w witness, _ []string) bool {
			return w.hasCraft(func(_ *war.Base, craft *war.Craft) bool { return craft.Target == w.subject })
		}),
		claiming(`no troop lander`, func(w witness, _ []string) bool {
			return !w.hasCraft(func(_ *war.Base, craft *war.Craft) bool { return craft.Kind == war.Lander })
		}),
		claiming(`^(.+) will not come home`, func(w witness, parts []string) bool {
			return !w.hasCraft(func(_ *war.Base, craft *war.Craft) bool { return craft.Record.Name() == parts[0] })
		}),
		claiming(`^[A-Za-z ]+ (\w+) has (\d+) missions? and (\d+) victor`, func(w witness, parts []string) bool {
			return w.hasCraft(func(_ *war.Base, craft *war.Craft) bool {
				record := craft.Record
				return fmt.Sprint(parts) == fmt.Sprint([]any{record.Name(), record.Missions, record.Victories})
			})
		}),
		claiming(`Base (\w+) will be attacked within (\d+)`, func(w witness, parts []string) bool {
			hours := float64(w.Attacks.AttackTick-w.Clock.Ticks) * 24 / war.DayTicks
			said, _ := strconv.ParseFloat(parts[1], 64)
			return w.Attacks.Found == w.base(parts[0]) && hours <= said && hours > said-1
		}),
		claiming(`Time is stopped`, func(w witness, _ []string) bool { return w.Pace == war.Stopped }),
		claiming(`wait for your orders`, func(w witness, _ []string) bool { return w.Dispatcher.Manual }),
		claiming(`Your craft attack`, func(w witness, _ []string) bool { return !w.Dispatcher.Manual }),
		claiming(`supplies for a project`, func(w witness, _ []string) bool {
			return w.Lab.Current == "" && w.Lab.Supplies >= w.Lab.Price()
		}),
		claiming(`and slow your troops`, func(w witness, _ []string) bool {
			return !w.Lab.Has(research.Sensors) && !w.Lab.Has(research.Hover)
		}),
	}
}

// rules matches the tips that explain a rule or a control, and claim nothing about one war.
var rules = regexp.MustCompile("^(" + strings.Join([]string{
	"Click a base to buy", "Click to manage", "Click on land", "Click to place", "Point at land", "Time stands still",
	"Buy a second radar", "Close the base", "Choose ×5", "Squares show", "A troop lander salvages", "A scout is fast",
	"Their raids do double", "An interceptor that is hit", "Troop landers bring", "Attack it from Research",
	"A base must stand on land", "Too near another base",
	".*Click it to see what can be done",
}, "|") + ")")

// inquiry checks the tips of many wars, and counts how often each claim was made.
type inquiry struct {
	claims []claim
	made   map[string]int
}

func (q inquiry) check(p *person) {
	var said tips
	p.Draw(&said)
	underMap := len(said.lines)
	p.assistant.Draw(&said)
	for index, line := range said.lines {
		place := p.Cursor()
		if index >= underMap && p.assistant.alerts.showing() {
			place = p.assistant.alerts.shown.place()
		}
		if !q.checkLine(p, line, place) && !rules.MatchString(line) && !isAboutAButton(p, line) {
			p.Fatalf("nothing checks the tip %q", line)
		}
	}
}

// isAboutAButton is true of the reason why the rules refuse a button, which they give themselves.
func isAboutAButton(p *person, line string) bool {
	refuses := func(button screen.Button) bool { return button.Obstacle == line }
	return slices.ContainsFunc(p.Buttons(), refuses)
}

func (q inquiry) checkLine(p *person, line string, place mathutil.Vector) (isKnown bool) {
	w := witness{War: p.War()}
	w.subject = war.Nearest(w.Units, place, func(saucer *war.Saucer) bool {
		return saucer.Detected && mathutil.Distance(saucer.Position(), place) < 18
	})
	for _, claim := range q.claims {
		if parts := claim.pattern.FindStringSubmatch(line); parts != nil {
			isKnown = true
			q.made[claim.pattern.String()]++
			if !claim.holds(w, parts[1:]) {
				p.Fatalf("at tick %d, this is false: %q", w.Clock.Ticks, line)
			}
		}
	}
	return isKnown
}

// meddle does, now and then, what the autopilot never does. It also takes away the first troop lander.
func meddle(p *person, random *rand.Rand) {
	switch w := p.War(); random.IntN(400) {
	case 0:
		p.do(scenetest.Press("l"))
	case 1, 2, 3:
		p.do(scenetest.Press("4"))
		if w.Dispatcher.Manual {
			p.do(scenetest.Press("l"))
		}
	case 4, 5, 6, 7:
		isSeen := func(saucer *war.Saucer) bool { return saucer.Detected }
		if saucer := war.Nearest(w.Units, p.Cursor(), isSeen); saucer != nil {
			p.do(scenetest.Move(saucer.Position()))
		}
	case 8:
		p.do(scenetest.Press("r"))
	case 9:
		p.do(scenetest.Press("1"))
	case 10:
		if base := w.Bases.List[0]; len(base.Fleet) == 3 && base.Fleet[2].Kind == war.Lander && base.Fleet[2].AtHome() {
			base.Fleet[2].State, base.Fleet = war.Destroyed, base.Fleet[:2]
		}
	}
}

// neglects leaves the battles of every other war undefended. In half of those wars, nothing is bought either.
func neglects(p *person, seed uint64) bool {
	return seed%2 == 1 && p.War().Attacks.IsIn(war.Defending) || seed%4 == 1 && p.Mode() == screen.Watching
}

func TestEveryTipIsTrueWhileItIsShown(t *testing.T) {
	q := inquiry{slices.Concat(nationClaims(), forceClaims()), map[string]int{}}
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			numbers := []war.Rules{war.ModeRules(play.Hard), war.ModeRules(play.Normal), war.ClassicRules()}[seed%3]
			p := assisted(t, screen.New(war.New(world.Generate(seed), numbers), nil))
			p.do(scenetest.Press(scene.PadB))
			pilot, random := autopilot.New(p.Campaign), rand.New(rand.NewPCG(seed, 1))
			for tick := 0; !p.Over() && tick < 30_000; tick++ {
				if event, acts := pilot.Next(); acts && !neglects(p, seed) {
					p.HandleEvent(event)
				}
				if p.wait(1); p.Mode() == screen.Watching {
					meddle(p, random)
				} else if p.Mode() == screen.Managing && tick%5 == 0 {
					p.do(scenetest.Move(mathutil.Vector{X: 180, Y: 300})) // at the first hangar
				}
				if tick%7 == 0 {
					q.check(p)
				}
			}
		})
	}
	for _, claim := range q.claims {
		if q.made[claim.pattern.String()] == 0 {
			t.Errorf("no war made the claim %q", claim.pattern)
		}
	}
}
