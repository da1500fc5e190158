package siege

import "fmt"

// Medal asks for a way of playing the campaign. All are judged at dawn, and some at once too.
type Medal struct {
	ID, Title string
	Task      string
	Opens     string // what it gives, in words
	isEarned  func(f feats) bool
	progress  func(r *Run) Progress
}

// feats is all that a medal is judged by.
type feats struct {
	*Run
	beamsStopped int  // tonight
	isDawn       bool // a night has just been held, and nothing is repaired yet
	shots        int  // in that night
}

// The medals' names, as saves and records hold them.
const (
	firstLight  = "first-light"
	fireworks   = "fireworks"
	sunrise     = "sunrise"
	untouched   = "untouched"
	thrifty     = "thrifty"
	topGear     = "top-gear"
	beamBreaker = "beam-breaker"
	lastStand   = "last-stand"
	matchmaker  = "matchmaker"

	// These three change only the look.
	StormChaser = "storm-chaser"
	Specialist  = "specialist"
	BrightCity  = "bright-city"
)

const (
	medalChain     = 25
	thriftyShots   = 40
	medalBeams     = 3
	medalPairs     = 2
	medalWeathers  = 4
	specialistMost = 4
)

// Medals are all twelve.
var Medals = []Medal{
	{
		ID: firstLight, Title: "First light", Task: "Beat a boss.", Opens: "railguns",
		isEarned: func(f feats) bool { return f.Nights >= NightsPerAct },
		progress: func(r *Run) Progress { return r.towardsNight(NightsPerAct) },
	},
	{
		ID: fireworks, Title: "Fireworks", Task: "Get 25 kills from one shot.", Opens: "mortars",
		isEarned: func(f feats) bool { return f.BestChain >= medalChain },
		progress: func(r *Run) Progress { return counted(r.BestChain, medalChain, "kills from one shot") },
	},
	{
		ID: sunrise, Title: "Sunrise", Task: "Hold all twelve nights.", Opens: "the challenges",
		isEarned: feats.Won,
		progress: func(r *Run) Progress { return r.towardsNight(LastNight) },
	},
	{
		ID: untouched, Title: "Untouched", Task: "Beat the last boss with no hit on the city.",
		Opens:    "a head start with Aegis",
		isEarned: func(f feats) bool { return f.isDawn && f.Nights == LastNight && !f.Campaign.WasHit },
		progress: func(r *Run) Progress { return r.towardsNight(LastNight) },
	},
	{
		ID: thrifty, Title: "Thrifty", Task: "Hold night 5 or later with 40 shots or fewer.",
		Opens:    "a head start with Capacitor",
		isEarned: func(f feats) bool { return f.isDawn && f.Nights > NightsPerAct && f.shots <= thriftyShots },
		progress: (*Run).towardsThrifty,
	},
	{
		ID: topGear, Title: "Top gear", Task: "Raise the multiplier to 20.",
		Opens:    "a head start with Overdrive",
		isEarned: func(f feats) bool { return f.Multiplier == highestMultiplier },
		progress: (*Run).towardsTopGear,
	},
	{
		ID: beamBreaker, Title: "Beam breaker", Task: "Stop three beams in one night.",
		Opens:    "a head start with Lance",
		isEarned: func(f feats) bool { return f.beamsStopped >= medalBeams },
		progress: func(r *Run) Progress { return counted(r.Campaign.Bests.Beams, medalBeams, "beams in one night") },
	},
	{
		ID: lastStand, Title: "Last stand", Task: "Hold a night with one district left.",
		Opens:    "a head start with Vengeance",
		isEarned: func(f feats) bool { return f.isDawn && f.Standing() == 1 },
		progress: func(r *Run) Progress {
			return counted(r.Campaign.Bests.Dark, len(Districts)-1, "districts dark at a dawn")
		},
	},
	{
		ID: matchmaker, Title: "Matchmaker", Task: "Have two pairs of upgrades that combine.",
		Opens:    "a head start with Helper drone",
		isEarned: func(f feats) bool { return f.pairs() >= medalPairs },
		progress: func(r *Run) Progress { return counted(r.pairs(), medalPairs, "pairs") },
	},
	{
		ID: StormChaser, Title: "Storm chaser", Task: "Hold wind, fog, a shower and an elite in one run.",
		Opens:    "blasts that crackle",
		isEarned: func(f feats) bool { return f.weathersHeld() == medalWeathers },
		progress: func(r *Run) Progress { return counted(r.weathersHeld(), medalWeathers, "kinds of night") },
	},
	{
		ID: Specialist, Title: "Specialist", Task: "Beat the second boss with four different upgrades or fewer.",
		Opens:    "golden banners on the towers",
		isEarned: func(f feats) bool { return f.Nights >= 2*NightsPerAct && len(f.Owned()) <= specialistMost },
		progress: (*Run).towardsSpecialist,
	},
	{
		ID: BrightCity, Title: "Bright city", Task: "Win with all six districts standing.",
		Opens:    "searchlights over the city",
		isEarned: func(f feats) bool { return f.isDawn && f.Nights == LastNight && f.Standing() == len(Districts) },
		progress: func(r *Run) Progress { return r.towardsNight(LastNight) },
	},
}

// MedalNamed returns the medal with an ID, which is empty if there is none.
func MedalNamed(id string) Medal {
	for _, medal := range Medals {
		if medal.ID == id {
			return medal
		}
	}
	return Medal{}
}

// WinMedal returns the name under which a record holds a win of a challenge.
func WinMedal(challenge int) string { return fmt.Sprintf("challenge-%d", challenge) }
