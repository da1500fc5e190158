// Tutorial is the real game with your own additions. docs/tutorial.md has the exercises.
package main

import "missile-command/docs/tutorial/internal/workshop"

func main() {
	workshop.Main(addBalloon, addFourthTower, addSplitters, addShield)
}
