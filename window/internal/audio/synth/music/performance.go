package music

import (
	"math/rand/v2"
	"slices"
)

// performance plays one score round and round. It never cuts a note short, so
// the last bar rings on into the first, and the loop has no seam.
type performance struct {
	bars          [][]note
	secondsPerBar float64

	bar      int
	progress float64 // through the bar, from 0 to 1
	waiting  []note  // the bar's notes that have not yet started
	voices   []*voice

	tension  tension
	presence map[*part]float64 // 0 for a part that rests, up to 1 when it has joined in
	room     room
	noise    *rand.PCG
}

func newPerformance(score score, danger float64) *performance {
	const echoBeats = 0.75
	p := &performance{
		bars:          score.bars(),
		secondsPerBar: score.secondsPerBar(),
		tension:       tension{level: danger},
		presence:      map[*part]float64{},
		room:          newRoom(echoBeats * score.secondsPerBeat()),
		noise:         rand.NewPCG(1, 1),
	}
	p.waiting = p.bars[0]
	for _, section := range score.sections {
		for _, line := range section.lines {
			p.presence[line.part] = 0
			if p.plays(line.part) {
				p.presence[line.part] = 1
			}
		}
	}
	return p
}

func (p *performance) plays(part *part) bool { return p.tension.level >= part.danger }

// play returns the next block.
func (p *performance) play(danger float64) stereoBlock {
	p.tension.notice(danger)
	p.fadeParts()
	p.startNotes()
	var out stereoBlock
	var wet block
	for _, voice := range p.voices {
		voice.addTo(&out, &wet, p.presence[voice.part], p.noise)
	}
	p.room.addTo(&out, &wet)
	p.voices = slices.DeleteFunc(p.voices, (*voice).finished)
	p.progress += blockSeconds / p.secondsPerBar
	if p.progress >= 1 {
		p.progress--
		p.bar = (p.bar + 1) % len(p.bars)
		p.waiting = p.bars[p.bar]
		p.tension.beginBar(p.bar, danger)
	}
	return out
}

func (p *performance) fadeParts() {
	const joinSeconds, leaveSeconds = 0.25, 2
	for part, presence := range p.presence {
		if p.plays(part) {
			p.presence[part] = approach(presence, 1, joinSeconds)
		} else {
			p.presence[part] = approach(presence, 0, leaveSeconds)
		}
	}
}

func (p *performance) startNotes() {
	for ; len(p.waiting) > 0 && p.waiting[0].start <= p.progress; p.waiting = p.waiting[1:] {
		if p.presence[p.waiting[0].part] > 0 {
			p.start(p.waiting[0])
		}
	}
}

func (p *performance) start(note note) {
	const heldShare, chorusWidth = 0.92, 0.7 // a short gap lets a repeated note be heard
	first := voice{part: note.part, pitch: float64(note.pitch), force: note.force, pan: note.part.pan, seconds: note.length * p.secondsPerBar * heldShare}
	if chorus := note.part.instrument.chorus; chorus > 0 {
		second := first
		first.pitch, first.pan = first.pitch-chorus/2, first.pan-chorusWidth
		second.pitch, second.pan = second.pitch+chorus/2, second.pan+chorusWidth
		p.voices = append(p.voices, &second)
	}
	p.voices = append(p.voices, &first)
}

// tension is the danger as the band follows it. It rises at the start of a bar,
// but falls only after a whole phrase of less danger, so parts do not flutter.
type tension struct {
	level float64
	worst float64 // the highest danger in this phrase
}

func (t *tension) notice(danger float64) { t.worst = max(t.worst, danger) }

func (t *tension) beginBar(bar int, danger float64) {
	const barsPerPhrase, smallestFall = 4, 0.1
	if bar%barsPerPhrase == 0 {
		if t.worst < t.level-smallestFall {
			t.level = t.worst
		}
		t.worst = 0
	}
	t.level = max(t.level, danger)
}
