package war

// StartingFunds is the money with which a war begins.
const StartingFunds = 500

// Treasury is the player's money.
type Treasury struct {
	Funds int
}

// obstacle says why a price cannot be paid, or is empty if it can.
func (t *Treasury) obstacle(price int) string {
	if t.Funds < price {
		return "Not enough funds"
	}
	return ""
}

// pay never leaves a debt: a repair that costs more than there is takes what there is.
func (t *Treasury) pay(price int) { t.Funds = max(t.Funds-price, 0) }
