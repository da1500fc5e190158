package games

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"missile-command/games/siege"
	"missile-command/internal/scenetest"
	"missile-command/kit/medals"
	"missile-command/kit/stage"
	"missile-command/kit/ui"
	"missile-command/objects"
	"missile-command/play"
	"missile-command/scene"
)

// reader is a scene.RenderTarget that keeps only the words, which is quick enough for whole games.
type reader struct {
	scenetest.Blank
	texts []scene.Text
}

func (r *reader) DrawText(text scene.Text) { r.texts = append(r.texts, text) }

func (r *reader) says(phrase string) bool {
	return slices.ContainsFunc(r.texts, func(text scene.Text) bool { return strings.Contains(text.Content, phrase) })
}

func read(drawable scene.Drawable) *reader {
	words := &reader{}
	drawable.Draw(words)
	return words
}

// siegeClaims returns whether each thing that Siege can say is true now. Met holds the types of earlier nights.
func siegeClaims(battle *siege.Battle, met map[string]bool) map[string]bool {
	run, boss, isNight := battle.Run, battle.Raid.Boss(), battle.Phase() == siege.Fighting
	battery, isOffer := run.BatteryKind().ID, battle.Phase() == siege.Choosing
	hasBoss := isNight && boss != nil && !boss.Dying()
	claims := map[string]bool{
		"Aim ahead of it":     isNight && battery == "rockets",
		"Aim straight at it":  isNight && battery == "railguns",
		"Aim far ahead of it": isNight && battery == "mortars",
		"A beam!":             hasBoss && boss.Beaming() && boss.HitsLeft() > 0,
		"Hit the glowing":     hasBoss,
		"Titans come too":     battle.Night().Weather == siege.Elite || battle.Phase() == siege.Routing,
		"a boss is coming":    isOffer && (run.Nights+1)%siege.NightsPerAct == 0,
		"Reroll the cards":    isOffer && len(battle.Choice.Offer) == len(siege.CardKeys),
		"no other cards":      isOffer && len(run.Owned()) == siege.Slots,
	}
	for name, kind := range map[string]string{
		"Splitter": "Splitter", "Swarm": "Gnat", "Comet": "Comet", "Carrier": "Carrier", "Phantom": "Phantom",
	} {
		claims["New: "+name] = isNight && !met[kind]
		claims["New: "+strings.ToLower(name)] = !met[kind]
	}
	return claims
}

func TestEveryTipOfSiegeIsTrueWhileItIsShown(t *testing.T) {
	const seeds, ticksPerLook = 12, 30
	seen := map[string]bool{}
	for seed := range uint64(seeds) {
		match := newSiege(play.Setup{Seed: seed, Mode: siegeCampaign, Difficulty: play.Easy})
		match.Medals.SetRecord(&medals.Record{})
		battle := match.Game.(siegeGame).Battle
		met, tonight := map[string]bool{}, map[string]bool{}
		for tick := 0; !battle.Over(); tick++ {
			if step(match); tick%ticksPerLook != 0 {
				continue
			}
			for enemy := range scene.All[siege.Enemy](battle.Scene()) {
				tonight[reflect.TypeOf(enemy).Elem().Name()] = true
			}
			if battle.Phase() == siege.Dawn {
				for kind := range tonight {
					met[kind] = true
				}
			}
			words := read(match.Game)
			expectMedalClear(t, words)
			for phrase, isTrue := range siegeClaims(battle, met) {
				seen[phrase] = seen[phrase] || words.says(phrase)
				if !isTrue && words.says(phrase) {
					t.Fatalf("seed %d, tick %d: %q is false", seed, tick, phrase)
				}
			}
		}
	}
	for phrase, wasSeen := range seen {
		if !wasSeen {
			t.Errorf("no game said %q", phrase)
		}
	}
}

