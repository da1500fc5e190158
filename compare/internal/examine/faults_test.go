package examine

// fault is one mistake in a hand-in. A count of towers fails several criteria, since they all name it.
type fault struct {
	fails, name, style, says string
	edits                    []string
}

func faults() []fault {
	in := func(style string) func(fails, name, says string, edits ...string) fault {
		return func(fails, name, says string, edits ...string) fault { return fault{fails, name, style, says, edits} }
	}
	buttons, keys, bare := in("buttons"), in("keys"), in("bare")
	return []fault{
		keys("C1", "never deletes what is left", "new Meteor", "delete left;", ""),
		buttons("C2", "fires with no tower", "null pointer", "if (nearest != nullptr) {", "{"),
		buttons("E1 T1 T2", "two towers", "has 2 towers", "130.F, 400.F,", "130.F,"),
		buttons("E2", "no cooldown", "each fired a missile from the left tower", "m_cooldown = 0.7F", "m_cooldown = 0"),
		buttons("E5", "x and y swapped", "sent a missile to", "shoot(at)", "shoot({at.y, at.x})"),
		keys("E6", "flies on", "far past",
			"({500, 660}, to, 800)", "({500, 660}, to * 2.F - sf::Vector2f(500, 660), 800)"),
		buttons("E7", "one kill at most", "destroyed only one", "m_score += 100;", "m_score += 100; break;"),
		bare("E7", "a blast at the mouse", "", "center = projectile->shape().getPosition()",
			"center = sf::Vector2f(sf::Mouse::getPosition())"),
		bare("E7", "no kills", "flew on", "center) < 45", "center) < 0"),
		buttons("E9", "straight down", "same angle, 0°", "to = across(m_random)", "to = from"),
		buttons("E9", "seeded at each launch", "In each game", "const float from =",
			"static const auto seed = m_random(); m_random.seed(seed); const float from ="),
		buttons("E10", "two lives a landing", "cost 2 lives",
			"m_lives -= 1", "m_lives -= m_lives == 3 ? 2 : 1", "% 3 == 1", "% 9 == 4"),
		buttons("E10", "free landings after a kill", "had been shot down", "m_lives -= 1", "m_lives -= m_score == 0"),
		buttons("E10", "a kill costs a life", "cost lives too", "m_score += 100;", "m_score += 100; m_lives -= 1;"),
		buttons("E13", "five lives", "Lives: 5", "m_lives = 3", "m_lives = 5"),
		buttons("E13", "a fourth life", "went on", "lives() <= 0", "lives() < 0"),
		bare("E13", "lives not shown", "No lives", "window.draw(heart);", ""),
		bare("E14", "no pause at Game Over", "without showing", "sf::sleep(sf::seconds(2));", ""),
		buttons("M1 M2", "Game Over exits", "led back",
			"m_state = State::Menu;\n        }", "m_window.close();\n        }"),
		keys("M2", "the menu calls itself", "menu", "play(window, font);", "play(window, font); menu(window, font);"),
		buttons("M2", "lives are not reset", "Game 2",
			"m_game = std::make_unique<Game>();", "if (!m_game) { m_game = std::make_unique<Game>(); }"),
		buttons("M3", "Exit does nothing", "No click", "hits(320)", "hits(920)"),
		buttons("T1 T2", "one tower", "one tower", "130.F, 400.F, 670.F", "400.F"),
		buttons("T2", "the first that is ready", "was the nearest",
			"distance < length(nearest->position() - target)", "distance < 0"),
		buttons("T2", "only the nearest", "no tower fired",
			"tower.isReady() && isNearer", "isNearer", "if (nearest != nullptr) {", "if (nearest->isReady()) {"),
		buttons("R1", "a random number", "in another", "2 + m_round;", "3 * m_round + m_random() % 3;"),
		buttons("R2", "won at the last launch", "still in the sky", " && isSkyClear()", ""),
		buttons("R2 R1", "won at an empty sky", "cleared at once", "2 + m_round;", "4 + m_round;", "% 3 == 1", "% 3 == 9",
			"m_waiting == 0 && isSkyClear()", "(m_round == 0 || m_waiting < 4 + m_round) && isSkyClear()"),
		buttons("R3", "no banner", "small counter", "m_game->isAnnouncing()", "false"),
		buttons("R4", "always four", "4, 4", "2 + m_round;", "4;"),
		buttons("H1", "no score in play", "no number",
			`write("Score: " + std::to_string(m_game->score()), 640, 10);`, ""),
		buttons("H2 H3", "never cut", "more than five", "best.size(), 5)", "best.size(), 500)"),
		buttons("H2", "not sorted", "not in order",
			"best.size(), 5));", "best.size(), 5)); std::rotate(best.begin(), best.begin() + 1, best.end());"),
		buttons("H3", "a full list is closed", "should then have",
			"best.push_back(score);", "if (best.size() < 5) { best.push_back(score); }"),
		buttons("H4", "only the list", "not that score",
			`write("You got " + std::to_string(m_game->score()), 310, 130);`, ""),
		buttons("H4", "only the score", "none of the earlier", "m_best = enterScore", "enterScore"),
	}
}
