package check

import "missile-command/compare/internal/reading"

func h2() Check {
	return Check{
		ID:       "H2",
		Group:    HighScores,
		Text:     "Up to five best scores are kept in a file, in order.",
		Expected: "After many games, a file has the five best scores, in order.",
		Hint:     "Read the file, add the score, sort the list, cut it to five, and write it back.",
		ByHand:   "Delete the file. Play six games, with restarts between them. It must have five scores, best first.",
		About:    reading.Code.FilePlaces,
		Read:     readScoreFile,
	}
}

func readScoreFile(code reading.Code) Verdict {
	if code.MayUseFiles() {
		return needsPlaying()
	}
	return absent(code, untried("the code opens no file with fstream or fopen."))
}
