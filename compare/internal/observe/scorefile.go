package observe

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"slices"
	"strconv"

	"missile-command/compare/internal/slice"
)

// scoreColumn finds the scores in a file of any layout, given the file after each game and the games' scores.
// They stand at an even distance among its numbers, with ranks, dates or rounds between them. Before has
// the scores that the game put there itself.
func scoreColumn(files [][]byte, played []int) (columns [][]int, before []int, found bool) {
	const widestRecord = 20
	numbers := make([][]int, len(files))
	for index, file := range files {
		numbers[index] = numbersInFile(file)
	}
	lastLine := bytes.TrimSpace(files[len(files)-1])
	inLine := len(numbersInFile(lastLine[bytes.LastIndexByte(lastLine, '\n')+1:]))
	whole := columnsAt(numbers, 0, 1)
	var best []int
	for stride := 1; stride <= widestRecord; stride++ {
		for offset := range stride + 2 { // a heading may come first
			tried := columnsAt(numbers, offset, stride)
			hits, own, fits := matchScores(tried, played)
			rank := []int{hits, -len(own), boolToInt(stride == inLine), len(tried[len(tried)-1])}
			if fits && !skipsRecords(tried, whole) && slices.Compare(rank, best) > 0 {
				columns, before, best = tried, own, rank
			}
		}
	}
	return columns, before, best != nil
}

// skipsRecords reports whether a file grew while the column did not. That column takes only some of the
// records, and may be the only one that fits if a game's score was misread.
func skipsRecords(columns, whole [][]int) bool {
	for game := 1; game < len(columns); game++ {
		length := len(columns[game])
		if length < ListLength && length <= len(columns[game-1]) && len(whole[game]) > len(whole[game-1]) {
			return true
		}
	}
	return false
}

func boolToInt(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

var digits = regexp.MustCompile(`\d+`)

// numbersInFile reads a file that is not text as a row of ints.
func numbersInFile(file []byte) (values []int) {
	const most, intSize = 2000, 4
	if bytes.IndexByte(file, 0) < 0 {
		for _, found := range digits.FindAll(file, most) {
			value, _ := strconv.Atoi(string(found)) // too large a number is no score
			values = append(values, value)
		}
		return values
	}
	for ; len(file) >= intSize && len(values) < most; file = file[intSize:] {
		values = append(values, int(int32(binary.LittleEndian.Uint32(file))))
	}
	return values
}

// columnsAt leaves out the zeros, which stand for empty places.
func columnsAt(numbers [][]int, offset, stride int) (columns [][]int) {
	for _, file := range numbers {
		var column []int
		for index := offset; index < len(file); index += stride {
			if file[index] != 0 {
				column = append(column, file[index])
			}
		}
		columns = append(columns, column)
	}
	return columns
}

// matchScores counts the games whose score is in the file afterwards.
// Every other number must have been played, or there at first.
func matchScores(columns [][]int, played []int) (hits int, before []int, fits bool) {
	before = slice.Filter(columns[0], func(value int) bool { return value != played[0] })
	for index, column := range columns {
		if slices.ContainsFunc(column, func(value int) bool {
			return !slices.Contains(played[:index+1], value) && !slices.Contains(before, value)
		}) {
			return 0, nil, false
		}
		if slices.Contains(column, played[index]) && !slices.Contains(before, played[index]) {
			hits++
		}
	}
	return hits, before, hits > 0
}