// expectMedalClear allows a new medal to cover only the foot of the screen, where the power-ups are.
func expectMedalClear(t *testing.T, words *reader) {
	for _, text := range words.texts {
		if strings.HasPrefix(text.Content, "New medal") && ui.Bounds(text).Y < siege.GroundLevel {
			t.Fatalf("%q lies over the game", text)
		}
	}
}

func TestAContinuedNightDoesNotRepeatItsLesson(t *testing.T) {
	first := newSiege(play.Setup{Seed: 1, Mode: siegeCampaign})
	for !read(first.Game).says("New: Meteorite") {
		step(first)
	}
	state, _ := first.State()
	again, err := resumeSiege(play.Setup{Mode: siegeCampaign}, state)
	if err != nil {
		t.Fatal(err)
	}
	for battle := again.Game.(siegeGame).Battle; battle.Night().Number < 2 || battle.Raid.Lesson() == nil; step(again) {
		if battle.Raid.Lesson() != nil && read(again.Game).says("Meteorite") {
			t.Fatal("it is taught again")
		}
	}
	if !read(again.Game).says(again.Game.(siegeGame).Raid.Lesson().Advice) {
		t.Error("the next night has no lesson")
	}
}

func TestOnlyTheCampaignsHelpHasTitans(t *testing.T) {
	classic, campaign := fmt.Sprint(Siege().Instructions.Legend), fmt.Sprint(Siege().Modes[0].Instructions.Legend)
	if strings.Contains(classic, "Titan") || !strings.Contains(campaign, "Titan") {
		t.Errorf("classic: %s\ncampaign: %s", classic, campaign)
	}
}

func TestARoundBringsAsManyMeteoritesAsItAnnounces(t *testing.T) {
	for seed := range uint64(5) {
		extras := play.Extras{Towers: true, Rounds: true}
		match := newMissileCommand(play.Setup{Seed: seed, Extras: extras, Stage: &stage.Stage{}})
		announced, came, inSky, rounds := 0, 0, map[string]bool{}, 0
		for rounds < 4 {
			step(match)
			for _, text := range read(match.Game).texts {
				var count int
				_, err := fmt.Sscanf(text.Content, "%d METEORITES INCOMING", &count)
				if err == nil && count != announced {
					if came != announced {
						t.Fatalf("seed %d: %d were announced, and %d came", seed, announced, came)
					}
					announced, came, rounds = count, 0, rounds+1
				}
			}
			for meteorite := range scene.All[*objects.Meteorite](match.Game.Scene()) {
				if flight := fmt.Sprint(meteorite.Origin(), meteorite.Destination()); !inSky[flight] {
					inSky[flight], came = true, came+1
				}
			}
		}
	}
}

func TestEachMedalForTheLookChangesThePictureAndReducedMotionHasNoFlash(t *testing.T) {
	look := func(calm bool, earned ...string) []scene.Shape {
		match := newSiege(play.Setup{Seed: 1, Mode: siegeCampaign, Stage: stage.New(nil, func() bool { return calm })})
		record := &medals.Record{}
		record.AddMedals(earned, time.Now())
		match.Medals.SetRecord(record)
		for match.Game.(siegeGame).Run.Kills == 0 {
			step(match)
		}
		for range 4 {
			step(match)
		}
		return append(scenetest.Look(t, match.Effects).Shapes, scenetest.Look(t, match.Game).Shapes...)
	}
	plain := look(false)
	for _, medal := range []string{siege.StormChaser, siege.Specialist, siege.BrightCity} {
		if len(look(false, medal)) <= len(plain) {
			t.Errorf("%s adds nothing", medal)
		}
	}
	isFlash := func(shape scene.Shape) bool { // a large, opaque and light disc
		red, green, _, alpha := shape.Color.Channels()
		return shape.Figure == scene.Disc && shape.Size.X > 50 && alpha > 200 && red > 200 && green > 200
	}
	if !slices.ContainsFunc(plain, isFlash) || slices.ContainsFunc(look(true), isFlash) {
		t.Error("a blast must flash, except under reduced motion")
	}
}
