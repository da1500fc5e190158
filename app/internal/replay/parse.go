package replay

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"missile-command/internal/storage"
	"missile-command/internal/textfile"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// Vet judges the value of the "game", "mode" or "extras" line, which this package cannot know.
type Vet func(key, value string) error

// Load reads the replay at path.
func Load(path string, vet Vet) (*Replay, error) {
	data, err := storage.Read(path, SizeLimit)
	if err != nil {
		return nil, err
	}
	replay, err := Parse(data, vet)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return replay, nil
}

const largestStart = 256 << 10

type parser struct {
	replay Replay
	vet    Vet
	seen   map[string]bool
}

// Parse reads the text of a replay. An error names the line and the reason.
func Parse(data []byte, vet Vet) (*Replay, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	p := parser{replay: Replay{Extras: "all"}, vet: vet, seen: map[string]bool{}}
	const shortestInput = len("0 press a\n")
	p.replay.Inputs = make([]Input, 0, min(strings.Count(text, "\n"), len(text)/shortestInput)+1)
	for number, line := range textfile.Lines(text) {
		if words := wordsOf(line); len(words) > 0 {
			if err := p.readLine(words); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	for _, key := range []string{signature, "game", "seed"} {
		if !p.seen[key] {
			return nil, fmt.Errorf("there is no %q line", key)
		}
	}
	return &p.replay, nil
}

// wordsOf returns a line's words in lower case, up to any comment. It stops at
// more than any line needs, so that one huge line costs no memory.
func wordsOf(line string) []string {
	const mostWords = 100
	line, _, _ = strings.Cut(line, "#")
	var words []string
	for word := range strings.FieldsSeq(line) {
		words = append(words, strings.ToLower(word))
		if len(words) == mostWords {
			break
		}
	}
	return words
}

// Recognize reports whether data begins as a replay does, of any version.
func Recognize(data []byte) bool {
	text, _ := textfile.Decode(data) // what is not text is no replay
	for _, line := range textfile.Lines(text) {
		if words := wordsOf(line); len(words) > 0 {
			return strings.HasPrefix(strings.Join(words, " "), signature)
		}
	}
	return false
}

func (p *parser) readLine(words []string) error {
	if !p.seen[signature] {
		p.seen[signature] = true
		return checkSignature(strings.Join(words, " "))
	}
	if tick, err := strconv.Atoi(words[0]); err == nil {
		return p.readInput(tick, words[1:])
	}
	if p.seen[words[0]] {
		return fmt.Errorf("a second %q line", words[0])
	}
	p.seen[words[0]] = true
	return p.readFact(words[0], strings.Join(words[1:], " "))
}

func checkSignature(line string) error {
	found, ok := strings.CutPrefix(line, signature+" ")
	if !ok {
		return fmt.Errorf("not a replay: it must begin with \"%s 1\"", signature)
	}
	if number, _ := strconv.Atoi(found); number < 1 || number > version {
		return fmt.Errorf("version %.20q is not one that this program knows (it reads up to version %d)", found, version)
	}
	return nil
}

func (p *parser) readFact(key, value string) (err error) {
	switch key {
	case "game":
		p.replay.Game = value
		return p.vet(key, value)
	case "mode":
		p.replay.Mode = value
		return p.vet(key, value)
	case "extras":
		p.replay.Extras = value
		return p.vet(key, value)
	case "difficulty":
		p.replay.Difficulty = new(play.Difficulty)
		return p.replay.Difficulty.UnmarshalText([]byte(value))
	case "level":
		if p.replay.Level, err = strconv.Atoi(value); err != nil || p.replay.Level < 0 {
			return fmt.Errorf("the level %.30q is not a whole number from 0 up", value)
		}
		return nil
	case "start":
		if p.replay.Start, err = hex.DecodeString(value); err != nil || value == "" || len(value) > 2*largestStart {
			return fmt.Errorf("the start must be a saved game of up to %d bytes, in hexadecimal digits", largestStart)
		}
		return nil
	case "seed":
		if p.replay.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			return fmt.Errorf("the seed %.30q is not a whole number from 0 up", value)
		}
		return nil
	case "result":
		first, facts, _ := strings.Cut(value, " ")
		count, named := strings.CutPrefix(first, "ticks=")
		ticks, err := strconv.Atoi(count)
		if !named || err != nil || ticks < 0 {
			return errors.New("a result must begin with ticks=N")
		}
		p.replay.Result = &Result{Ticks: ticks, Facts: facts}
		return nil
	default:
		return fmt.Errorf("%.30q is not a tick, nor one of game, mode, seed, extras, difficulty, level, start, result", key)
	}
}

func (p *parser) readInput(tick int, words []string) error {
	inputs := p.replay.Inputs
	switch {
	case tick < 0:
		return errors.New("a tick cannot be negative")
	case len(inputs) > 0 && tick < inputs[len(inputs)-1].Tick:
		return fmt.Errorf("tick %d comes after tick %d: inputs must be in order", tick, inputs[len(inputs)-1].Tick)
	case len(words) == 0:
		return errors.New("the tick has no input after it")
	}
	event, err := parseEvent(words[0], words[1:])
	p.replay.Inputs = append(p.replay.Inputs, inputOf(tick, event))
	return err
}

func parseEvent(verb string, words []string) (scene.Event, error) {
	switch verb {
	case "move":
		return withPoint(scene.Event{Kind: scene.MouseMoved}, words, reach())
	case "click":
		return withPoint(scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft}, words, reach())
	case "right-click":
		return withPoint(scene.Event{Kind: scene.MousePressed, Key: scene.MouseRight}, words, reach())
	case "stick":
		return withPoint(scene.Event{Kind: scene.StickMoved}, words, stickReach())
	case "press":
		return withKey(scene.KeyPressed, words)
	case "repeat":
		return withKey(scene.KeyRepeated, words)
	case "release":
		return withKey(scene.KeyReleased, words)
	case "command":
		if len(words) == 0 || !isKey(scene.Key(words[0])) {
			return scene.Event{}, errors.New("a command needs a character, and then x and y")
		}
		return withPoint(scene.Event{Kind: scene.Commanded, Key: scene.Key(words[0])}, words[1:], reach())
	case "release-all":
		if len(words) > 0 {
			return scene.Event{}, errors.New("release-all takes nothing after it")
		}
		return scene.Event{Kind: scene.FocusLost}, nil
	default:
		return scene.Event{}, fmt.Errorf("%.30q is not one of move, click, right-click, stick, press, repeat, release, release-all, command", verb)
	}
}

func withPoint(event scene.Event, words []string, allowed mathutil.Rect) (scene.Event, error) {
	if len(words) != 2 {
		return event, errors.New("it needs two numbers, x and y")
	}
	x, errX := strconv.ParseFloat(words[0], 64)
	y, errY := strconv.ParseFloat(words[1], 64)
	if errX != nil || errY != nil {
		return event, fmt.Errorf("%.30q is not two numbers", strings.Join(words, " "))
	}
	event.Position = (mathutil.Vector{X: x, Y: y})
	if !allowed.Contains(event.Position) {
		return event, fmt.Errorf("%g %g is out of range", x, y)
	}
	return event, nil
}

func withKey(kind scene.EventKind, words []string) (scene.Event, error) {
	key := scene.Key(strings.Join(words, " "))
	if !isKey(key) {
		return scene.Event{}, fmt.Errorf("%.30q is not the name of a key", key)
	}
	return scene.Event{Kind: kind, Key: key}, nil
}
