// Solution is the tutorial with every exercise done.
package main

import "missile-command/docs/tutorial/internal/workshop"

func main() {
	workshop.Main(addBalloon, addFourthTower, addSplitters, addShield)
}
