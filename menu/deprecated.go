package menu

// NewGameOver is [Ending], but first enters the score on the board, if that is not nil.
//
// Deprecated: enter the score with scores.File.Enter, and call [Ending].
func NewGameOver(frame Frame, outcome Outcome, board *Board, items ...Item) *GameOver {
	if board == nil {
		return Ending(frame, outcome, nil, items...)
	}
	return Ending(frame, outcome, board.File.Enter(outcome.Score), items...)
}
